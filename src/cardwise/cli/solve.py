"""``cardwise solve``."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TextIO

import attrs
import click

from cardwise import doudizhu
from cardwise.cli._input import prepare_prompt
from cardwise.cli._report import Report, review_record
from cardwise.cli._solving import Spinner, rules_options
from cardwise.doudizhu import Position, Rules, Solution
from cardwise.doudizhu.play import spell
from cardwise.doudizhu.position import unfinished
from cardwise.doudizhu.searcher import DEFAULT_MEMORY, Limits
from cardwise.doudizhu.solver import solution_for

_TABLE = {"landlord", "turn", "beat", "passes"}
_ONE = {"hands", "threads", *_TABLE}
_ALWAYS = {"preset", "without", "timeout", "memory"}
# The options that mean something in each mode. The first mode whose option is given applies.
_MODES = {
    "batch": {"workers", "every_move", "shortest", "as_json"},
    "play": {*_ONE, "interactive", "seat", "shortest"},
    "interactive": {*_ONE, "shortest"},
    "review": {*_ONE, "as_json"},
    "tree": {*_ONE, "tree_size", "every_move", "shortest", "graded", "as_json"},
    "": {*_ONE, "every_move", "shortest", "graded", "as_json"},
}


@attrs.frozen(kw_only=True)
class _Request:
    hands: tuple[str, ...]
    landlord: int | None
    turn: int
    beat: str | None
    passes: int | None
    preset: str
    without: tuple[str, ...]
    every_move: bool
    shortest: bool
    graded: bool
    as_json: bool
    tree: str | None
    tree_size: int | None
    review: str | None
    interactive: bool
    play: bool
    seat: int | None
    batch: TextIO | None
    workers: int | None
    timeout: float | None
    threads: int | None
    memory: int
    spinner: Spinner

    @property
    def rules(self) -> Rules:
        return Rules(self.preset, self.without)

    @property
    def limits(self) -> Limits:
        return Limits(self.timeout, None, self.threads, self.memory * 2**20, self.spinner)

    def position(self, build: Callable[..., Position] = Position) -> Position:
        table = self.turn, self.landlord, self.beat, self.passes
        named = [word for word in self.hands if "=" in word]
        hands = [hand for hand in self.hands if "=" not in hand]
        if len(hands) > 3:
            raise click.UsageError(f"that is {len(hands)} hands: put each hand in quotes")
        if not named:
            return unfinished(build(hands, *table, self.rules))
        if table != (0, None, None, None):
            raise click.UsageError("give the table as options or as name=value words, not both")
        words = [spell(doudizhu.parse(hand).counts) or "-" for hand in hands]
        return unfinished(Position.parse(" ".join(words + named), rules=self.rules))

    def solve(self, position: Position) -> Solution:
        return solution_for(position, self.limits)


@click.command("solve")
@click.argument("hands", nargs=-1)
@click.option("--landlord", type=int, help="The seat that plays alone. Needed with three hands.")
@click.option("--turn", type=int, default=0, show_default=True, help="The seat to act.")
@click.option("--beat", metavar="CARDS", help="The play on the table.")
@click.option("--passes", type=int, help="Passes on that play. Needed with three hands.")
@rules_options
@click.option("--all", "every_move", is_flag=True, help="List every winning move.")
@click.option("--shortest", is_flag=True, help="Find the quickest win and the longest defence.")
@click.option("--difficulty", "graded", is_flag=True, help="Grade the puzzle.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option(
    "--tree",
    metavar="FILE",
    help="Save the strategy as .svg, .png, .pdf, .dot, .json or .txt; - prints it.",
)
@click.option("--tree-size", type=click.IntRange(1), metavar="N", help="Fold past N branches.")
@click.option("--review", metavar="MOVES", help="Judge these moves, given with commas between.")
@click.option("-i", "--interactive", is_flag=True, help="Follow a game, showing what wins.")
@click.option("--play", is_flag=True, help="Play one side against the solver.")
@click.option("--seat", type=int, help="Your seat in --play.  [default: the seat to act]")
@click.option(
    "--batch",
    type=click.File(encoding="utf-8-sig", errors="replace"),
    metavar="FILE",
    help="Solve a position a line, and print JSON Lines; - is standard input.",
)
@click.option("--workers", type=int, help="Processes for --batch.  [default: all cores]")
@click.option(
    "--timeout", type=float, metavar="SECONDS", help="Give up a question after this long."
)
@click.option("--threads", type=int, help="Threads for a long search.  [default: all cores]")
@click.option(
    "--memory",
    type=click.IntRange(0),
    default=DEFAULT_MEMORY // 2**20,
    show_default=True,
    metavar="MB",
    help="For the tables.",
)
@click.pass_context
def command(context: click.Context, /, **options: Any) -> None:
    """Solve a Dou Dizhu endgame.

    Give two or three HANDS in turn order, each in quotes. Seats count from 0.

    \b
        cardwise solve "2 J J 3" "R 10 10 7"
        cardwise solve 5577JQB 66888AAA 789222R --landlord 2 --beat 4 --passes 1
    """
    mode = _mode(context)
    request = _Request(**options, spinner=context.with_resource(Spinner()))
    actions = {"batch": _batch, "play": _steps, "interactive": _steps, "review": _review}
    actions.get(mode, _report)(request)


def _mode(context: click.Context) -> str:
    given = {
        parameter.name: "HANDS" if parameter.name == "hands" else parameter.opts[-1]
        for parameter in context.command.params
        if parameter.name
        and context.get_parameter_source(parameter.name) is click.core.ParameterSource.COMMANDLINE
        and context.params[parameter.name] != ()
    }
    mode = next((mode for mode in _MODES if mode in given), "")
    for name in sorted(given.keys() - _MODES[mode] - _ALWAYS - {mode}):
        if mode:
            raise click.UsageError(f"{given[name]} does not go with {given[mode]}")
        needed = next(mode for mode in _MODES if name in _MODES[mode])
        raise click.UsageError(f"{given[name]} needs --{needed}")
    return mode


def _report(request: _Request) -> None:
    if request.tree == "-" and request.as_json:
        raise click.UsageError("--tree - prints text; for JSON, name a .json file")
    if request.tree not in (None, "-"):
        from cardwise.doudizhu.tree import tree_format

        tree_format(request.tree)  # before a long search
    if len(request.hands) < 2 and "=" not in "".join(request.hands):
        raise click.UsageError('give two or three hands, as in "2 J J 3" "R 10 10 7", or use -i')
    solution = request.solve(request.position())
    report = Report(solution, request.every_move, request.shortest, request.graded)
    request.spinner.echo(json.dumps(report.record()) if request.as_json else report.text())
    if request.tree is None:
        return
    tree = solution.tree(shortest=request.shortest)
    if request.tree == "-":
        text = tree.to_text(request.tree_size) if request.tree_size else tree.to_text()
        request.spinner.echo(f"\n{text}")
        return
    try:
        tree.save(request.tree, request.tree_size)
    except OSError as error:
        raise click.FileError(request.tree, error.strerror) from error


def _review(request: _Request) -> None:
    moves = [move for move in re.split("[,，、;；\n]", request.review or "") if move.strip()]
    if not moves:
        raise click.UsageError('--review needs moves, such as "2, R, pass"')
    limits = attrs.asdict(request.limits, recurse=False)
    reviews = doudizhu.review(request.position(), moves, **limits)
    records = [review_record(judged) for judged in reviews]
    lines = [f"{number:2}. {judged}" for number, judged in enumerate(reviews, 1)]
    request.spinner.echo(json.dumps({"moves": records}) if request.as_json else "\n".join(lines))


def _steps(request: _Request) -> None:
    from cardwise.cli._prompts import Quit, ask_position
    from cardwise.cli._steps import Match, Steps

    prepare_prompt()
    with suppress(Quit):
        position = request.position(ask_position)
        seat = position.turn if request.seat is None else request.seat
        if seat not in range(len(position.hands)):
            raise click.UsageError(f"there is no seat {seat}: they count from 0")
        start = request.solve(position), request.spinner, request.shortest
        (Match(*start, seat, request.limits) if request.play else Steps(*start)).run()


def _batch(request: _Request) -> None:
    from cardwise.cli._batch import run
    from cardwise.doudizhu.batch import Job

    assert request.batch is not None
    limits = attrs.evolve(request.limits, threads=1)
    job = Job(request.rules, limits, request.every_move, request.shortest)
    run(request.batch, job, request.workers)
