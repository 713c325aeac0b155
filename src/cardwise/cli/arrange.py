"""``cardwise arrange``."""

import click

from cardwise.arrangement import arrange
from cardwise.cli._input import card_text


@click.command("arrange")
@click.argument("faces", nargs=-1)
@click.option("--groups", is_flag=True, help="Print each group on its own line, with its kind.")
def command(faces: tuple[str, ...], groups: bool) -> None:
    """Arrange FACES, 1 to 13, into groups, the greatest first.

    Without FACES, all of standard input is read as one hand.

    \b
        cardwise arrange 1 3 3 3 2 1 5
    """
    arranged = arrange(card_text(faces))
    if groups:
        for combo in arranged:
            click.echo(combo.description)
    else:
        click.echo(str(arranged))
