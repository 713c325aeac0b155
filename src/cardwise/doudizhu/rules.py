"""The kinds of play, and the settings on which tables differ."""

import re
from collections.abc import Iterable
from typing import Self

import attrs

from cardwise.cards import NamedEnum
from cardwise.errors import SettingError


class Kind(NamedEnum):
    """The fourteen kinds of play."""

    SOLO = "solo"
    PAIR = "pair"
    TRIO = "trio"
    TRIO_WITH_SOLO = "trio with solo"
    TRIO_WITH_PAIR = "trio with pair"
    STRAIGHT = "straight"
    PAIR_CHAIN = "pair chain"
    AIRPLANE = "airplane"
    AIRPLANE_WITH_SOLOS = "airplane with solos"
    AIRPLANE_WITH_PAIRS = "airplane with pairs"
    FOUR_WITH_TWO_SOLOS = "four with two solos"
    FOUR_WITH_TWO_PAIRS = "four with two pairs"
    BOMB = "bomb"
    ROCKET = "rocket"

    def __str__(self) -> str:
        return self.value


class Kickers(NamedEnum):
    """Which cards may be solo kickers. No kicker ever shares a rank with the body."""

    STANDARD = "standard"
    """Up to three of a rank, not both jokers, and no trio that would lengthen the airplane."""
    STRICT = "strict"
    """All of different ranks, and not both jokers."""
    LOOSE = "loose"
    """Any cards."""


_FOURS = (Kind.FOUR_WITH_TWO_SOLOS, Kind.FOUR_WITH_TWO_PAIRS)
_NAMED = {kind.value: (kind,) for kind in Kind} | {"four with two": _FOURS, "四带二": _FOURS}


def _plain(name: object) -> str:
    return " ".join(re.split(r"[\s_-]+", str(name).strip().lower()))


def _kickers(name: Kickers | str) -> Kickers:
    try:
        return name if isinstance(name, Kickers) else Kickers(_plain(name))
    except ValueError:
        raise SettingError(f"no rules named {name!r}: use standard, strict or loose") from None


def _kinds(names: Iterable[Kind | str] | Kind | str) -> frozenset[Kind]:
    kinds: set[Kind] = set()
    for name in [names] if isinstance(names, Kind | str) else names:
        if _plain(name) not in _NAMED:
            known = ", ".join(kind.replace(" ", "-") for kind in _NAMED if kind.isascii())
            raise SettingError(f"no kind of play named {name!r}: use one of {known}")
        kinds.update(_NAMED[_plain(name)])
    return frozenset(kinds)


@attrs.frozen(repr=False)
class Rules:
    """A kicker policy, and the kinds of play that are switched off.

    Both may be given by name, and ``"four with two"`` names two kinds at once.

    >>> Rules("strict", off=["rocket"]) == STRICT.without(Kind.ROCKET)
    True
    """

    kickers: Kickers = attrs.field(default=Kickers.STANDARD, converter=_kickers)
    """Which cards may be solo kickers."""
    off: frozenset[Kind] = attrs.field(default=frozenset(), converter=_kinds)
    """The kinds that may not be played."""
    _word: int = attrs.field(init=False, eq=False)

    @_word.default
    def _pack(self) -> int:
        kinds = sum(1 << number for number, kind in enumerate(Kind, 1) if kind not in self.off)
        return list(Kickers).index(self.kickers) << 16 | kinds

    def without(self, *kinds: Kind | str) -> Self:
        """These rules with more kinds switched off.

        >>> print(STANDARD.without("four-with-two"))
        standard, without four with two solos, four with two pairs
        """
        return type(self)(self.kickers, self.off | _kinds(kinds))

    def __repr__(self) -> str:
        off = _in_order(self.off)
        return f"Rules({self.kickers!r}, off={off})" if off else f"Rules({self.kickers!r})"

    def __str__(self) -> str:
        off = ", ".join(map(str, _in_order(self.off)))
        return f"{self.kickers.value}, without {off}" if off else self.kickers.value


def _in_order(kinds: frozenset[Kind]) -> list[Kind]:
    return [kind for kind in Kind if kind in kinds]


def rules_data(rules: Rules) -> dict[str, object]:
    """The rules as JSON has them."""
    return {"kickers": rules.kickers.value, "off": [kind.value for kind in _in_order(rules.off)]}


STANDARD = Rules()
STRICT = Rules(Kickers.STRICT)
LOOSE = Rules(Kickers.LOOSE)
