"""A position with its ranks taken out: the form of each hand, and who outranks whom.

A hand's groups, one for each rank held, are listed in a standard order: those in chains by rank,
then the loose solos, pairs, trios and fours. Its form is each group's size, and whether a chain
links it to the next. Two hands of one form can make the same plays, group for group.

All else that matters is which groups outrank which. Each such fact is a bit, set if it favours
the landlord (in a duel, the mover): the landlord can beat, or a peasant cannot. More bits only add
to the landlord's moves and take from the peasants', so a landlord's win stays a win. Such a
win is stored without the facts that only rule out `takeovers` under its bar.
"""

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import (
        WORD,
        at_least,
        count,
        exactly,
        linked,
        loose,
        lowest,
        members,
        mix,
        one_if,
        rocket_in,
        zeros,
    )
    from cardwise.doudizhu._kernel.roles import FIRST_PEASANT, SECOND_PEASANT
    from cardwise.doudizhu._kernel.shapes import kind_of, length_of, rank_of

FORM_WORDS = 3
KEY_WORDS = 32  # 45 rows of up to 30 bits, and three more, fill at most 24 words of facts
NARROW_BITS = 4  # the facts start with the loser's narrowness
ROCKET_FORM = 5  # added to each joker of a rocket, since no group is that large


def low_bits(number: int) -> int:
    one = 1
    return (one << number) - 1


class Keys:
    """Builds one key at a time in `words`: three words of forms, then `width` words of facts."""

    def __init__(self, bits: int) -> None:
        self.words = zeros("Q", KEY_WORDS)
        self.shift = 64 - bits
        # For recent hands: the hand, its form, its groups' ranks plus one, and how many they are.
        self.hands = zeros("Q", 4 << bits)
        # At each rank plus one: a bit for each group below it, then one for each not above it.
        self.rows = zeros("I", 16 << bits)

    def build(self, mine: int, after: int, before: int, role: int, table: int, bar: int) -> None:
        """The key of a lead, or of a play by the landlord that a peasant is to answer."""
        first, second, third = mine, after, before
        if role == FIRST_PEASANT:
            first, second, third = before, mine, after
        elif role == SECOND_PEASANT:
            first, second, third = after, before, mine
        self.width, self.filled, self.facts, self.winner = 0, NARROW_BITS, 0, 1
        slot = self.describe(first, 0, role)
        landlord = self.hands[4 * slot + 2]
        slot = self.describe(second, 1, kind_of(table))
        peasant = self.hands[4 * slot + 2]
        self.add_rows(landlord, slot, 0, 0)
        self.add_table(slot, 0 if role == SECOND_PEASANT else table)
        self.words[2], self.second = length_of(table), -1
        if third:
            slot = self.describe(third, 2, length_of(table))
            self.add_rows(landlord, slot, 0, 0)
            self.add_table(slot, table)
            self.add_partners(peasant, slot, bar)
        self.flush()

    def favour(self, won: int, narrow: int) -> None:
        """Set just the facts that favour the winner: the landlord if `won` is 1."""
        if won != self.winner:
            self.winner = won
            for i in range(self.width):
                self.words[FORM_WORDS + i] ^= WORD
        self.words[FORM_WORDS] = self.words[FORM_WORDS] >> NARROW_BITS << NARROW_BITS | narrow

    def add_rows(self, ranks: int, slot: int, flipped: int, left_out: int) -> None:
        """Compare the groups of one hand, at these ranks, with those of the hand in the slot."""
        groups = self.hands[4 * slot + 3]
        while ranks:
            self.add((self.rows[16 * slot + (ranks & 15)] ^ flipped) & ~left_out, 2 * groups)
            ranks >>= 4

    def add_partners(self, ranks: int, slot: int, bar: int) -> None:
        """Compare the peasants, and end with a bit for each of the second's groups from the bar up.

        A look-up has a bar of 0, so it matches those bits whatever they are.
        """
        groups = self.hands[4 * slot + 3]
        every = low_bits(groups)
        under = self.rows[16 * slot + bar] >> groups
        self.add_rows(ranks, slot, every, under)
        self.add(every ^ under, groups)
        self.second, self.bar_word, self.bar_shift = slot, self.width, self.filled - groups

    def bar_in(self, word: int) -> int:
        """The bar that an entry sets here, from its `bar_word`: the lowest group that it names."""
        groups = self.hands[4 * self.second + 3]
        named, bar = (word >> self.bar_shift & low_bits(groups)) << groups, 0
        for rank in range(15):
            bar += 1 - one_if(self.rows[16 * self.second + rank + 1] & named)
        return bar

    def add_table(self, slot: int, table: int) -> None:
        """Add which of a peasant's groups are too low for the play on the table, if any."""
        if table:
            groups = self.hands[4 * slot + 3]
            self.add(self.rows[16 * slot + rank_of(table) + 1] >> groups, groups)

    def add(self, facts: int, number: int) -> None:
        if self.filled + number > 64:
            self.flush()
        self.facts |= facts << self.filled
        self.filled += number

    def flush(self) -> None:
        self.words[FORM_WORDS + self.width] = self.facts
        self.width, self.filled, self.facts = self.width + 1, 0, 0

    def describe(self, hand: int, place: int, extra: int) -> int:
        """Put a hand's form and four extra bits into the key, and give the hand's slot."""
        slot = mix(0, hand) >> self.shift
        if self.hands[4 * slot] != hand:
            self.work_out(hand, slot)
        self.words[place] = self.hands[4 * slot + 1] << 4 | extra
        return slot

    def work_out(self, hand: int, slot: int) -> None:
        free, groups = loose(hand), members(at_least(hand, 1))
        marked = hand + 8 * linked(hand) + ROCKET_FORM * rocket_in(hand)
        form, ranks, places, place = 0, 0, 0, 0
        for copies in range(5):
            members_left = free & exactly(hand, copies) if copies else at_least(hand, 1) & ~free
            while members_left:
                rank = lowest(members_left)
                members_left &= members_left - 1
                form = form << 4 | marked >> 4 * rank & 15
                ranks = ranks << 4 | rank + 1
                places |= place << 4 * rank
                place += 1
        under = 0
        for rank in range(15):
            not_over = under | (count(hand, rank) != 0) << (places >> 4 * rank & 15)
            self.rows[16 * slot + rank + 1] = under | not_over << groups
            under = not_over
        self.hands[4 * slot], self.hands[4 * slot + 1] = hand, form
        self.hands[4 * slot + 2], self.hands[4 * slot + 3] = ranks, groups
