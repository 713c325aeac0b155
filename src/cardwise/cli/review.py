"""``cardwise review``."""

import json
from pathlib import Path

import click

from cardwise.cli._records import load
from cardwise.cli._report import review_record
from cardwise.cli._solving import Spinner
from cardwise.doudizhu import MoveReview, review
from cardwise.doudizhu.game import Game


@click.command("review")
@click.argument("record", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--timeout",
    type=float,
    default=10,
    show_default=True,
    metavar="SECONDS",
    help="Time for the whole review.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(record: Path, timeout: float, as_json: bool) -> None:
    """Mark the moves of a saved Dou Dizhu game that changed the result.

    Each move is judged as if all hands were open, working back from the end of the RECORD.
    """
    game = start = load(record)
    if game.landlord is None:
        raise click.ClickException("there is nothing to review: the game has no landlord")
    while start.previous is not None and start.previous.landlord is not None:
        start = start.previous
    bids = len(start.history)
    moves = [str(step) for step in game.history[bids:]]
    with Spinner() as progress:
        reviews = review(start.position, moves, timeout=timeout, progress=progress)
    numbered = dict(enumerate(reviews, bids + 1))  # as in the record
    click.echo(json.dumps(_data(game, numbered)) if as_json else _report(start, numbered, timeout))


def _data(game: Game, reviews: dict[int, MoveReview]) -> dict[str, object]:
    moves = [{"number": number, **review_record(judged)} for number, judged in reviews.items()]
    return {"landlord": game.landlord, "moves": moves}


def _report(start: Game, reviews: dict[int, MoveReview], timeout: float) -> str:
    lines = [f"Seat {start.landlord} is the landlord. Hands: {start.position}", ""]
    for number, judged in reviews.items():
        slip = judged.kept is False
        line = f"{'??' if slip else '  '} {number:3}. {judged}"
        lines.append(click.style(line, fg="red") if slip else line)
    return "\n".join([*lines, "", *_summary(reviews, timeout)])


def _summary(reviews: dict[int, MoveReview], timeout: float) -> list[str]:
    if not reviews:
        return ["No cards have been played."]
    slips = [str(number) for number, judged in reviews.items() if judged.kept is False]
    unknown = [number for number, judged in reviews.items() if judged.kept is None]
    lines = []
    if slips:
        lines.append(f"The result changed at move{'s' * (len(slips) > 1)} {', '.join(slips)}.")
    elif len(unknown) < len(reviews):
        lines.append(f"No move{' that was judged' * bool(unknown)} changed the result.")
    if unknown:
        lines.append(
            f"Ran out of time ({timeout:g} s) at move {unknown[-1]}: it and the moves before it "
            "are unknown. A longer --timeout reaches further back."
        )
    else:
        first = next(iter(reviews.values()))
        side = "landlord" if first.could_win else "peasants"
        lines.append(f"With open hands, the {side} had a forced win from the first lead.")
    return lines
