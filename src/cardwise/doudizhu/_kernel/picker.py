"""The moves worth searching in a position, cheapest first."""

from array import array

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import at_least, loose
    from cardwise.doudizhu._kernel.claims import claims
    from cardwise.doudizhu._kernel.cuts import has_better_kicker, has_better_set
    from cardwise.doudizhu._kernel.ordering import Ordering
    from cardwise.doudizhu._kernel.plays import Plays, can_beat
    from cardwise.doudizhu._kernel.roles import main_foe, partner_of, second_foe
    from cardwise.doudizhu._kernel.shapes import PAIR, body_of, kicker_width, kind_of, rank_of

SHAPE_MASK = 0xFFF  # on the stack, a move's cost stands above its shape
COST_UNIT = 0x1000


class Picker:
    def __init__(self, rules: int, weights: "array[int]", bits: int) -> None:
        self.plays = Plays(rules)
        self.ordering = Ordering(weights, bits)

    def list_moves(
        self, mine: int, after: int, before: int, role: int, table: int, passes: int
    ) -> int:
        """Push the moves with their costs, a pass having no cards; or one sure win, and give 1."""
        first = self.plays.top
        self.plays.generate(mine, table)
        if self.prune(first, mine, after, before, role, table):
            return 1
        if table:
            if self.find_claim(
                first, mine, main_foe(after, before, role), second_foe(before, role)
            ):
                return 1
            self.plays.push(0, 0)
        if self.plays.top - first > 1:
            free = loose(mine)
            self.ordering.look(mine, after, before, role, table, passes)
            for i in range(first, self.plays.top):
                cost = self.ordering.cost(self.plays.cards[i], self.plays.shapes[i], free)
                self.plays.shapes[i] += cost * COST_UNIT
        return 0

    def prune(self, first: int, mine: int, after: int, before: int, role: int, table: int) -> bool:
        """Drop the plays that others equal or better, and tell whether one goes out."""
        others, partner = (
            at_least(after, 1) | at_least(before, 1),
            at_least(partner_of(after, before, role), 1),
        )
        floor = rank_of(table) + 1 if table else 0
        kept = first
        for i in range(first, self.plays.top):
            cards, shape = self.plays.cards[i], self.plays.shapes[i]
            if cards == mine:
                return self.keep_only(first, i)
            if kind_of(shape) <= PAIR:
                needless = has_better_set(mine, cards, shape, floor, others)
            else:
                needless = kicker_width(kind_of(shape)) != 0 and has_better_kicker(
                    mine, cards, cards - body_of(shape), partner
                )
            self.plays.cards[kept], self.plays.shapes[kept] = cards, shape
            kept += not needless
        self.plays.top = kept
        return False

    def find_claim(self, first: int, mine: int, foe: int, other_foe: int) -> bool:
        """Keep only a reply that takes the lead and leaves a sure win, if there is one."""
        for i in range(first, self.plays.top):
            cards, shape = self.plays.cards[i], self.plays.shapes[i]
            if can_beat(foe, shape) or can_beat(other_foe, shape):
                continue
            if claims(mine - cards, foe, other_foe, self.plays.rules, 0):
                return self.keep_only(first, i)
        return False

    def keep_only(self, first: int, at: int) -> bool:
        self.plays.cards[first] = self.plays.cards[at]
        self.plays.shapes[first] = self.plays.shapes[at]
        self.plays.top = first + 1
        return True

    def bring_forward(self, at: int, end: int) -> None:
        """Swap the cheapest move from `at` on into that place."""
        best, least = at, self.plays.shapes[at]
        for i in range(at + 1, end):
            if self.plays.shapes[i] < least:
                best, least = i, self.plays.shapes[i]
        cards = self.plays.cards[best]
        self.plays.cards[best], self.plays.shapes[best] = (
            self.plays.cards[at],
            self.plays.shapes[at],
        )
        self.plays.cards[at], self.plays.shapes[at] = cards, least

    def reward(self, first: int, winner: int, role: int, table: int) -> None:
        """Learn that the moves tried before the winner were a waste."""
        if winner > first:
            self.ordering.learn(role, table, self.plays.cards[winner], -256)
        for i in range(first, winner):
            self.ordering.learn(role, table, self.plays.cards[i], 256)
