"""Can one side, the attackers, force a win within `most` plays? Passes cost nothing.

A result has the form of the plain search's, and is won if the mover's side gets its way, attacking
or defending. The plain search's keys and cuts hold here too, since each swaps one play for another
and so keeps their number. Its claims do not, as a sure win may be a slow one.
"""

from collections.abc import Callable

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import size
    from cardwise.doudizhu._kernel.fewest import Fewest
    from cardwise.doudizhu._kernel.keys import low_bits
    from cardwise.doudizhu._kernel.plays import can_beat
    from cardwise.doudizhu._kernel.results import NO_ANSWER
    from cardwise.doudizhu._kernel.roles import (
        FIRST_PEASANT,
        LANDLORD,
        main_foe,
        partner_of,
        second_foe,
    )
    from cardwise.doudizhu._kernel.search import Search
    from cardwise.doudizhu._kernel.team import Team

MOST_PLAYS = 40  # two peasants with 20 cards each
ATTACKING = 8  # a bit that the first word of a key leaves free


class Depths(Search):
    """Has a table of its own, and counts its nodes in the plain search."""

    def __init__(self, plain: Search, cards: int, memory: int) -> None:
        self.plain = plain
        Search.__init__(self, self.plain.rules, Team(memory), self.plain.picker.ordering.weights)
        self.fewest = Fewest(self.rules, min(cards + 2, 18))

    def within(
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
        self.attacks, self.most = attacks, most  # both follow the search down the tree
        self.begin(None)
        self.plain.begin(poll)
        try:
            with cython.nogil:
                result = self.wins(mine, after, before, role, table, passes)
        finally:
            self.plain.poll = None  # it refers back to the search
        return result & 1 == 1

    def wins(self, mine: int, after: int, before: int, role: int, table: int, passes: int) -> int:
        spent = self.attacks and not self.most
        if table and (spent or not can_beat(mine, table)):
            return self.after_pass(mine, after, before, role, table, passes)
        self.plain.count_node()
        one = mine if self.attacks else main_foe(after, before, role)
        other = partner_of(after, before, role) if self.attacks else second_foe(before, role)
        if spent or (self.is_too_long(one) and (not other or self.is_too_long(other))):
            return NO_ANSWER << 1 | (0 if self.attacks else 1)
        if size(one + other) <= (self.most + 1 if other else self.most):  # any win is soon enough
            return self.plain.wins(mine, after, before, role, table, passes)
        return self.settle(mine, after, before, role, table, passes)

    def is_too_long(self, hand: int) -> bool:
        return self.fewest.of(hand) > self.most

    def build_key(
        self, mine: int, after: int, before: int, role: int, table: int, bar: int
    ) -> None:
        """Each play allowed is one more fact in the attackers' favour."""
        self.keys.build(mine, after, before, role, table, bar)
        self.keys.words[0] |= ATTACKING if self.attacks else 0
        favours = self.most if self.attacks == (role <= LANDLORD) else MOST_PLAYS - self.most
        self.keys.add(low_bits(favours), MOST_PLAYS)
        self.keys.flush()

    def hand_over(
        self, mine: int, after: int, before: int, role: int, table: int, passes: int
    ) -> int:
        attacks, most = self.attacks, self.most
        if attacks and table and not passes:
            self.most -= 1
        self.attacks = attacks == (role == FIRST_PEASANT)
        result = Search.hand_over(self, mine, after, before, role, table, passes)
        self.attacks, self.most = attacks, most
        return result
