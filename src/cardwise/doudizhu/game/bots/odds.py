# cython: infer_types=True
"""How likely the other two players are to hold something higher."""

from __future__ import annotations

import cython

if not cython.compiled:
    from math import exp

RANK_COUNT = 15
CHAIN_STOP = 12  # chains end at the ace


def copies(hand: int, rank: int) -> int:
    return hand >> 4 * rank & 15


def card_count(hand: int) -> int:
    total = 0
    for rank in range(RANK_COUNT):
        total += copies(hand, rank)
    return total


def chance_of(wanted: int, among: int, drawn: int, pool: int) -> float:
    """The chance that `drawn` cards of `pool` include at least `wanted` of `among` given ones."""
    if wanted <= 0:
        return 1.0
    if wanted > among or drawn <= 0 or pool <= 0:
        return 0.0
    first = 1.0 * drawn / pool  # that the first of the given cards is drawn
    taken = chance_of(wanted - 1, among - 1, drawn - 1, pool - 1)
    return first * taken + (1 - first) * chance_of(wanted, among - 1, drawn, pool - 1)


class Rival:
    """Another player's hand, as chances. A body is `width` cards each of `length` ranks."""

    def __init__(self, size: int, is_foe: bool, shown: int, hidden: int) -> None:
        """The hand is `shown`, and for the rest a random part of `hidden`."""
        self.size, self.is_foe = size, is_foe
        if not cython.compiled:
            self.holds, self.higher, self.none = [0.0] * 64, [0.0] * 64, [0.0] * 64
            self.draws = [0.0] * 25
        drawn, pool = size - card_count(shown), card_count(hidden)
        for at in range(25):
            self.draws[at] = chance_of(at // 5, at % 5, drawn, pool)
        for width in range(4):
            self.fill(width + 1, shown, hidden)

    def fill(self, width: int, shown: int, hidden: int) -> None:
        """Tables for single ranks: the chance of each, and `answers` and `beats` above it."""
        higher, none = 0.0, 1.0
        for rank in range(RANK_COUNT - 1, -1, -1):
            wanted, among = max(width - copies(shown, rank), 0), min(copies(hidden, rank), 4)
            at = 4 * rank + width - 1
            self.holds[at] = self.draws[5 * wanted + among]
            self.higher[at], self.none[at] = higher, none
            higher, none = higher + self.holds[at], none * (1 - self.holds[at])

    def has(self, width: int, length: int, low: int) -> float:
        if low + length > (RANK_COUNT if length == 1 else CHAIN_STOP) or width * length > self.size:
            return 0.0
        chance = 1.0
        for rank in range(low, low + length):
            chance *= self.holds[4 * rank + (width - 1 & 3)]
        return chance

    def answers(self, width: int, length: int, low: int) -> float:
        """How many higher bodies to expect."""
        if length == 1:
            return self.higher[4 * low + width - 1 & 63]
        total = 0.0
        for start in range(low + 1, RANK_COUNT):
            total += self.has(width, length, start)
        return total

    def beats(self, width: int, length: int, low: int) -> float:
        """Roughly the chance of a higher body: ranks are taken to be independent."""
        if length == 1:
            return 1 - self.none[4 * low + width - 1 & 63]
        none = 1.0
        for start in range(low + 1, RANK_COUNT):
            none *= 1 - self.has(width, length, start)
        return 1 - none

    def bombs(self) -> float:
        rocket = self.has(1, 1, 13) * self.has(1, 1, 14) if self.size > 1 else 0.0
        return 1 - (1 - self.has(4, 1, 0)) * (1 - self.beats(4, 1, 0)) * (1 - rocket)


def risk(one: Rival, other: Rival, width: int, length: int, low: int) -> float:
    """The chance that a foe can beat this body in kind."""
    safe = 1 - one.beats(width, length, low) if one.is_foe else 1.0
    return 1 - safe * (1 - other.beats(width, length, low) if other.is_foe else 1.0)


def control(one: Rival, other: Rival, width: int, length: int, low: int) -> float:
    """1 for a body that no foe can beat in kind, falling towards 0 as their answers multiply."""
    answers = one.answers(width, length, low) if one.is_foe else 0.0
    answers += other.answers(width, length, low) if other.is_foe else 0.0
    return exp(-answers / (1.5 + 0.75 * (one.is_foe + other.is_foe)))
