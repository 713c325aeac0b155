"""The moves worth searching in a position, cheapest first."""

from array import array

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import at_least, mix, tops
    from cardwise.doudizhu._kernel.book import Book
    from cardwise.doudizhu._kernel.cuts import is_needless
    from cardwise.doudizhu._kernel.history import RECORD_BITS, History, lesson
    from cardwise.doudizhu._kernel.ordering import Ordering
    from cardwise.doudizhu._kernel.plays import Plays
    from cardwise.doudizhu._kernel.roles import partner_of
    from cardwise.doudizhu._kernel.splits import Splits

SHAPE_MASK = 0xFFF  # in the book and on the stack, a move's cost stands above its shape
COST_UNIT = 0x1000
PUT_OFF = 0x40000000  # added to a move's cost while another thread searches it
COST_MASK = 0x3FFFF  # leaves that out


class Picker:
    """Keeps the moves of every position being searched on one stack, `plays`."""

    def __init__(self, rules: int, weights: "array[int]", bits: int) -> None:
        self.plays = Plays(rules)
        self.book = Book(rules, bits)
        self.ordering = Ordering(weights, bits)
        self.history = History()

    def resize(self, bits: int) -> None:
        self.book, self.ordering.splits = Book(self.plays.rules, bits), Splits(bits)

    def list_moves(
        self, mine: int, after: int, before: int, role: int, table: int, passes: int
    ) -> int:
        """Push the moves with their costs; or push one that goes out, and give 1."""
        first = self.plays.top
        foes_tops = 0 if role else mix(0, tops(after)) >> 16
        self.book.open(mine, table, foes_tops << 3 | role << 1 | passes)
        others = at_least(after, 1) | at_least(before, 1)
        partner = at_least(partner_of(after, before, role), 1)
        trust, looked = self.ordering.trust(role, table, passes), False
        self.history.look(mine, after, before, role, table, passes)
        for i in range(self.book.start, self.book.end):
            cards, move = self.book.plays.cards[i], self.book.plays.shapes[i]
            if cards == mine:
                self.plays.top = first
                self.plays.push(cards, move & SHAPE_MASK)
                return 1
            if cards and is_needless(mine, cards, move & SHAPE_MASK, table, others, partner):
                continue
            if move == move & SHAPE_MASK:  # it has no cost yet
                if not looked:
                    self.ordering.look(mine, after, before, role, table, passes)
                    looked = True
                move += (self.ordering.cost(cards, move) | 1) * COST_UNIT
                self.book.plays.shapes[i] = move
            credit = trust * self.history.record(cards) >> RECORD_BITS
            self.plays.push(cards, move - credit * COST_UNIT)
        return 0

    def keep_within(self, first: int, leeway: int) -> bool:
        """Drop the moves that cost more than `leeway` above the cheapest; say if there were any."""
        end, kept = self.plays.top, first + 1
        if end <= kept:
            return False
        self.bring_forward(first, end)
        for i in range(first + 1, end):
            self.plays.cards[kept] = self.plays.cards[i]
            self.plays.shapes[kept] = self.plays.shapes[i]
            kept += 1 if self.extra_cost(first, i) <= leeway else 0
        self.plays.top = kept
        return kept < end

    def extra_cost(self, first: int, move: int) -> int:
        return (self.plays.shapes[move] >> 12) - (self.plays.shapes[first] >> 12) & COST_MASK

    def bring_forward(self, at: int, end: int) -> None:
        """Swap the cheapest move from `at` on into that place."""
        best, least = at, self.plays.shapes[at]
        for i in range(at + 1, end):
            if self.plays.shapes[i] < least:
                best, least = i, self.plays.shapes[i]
        cards = self.plays.cards[best]
        self.plays.cards[best] = self.plays.cards[at]
        self.plays.shapes[best] = self.plays.shapes[at]
        self.plays.cards[at], self.plays.shapes[at] = cards, least

    def reward(
        self,
        mine: int,
        after: int,
        before: int,
        role: int,
        table: int,
        passes: int,
        first: int,
        winner: int,
        nodes: int,
    ) -> None:
        """Favour the move that won after `nodes` over its rival: the first move, or the second."""
        rival, lead = first, -1
        if winner == first:
            rival += 1
            if rival == self.plays.top:
                return
            self.bring_forward(rival, self.plays.top)
            lead = self.extra_cost(first, rival)
        step = lesson(lead, nodes)
        if step > 0:
            self.history.look(mine, after, before, role, table, passes)
            self.history.learn(self.plays.cards[winner], True, step)
            self.history.learn(self.plays.cards[rival], False, step)
