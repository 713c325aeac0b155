"""``cardwise puzzle``."""

import json

import click

from cardwise import doudizhu
from cardwise.cli._report import Report
from cardwise.cli._solving import rules_options
from cardwise.doudizhu import Position, Rules


@click.command("puzzle")
@click.argument("sizes", nargs=-1, type=int)
@click.option("--grade", help="easy, medium, hard or unsolvable.  [default: any that can be won]")
@click.option("--unique", is_flag=True, help="Exactly one first move must win.")
@click.option("--count", type=int, default=1, show_default=True, help="How many to make.")
@click.option("--seed", type=int, help="The same seed gives the same puzzles.")
@click.option("--landlord", type=int, help="The seat that plays alone. Needed with three hands.")
@rules_options
@click.option("--attempts", default=50_000, show_default=True, help="Deals to try for each.")
@click.option("--timeout", default=60.0, show_default=True, help="Seconds to try for each.")
@click.option("--answers", is_flag=True, help="Add the verdict and winning moves, after tabs.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON Lines, with answers and grade.")
def command(
    sizes: tuple[int, ...],
    grade: str | None,
    unique: bool,
    count: int,
    seed: int | None,
    landlord: int | None,
    preset: str,
    without: tuple[str, ...],
    attempts: int,
    timeout: float,
    answers: bool,
    as_json: bool,
) -> None:
    """Make Dou Dizhu endgame puzzles, one a line.

    SIZES are how many cards each of two or three hands has (8 8 by default). The first hand leads.
    """
    puzzles = doudizhu.make_puzzles(
        sizes or (8, 8),
        count=count,
        grade=grade,
        unique=unique,
        seed=seed,
        landlord=landlord,
        rules=Rules(preset, without),
        attempts=attempts,
        timeout=timeout,
    )
    for puzzle in puzzles:
        click.echo(_answered(puzzle, timeout, as_json) if answers or as_json else puzzle)


def _answered(puzzle: Position, timeout: float, as_json: bool) -> str:
    solution = doudizhu.solve(puzzle, timeout=timeout)
    if as_json:
        return json.dumps(Report(solution, every_move=True, shortest=True, graded=True).record())
    moves = ",".join(map(str, solution.winning_moves))
    return f"{puzzle}\t{'W' if solution.wins else 'L'}\t{moves}"
