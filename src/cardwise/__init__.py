"""Playing cards, hold'em, hand arrangement, and Dou Dizhu with an exact solver."""

from cardwise.cards import Card, CardsLike, Combo, Deck, Hand, Rank, Suit
from cardwise.errors import (
    CardwiseError,
    IllegalMoveError,
    InvalidHandError,
    ParseError,
    Reason,
    SettingError,
    SolveTimeoutError,
)

__all__ = [
    "Card",
    "CardsLike",
    "CardwiseError",
    "Combo",
    "Deck",
    "Hand",
    "IllegalMoveError",
    "InvalidHandError",
    "ParseError",
    "Rank",
    "Reason",
    "SettingError",
    "SolveTimeoutError",
    "Suit",
]
