"""The kinds of hold'em hand, and the 7,462 combos."""

import functools
import operator
from typing import SupportsIndex

import attrs

from cardwise import cards
from cardwise.cards import RANKS, NamedEnum, Rank
from cardwise.errors import InvalidHandError, SettingError
from cardwise.holdem._kernel import patterns
from cardwise.holdem._kernel.evaluator import pattern_at, strength_of

STRENGTHS = 7462
BY_HEIGHT = (Rank.TWO, *RANKS[:12])


class Kind(NamedEnum):
    """What five cards make, from the weakest kind to the strongest.

    >>> holdem.Kind.FULL_HOUSE.code, str(holdem.Kind.FULL_HOUSE)
    (3, 'full house')
    """

    HIGH_CARD = patterns.HIGH_CARD
    PAIR = patterns.PAIR
    TWO_PAIR = patterns.TWO_PAIR
    THREE_OF_A_KIND = patterns.THREE_OF_A_KIND
    STRAIGHT = patterns.STRAIGHT
    FLUSH = patterns.FLUSH
    FULL_HOUSE = patterns.FULL_HOUSE
    FOUR_OF_A_KIND = patterns.FOUR_OF_A_KIND
    STRAIGHT_FLUSH = patterns.STRAIGHT_FLUSH

    @property
    def code(self) -> int:
        """A digit, from 1 for a straight flush to 6 for three of a kind, else 0."""
        return 9 - self.value if self.value >= 3 else 0

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


# The numbers are places in ``Combo.ranks``.
_DESCRIPTIONS = {
    Kind.HIGH_CARD: "high card, {one[0]}",
    Kind.PAIR: "pair of {many[0]}",
    Kind.TWO_PAIR: "two pair, {many[0]} and {many[2]}, {one[4]} kicker",
    Kind.THREE_OF_A_KIND: "three of a kind, {many[0]}",
    Kind.STRAIGHT: "straight, {one[0]} high",
    Kind.FLUSH: "flush, {one[0]} high",
    Kind.FULL_HOUSE: "full house, {many[0]} over {many[3]}",
    Kind.FOUR_OF_A_KIND: "four of a kind, {many[0]}",
    Kind.STRAIGHT_FLUSH: "straight flush, {one[0]} high",
}


@attrs.frozen(eq=False)
class Combo(cards.Combo):
    """The best five cards of a hand, without suits. Greater is better, and equal splits the pot.

    >>> combo = classify("4s Kd 4h Ks Kc")
    >>> combo.kind, combo.ranks
    (Kind.FULL_HOUSE, (Rank.KING, Rank.KING, Rank.KING, Rank.FOUR, Rank.FOUR))
    >>> str(combo), combo > classify("2h 5h 9h Jh Ah")
    ('full house, kings over fours', True)
    """

    kind: Kind
    """What the cards make."""
    ranks: tuple[Rank, ...]
    """Five ranks, in the order in which they decide a tie. The lowest straight ends in its ace."""
    strength: int = attrs.field(init=False, repr=False)
    """Its place among all combos, from 1 (7-5-4-3-2) to 7,462 (a royal flush)."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "ranks", tuple(self.ranks))
        strength = 0
        if isinstance(self.kind, Kind) and len(self.ranks) == 5:
            pattern = self.kind.value
            for rank in self.ranks:
                pattern = pattern << 4 | (BY_HEIGHT.index(rank) if rank in BY_HEIGHT else 15)
            strength = strength_of(pattern)
        if not strength:
            raise InvalidHandError(
                f"these are not the five ranks, most significant first, of a {self.kind}; "
                "use classify to make a combo from cards"
            )
        object.__setattr__(self, "strength", strength)

    @staticmethod
    def from_strength(strength: SupportsIndex) -> "Combo":
        """The combo that has this strength.

        >>> str(holdem.Combo.from_strength(7462))
        'royal flush'
        """
        try:
            number = operator.index(strength)
        except TypeError:
            number = 0
        if not 1 <= number <= STRENGTHS:
            raise SettingError(f"a strength is a whole number from 1 to {STRENGTHS:,}")
        return _combo_at(number)

    @property
    def description(self) -> str:
        """The combo in words, which is also its ``str``.

        >>> classify("4d 4h 7d 7s 8s 8c 5h").description
        'two pair, eights and sevens, five kicker'
        """
        return _describe(self)

    def __str__(self) -> str:
        return _describe(self)

    def __hash__(self) -> int:
        return self.strength

    def __eq__(self, other: object) -> bool:
        return self.strength == other.strength if isinstance(other, Combo) else NotImplemented

    def __lt__(self, other: "Combo") -> bool:
        return self.strength < other.strength if isinstance(other, Combo) else NotImplemented

    def __le__(self, other: "Combo") -> bool:
        return self.strength <= other.strength if isinstance(other, Combo) else NotImplemented

    def __gt__(self, other: "Combo") -> bool:
        return self.strength > other.strength if isinstance(other, Combo) else NotImplemented

    def __ge__(self, other: "Combo") -> bool:
        return self.strength >= other.strength if isinstance(other, Combo) else NotImplemented


@functools.cache
def _combo_at(strength: int) -> Combo:
    pattern = pattern_at(strength)
    ranks = tuple(BY_HEIGHT[pattern >> shift & 15] for shift in (16, 12, 8, 4, 0))
    return Combo(Kind(pattern >> 20), ranks)


@functools.cache
def _describe(combo: Combo) -> str:
    if combo.strength == STRENGTHS:
        return "royal flush"
    one = [rank.name.lower() for rank in combo.ranks]
    many = ["sixes" if name == "six" else f"{name}s" for name in one]
    return _DESCRIPTIONS[combo.kind].format(one=one, many=many)
