"""What the foes can do to a hand that would claim, and what they must let it cover.

The foes are given the best of every way to play their cards at once: each card may beat as a solo
and as half of a pair, while only forced solos are sure to come the hand's way.
"""

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import (
        ONES,
        at_least,
        count,
        highest,
        members,
        one_if,
        starts,
    )
    from cardwise.doudizhu._kernel.outlines import (
        CARDS,
        FORCED,
        PAIRS,
        Outlines,
        bombs_in,
        least_plays,
    )
    from cardwise.doudizhu._kernel.plays import higher_bodies
    from cardwise.doudizhu._kernel.results import NO_BAR
    from cardwise.doudizhu._kernel.tallies import capped, lesser, minus, shifted


class Threats:
    """After `face`, `cards`, `pairs` and `forced` are the foes' outline, taken together.

    `targets` tallies the solos below each rank that the hand is sure to be offered. That
    count may depend on `takeovers`, down to the rank `bar`.
    """

    def __init__(self, bits: int) -> None:
        self.outlines = Outlines(bits)

    def face(self, hand: int, foe: int, other_foe: int) -> None:
        """`other_foe`, if there is one, plays after `foe` and before the hand."""
        self.foe, self.other_foe, self.bar = foe, other_foe, NO_BAR
        at = self.outlines.find(foe)
        self.cards, self.pairs = self.outlines.words[at + CARDS], self.outlines.words[at + PAIRS]
        self.forced = self.outlines.words[at + FORCED]
        self.targets = minus(shifted(self.forced), ONES)  # a foe's last play cannot be covered
        self.trios, self.bombs = at_least(foe, 3), bombs_in(foe)
        if other_foe:
            self.add_partner(hand, other_foe)

    def add_partner(self, hand: int, partner: int) -> None:
        """Both peasants can beat the hand, but only the one who goes out has to play."""
        at = self.outlines.find(partner)
        cards, forced = self.outlines.words[at + CARDS], self.outlines.words[at + FORCED]
        if self.targets:
            # Over the first peasant's solo, the second can put a higher card or a bomb.
            self.targets = minus(self.targets, members(bombs_in(partner)) * ONES)
            self.targets = minus(self.targets + self.idle_shields(hand, cards) * ONES, cards)
            self.targets = lesser(self.targets, minus(shifted(forced), ONES))
        self.forced = lesser(self.forced, forced)
        self.cards = capped(self.cards + cards)
        self.pairs = capped(self.pairs + self.outlines.words[at + PAIRS])
        self.trios |= at_least(partner, 3)
        self.bombs |= bombs_in(partner)

    def idle_shields(self, hand: int, shields: int) -> int:
        """How many of the second peasant's cards, up to two, hide nothing for good.

        A card that the hand cannot cover leaves the second peasant on lead. Unless the first can
        take over, the hand then covers a lead in place of the solo that was hidden.
        """
        top = highest(at_least(hand, 1))
        idle = count(shields, top) - count(self.cards, top + 1)
        if idle <= 0 or bombs_in(hand):
            return 0
        pairs = at_least(self.other_foe, 2) + at_least(self.other_foe, 4)
        if at_least(hand, 2) > at_least(self.other_foe, 2) | at_least(self.foe, 2):
            idle -= members(pairs)  # a lead of another kind may draw a second stopper
        else:
            idle -= min(members(pairs), count(self.pairs, 0))
        if starts(self.foe, 1, 5) and starts(self.other_foe, 1, 5):
            return 0
        idle = min(max(idle - members(self.bombs), 0), 2)
        self.bar = top if idle else NO_BAR
        return idle

    def can_follow(self, shape: int) -> int:
        """1 if a foe may have a higher play of this shape, else 0."""
        return one_if(higher_bodies(self.foe, shape) | higher_bodies(self.other_foe, shape))

    def least_plays(self) -> int:
        plays = least_plays(self.foe)
        return min(plays, least_plays(self.other_foe)) if self.other_foe else plays
