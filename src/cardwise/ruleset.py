"""What every game provides, and how to find a game by name."""

import importlib
from typing import Protocol, runtime_checkable

from cardwise.cards import Card, CardsLike, Combo, Hand
from cardwise.errors import SettingError

__all__ = ["RuleSet", "load", "names"]

_BUILT_IN = ("arrangement", "doudizhu", "holdem")
_ENTRY_POINTS = "cardwise.rules"


@runtime_checkable
class RuleSet(Protocol):
    """The four functions that generic code needs from a game. A module can meet it.

    >>> isinstance(arrangement, RuleSet)
    True
    """

    def parse(self, cards: CardsLike, /) -> Hand:
        """Read cards as this game's players write them, and refuse those it cannot have."""

    def classify(self, cards: CardsLike, /) -> Combo:
        """The combo that the cards make, or an error that says why they make none."""

    def beats(self, first: CardsLike, second: CardsLike, /) -> bool:
        """Whether the first cards strictly beat the second."""

    def sort_key(self, card: Card, /) -> tuple[int, ...]:
        """A key that sorts cards from this game's lowest to its highest."""


def names() -> tuple[str, ...]:
    """The names of the built-in and the installed games, sorted.

    >>> "doudizhu" in names()
    True
    """
    from importlib.metadata import entry_points  # slow to import

    return tuple(sorted({*_BUILT_IN, *entry_points(group=_ENTRY_POINTS).names}))


def load(name: str) -> RuleSet:
    """The game of this name. An installed game never replaces a built-in one.

    Raises:
        SettingError: If there is no such game, or several, or it does not load as a rule set.

    >>> load("arrangement").beats("1 1", "13")
    True
    """
    game = importlib.import_module(f"cardwise.{name}") if name in _BUILT_IN else _installed(name)
    if not isinstance(game, RuleSet):
        raise SettingError(f"the game {name!r} must have parse, classify, beats and sort_key")
    return game


def _installed(name: str) -> object:
    from importlib.metadata import entry_points

    found = {entry.value: entry for entry in entry_points(group=_ENTRY_POINTS, name=name)}
    if not found:
        raise SettingError(f"there is no game {name!r}; choose from {', '.join(names())}")
    if len(found) > 1:
        raise SettingError(f"several packages define the game {name!r}: {', '.join(sorted(found))}")
    [(target, entry)] = found.items()
    try:
        return entry.load()
    except (ImportError, AttributeError) as error:
        raise SettingError(f"the game {name!r} did not load from {target}: {error}") from error
