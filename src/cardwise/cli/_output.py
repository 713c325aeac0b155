"""Output that the terminal can show."""

import sys

from cardwise.cards import ASCII, SYMBOLS, CardsLike, Notation


def can_show(text: str) -> bool:
    """Whether standard output's encoding has all these characters."""
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def terminal_notation(wanted: Notation = SYMBOLS) -> Notation:
    """The wanted notation if the terminal can show all of it, else ASCII."""
    return wanted if can_show(wanted.format("3h 3s 3d 3c B R")) else ASCII


def show_cards(cards: CardsLike, wanted: Notation = SYMBOLS) -> str:
    """Cards with suit symbols where the terminal can show them."""
    return terminal_notation(wanted).format(cards)
