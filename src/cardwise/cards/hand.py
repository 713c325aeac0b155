"""Hands: multisets of cards."""

import functools
from collections.abc import Iterable, Iterator
from typing import Self, TypeAlias

import attrs

from cardwise.cards._kernel import packed
from cardwise.cards._kernel.gather import pack
from cardwise.cards._kernel.packed import Packed, freeze
from cardwise.cards.card import RANKS, Card, Rank, cards_by_code
from cardwise.cards.combo import Combo
from cardwise.errors import InvalidHandError, SettingError

CardsLike: TypeAlias = str | Card | Rank | Combo | Iterable[Card | Rank | str | int]


# The kernel holds the data. attrs freezes the class, and shows ``cards`` to evolve and asdict.
@attrs.frozen(these={"cards": attrs.field()}, slots=False, init=False, eq=False, repr=False)
class Hand(Packed):
    """Any number of cards, in no order. They come out from 3 up to 2 and the jokers.

    A card without a suit matches any suit in ``-``, ``<=`` and ``in``. The other side of an
    operator may be anything :class:`~cardwise.CardsLike`, except that a hand equals only a hand.

    >>> hand = Hand("大王 10 10 7")
    >>> hand, len(hand), "10" in hand
    (Hand('7 T T R'), 4, True)
    >>> Hand("3♥ 3♠ K♦") - "33" + "A♣"
    Hand('Kd Ac')
    """

    __slots__ = ()

    def __new__(cls, cards: CardsLike = ()) -> Self:
        return freeze(pack(cards), cls)

    @staticmethod
    def from_counts(counts: int) -> "Hand":
        """Cards without suits, from the packed form of :attr:`counts`.

        >>> Hand.from_counts(0x102)
        Hand('3 3 5')
        """
        if type(counts) is not int or counts >> 60:
            raise SettingError("counts must be an int from 0 to 2**60 - 1")
        return freeze(packed.from_counts(counts), Hand)

    @staticmethod
    def from_mask(mask: int) -> "Hand":
        """The cards of one deck, from a bit for each :attr:`.Card.index`.

        >>> Hand.from_mask(1 << 53 | 0b11)
        Hand('3h 3s R')
        """
        if type(mask) is not int or mask >> 54:
            raise SettingError("mask must be an int from 0 to 2**54 - 1")
        return freeze(packed.from_mask(mask), Hand)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards, by rank from 3 up, then by suit in the order ♥ ♠ ♦ ♣."""
        return tuple(packed.expand(self, cards_by_code()))

    def count(self, card: Card | Rank | str) -> int:
        """How many copies of a card there are. Without a suit, it counts the whole rank.

        >>> Hand("3♥ 3♠ K♦").count("3")
        2
        """
        if not isinstance(card, Card):
            card = Card(card) if isinstance(card, Rank) else Card.parse(card)
        return packed.count(self, card._code)

    def count_ranks(self) -> dict[Rank, int]:
        """How many cards there are of each rank held, from 3 up.

        >>> Hand("3♥ 3♠ K♦").count_ranks()
        {Rank.THREE: 2, Rank.KING: 1}
        """
        return packed.count_ranks(self, RANKS)

    def pick(self, cards: CardsLike) -> "Hand":
        """The cards that ``hand - cards`` would take. Among suits, it takes ♥ ♠ ♦ ♣ in order.

        Raises:
            InvalidHandError: If the hand lacks some of them.

        >>> Hand("3♣ 3♠ 3♦ K♦").pick("33")
        Hand('3s 3d')
        """
        return freeze(self._match(pack(cards)), Hand)

    def _match(self, wanted: Packed) -> Packed:
        picked = packed.pick(self, wanted)
        if picked is None:
            raise InvalidHandError(_shortfall(self, freeze(wanted, Hand)))
        return picked

    def __iter__(self) -> Iterator[Card]:
        return iter(packed.expand(self, cards_by_code()))

    def __contains__(self, cards: CardsLike) -> bool:
        return packed.pick(self, pack(cards)) is not None

    def __add__(self, cards: CardsLike) -> "Hand":
        return freeze(packed.plus(self, pack(cards)), Hand)

    def __sub__(self, cards: CardsLike) -> "Hand":
        return freeze(packed.minus(self, self._match(pack(cards))), Hand)

    def __le__(self, cards: CardsLike) -> bool:
        return packed.pick(pack(cards), self) is not None

    def __ge__(self, cards: CardsLike) -> bool:
        return packed.pick(self, pack(cards)) is not None

    def __eq__(self, other: object) -> bool:
        return packed.same(self, other) if isinstance(other, Hand) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.counts, self.mask))

    def __str__(self) -> str:
        return " ".join(packed.expand(self, _words(bool(self.mask & (1 << 52) - 1))))

    def __repr__(self) -> str:
        return f"Hand({str(self)!r})"

    def _repr_html_(self) -> str:
        from cardwise.cards.tiles import tiles  # only notebooks need it

        return tiles(self) or "no cards"

    def __reduce__(self) -> tuple[type[Self], tuple[list[str]]]:
        return type(self), (packed.expand(self, _words(False)),)  # words pickle faster than cards


@functools.cache
def _words(among_suits: bool) -> tuple[str, ...]:
    """Each card's text. Among suited cards, one without needs a mark so that it reads back."""
    marked = [among_suits and not (card.suit or card.rank.is_joker) for card in cards_by_code()]
    return tuple(f"{card}{'?' * mark}" for card, mark in zip(cards_by_code(), marked, strict=True))


def as_hand(cards: CardsLike) -> Hand:
    """Anything :class:`~cardwise.CardsLike` as a hand. A hand comes back as it is.

    >>> as_hand(["K", 10])
    Hand('T K')
    """
    return cards if type(cards) is Hand else freeze(pack(cards), Hand)


def check_one_deck(*hands: Hand) -> None:
    """Check that one deck with jokers could supply all these hands at once.

    >>> check_one_deck(Hand("333"), Hand("33"))
    Traceback (most recent call last):
    cardwise.errors.InvalidHandError: five 3s, but one deck has four
    """
    if packed.fit_one_deck(hands):
        return
    whole = sum(hands, Hand())
    for card in cards_by_code():
        copies = whole.count(card)
        if card.suit and copies > 1:
            times = "twice" if copies == 2 else f"{_number(copies)} times"
            raise InvalidHandError(f"{_name(card)} appears {times}, but one deck has it once")
    for rank, copies in whole.count_ranks().items():
        most = 1 if rank.is_joker else 4
        if copies > most:
            raise InvalidHandError(
                f"{_amount(copies, Card(rank))}, but one deck has {_number(most)}"
            )


def _shortfall(held: Hand, wanted: Hand) -> str:
    """Name the first card that a hand has too few of."""
    for card in cards_by_code():
        needed = wanted.count(card)
        if needed and not held >= [card] * needed:
            return f"the hand has {_amount(held.count(card), card)}, but needs {_number(needed)}"
    return "the hand has too few cards without a suit to stand for those suits"


def _name(card: Card) -> str:
    if card.rank.is_joker:
        return card.rank.name.lower().replace("_", " ")
    return card.rank.letter.replace("T", "10") + (card.suit.symbol if card.suit else "")


def _amount(copies: int, card: Card) -> str:
    plural = "s" if copies > 1 and not card.suit else ""
    return f"{_number(copies)} {_name(card)}{plural}"


def _number(number: int) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
    return words[number] if number < len(words) else f"{number:,}"
