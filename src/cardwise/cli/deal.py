"""``cardwise deal``."""

import click

from cardwise.cards import ASCII, CHINESE, DOUZERO, RLCARD, SUIT_FIRST, SYMBOLS, Deck
from cardwise.cli._output import show_cards

_NOTATIONS = {
    notation.name.replace("_", "-"): notation
    for notation in (SYMBOLS, SUIT_FIRST, ASCII, CHINESE, RLCARD, DOUZERO)
}


@click.command("deal")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same deal.")
@click.option(
    "--notation",
    type=click.Choice(list(_NOTATIONS)),
    default="symbols",
    show_default=True,
    help="How to write the cards. A terminal that cannot show them gets ASCII.",
)
def command(seed: int | None, notation: str) -> None:
    """Deal Dou Dizhu: three sorted hands of 17, and the kitty.

    \b
        cardwise deal --seed 7
    """
    hands = Deck.with_jokers().shuffled(seed).deal(17, 17, 17, 3)
    for label, hand in zip(("seat 0:", "seat 1:", "seat 2:", "kitty:"), hands, strict=True):
        click.echo(f"{label:7} {show_cards(hand, _NOTATIONS[notation])}")
