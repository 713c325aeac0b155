"""Recent lists of moves, with room for their costs.

A hand meets the same table again and again while the other hands vary. Its moves are the same
each time, and their costs near enough, so both are worked out once. In a duel, the costs are worked
out again when the foe's top cards change.
"""

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import WORD, mix, zeros
    from cardwise.doudizhu._kernel.plays import Plays


class Book:
    """After `open`, the moves are those of `plays` from `start` to `end`. A pass has no cards."""

    def __init__(self, rules: int, bits: int) -> None:
        self.plays = Plays(rules)
        self.pages = zeros("Q", 4 << bits)  # the hand, the table and setting, start, end
        self.shift = 64 - bits

    def open(self, hand: int, table: int, setting: int) -> int:
        """The low 52 bits of `setting` tell apart lists whose costs differ."""
        tag = setting << 12 & WORD | table
        page = 4 * (mix(mix(0, hand), tag) >> self.shift)
        if self.pages[page] != hand or self.pages[page + 1] != tag:
            if self.plays.top > 2 * len(self.pages):
                self.clear()
            self.pages[page], self.pages[page + 2] = 0, self.plays.top
            self.plays.generate(hand, table)
            if table:
                self.plays.push(0, 0)
            self.pages[page], self.pages[page + 1], self.pages[page + 3] = hand, tag, self.plays.top
        self.start, self.end = self.pages[page + 2], self.pages[page + 3]
        return 0

    def clear(self) -> None:
        self.plays.top = 0
        for i in range(len(self.pages)):
            self.pages[i] = 0
