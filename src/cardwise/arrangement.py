"""Hand arrangement: group faces into bombs, full houses, triples, pairs and singles."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from typing import overload

import attrs

import cardwise.cards
from cardwise.cards import FACES, RANKS, Card, CardsLike, Hand, NamedEnum, Rank
from cardwise.errors import IllegalMoveError, InvalidHandError, Reason

__all__ = ["Arrangement", "Combo", "Kind", "arrange", "beats", "classify", "parse", "sort_key"]

_FACE = {rank: (rank.position + 2) % 13 + 1 for rank in RANKS if not rank.is_joker}
_NO_JOKERS = "a joker has no face: arrangement takes the faces 1 (ace) to 13 (king)"


class Kind(NamedEnum):
    """The kinds of group, from the lowest up. A bomb is four or more cards of one face."""

    SINGLE = 1
    PAIR = 2
    TRIPLE = 3
    FULL_HOUSE = 4
    BOMB = 5


@functools.total_ordering
@attrs.frozen
class Combo(cardwise.cards.Combo):
    """One group. The greater of two comes first in an arrangement.

    >>> arrangement.classify("13 13 13 13") > arrangement.classify("2 2 2 2 2")
    True
    """

    kind: Kind
    """The kind of group."""
    ranks: tuple[Rank, ...]
    """One entry for each card; a full house has its triple first."""

    @property
    def faces(self) -> tuple[int, ...]:
        """The ranks as numbers from 1 to 13.

        >>> arrangement.classify("A A 3 3 3").faces
        (3, 3, 3, 1, 1)
        """
        if self.kind is Kind.FULL_HOUSE:
            return tuple([_FACE[rank] for rank in self.ranks])
        return (_FACE[self.ranks[0]],) * len(self.ranks)

    @property
    def description(self) -> str:
        """The kind and the faces.

        >>> arrangement.classify("7 7 7 1 1").description
        'full house: 7 7 7 1 1'
        """
        return f"{self.kind.name.lower().replace('_', ' ')}: {FACES.format(self)}"

    def _strength(self) -> tuple[int, int, int]:
        face, size = _FACE[self.ranks[0]], len(self.ranks)
        if self.kind is Kind.FULL_HOUSE:
            return self.kind._value_, face, _FACE[self.ranks[-1]]
        return self.kind._value_, face * size, size

    def __lt__(self, other: Combo) -> bool:
        if not isinstance(other, Combo):
            return NotImplemented
        return self._strength() < other._strength()


@attrs.frozen
class Arrangement(Sequence[Combo]):
    """A sequence of groups, the greatest first. Its ``str`` is its faces on one line.

    >>> print(arrange("1 2 1"))
    1 1 2
    """

    combos: tuple[Combo, ...]
    """The groups."""

    @property
    def faces(self) -> tuple[int, ...]:
        """The faces of all the groups, in order."""
        faces: list[int] = []
        for combo in self.combos:
            faces += combo.faces
        return tuple(faces)

    @overload
    def __getitem__(self, index: int) -> Combo: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Combo, ...]: ...
    def __getitem__(self, index: int | slice) -> Combo | tuple[Combo, ...]:
        return self.combos[index]

    def __iter__(self) -> Iterator[Combo]:
        return iter(self.combos)

    def __len__(self) -> int:
        return len(self.combos)

    def __str__(self) -> str:
        names = [str(face) for face in range(14)]
        return " ".join([names[face] for face in self.faces])


def arrange(cards: CardsLike) -> Arrangement:
    """Group cards so that the groups, greatest first, are as great as they can be.

    Each number is one face, from 1 (the ace, lowest) to 13. Suits are ignored, and a face may
    occur any number of times. The time taken is linear in the cards.

    >>> arranged = arrange([1, 3, 3, 3, 2, 1, 5])
    >>> arranged.faces
    (3, 3, 3, 1, 1, 5, 2)
    >>> [combo.kind for combo in arranged]
    [Kind.FULL_HOUSE, Kind.SINGLE, Kind.SINGLE]
    """
    counts = parse(cards).count_ranks()
    left = {rank: counts[rank] for rank in sorted(counts, key=_FACE.__getitem__, reverse=True)}
    combos = _take_bombs(left) + _take_full_houses(left)
    for size in (3, 2, 1):
        combos += [_small_group(rank, size) for rank, count in left.items() if count == size]
    return Arrangement(tuple(combos))


def _take_bombs(left: dict[Rank, int]) -> list[Combo]:
    ranks = [rank for rank, count in left.items() if count >= 4]
    bombs = [Combo(Kind.BOMB, (rank,) * left.pop(rank)) for rank in ranks]
    return sorted(bombs, key=Combo._strength, reverse=True)


def _take_full_houses(left: dict[Rank, int]) -> list[Combo]:
    """Each triple, from the highest down, takes the highest pair, even from another triple."""
    houses = []
    for triple, count in left.items():
        if count == 3:
            pair = next((rank for rank in left if left[rank] >= 2 and rank is not triple), None)
            if pair is not None:
                left[triple] -= 3
                left[pair] -= 2
                houses.append(_full_house(triple, pair))
    return houses


@functools.cache
def _full_house(triple: Rank, pair: Rank) -> Combo:
    return Combo(Kind.FULL_HOUSE, (triple,) * 3 + (pair,) * 2)


@functools.cache
def _small_group(rank: Rank, size: int) -> Combo:
    return Combo(Kind(size), (rank,) * size)


def parse(cards: CardsLike) -> Hand:
    """Read cards with each number as one face, and refuse jokers.

    >>> arrangement.parse("1 11 13")
    Hand('J K A')
    """
    hand = FACES.parse(cards)
    if hand.mask >> 52:
        raise InvalidHandError(_NO_JOKERS)
    return hand


def classify(cards: CardsLike) -> Combo:
    """The one group that the cards make.

    Raises:
        IllegalMoveError: If they make several groups, or none.

    >>> arrangement.classify("7 7 7 1 1").kind
    Kind.FULL_HOUSE
    """
    combos = arrange(cards)
    if len(combos) != 1:
        raise IllegalMoveError(
            f"these cards make {len(combos)} groups, not one single, pair, triple, full house "
            "or bomb; use arrange to group them",
            Reason.NOT_A_PLAY,
        )
    return combos[0]


def beats(first: CardsLike, second: CardsLike) -> bool:
    """Whether the first group is strictly greater than the second.

    >>> arrangement.beats("1 1", "13")
    True
    """
    return classify(second) < classify(first)


def sort_key(card: Card) -> tuple[int, ...]:
    """Orders cards by face, the ace lowest, then by suit in the order ♥ ♠ ♦ ♣.

    >>> [str(card) for card in sorted(Hand("K A 2"), key=arrangement.sort_key)]
    ['A', '2', 'K']
    """
    if card.rank.is_joker:
        raise InvalidHandError(_NO_JOKERS)
    return _FACE[card.rank], card.suit.position if card.suit else 4
