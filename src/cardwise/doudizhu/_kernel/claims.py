"""Wins that can be claimed without a search.

A hand claims when it can keep the lead to the end. Each of its plays is a master, which no foe
can beat; or is carried as a kicker; or is won back with a stopper, a higher master of its kind or
a bomb; or comes last. A partner just passes. No foe may go out along the way.
"""

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import (
        at_least,
        below,
        exactly,
        loose,
        lowest,
        members,
        rocket_in,
        size,
        starts,
        unit,
        up_to_top,
    )
    from cardwise.doudizhu._kernel.shapes import (
        STRAIGHT,
        allows,
        body_of,
        make_shape,
        shortest,
    )

CLAIM_KINDS = 0b110000000111110  # solo to trio with pair, bomb and rocket


def claims(hand: int, foe: int, other_foe: int, rules: int, waiting: int) -> bool:
    """Whether the hand surely wins: from the lead, or if `waiting` is 1, whoever has the lead."""
    if rules & CLAIM_KINDS != CLAIM_KINDS:
        return False
    if waiting and not (at_least(hand, 1) & ~reach_of(foe, other_foe, 1) or at_least(hand, 4)):
        return False  # it has no stopper to take the lead with
    return claims_with_chains(hand, foe, other_foe, rules, waiting, 1)


def bombs_in(hand: int) -> int:
    """The ranks of a hand's bombs, with the rocket at the big joker's."""
    return at_least(hand, 4) | rocket_in(hand) & unit(14)


def reach_of(foe: int, other_foe: int, width: int) -> int:
    """The ranks up to the foes' best set of this width."""
    return up_to_top(at_least(foe, width) | at_least(other_foe, width))


def claims_with_chains(
    hand: int, foe: int, other_foe: int, rules: int, waiting: int, last: int
) -> bool:
    """Try each way to take chains out. `last` is 1 while the last play is still free."""
    bombs = bombs_in(foe) | bombs_in(other_foe)
    if bombs and claims_over_bombs(hand, foe, other_foe, waiting, last):
        return True
    if not bombs and claims_with_sets(hand, foe, other_foe, waiting, last):
        return True
    if not starts(hand, 1, 5) | starts(hand, 2, 3) | starts(hand, 3, 2):
        return False
    for width in range(1, 4):
        kind = STRAIGHT + width - 1
        length = shortest(kind)
        while allows(rules, kind) and starts(hand, width, length):
            theirs = starts(foe, width, length) | starts(other_foe, width, length)
            bodies = starts(hand, width, length)
            while bodies:
                rank = lowest(bodies)
                bodies &= bodies - 1
                left = last - (bombs | theirs & ~below(rank + 1) != 0)
                rest = hand - body_of(make_shape(kind, length, rank))
                if left >= 0 and claims_with_chains(rest, foe, other_foe, rules, waiting, left):
                    return True
            length += 1
    return False


def claims_with_sets(hand: int, foe: int, other_foe: int, waiting: int, last: int) -> bool:
    low_solos, low_pairs = reach_of(foe, other_foe, 1), reach_of(foe, other_foe, 2)
    ones, twos, threes = exactly(hand, 1), exactly(hand, 2), exactly(hand, 3)
    # The sets that a foe can beat. Waiting for the lead costs a stopper, as one more solo would.
    solos, pairs = members(ones & low_solos >> 4), members(twos & low_pairs >> 4)
    solo_stoppers, pair_stoppers = members(ones & ~low_solos), members(twos & ~low_pairs)
    top_pairs, bombs = members(twos & ~low_solos), members(at_least(hand, 4))
    spare = min(top_pairs, max(0, pair_stoppers - pairs))
    if spare < top_pairs and solos + waiting > solo_stoppers + 2 * spare + 1:
        spare += 1
    solo_stoppers += 2 * spare  # a pair above every foe's card splits into two stoppers
    pair_stoppers -= spare
    if rocket_in(hand) and solo_stoppers > solos + waiting:
        solo_stoppers -= 2
        bombs += 1

    trios = members(threes & reach_of(foe, other_foe, 3) >> 4) if threes else 0
    if trios > bombs and last:
        trios, last = trios - 1, 0
    free = members(threes) + last  # places for a solo or pair that is never led to be beaten
    placed = min(free, max(0, pairs - pair_stoppers))
    pairs, free = pairs - placed, free - placed
    placed = min(free, solos)
    solos = solos + waiting - placed
    pairs = max(0, pairs - (free - placed))
    if max(0, solos - solo_stoppers) + max(0, pairs - pair_stoppers) + trios > bombs:
        return False
    return both_stay_in(foe, other_foe, solos, solos + 2 * pairs + 5 * trios, waiting)


def claims_over_bombs(hand: int, foe: int, other_foe: int, waiting: int, last: int) -> bool:
    """Against a bomb, only higher bombs are masters or stoppers."""
    masters = bombs_in(hand) & ~up_to_top(bombs_in(foe) | bombs_in(other_foe))
    rest = at_least(hand, 1) & ~(masters | rocket_in(hand))
    carried = min(members(exactly(hand, 3)), members(rest & ~at_least(hand, 3)))
    tricks = max(0, members(rest) - carried - last) + waiting
    return tricks <= members(masters) and both_stay_in(foe, other_foe, tricks, 5 * tricks, waiting)


def both_stay_in(foe: int, other_foe: int, solo_tricks: int, shed: int, waiting: int) -> bool:
    """A foe plays at most once in each trick that is won back; while the hand waits, freely."""
    if waiting:
        shed = 20
    return stays_in(foe, solo_tricks, shed) and (
        not other_foe or stays_in(other_foe, solo_tricks, shed)
    )


def stays_in(foe: int, solo_tricks: int, shed: int) -> bool:
    """Whether a foe keeps a card, having shed at most so many, and so many of them as solos."""
    if size(foe) > shed:
        return True
    # A lone card in no chain leaves only as a solo, or as a kicker.
    kickers = members(at_least(foe, 3)) + members(at_least(foe, 4))
    return members(loose(foe) & exactly(foe, 1)) - kickers > solo_tricks
