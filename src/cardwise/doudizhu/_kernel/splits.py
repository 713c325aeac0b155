"""A guess at which chains a hand will play. It only orders moves, so it need not be right."""

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import (
        at_least,
        below,
        chained,
        exactly,
        lowest,
        members,
        mix,
        starts,
        zeros,
    )
    from cardwise.doudizhu._kernel.shapes import STRAIGHT, body_of, make_shape, shortest

ONE_CHAIN = 0x1000000000000000  # a split is the cards left over, with the chains counted on top


def split_cost(split: int) -> int:
    """Roughly a third of a play a point. High cards are no burden, and a trio carries a kicker."""
    small = exactly(split, 1) | exactly(split, 2)
    cost = 3 * (split >> 60) + 2 * members(small & below(11)) + 2 * members(small & below(8))
    return cost - members(exactly(split, 2)) - 6 * members(at_least(split, 4))


class Splits:
    """Remembers the best split of recent hands, in `2 ** bits` slots."""

    def __init__(self, bits: int) -> None:
        self.known = zeros("Q", 2 << bits)
        self.shift = 64 - bits

    def of(self, hand: int) -> int:
        slot = 2 * (mix(0, hand) >> self.shift)
        if self.known[slot] != hand:
            split = self.work_out(hand)
            self.known[slot], self.known[slot + 1] = hand, split
        return self.known[slot + 1]

    def work_out(self, hand: int) -> int:
        tied = hand & chained(hand) * 7
        if tied != hand:
            return hand - tied + self.of(tied)
        best, least = hand, split_cost(hand)
        for width in range(1, 3):  # an airplane is as good as its trios
            kind = STRAIGHT + width - 1
            length = shortest(kind)
            while starts(hand, width, length):
                bodies = starts(hand, width, length)
                while bodies:
                    body = body_of(make_shape(kind, length, lowest(bodies)))
                    bodies &= bodies - 1
                    split = self.of(hand - body) + ONE_CHAIN
                    if split_cost(split) < least:
                        best, least = split, split_cost(split)
                length += 1
        return best
