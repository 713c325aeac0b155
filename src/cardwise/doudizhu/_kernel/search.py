"""The yes/no minimax: does the mover's side win?"""

from array import array
from collections.abc import Callable

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import WORD, at_least, count, size, unit
    from cardwise.doudizhu._kernel.claims import Claims
    from cardwise.doudizhu._kernel.cuts import in_reach, is_refuted
    from cardwise.doudizhu._kernel.keys import Keys
    from cardwise.doudizhu._kernel.leeway import (
        FULL_LEEWAY,
        LEEWAY_STEP,
        SCOUT_NODES,
        SCOUTING,
        after_straying,
        narrowness,
        patience,
        widened,
    )
    from cardwise.doudizhu._kernel.picker import SHAPE_MASK, Picker
    from cardwise.doudizhu._kernel.plays import can_beat
    from cardwise.doudizhu._kernel.results import (
        GUESSED,
        NO_ANSWER,
        NO_BAR,
        TERMS,
        UNKNOWN,
        VERDICT,
        answer_of,
        bar_of,
        barred,
        joined,
    )
    from cardwise.doudizhu._kernel.roles import (
        DUELLIST,
        FIRST_PEASANT,
        LANDLORD,
        SECOND_PEASANT,
        is_partners,
        main_foe,
        next_role,
        partner_of,
    )
    from cardwise.doudizhu._kernel.shapes import PAIR, kind_of, rank_of
    from cardwise.doudizhu._kernel.table import Table
    from cardwise.doudizhu._kernel.takeovers import bar_for_pass, walls_from, with_safe_bar
    from cardwise.doudizhu._kernel.team import Team
    from cardwise.doudizhu._kernel.worker import MOST_PLIES, Worker

FIRST_BITS = 6
MOST_BITS = 11  # larger caches spill out of the processor's own, and are slower


class Search(Worker):
    """One thread's search."""

    def __init__(self, rules: int, team: Team, weights: "array[int]") -> None:
        Worker.__init__(self, team, Picker(rules, weights, FIRST_BITS))
        self.rules, self.claims = rules, Claims(rules, FIRST_BITS)
        self.keys, self.bits = Keys(FIRST_BITS), FIRST_BITS
        self.scout_nodes = SCOUT_NODES

    def decide(
        self, hands: tuple[int, ...], role: int, table: int, passes: int, poll: Callable[[], int]
    ) -> tuple[bool, int, int]:
        """Whether the mover, whose hand is first, wins; and the best move's cards and shape."""
        mine, after, before = hands[0], hands[1], hands[2] if role else 0
        self.begin(poll)
        try:
            with cython.nogil:
                result = self.widen(mine, after, before, role, table, passes)
        finally:
            self.poll = None  # it refers back to this search, and would keep the table alive
        self.bar = bar_of(result)  # for the tests, which check that a landlord's win holds with it
        return result & 1 == 1, self.best_cards, self.best_shape

    def helper(self) -> "Search":
        """A search for another thread. It starts with this one's history, and so agrees with it."""
        helper = Search(self.rules, self.team, self.picker.ordering.weights)
        helper.picker.history.records[:] = self.picker.history.records
        return helper

    def begin(self, poll: Callable[[], int] | None) -> None:
        self.clock_in(poll)
        self.leeway = self.foes_leeway = FULL_LEEWAY  # both follow the search down the tree
        self.scout_from = WORD  # never, but in the rounds of `widen`
        self.use(self.team.table)

    @cython.final
    def widen(self, mine: int, after: int, before: int, role: int, table: int, passes: int) -> int:
        """Search in rounds, each with more leeway for the last one's loser."""
        self.leeway = self.foes_leeway = LEEWAY_STEP
        cards = size(mine + after + before)
        self.scout_from = self.nodes + patience(self.scout_nodes, cards)
        self.scout_cards = 2 * cards // 3
        while True:
            self.count_node()
            result = self.expand(mine, after, before, role, table, passes, True)
            if not result & GUESSED:
                return result
            if result & 1:
                self.foes_leeway = widened(self.foes_leeway, cards)
            else:
                self.leeway = widened(self.leeway, cards)

    def wins(self, mine: int, after: int, before: int, role: int, table: int, passes: int) -> int:
        if table and not can_beat(mine, table):
            return self.after_pass(mine, after, before, role, table, passes)
        self.count_node()
        result = self.claims.result(mine, after, before, role, table, passes)
        if result != UNKNOWN:
            return result
        return self.settle(mine, after, before, role, table, passes)

    @cython.final
    def settle(self, mine: int, after: int, before: int, role: int, table: int, passes: int) -> int:
        """Look a position up, or search it and store the result."""
        # Within a trick, the table pays for itself only where a peasant faces the landlord's play.
        if table and (role <= LANDLORD or is_partners(role, passes)):
            return self.explore(mine, after, before, role, table, passes)
        self.build_key(mine, after, before, role, table, 0)
        known = self.table.probe(self.keys, self.narrow(role, True), self.narrow(role, False))
        if known != UNKNOWN:
            return known ^ (role > LANDLORD)
        result = UNKNOWN
        if not table and role:
            result = self.duels(mine, after, before, role)
        if result == UNKNOWN:
            result = self.explore(mine, after, before, role, table, passes)
        if self.abandoned == MOST_PLIES:
            self.remember(mine, after, before, role, table, result)
        return result

    @cython.final
    def remember(
        self, mine: int, after: int, before: int, role: int, table: int, result: int
    ) -> int:
        """Store a result for the landlord, leaving out what its proof does not depend on."""
        won = result & 1 ^ (role > LANDLORD)
        if table and not won and answer_of(result):
            table += answer_of(result) - 1 - rank_of(table)  # the answer beats this play as well
        self.build_key(mine, after, before, role, table, bar_of(result) if won else 0)
        self.keys.favour(won, self.narrow(role, not won) if result & GUESSED else 0)
        self.table.store(self.keys)
        if self.table.full:
            with cython.gil:
                self.use(self.team.successor(self.table))
        return 0

    @cython.final
    def narrow(self, role: int, landlord: bool) -> int:
        """The narrowness of the landlord, who in a duel is the mover; or else of the other side."""
        return narrowness(self.leeway if landlord == (role <= LANDLORD) else self.foes_leeway)

    def build_key(
        self, mine: int, after: int, before: int, role: int, table: int, bar: int
    ) -> None:
        self.keys.build(mine, after, before, role, table, bar)

    @cython.final
    def duels(self, mine: int, after: int, before: int, role: int) -> int:
        """The result of a lead if one peasant can win alone, the partner passing; else UNKNOWN."""
        if role != LANDLORD:
            alone = self.wins(mine, main_foe(after, before, role), 0, DUELLIST, 0, 0)
            return alone & VERDICT if alone & 1 else UNKNOWN
        result = self.wins(mine, after, 0, DUELLIST, 0, 0)
        if result & 1:
            result = self.wins(mine, before, 0, DUELLIST, 0, 0)
        return UNKNOWN if result & 1 else result & VERDICT

    @cython.final
    def explore(
        self, mine: int, after: int, before: int, role: int, table: int, passes: int
    ) -> int:
        """`expand`, after scouting for an easy win if that is due."""
        if (
            self.nodes > self.scout_from
            and self.leeway == self.foes_leeway == FULL_LEEWAY
            and size(mine + after + before) >= self.scout_cards
        ):
            self.leeway = SCOUTING
            result = self.expand(mine, after, before, role, table, passes, False)
            self.leeway = FULL_LEEWAY
            if not result & GUESSED:
                return result
        return self.expand(mine, after, before, role, table, passes, False)

    @cython.final
    def expand(
        self, mine: int, after: int, before: int, role: int, table: int, passes: int, root: bool
    ) -> int:
        """Try the moves in turn. At the root, note the winning one, or the hardest to refute."""
        first = self.picker.plays.top
        decided = self.picker.list_moves(mine, after, before, role, table, passes)
        leeway, result, terms = self.leeway, NO_ANSWER << 1, 0
        if leeway != FULL_LEEWAY and self.picker.keep_within(first, leeway):
            result, terms = 0, GUESSED
        end, longest, start = self.picker.plays.top, 0, self.nodes
        walls = at_least(partner_of(after, before, role), 1)
        doubtful, answers = 0, 0  # solos and pairs that lower ones may have refuted, and how
        code = self.team.code(mine, after, before, role, table, passes)
        for i in range(first, end):
            self.choose(code if i > first else 0, i, end)
            cards, shape = self.picker.plays.cards[i], self.picker.plays.shapes[i] & SHAPE_MASK
            kind, nodes = kind_of(shape), self.nodes
            if cards & doubtful and is_refuted(mine, cards, shape, walls, answers):
                continue
            self.leeway = after_straying(leeway, self.picker.extra_cost(first, i))
            if code:
                self.enter(code, i)
            outcome = decided or self.try_move(mine, after, before, role, table, passes, i)
            if code and self.leave():  # start it again, and the table gives the result
                outcome = self.try_move(mine, after, before, role, table, passes, i)
            if self.abandoned < MOST_PLIES:
                break
            if root and (outcome & 1 or self.nodes - nodes >= longest):
                self.best_cards, self.best_shape, longest = cards, shape, self.nodes - nodes + 1
            # A win rests on this move alone, and a loss on all of them.
            terms = outcome & TERMS if outcome & 1 else joined(terms, outcome)
            if not cards:
                result = outcome & ~TERMS
            if outcome & 1:
                work = self.nodes - start
                self.picker.reward(mine, after, before, role, table, passes, first, i, work)
                if cards:
                    result = (rank_of(shape) if kind == kind_of(table) else NO_ANSWER) << 1 | 1
                break
            if role == SECOND_PEASANT:
                terms = with_safe_bar(terms, mine, after, before)
                walls = walls_from(bar_of(terms), before)
            if cards and kind <= PAIR and count(mine, rank_of(shape)) == kind:
                doubtful |= kind * in_reach(mine, shape, walls, answer_of(outcome))
                answers |= unit(rank_of(shape)) * answer_of(outcome)
        self.picker.plays.top, self.leeway = first, leeway
        return result | terms

    @cython.final
    def try_move(
        self, mine: int, after: int, before: int, role: int, table: int, passes: int, move: int
    ) -> int:
        """The result of the move at this place on the stack, for the player who makes it."""
        cards, shape = self.picker.plays.cards[move], self.picker.plays.shapes[move] & SHAPE_MASK
        if not cards:
            return self.after_pass(mine, after, before, role, table, passes)
        return self.hand_over(mine - cards, after, before, role, shape, 0)

    @cython.final
    def after_pass(
        self, mine: int, after: int, before: int, role: int, table: int, passes: int
    ) -> int:
        if role and not passes:
            return self.hand_over(mine, after, before, role, table, 1)
        result = self.hand_over(mine, after, before, role, 0, 0)
        bar = bar_for_pass(mine, table) if role == FIRST_PEASANT else NO_BAR
        return NO_ANSWER << 1 | result & 1 | joined(result, barred(bar))

    def hand_over(
        self, mine: int, after: int, before: int, role: int, table: int, passes: int
    ) -> int:
        if role == FIRST_PEASANT:
            return self.wins(after, before, mine, next_role(role), table, passes)
        self.leeway, self.foes_leeway = self.foes_leeway, self.leeway
        if role:
            result = self.wins(after, before, mine, next_role(role), table, passes)
        else:
            result = self.wins(after, mine, 0, DUELLIST, table, 0)
        self.leeway, self.foes_leeway = self.foes_leeway, self.leeway
        return result ^ 1

    def use(self, table: Table) -> None:
        """Switch to a table, and grow this thread's caches with it."""
        self.table = table
        words = len(table.words)
        bits = max(FIRST_BITS, min(MOST_BITS, int(words).bit_length() - 6))
        if bits > self.bits:
            self.picker.resize(bits)
            self.claims, self.keys, self.bits = Claims(self.rules, bits), Keys(bits), bits
