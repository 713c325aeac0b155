"""Ranks, suits and single cards."""

import enum
import functools

import attrs

from cardwise.cards._kernel.spellings import LETTERS
from cardwise.cards._kernel.tokenizer import codes_of
from cardwise.errors import InvalidHandError, ParseError

_SUIT_LETTERS = "hsdc"


class NamedEnum(enum.Enum):
    """An enum whose ``repr`` rebuilds its members, and which hashes quickly.

    >>> Rank.ACE
    Rank.ACE
    """

    __hash__ = object.__hash__  # Enum's own is written in Python

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class Rank(NamedEnum):
    """A card's rank. Ranks have no order of their own: each game orders them in its own way.

    >>> Rank.TEN.letter, Rank("T"), Rank.TEN.position
    ('T', Rank.TEN, 7)
    """

    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"
    TWO = "2"
    SMALL_JOKER = "B"
    BIG_JOKER = "R"

    letter: str
    """Its character in ``3456789TJQKA2BR``."""
    position: int
    """Its place in :data:`~cardwise.cards.RANKS`."""
    is_joker: bool
    """Whether it is one of the two jokers."""

    def __init__(self, letter: str) -> None:
        self.letter = letter
        self.position = LETTERS.index(letter)
        self.is_joker = letter in "BR"

    def __str__(self) -> str:
        return self.letter


class Suit(NamedEnum):
    """A card's suit.

    >>> Suit.SPADES.letter, Suit.SPADES.symbol
    ('s', '♠')
    """

    HEARTS = "h"
    SPADES = "s"
    DIAMONDS = "d"
    CLUBS = "c"

    letter: str
    """Its character in ``hsdc``."""
    symbol: str
    """Its character in ``♥♠♦♣``."""
    position: int
    """Its place in :data:`~cardwise.cards.SUITS`."""

    def __init__(self, letter: str) -> None:
        self.letter = letter
        self.position = _SUIT_LETTERS.index(letter)
        self.symbol = "♥♠♦♣"[self.position]

    def __str__(self) -> str:
        return self.letter


RANKS: tuple[Rank, ...] = tuple(Rank)
SUITS: tuple[Suit, ...] = tuple(Suit)


@attrs.frozen(repr=False, order=False, getstate_setstate=False)
class Card:
    """A rank and, optionally, a suit. Jokers have none.

    >>> card = Card(Rank.TEN, Suit.SPADES)
    >>> str(card), card.index
    ('Ts', 29)
    """

    rank: Rank
    """Its rank."""
    suit: Suit | None = None
    """Its suit, if it has one."""
    _code: int = attrs.field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.rank, Rank) or not isinstance(self.suit, Suit | None):
            raise ParseError("a Card takes a Rank and a Suit or None; for text, use Card.parse")
        if self.suit and self.rank.is_joker:
            raise InvalidHandError(f"a joker has no suit, but {self.suit.symbol} was given")
        slot = self.suit.position if self.suit else len(SUITS)
        object.__setattr__(self, "_code", 5 * self.rank.position + slot)

    @staticmethod
    def parse(text: str) -> "Card":
        """Read exactly one card.

        >>> Card.parse("♥3")
        Card(Rank.THREE, Suit.HEARTS)
        """
        if not isinstance(text, str):
            raise ParseError(f"cannot read {type(text).__name__} as a card: give a string")
        codes = codes_of(str.__str__(text))
        if len(codes) != 1:
            raise ParseError(f"expected one card, but {text[:40]!r} has {len(codes)}")
        return cards_by_code()[codes[0]]

    @property
    def index(self) -> int | None:
        """``4 * rank position + suit position``; 52 and 53 for the jokers; else None."""
        if self.rank.is_joker:
            return 52 + self.rank.position - Rank.SMALL_JOKER.position
        return 4 * self.rank.position + self.suit.position if self.suit else None

    def __str__(self) -> str:
        return self.rank.letter + self.suit.letter if self.suit else self.rank.letter

    def __repr__(self) -> str:
        return f"Card({self.rank!r}, {self.suit!r})" if self.suit else f"Card({self.rank!r})"

    def __reduce__(self) -> tuple[type["Card"], tuple[Rank, Suit | None]]:
        return Card, (self.rank, self.suit)


@functools.cache
def cards_by_code() -> tuple[Card, ...]:
    """Every card, at the code that the kernels know it by."""
    return tuple(
        Card(rank, None if rank.is_joker else suit) for rank in RANKS for suit in (*SUITS, None)
    )
