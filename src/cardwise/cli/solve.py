"""``cardwise solve``."""

import json

import click

from cardwise.cli._solving import progress_display, rules_options
from cardwise.doudizhu import Kind, Position, Rules, Solution, solve


@click.command("solve")
@click.argument("hands", nargs=-1)
@click.option("--landlord", type=int, help="The seat that plays alone. Needed with three hands.")
@click.option("--turn", type=int, default=0, show_default=True, help="The seat to act.")
@click.option("--beat", metavar="CARDS", help="The play on the table.")
@click.option("--passes", type=int, help="Passes on that play. Needed with three hands.")
@rules_options
@click.option("--timeout", type=float, metavar="SECONDS", help="Give up after this long.")
@click.option("--threads", type=int, help="Threads for a long search.  [default: all cores]")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(
    hands: tuple[str, ...],
    landlord: int | None,
    turn: int,
    beat: str | None,
    passes: int | None,
    preset: str,
    without: tuple[str, ...],
    timeout: float | None,
    threads: int | None,
    as_json: bool,
) -> None:
    """Solve a Dou Dizhu endgame.

    Give two or three HANDS in turn order, each in quotes. Seats count from 0.
    """
    position = Position(hands, turn, landlord, beat, passes, Rules(preset, without))
    with progress_display() as progress:
        solution = solve(position, timeout=timeout, threads=threads, progress=progress)
        text = json.dumps(_record(solution)) if as_json else _report(solution)
    click.echo(text)


def _record(solution: Solution) -> dict[str, object]:
    rules = solution.position.rules
    return {
        "position": str(solution.position),
        "wins": solution.wins,
        "best_move": None if solution.best_move is None else str(solution.best_move),
        "line": [str(move) for move in solution.line],
        "rules": {"kickers": rules.kickers.value, "off": [k.value for k in Kind if k in rules.off]},
        "nodes": solution.nodes,
    }


def _report(solution: Solution) -> str:
    position = solution.position
    who = "The leader" if position.to_beat is None else "The player to act"
    role = "landlord" if position.turn == position.landlord else "peasant"
    seat = f"seat {position.turn}, {role}" if len(position.hands) == 3 else f"seat {position.turn}"
    label = "Winning move" if solution.mover_wins else "Best try"
    return "\n".join(
        [
            f"{who} ({seat}) {'wins' if solution.mover_wins else 'loses'}.",
            f"{label}: {solution.best_move}",
            f"Line: {', '.join(map(str, solution.line))}",
            f"Rules: {position.rules}",
        ]
    )
