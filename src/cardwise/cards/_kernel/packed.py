# cython: auto_pickle=False
"""Multisets of cards.

A card's code is ``5 * rank position + suit position``, where the fifth suit is none at all.
"""

from __future__ import annotations

from typing import TypeVar

import cython

from cardwise.errors import InvalidHandError

_T = TypeVar("_T")
_P = TypeVar("_P", bound="Packed")

if not cython.compiled:  # constants of the .pxd
    RANK_COUNT, SLOTS, NO_SUIT, CODES = 15, 5, 4, 75
    SMALL_JOKER, BIG_JOKER = 13, 14
    MAX_CARDS = 10_000_000


class Packed:
    """A multiset of codes, with the summaries that games work on."""

    __slots__ = ("counts", "mask", "repeats", "size", "tally")

    counts: int
    mask: int
    size: int
    repeats: bool
    tally: list[int]

    def __len__(self) -> int:
        return self.size


def add(cards: Packed, code: int, copies: int) -> int:
    """Add one or more copies of a card, while the multiset is still being built."""
    if cards.size + copies > MAX_CARDS:
        raise InvalidHandError(f"too many cards: the limit is {MAX_CARDS:,}")
    cards.size += copies
    cards.tally[code] += copies
    rank = code // SLOTS
    suit = code - rank * SLOTS
    held = cards.counts >> 4 * rank & 15
    cards.counts += (copies if held + copies < 15 else 15 - held) << 4 * rank
    if rank >= SMALL_JOKER or suit != NO_SUIT:
        bit = 1
        bit <<= 4 * rank + suit if rank < SMALL_JOKER else 52 + rank - SMALL_JOKER
        cards.mask |= bit
        cards.repeats |= cards.tally[code] > 1
    return 0


def empty() -> Packed:
    """No cards yet."""
    cards = Packed.__new__(Packed)  # when compiled, already zeroed
    if not cython.compiled:
        cards.counts = cards.mask = cards.size = 0
        cards.repeats = False
        cards.tally = [0] * CODES
    return cards


def freeze(cards: Packed, cls: type[_P]) -> _P:
    """A copy as an instance of a subclass that refuses assignment."""
    result = Packed.__new__(cls)
    if cython.compiled:
        result.counts, result.mask, result.size = cards.counts, cards.mask, cards.size
        result.repeats, result.tally = cards.repeats, cards.tally
    else:
        for name in ("counts", "mask", "size", "repeats", "tally"):
            object.__setattr__(result, name, getattr(cards, name))
    return result


def from_counts(counts: int) -> Packed:
    """Cards without suits."""
    result = empty()
    for rank in range(RANK_COUNT):
        if counts >> 4 * rank & 15:
            add(result, SLOTS * rank + NO_SUIT, counts >> 4 * rank & 15)
    return result


def from_mask(mask: int) -> Packed:
    """The cards whose indexes are set."""
    result = empty()
    for index in range(52):
        if mask >> index & 1:
            add(result, SLOTS * (index >> 2) + (index & 3), 1)
    for index in range(2):
        if mask >> 52 + index & 1:
            add(result, SLOTS * (SMALL_JOKER + index) + NO_SUIT, 1)
    return result


def expand(cards: Packed, table: tuple[_T, ...]) -> list[_T]:
    """Each card's entry in a table of all the codes, in the order of the codes."""
    result = [table[0]] * cards.size
    at = 0
    for code in range(CODES):
        for _ in range(cards.tally[code]):
            result[at] = table[code]
            at += 1
    return result


def count(cards: Packed, code: int) -> int:
    """The copies of a suited card, or the cards of a rank."""
    if code >= CODES:
        return 0
    total = cards.tally[code]
    if code % SLOTS == NO_SUIT:
        for other in range(code - NO_SUIT, code):
            total += cards.tally[other]
    return total


def count_ranks(cards: Packed, ranks: tuple[_T, ...]) -> dict[_T, int]:
    """The number of cards of each rank that is there, keyed by its entry in ``ranks``."""
    result = {}
    for rank in range(RANK_COUNT):
        copies = count(cards, SLOTS * rank + NO_SUIT)
        if copies:
            result[ranks[rank]] = copies
    return result


def same(first: Packed, second: Packed) -> bool:
    """Whether the two hold exactly the same cards."""
    if first.counts != second.counts or first.mask != second.mask:
        return False
    for code in range(CODES):
        if first.tally[code] != second.tally[code]:
            return False
    return True


def plus(first: Packed, second: Packed) -> Packed:
    """The cards of both."""
    result = empty()
    for code in range(CODES):
        if first.tally[code] or second.tally[code]:
            add(result, code, first.tally[code] + second.tally[code])
    return result


def minus(whole: Packed, part: Packed) -> Packed:
    """What is left of ``whole`` without exactly the cards of ``part``."""
    result = empty()
    for code in range(CODES):
        if whole.tally[code] > part.tally[code]:
            add(result, code, whole.tally[code] - part.tally[code])
    return result


def pick(held: Packed, wanted: Packed) -> Packed | None:
    """The held cards that match the wanted ones, or None if some have no match."""
    result = empty()
    for rank in range(RANK_COUNT):
        if wanted.counts >> 4 * rank & 15 and not pick_rank(held, wanted, rank, result):
            return None
    return result


def pick_rank(held: Packed, wanted: Packed, rank: int, result: Packed) -> bool:
    """Match one rank: exact cards first, then cards without a suit, then suits in order."""
    bare = SLOTS * rank + NO_SUIT
    spare = held.tally[bare]
    for code in range(SLOTS * rank, bare):
        taken = min(held.tally[code], wanted.tally[code])
        spare -= wanted.tally[code] - taken
        if taken:
            add(result, code, taken)
    if spare < 0:
        return False
    needed = wanted.tally[bare]
    taken = min(spare, needed)
    needed -= taken
    taken += held.tally[bare] - spare
    if taken:
        add(result, bare, taken)
    for code in range(SLOTS * rank, bare):
        spare = held.tally[code] - result.tally[code]
        taken = min(spare, needed)
        needed -= taken
        if taken:
            add(result, code, taken)
    return needed == 0


def fit_one_deck(hands: tuple[Packed, ...]) -> bool:
    """Whether one deck with jokers could supply all these cards."""
    counts = mask = 0
    for cards in hands:
        if cards is None or cards.repeats or cards.mask & mask or over_four(cards.counts):
            return False
        mask |= cards.mask
        counts += cards.counts
        if over_four(counts):
            return False
    return True


def over_four(counts: int) -> bool:
    """Whether any four-bit count is five or more: adding three carries it into the top bit."""
    low, three, high = 0x777777777777777, 0x333333333333333, 0x888888888888888
    return ((counts & low) + three | counts) & high != 0
