"""What is true of a hand however it is played: the most it can beat, and what it must expose."""

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import (
        ONES,
        at_least,
        exactly,
        linked,
        lowest,
        members,
        mix,
        one_if,
        rocket_in,
        starts,
        unit,
        zeros,
    )
    from cardwise.doudizhu._kernel.shapes import STRAIGHT, body_of, make_shape, shortest
    from cardwise.doudizhu._kernel.tallies import capped, from_top, lesser, minus, running

# The words of an outline, after the hand itself. Each is a tally.
CARDS = 1  # the cards not below each rank
PAIRS = 2  # the pairs not below each rank
FORCED = 3  # how many cards not above each rank must be played as solos; at most 6


def bombs_in(hand: int) -> int:
    """The ranks of a hand's bombs, with the rocket at the big joker's."""
    return at_least(hand, 4) | rocket_in(hand) & unit(14)


def kicker_places(hand: int) -> int:
    return members(at_least(hand, 3)) + members(at_least(hand, 4))


def least_plays(hand: int) -> int:
    """A lower bound: ranks can share a play only through a chain, the rocket or as kickers."""
    apart = members(at_least(hand, 1) & ~linked(hand)) - one_if(rocket_in(hand))
    return max(1, apart - kicker_places(hand))


class Outlines:
    """Remembers the outlines of recent hands in `words`."""

    def __init__(self, bits: int) -> None:
        self.words = zeros("Q", 4 << bits)
        self.shift = 64 - bits

    def find(self, hand: int) -> int:
        """Where the hand's outline starts, until the next call."""
        at = 4 * (mix(0, hand) >> self.shift)
        if self.words[at] != hand:
            self.work_out(hand, at)
        return at

    def work_out(self, hand: int, at: int) -> None:
        forced = self.forced_solos(hand)
        # A bomb is counted apart, as able to beat anything. That stands for one of its cards too.
        cards = hand - at_least(hand, 4) - (rocket_in(hand) & unit(13))
        pairs = capped(from_top(running(at_least(cards, 2))))
        self.words[at + CARDS] = capped(capped(from_top(running(cards & ONES))) + capped(2 * pairs))
        self.words[at], self.words[at + PAIRS], self.words[at + FORCED] = hand, pairs, forced

    def forced_solos(self, hand: int) -> int:
        """Only a straight, the rocket or a place as a kicker takes a lone card away."""
        lone = capped(running(exactly(hand - rocket_in(hand), 1)))
        forced = lesser(minus(lone, min(kicker_places(hand), 7) * ONES), 6 * ONES)
        length = shortest(STRAIGHT)
        while forced and starts(hand, 1, length):
            bodies = starts(hand, 1, length)
            while bodies:
                at = self.find(hand - body_of(make_shape(STRAIGHT, length, lowest(bodies))))
                bodies &= bodies - 1
                forced = lesser(forced, self.words[at + FORCED])
            length += 1
        return forced
