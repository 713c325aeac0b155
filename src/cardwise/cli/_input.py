"""Cards from the command line or from standard input."""

import click

from cardwise.cards import MAX_TEXT


def card_text(arguments: tuple[str, ...]) -> str:
    """The arguments as one text; with none, or just ``-``, all of standard input."""
    if arguments not in ((), ("-",)):
        return " ".join(arguments)
    with click.open_file("-", encoding="utf-8-sig", errors="replace") as stream:
        if stream.isatty():
            click.echo("Type the cards, then Ctrl-D (Ctrl-Z on Windows).", err=True)
        text: str = stream.read(MAX_TEXT + 1)  # enough for the tokenizer to refuse
    if not text.strip():
        raise click.UsageError("give cards as arguments or on standard input")
    return text
