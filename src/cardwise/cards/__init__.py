"""Immutable card values and their notation. This package knows no game."""

from cardwise.cards._kernel.tokenizer import MAX_TEXT
from cardwise.cards.card import RANKS, SUITS, Card, NamedEnum, Rank, Suit
from cardwise.cards.combo import Combo
from cardwise.cards.deck import Deck
from cardwise.cards.hand import CardsLike, Hand, as_hand, check_one_deck
from cardwise.cards.notation import (
    ASCII,
    CHINESE,
    DOUZERO,
    FACES,
    RLCARD,
    SUIT_FIRST,
    SYMBOLS,
    Notation,
)

__all__ = [
    "ASCII",
    "CHINESE",
    "DOUZERO",
    "FACES",
    "MAX_TEXT",
    "RANKS",
    "RLCARD",
    "SUITS",
    "SUIT_FIRST",
    "SYMBOLS",
    "Card",
    "CardsLike",
    "Combo",
    "Deck",
    "Hand",
    "NamedEnum",
    "Notation",
    "Rank",
    "Suit",
    "as_hand",
    "check_one_deck",
]
