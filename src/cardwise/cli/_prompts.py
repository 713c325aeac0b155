"""Questions at the prompt of ``cardwise solve``."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import TypeVar

import click

from cardwise import doudizhu
from cardwise.cards import Hand, check_one_deck
from cardwise.doudizhu import Position, Rules
from cardwise.doudizhu.position import MOST_CARDS
from cardwise.errors import CardwiseError, InvalidHandError, ParseError

Answer = TypeVar("Answer")
COMMANDS = {
    "undo": ("u", "悔棋", "撤销"),
    "hint": ("h", "提示"),
    "moves": ("m",),
    "help": ("?",),
    "quit": ("exit", "退出"),  # not "q", which is a queen
}


class Quit(Exception):
    """The user asked to stop, or the input ended."""


def read(prompt: str) -> str:
    try:
        text = unicodedata.normalize("NFKC", input(prompt)).strip("\ufeff \t\r")
    except EOFError:
        click.echo()
        raise Quit from None
    if command_in(text) == "quit":
        raise Quit
    return text


def command_in(text: str) -> str | None:
    return next((name for name, other in COMMANDS.items() if text.lower() in (name, *other)), None)


def ask(prompt: str, understand: Callable[[str], Answer]) -> Answer:
    while True:
        try:
            return understand(read(prompt))
        except CardwiseError as error:
            click.echo(f"Try again: {error}.")


def ask_position(
    given: Sequence[str],
    turn: int,
    landlord: int | None,
    beat: str | None,
    passes: int | None,
    rules: Rules,
) -> Position:
    """Ask for what the command line left out."""
    hands = [doudizhu.parse(hand) for hand in given]
    check_one_deck(*hands)
    three = 2 in (turn, landlord) or passes == 1
    while len(hands) < 2 + three:
        hands.append(ask(f"Hand of seat {len(hands)}: ", lambda text: _hand(text, hands)))
    if len(given) < 2 == len(hands):
        prompt = "Hand of seat 2 (just Enter if there are two): "
        hands += ask(prompt, lambda text: [_hand(text, hands)] if text else [])
    if len(hands) == 3 and landlord is None:
        landlord = ask("Which seat is the landlord (0, 1 or 2)? ", lambda text: _digit(text, 3))
    if len(hands) == 3 and beat is not None and passes is None:
        passes = ask(f"How many have passed on {beat} (0 or 1)? ", lambda text: _digit(text, 2))
    return Position(hands, turn, landlord, beat, passes, rules)


def _hand(text: str, others: list[Hand]) -> Hand:
    hand = doudizhu.parse(text)
    if not 1 <= len(hand) <= MOST_CARDS:
        raise InvalidHandError(f"a hand has 1 to {MOST_CARDS} cards, not {len(hand)}")
    check_one_deck(hand, *others)
    return hand


def _digit(text: str, stop: int) -> int:
    if text not in map(str, range(stop)):
        raise ParseError(f"type a number from 0 to {stop - 1}")
    return int(text)
