"""``cardwise classify``."""

import click

import cardwise
from cardwise import ruleset
from cardwise.cli._input import card_text


@click.command("classify")
@click.argument("cards", nargs=-1)
@click.option(
    "--game",
    default="holdem",
    show_default=True,
    metavar="NAME",
    help="holdem, doudizhu, arrangement, or a game that another package installed.",
)
@click.option(
    "--code",
    is_flag=True,
    help="Print only a digit: 1 (straight flush) to 6 (three of a kind), or 0 for any lower kind.",
)
def command(cards: tuple[str, ...], game: str, code: bool) -> None:
    """Name the combo that CARDS make.

    Without CARDS, all of standard input is read as one hand.

    \b
        cardwise classify As Ks Qs Js Ts
        cardwise classify --game doudizhu 333 4
    """
    if code and game != "holdem":
        raise click.UsageError("--code is for hold'em only")
    rules, text = ruleset.load(game), card_text(cards)
    click.echo(cardwise.classify(text).kind.code if code else rules.classify(text).description)
