"""Decks: cards in an order."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

import attrs

from cardwise._numbers import seeded
from cardwise.cards.card import Card, cards_by_code
from cardwise.cards.hand import CardsLike, Hand
from cardwise.cards.notation import ASCII
from cardwise.errors import SettingError

if TYPE_CHECKING:
    import random


@attrs.frozen(init=False, repr=False)
class Deck:
    """Cards in order, the top one first. Each method returns new values and changes nothing.

    >>> first, second, third, kitty = Deck.with_jokers().shuffled(seed=7).deal(17, 17, 17, 3)
    >>> len(first), len(kitty)
    (17, 3)
    >>> Deck("A♠ 2♥")
    Deck('As 2h')
    """

    cards: tuple[Card, ...]
    """The cards, from the top down."""

    def __init__(self, cards: CardsLike) -> None:
        object.__setattr__(self, "cards", ASCII.read(cards))

    @staticmethod
    def standard() -> Deck:
        """The 52 cards, in the order of :attr:`.Card.index`.

        >>> len(Deck.standard())
        52
        """
        return _of(_all_cards()[:52])

    @staticmethod
    def with_jokers() -> Deck:
        """The 52 cards and both jokers, in the order of :attr:`.Card.index`.

        >>> len(Deck.with_jokers())
        54
        """
        return _of(_all_cards())

    def shuffled(self, seed: int | None = None, *, rng: random.Random | None = None) -> Deck:
        """The same cards in a random order.

        Args:
            seed: The same seed gives the same order, on every platform and version of Python.
            rng: A source of randomness to use instead. With neither, it is the system's own,
                so that no one can predict the deck from cards they have seen.

        >>> Deck.standard().shuffled(seed=7) == Deck.standard().shuffled(seed=7)
        True
        """
        if seed is not None and rng is not None:
            raise SettingError("give a seed or an rng, not both")
        keys = _random_keys(len(self.cards), seed, rng)
        return _of(tuple(sorted(self.cards, key=functools.partial(next, keys))))

    def draw(self, count: int = 1) -> tuple[tuple[Card, ...], Deck]:
        """The top cards in order, and the deck that is left.

        >>> Deck("As Kd 2c").draw(1)
        ((Card(Rank.ACE, Suit.SPADES),), Deck('Kd 2c'))
        """
        if not isinstance(count, int) or not 0 <= count <= len(self.cards):
            raise SettingError(f"cannot draw {count!r} cards from a deck of {len(self.cards)}")
        return self.cards[:count], _of(self.cards[count:])

    def deal(self, *sizes: int) -> tuple[Hand, ...]:
        """Cut the whole deck, from the top, into hands of these sizes.

        >>> Deck("As Kd 2c").deal(2, 1)
        (Hand('Kd As'), Hand('2c'))
        """
        if not all(isinstance(size, int) and size >= 0 for size in sizes):
            raise SettingError(f"hand sizes are whole numbers from 0 up, not {sizes!r}")
        if sum(sizes) != len(self.cards):
            raise SettingError(
                f"a deal must use up the deck, but the hands take {sum(sizes)} cards "
                f"of {len(self.cards)}; use draw to take only some"
            )
        cuts = pairwise(accumulate(sizes, initial=0))
        return tuple([Hand(self.cards[start:stop]) for start, stop in cuts])

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __contains__(self, cards: CardsLike) -> bool:
        return cards in Hand(self.cards)

    def __str__(self) -> str:
        return ASCII.format(self.cards)

    def __repr__(self) -> str:
        return f"Deck({str(self)!r})"


def _random_keys(count: int, seed: int | None, rng: random.Random | None) -> Iterator[float]:
    """Numbers to sort by. Python keeps the sequence of ``random()`` stable, but not shuffle's."""
    if rng is None and seed is None:
        return iter(memoryview(os.urandom(8 * count)).cast("Q"))
    return iter((rng or seeded(seed)).random, -1.0)


def _of(cards: tuple[Card, ...]) -> Deck:
    """A deck of cards that need no reading."""
    deck = object.__new__(Deck)
    object.__setattr__(deck, "cards", cards)
    return deck


@functools.cache
def _all_cards() -> tuple[Card, ...]:
    return tuple(dict.fromkeys(card for card in cards_by_code() if card.index is not None))
