"""The fewest plays that a hand can be split into."""

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import at_least, lowest, mix, unit, zeros
    from cardwise.doudizhu._kernel.plays import Plays
    from cardwise.doudizhu._kernel.shapes import SOLO, allows

NEVER = 63  # more plays than any game has


class Fewest:
    """Remembers `hand << 6 | plays` for recent hands, in `2 ** bits` slots."""

    def __init__(self, rules: int, bits: int) -> None:
        self.plays = Plays(rules)
        self.known = zeros("Q", 1 << bits)
        self.shift = 64 - bits

    def of(self, hand: int) -> int:
        """0 if solos are off, since then a player can also win by leaving the leader no play."""
        if not hand or not allows(self.plays.rules, SOLO):
            return 0
        slot = mix(0, hand) >> self.shift
        if self.known[slot] >> 6 != hand:
            plays = self.work_out(hand)
            self.known[slot] = hand << 6 | plays
        return self.known[slot] & NEVER

    def work_out(self, hand: int) -> int:
        first, best = self.plays.top, NEVER
        needed = unit(lowest(at_least(hand, 1))) * 7  # some play has to use the lowest rank
        self.plays.generate(hand, 0)
        for i in range(first, self.plays.top):
            if self.plays.cards[i] & needed:
                best = min(best, 1 + self.of(hand - self.plays.cards[i]))
        self.plays.top = first
        return best
