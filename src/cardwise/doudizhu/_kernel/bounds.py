"""What is known of each position's depth: a table of lower and upper bounds."""

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import mix, zeros
    from cardwise.doudizhu._kernel.fewest import NEVER

KNOWN_BITS = 16  # the low bits of an entry's last word: the upper bound, then the lower


class Bounds:
    """Entries are three words of cards, then a tag above the bounds. Two make a bucket."""

    def __init__(self, memory: int) -> None:
        self.memory, self.stored, self.shift = memory, 0, 64 - 7
        self.words = zeros("Q", 8 << 7)

    def find(self, first: int, second: int, third: int, tag: int) -> int:
        """The slot that holds this key, or else the one that it should take, negated less one."""
        slot = 8 * (mix(mix(mix(mix(0, tag), first), second), third) >> self.shift)
        for at in range(slot, slot + 8, 4):
            if (
                self.words[at] == first
                and self.words[at + 1] == second
                and self.words[at + 2] == third
                and self.words[at + 3] >> KNOWN_BITS == tag
            ):
                return at
        return -slot - 1

    def get(self, first: int, second: int, third: int, tag: int) -> int:
        """`upper << 8 | lower`."""
        slot = self.find(first, second, third, tag)
        return NEVER << 8 if slot < 0 else self.words[slot + 3] & 0xFFFF

    def put(self, first: int, second: int, third: int, tag: int, known: int) -> int:
        slot = self.find(first, second, third, tag)
        if slot < 0:
            slot = -slot - 1
            for at in range(slot, slot + 4):  # the older entry makes way
                self.words[at + 4] = self.words[at]
            self.words[slot], self.words[slot + 1], self.words[slot + 2] = first, second, third
            self.stored += 1
        self.words[slot + 3] = tag << KNOWN_BITS | known
        # While it grows, the old table and one four times its size both exist.
        if 8 * self.stored > len(self.words) and 40 * len(self.words) <= self.memory:
            with cython.gil:
                self.grow()
        return 0

    def grow(self) -> None:
        old = self.words
        self.words = zeros("Q", 4 * len(old))
        self.stored, self.shift = 0, self.shift - 2
        for at in range(0, len(old), 4):
            if old[at + 3]:
                last = old[at + 3]
                self.put(old[at], old[at + 1], old[at + 2], last >> KNOWN_BITS, last & 0xFFFF)
