"""Wins that can be claimed without a search: a hand has a plan that the ledger passes.

A peasant claims alone, and the partner just passes.
"""

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import (
        JOKERS,
        ONES,
        at_least,
        exactly,
        lowest,
        members,
        mix,
        one_if,
        rocket_in,
        starts,
        up_to_top,
        zeros,
    )
    from cardwise.doudizhu._kernel.ledger import HOPELESS, Ledger
    from cardwise.doudizhu._kernel.results import NO_ANSWER, UNKNOWN, barred
    from cardwise.doudizhu._kernel.roles import (
        FIRST_PEASANT,
        LANDLORD,
        SECOND_PEASANT,
        is_partners,
        main_foe,
        second_foe,
    )
    from cardwise.doudizhu._kernel.shapes import STRAIGHT, allows, body_of, make_shape, shortest

CLAIM_KINDS = 0b110000000111110  # solo to trio with pair, bomb and rocket


class Claims:
    def __init__(self, rules: int, bits: int) -> None:
        self.rules = rules
        self.ledger = Ledger(bits)
        self.failed, self.shift = zeros("Q", 2 << bits), 63 - bits

    def result(self, mine: int, after: int, before: int, role: int, table: int, passes: int) -> int:
        """The position's result, or UNKNOWN. Claims that would seldom hold are not tried."""
        if self.rules & CLAIM_KINDS != CLAIM_KINDS:
            return UNKNOWN
        foe, foes_play = main_foe(after, before, role), 0 if is_partners(role, passes) else table
        if foes_play == table:
            margin = self.attempt(role, mine, foe, second_foe(before, role), table, one_if(table))
            if margin >= 0:
                return self.ledger.answer << 1 | 1 | barred(self.ledger.foes.bar)
            if role == LANDLORD or (margin == -1 and not role):
                return UNKNOWN
        first, second = (before, mine) if role == SECOND_PEASANT else (mine, after if role else 0)
        margin = self.attempt(role, foe, first, second, foes_play, 1 - one_if(foes_play))
        if margin >= 0:
            return NO_ANSWER << 1 | barred(self.ledger.foes.bar)
        if role == FIRST_PEASANT and foes_play and self.attempt(role, after, foe, 0, table, 1) >= 0:
            return self.ledger.answer << 1 | 1
        return UNKNOWN

    def attempt(
        self, role: int, hand: int, foe: int, other_foe: int, table: int, behind: int
    ) -> int:
        """`margin`, unless it has just failed: with three hands, the same claim comes up often.

        A hash is enough, as a mistaken match only costs a claim.
        """
        if not role:
            return self.margin(hand, foe, other_foe, table, behind)
        code = mix(mix(mix(mix(0, hand), foe), other_foe), table << 1 | behind)
        if self.failed[code >> self.shift] == code:
            return -HOPELESS
        margin = self.margin(hand, foe, other_foe, table, behind)
        if margin < 0:
            self.failed[code >> self.shift] = code
        return margin

    def margin(self, hand: int, foe: int, other_foe: int, table: int, behind: int) -> int:
        """That of the first plan that wins, or else the best. The arguments are the ledger's."""
        self.ledger.open(hand, foe, other_foe, table, behind)
        if self.ledger.is_shut_out(hand):
            return -HOPELESS
        if self.ledger.all_cover(hand, not table and not behind):
            return 0
        return self.with_chains(hand, 0, 0)

    def with_chains(self, hand: int, weak: int, floor: int) -> int:
        """Try each way to take out the rocket, and straights and pair chains from `floor` up."""
        best = self.with_sets(hand, weak, 0)
        if best >= 0 or not rocket_in(hand) | starts(hand, 1, 5) | starts(hand, 2, 3):
            return best
        if rocket_in(hand):
            best = max(best, self.with_sets(hand - JOKERS, weak, 1))
        for width in range(1, 3):
            kind = STRAIGHT + width - 1
            length = shortest(kind)
            while allows(self.rules, kind) and starts(hand, width, length):
                bodies = starts(hand, width, length)
                while bodies and best < 0:
                    shape = make_shape(kind, length, lowest(bodies))
                    bodies &= bodies - 1
                    if shape >= floor:
                        weaker = weak + self.ledger.foes.can_follow(shape)
                        best = max(best, self.with_chains(hand - body_of(shape), weaker, shape))
                length += 1
        return best

    def with_sets(self, hand: int, weak: int, rockets: int) -> int:
        """Play each rank whole; then, while that comes close, break up the top sets."""
        solos, pairs, trios = exactly(hand, 1), exactly(hand, 2), exactly(hand, 3)
        bombs = members(at_least(hand, 4) & ~self.ledger.low_bombs) + rockets
        high = ONES & ~at_least(self.ledger.foes.cards >> 4, 2)  # under one foe's card at most
        best = margin = self.ledger.margin(solos, pairs, trios, bombs, weak)
        while -2 <= margin < 0 and (pairs | trios) & high:
            top = up_to_top(pairs | trios)
            top -= top >> 4
            if top & trios:
                solos, pairs, trios = solos + top, pairs + top, trios - top
            else:
                solos, pairs = solos + 2 * top, pairs - top
            margin = self.ledger.margin(solos, pairs, trios, bombs, weak)
            best = max(best, margin)
        return best
