"""Playing cards, hold'em, hand arrangement, and Dou Dizhu with an exact solver."""

import importlib
from typing import TYPE_CHECKING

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
    "RuleSet",
    "SettingError",
    "SolveTimeoutError",
    "Suit",
    "arrange",
    "arrangement",
    "classify",
    "doudizhu",
    "holdem",
    "ruleset",
    "solve_endgame",
]

# The games load on first use, so that a program pays only for those it plays.
_LAZY_MODULES = ("arrangement", "doudizhu", "holdem", "ruleset")
_LAZY_NAMES = {
    "RuleSet": "ruleset",
    "arrange": "arrangement",
    "classify": "holdem",
    "solve_endgame": "doudizhu",
}

if TYPE_CHECKING:
    from cardwise import arrangement, doudizhu, holdem, ruleset
    from cardwise.arrangement import arrange
    from cardwise.doudizhu import solve_endgame
    from cardwise.holdem import classify
    from cardwise.ruleset import RuleSet
else:  # hidden from type checkers, which would otherwise accept any misspelt name

    def __getattr__(name: str) -> object:
        if name in _LAZY_MODULES:
            return importlib.import_module(f"{__name__}.{name}")
        if name not in _LAZY_NAMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(__getattr__(_LAZY_NAMES[name]), name)
        return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
