"""Can one side, the attackers, force a win within `most` plays? Passes cost nothing.

A result has the form of the plain search's, and is won if the mover's side gets its way, attacking
or defending. The plain search's keys and cuts hold here too, since each swaps one play for another
and so keeps their number. Its claims do not, as a sure win may be a slow one.
"""

from collections.abc import Callable

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import at_least, count, loose, size, unit
    from cardwise.doudizhu._kernel.cuts import in_reach, is_refuted
    from cardwise.doudizhu._kernel.fewest import Fewest
    from cardwise.doudizhu._kernel.keys import Keys, low_bits
    from cardwise.doudizhu._kernel.picker import COST_UNIT, SHAPE_MASK
    from cardwise.doudizhu._kernel.plays import can_beat
    from cardwise.doudizhu._kernel.roles import (
        DUELLIST,
        FIRST_PEASANT,
        LANDLORD,
        main_foe,
        next_role,
        partner_of,
        second_foe,
    )
    from cardwise.doudizhu._kernel.search import NO_ANSWER, Search
    from cardwise.doudizhu._kernel.shapes import PAIR, kind_of, rank_of
    from cardwise.doudizhu._kernel.table import UNKNOWN
    from cardwise.doudizhu._kernel.team import Team

MOST_PLAYS = 40  # two peasants with 20 cards each
ATTACKING = 8  # a bit that the first word of a key leaves free


class Depths:
    """Uses the moves of `search`, counts its nodes there, and keeps a table of its own."""

    def __init__(self, search: Search, cards: int, memory: int) -> None:
        self.search, self.team = search, Team(memory)
        self.picker, self.table = self.search.picker, self.team.table
        self.keys = Keys(min(cards + 1, 14))
        self.fewest = Fewest(self.search.rules, min(cards + 2, 18))

    def decide(
        self,
        hands: tuple[int, ...],
        role: int,
        table: int,
        passes: int,
        attacks: bool,
        most: int,
        poll: Callable[[], int],
    ) -> bool:
        """Whether the mover's side gets its way. The hands start with the mover's."""
        mine, after, before = hands[0], hands[1], hands[2] if role else 0
        self.search.begin(poll)
        try:
            with cython.nogil:
                result = self.wins(mine, after, before, role, table, passes, attacks, most)
        finally:
            self.search.poll = None  # it refers back to the search
        return result & 1 == 1

    def wins(
        self,
        mine: int,
        after: int,
        before: int,
        role: int,
        table: int,
        passes: int,
        attacks: bool,
        most: int,
    ) -> int:
        if table and not can_beat(mine, table):
            return self.after_pass(mine, after, before, role, table, passes, attacks, most)
        self.search.count_node()
        one = mine if attacks else main_foe(after, before, role)
        other = partner_of(after, before, role) if attacks else second_foe(before, role)
        if self.fewest.of(one) > most and (not other or self.fewest.of(other) > most):
            return NO_ANSWER << 1 | (0 if attacks else 1)
        if size(one + other) <= (most + 1 if other else most):  # any win at all is soon enough
            return self.search.wins(mine, after, before, role, table, passes)
        if table and (role != FIRST_PEASANT or passes):
            return self.expand(mine, after, before, role, table, passes, attacks, most)
        self.build_key(mine, after, before, role, table, attacks, most)
        known = self.table.probe(self.keys)
        if known != UNKNOWN:
            return known ^ (role > LANDLORD)
        result = self.expand(mine, after, before, role, table, 0, attacks, most)
        self.build_key(mine, after, before, role, table, attacks, most)
        self.table.store(self.keys, (result & 1) ^ (role > LANDLORD))
        if self.table.full:
            with cython.gil:
                self.table = self.team.successor(self.table)
        return result

    def build_key(
        self, mine: int, after: int, before: int, role: int, table: int, attacks: bool, most: int
    ) -> None:
        """Each play allowed is one more fact in the attackers' favour."""
        self.keys.build(mine, after, before, role, table, 0)
        self.keys.words[0] |= ATTACKING if attacks else 0
        favours = most if attacks == (role <= LANDLORD) else MOST_PLAYS - most
        self.keys.add(low_bits(favours), MOST_PLAYS)
        self.keys.flush()

    def expand(
        self,
        mine: int,
        after: int,
        before: int,
        role: int,
        table: int,
        passes: int,
        attacks: bool,
        most: int,
    ) -> int:
        first = self.picker.plays.top
        if most or not attacks:
            self.picker.plays.generate(mine, table)
        if self.picker.prune(first, mine, after, before, role, table):
            self.picker.plays.top = first
            return 1
        self.price(first, mine, after, before, role, table, passes)
        end, result = self.picker.plays.top, NO_ANSWER << 1
        partner, left = at_least(partner_of(after, before, role), 1), most - 1 if attacks else most
        doubtful, answers = 0, 0
        for i in range(first, end):
            self.picker.bring_forward(i, end)
            cards, shape = self.picker.plays.cards[i], self.picker.plays.shapes[i] & SHAPE_MASK
            kind = kind_of(shape)
            if (
                kind <= PAIR
                and cards & doubtful
                and is_refuted(mine, cards, shape, partner, answers)
            ):
                continue
            if cards:
                outcome = self.hand_over(mine - cards, after, before, role, shape, 0, attacks, left)
            else:
                outcome = self.after_pass(mine, after, before, role, table, passes, attacks, most)
                result = outcome
            if outcome & 1:
                self.picker.reward(first, i, role, table)
                if cards:
                    result = (rank_of(shape) if kind == kind_of(table) else NO_ANSWER) << 1 | 1
                break
            if cards and kind <= PAIR and count(mine, rank_of(shape)) == kind:
                doubtful |= kind * in_reach(mine, shape, partner, outcome >> 1)
                answers |= unit(rank_of(shape)) * (outcome >> 1)
        self.picker.plays.top = first
        return result

    def price(
        self, first: int, mine: int, after: int, before: int, role: int, table: int, passes: int
    ) -> int:
        if table:
            self.picker.plays.push(0, 0)
        if self.picker.plays.top - first > 1:
            free = loose(mine)
            self.picker.ordering.look(mine, after, before, role, table, passes)
            for i in range(first, self.picker.plays.top):
                cards, shape = self.picker.plays.cards[i], self.picker.plays.shapes[i]
                self.picker.plays.shapes[i] += (
                    self.picker.ordering.cost(cards, shape, free) * COST_UNIT
                )
        return 0

    def after_pass(
        self,
        mine: int,
        after: int,
        before: int,
        role: int,
        table: int,
        passes: int,
        attacks: bool,
        most: int,
    ) -> int:
        if role and not passes:
            return self.hand_over(mine, after, before, role, table, 1, attacks, most)
        return NO_ANSWER << 1 | self.hand_over(mine, after, before, role, 0, 0, attacks, most) & 1

    def hand_over(
        self,
        mine: int,
        after: int,
        before: int,
        role: int,
        table: int,
        passes: int,
        attacks: bool,
        most: int,
    ) -> int:
        if not role:
            return self.wins(after, mine, 0, DUELLIST, table, 0, not attacks, most) ^ 1
        foe, role = role != FIRST_PEASANT, next_role(role)
        return self.wins(after, before, mine, role, table, passes, attacks != foe, most) ^ foe
