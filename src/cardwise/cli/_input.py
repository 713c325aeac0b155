"""Reading the command line and standard input."""

import io
import sys
from contextlib import suppress
from importlib import import_module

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


def prepare_prompt() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # a stray byte is one more typing slip
    if sys.stdin.isatty():
        with suppress(ImportError):
            import_module("readline")  # gives input() arrow keys, and backspace over Chinese


def _read_input() -> str:
    with click.open_file("-", encoding="utf-8-sig", errors="replace") as stream:
        if stream.isatty():
            click.echo("Type the cards, then Ctrl-D (Ctrl-Z on Windows).", err=True)
        return str(stream.read(MAX_TEXT + 1))  # enough for the tokenizer to refuse
