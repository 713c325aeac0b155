"""A move as a value: a `Play`, or `PASS`."""

import enum
import functools
from collections.abc import Callable
from typing import Final, Self, TypeAlias

import attrs

from cardwise.cards import RANKS, CardsLike, Combo, Rank
from cardwise.doudizhu._kernel.engine import Catalog, body_of, kind_of
from cardwise.doudizhu.rules import Kind
from cardwise.errors import IllegalMoveError, Reason

_KINDS = dict(enumerate(Kind, 1))
_EVERY_PLAY = 2 << 16 | 0x7FFE  # the rules word of LOOSE, which allows all that any rules do
_FIVE = 0xFFFFF  # five ranks at a time keep the cache of spellings small


def spell(counts: int) -> str:
    """Packed counts as letters, lowest first."""
    return _spell(counts & _FIVE) + _spell(counts & _FIVE << 20) + _spell(counts & _FIVE << 40)


@functools.cache
def _spell(counts: int) -> str:
    return "".join([rank.letter * (counts >> 4 * i & 15) for i, rank in enumerate(RANKS)])


def _descending(counts: int) -> list[Rank]:
    ranks = []
    while counts:
        position = (counts.bit_length() - 1) // 4
        ranks.append(RANKS[position])
        counts -= 1 << 4 * position
    return ranks


def _ranks(cards: int, shape: int) -> tuple[Rank, ...]:
    return (*_descending(body_of(shape)), *_descending(cards - body_of(shape)))


@functools.cache
def _text(cards: int, shape: int) -> str:
    body, kickers = spell(body_of(shape)), spell(cards - body_of(shape))
    doubt = len(kickers) > 2 and len(CATALOG.readings(cards, _EVERY_PLAY)) > 1
    return f"{body}+{kickers}" if doubt else body + kickers


@attrs.frozen(repr=False, init=False, order=False)
class Play(Combo):
    """Cards played together: the body's ranks from the highest down, then the kickers'.

    :func:`classify` and :func:`combos` give these. The text of one reads back as the same play.

    >>> play = doudizhu.classify("4 333")
    >>> play.kind, str(play)
    (Kind.TRIO_WITH_SOLO, '3334')
    """

    kind: Kind
    """Which of the fourteen kinds it is."""
    counts: int = attrs.field(init=False, eq=False)
    """Its cards, packed like :attr:`cardwise.Hand.counts`."""
    _shape: int = attrs.field(init=False, eq=False)

    def __init__(self, kind: Kind, ranks: tuple[Rank, ...]) -> None:
        possible = len(ranks) <= 20 and all(ranks.count(rank) <= 4 for rank in ranks)
        counts = sum(1 << 4 * RANKS.index(rank) for rank in ranks) if possible else 0
        for play in CATALOG.readings(counts, _EVERY_PLAY):
            if (play.kind, play.ranks) == (kind, tuple(ranks)):
                self._fill(counts, play._shape)
                return
        message = f"those ranks are no {kind}; doudizhu.classify finds the play that cards make"
        raise IllegalMoveError(message, Reason.NOT_A_PLAY)

    @classmethod
    def _build(cls, cards: int, shape: int) -> Self:
        play = object.__new__(cls)
        play._fill(cards, shape)
        return play

    def _fill(self, cards: int, shape: int) -> None:
        self.__attrs_init__(kind=_KINDS[kind_of(shape)], ranks=_ranks(cards, shape))
        object.__setattr__(self, "counts", cards)
        object.__setattr__(self, "_shape", shape)

    def __hash__(self) -> int:
        return hash(self.counts)

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[Kind, tuple[Rank, ...]]]:
        return type(self), (self.kind, self.ranks)

    def __repr__(self) -> str:
        return f"Play({self.kind!r}, {self.ranks!r})"

    def __str__(self) -> str:
        return _text(self.counts, self._shape)


class Pass(enum.Enum):
    """The type of :data:`PASS`."""

    PASS = "pass"

    def __repr__(self) -> str:
        return "PASS"

    def __str__(self) -> str:
        return "pass"


PASS: Final = Pass.PASS
Move: TypeAlias = Play | Pass
MoveLike: TypeAlias = CardsLike | Pass

CATALOG = Catalog(Play._build)
