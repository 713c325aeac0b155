"""Cards from the command line or from standard input."""

import sys

import click

from cardwise.cards import MAX_TEXT


def card_text(arguments: tuple[str, ...]) -> str:
    """The arguments as one text; with none, or just ``-``, all of standard input."""
    if arguments not in ((), ("-",)):
        return " ".join(arguments)
    text = _read_input() if sys.stdin else ""
    if not text.strip():
        raise click.UsageError("give cards as arguments or on standard input")
    return text


def _read_input() -> str:
    with click.open_file("-", encoding="utf-8-sig", errors="replace") as stream:
        if stream.isatty():
            click.echo("Type the cards, then Ctrl-D (Ctrl-Z on Windows).", err=True)
        return str(stream.read(MAX_TEXT + 1))  # enough for the tokenizer to refuse
