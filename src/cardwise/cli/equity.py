"""``cardwise equity``."""

import json

import attrs
import click

from cardwise import Suit, holdem
from cardwise.cli._output import can_show, show_cards


@click.command("equity")
@click.argument("players", nargs=-1, required=True)
@click.option("--board", metavar="CARDS", help="Up to five cards that are on the table.")
@click.option("--dead", metavar="CARDS", help="Cards that are out of the deck.")
@click.option(
    "--exact/--sample",
    default=None,
    help="Insist on counting every deal, or on sampling. By default it counts when that is quick.",
)
@click.option(
    "--samples",
    type=int,
    default=1_000_000,
    show_default=True,
    metavar="N",
    help="How many deals to sample, if it samples.",
)
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same samples.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON, unrounded.")
def command(
    players: tuple[str, ...],
    board: str | None,
    dead: str | None,
    exact: bool | None,
    samples: int,
    seed: int | None,
    as_json: bool,
) -> None:
    """Work out each hold'em player's share of the pot.

    Each of the 2 to 9 PLAYERS is one argument: two cards, or a range.

    \b
        cardwise equity AsKs QdQc
        cardwise equity "Ah Kh" "QQ+, AKs" random --board "Qh 7h 2c"
    """
    result = holdem.equity(players, board, dead, exact=exact, samples=samples, seed=seed)
    if as_json:
        click.echo(json.dumps({"players": players, **attrs.asdict(result)}))
        return
    click.echo(" equity      win      tie" + ("" if result.exact else "  std err") + "  player")
    for seat, player in enumerate(players):
        line = f"{result.shares[seat]:7.2%}  {result.wins[seat]:7.2%}  {result.ties[seat]:7.2%}"
        error = "" if result.exact else f"  {result.standard_errors[seat]:7.3%}"
        click.echo(f"{line}{error}  {_label(player)}")
    deals = f"{result.deals:,} deal{'s' * (result.deals != 1)}"
    click.echo(f"exact, over {deals}" if result.exact else f"sampled {deals}, seed {result.seed}")


def _label(player: str) -> str:
    hands = holdem.Range(player)
    if len(hands) == 1:
        return show_cards(sorted(*hands, key=holdem.sort_key, reverse=True))
    text = " ".join(player.split())
    if not can_show(text):
        text = text.translate({ord(suit.symbol): suit.letter for suit in Suit})
    return f"{text} ({len(hands):,} hands)"
