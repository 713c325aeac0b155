"""How many plays the winning side needs, against the defence that holds out longest.

Each search asks whether `most` plays are enough, and answers with a bound on the depth: an upper
bound if that is `most` or less, and otherwise a lower bound. Passes cost nothing.
"""

from collections.abc import Callable

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import (
        JOKERS,
        at_least,
        below,
        count,
        exactly,
        lowest,
        size,
        starts,
        unit,
        zeros,
    )
    from cardwise.doudizhu._kernel.bounds import Bounds
    from cardwise.doudizhu._kernel.fewest import NEVER, Fewest
    from cardwise.doudizhu._kernel.plays import Plays
    from cardwise.doudizhu._kernel.shapes import rank_of


def joined_ranks(hand: int) -> int:
    """The ranks that a chain or the rocket in this hand joins to the next one up."""
    solos, pairs = starts(hand, 1, 5), starts(hand, 2, 3)
    pairs |= solos | solos << 8
    rocket = unit(13) if hand & JOKERS == JOKERS else 0
    return pairs | pairs << 4 | starts(hand, 3, 2) | rocket


class Depths:
    def __init__(self, rules: int, seats: int, landlord: int, cards: int, memory: int) -> None:
        self.plays = Plays(rules)
        self.fewest = Fewest(rules, min(cards + 2, 18))
        self.bounds = Bounds(memory)
        self.seats, self.landlord = seats, landlord
        self.hands = zeros("Q", 3)
        self.nodes = 0

    def bound(
        self,
        hands: tuple[int, ...],
        turn: int,
        table: int,
        passes: int,
        landlord_wins: bool,
        most: int,
        poll: Callable[[], int],
    ) -> int:
        for seat in range(self.seats):
            self.hands[seat] = hands[seat]
        self.landlord_wins, self.plays.top = landlord_wins, 0
        self.poll, self.next_poll = poll, self.nodes + poll()
        with cython.nogil:
            found = self.visit(turn, table, passes, most)
        return found

    def is_winner(self, seat: int) -> bool:
        return (seat == self.landlord) == self.landlord_wins

    def needed(self) -> int:
        """A lower bound: the plays in which the winning side could go out unopposed."""
        if self.landlord_wins:
            return self.fewest.of(self.hands[self.landlord])
        found = NEVER
        for seat in range(self.seats):
            if seat != self.landlord:
                found = min(found, self.fewest.of(self.hands[seat]))
        return found

    def visit(self, turn: int, table: int, passes: int, most: int) -> int:
        if self.nodes >= self.next_poll:
            with cython.gil:
                self.next_poll = self.nodes + self.poll()
        self.nodes += 1
        needed = self.needed()
        if needed > most:
            return needed
        if table:
            return self.branch(turn, table, passes, most)
        # Only the order of the ranks in play matters, and which of them chains join.
        a, b, c = self.hands[0], self.hands[1], self.hands[2]
        held = at_least(a + b + c, 1)
        a |= (joined_ranks(a) | joined_ranks(b) | joined_ranks(c)) << 3
        first = second = third = a & 0
        while held:
            shift = 4 * lowest(held)
            held &= held - 1
            first = first << 4 | a >> shift & 15
            second = second << 4 | b >> shift & 15
            third = third << 4 | c >> shift & 15
        tag = 8 | self.landlord_wins << 2 | turn
        known = self.bounds.get(first, second, third, tag)
        lower, upper = known & 255, known >> 8
        if lower > most:
            return lower
        if upper <= most:
            return upper
        found = self.branch(turn, 0, 0, most)
        known = found << 8 | lower if found <= most else upper << 8 | found
        self.bounds.put(first, second, third, tag, known)
        return found

    def branch(self, turn: int, table: int, passes: int, most: int) -> int:
        first, winner = self.plays.top, self.is_winner(turn)
        self.push_moves(turn, table)
        best = NEVER if winner else 0
        for i in range(first, self.plays.top):
            self.bring_best(i)
            found = self.follow(turn, table, passes, most, i)
            best = min(best, found) if winner else max(best, found)
            if (best <= most) == winner:
                break
        self.plays.top = first
        return best

    def follow(self, turn: int, table: int, passes: int, most: int, i: int) -> int:
        cards, following = self.plays.cards[i], (turn + 1) % self.seats
        if not cards:
            if passes + 2 == self.seats:
                return self.visit(following, 0, 0, most)
            return self.visit(following, table, 1, most)
        cost = self.is_winner(turn)
        if cards == self.hands[turn]:
            return 1 if cost else NEVER
        self.hands[turn] -= cards
        found = self.visit(following, self.plays.shapes[i] & 0xFFF, 0, most - cost)
        self.hands[turn] += cards
        return min(found + cost, NEVER)

    def push_moves(self, turn: int, table: int) -> int:
        """Push the moves worth trying, each with its place in the order above its shape."""
        hand, kept = self.hands[turn], self.plays.top
        others = at_least(self.hands[0] + self.hands[1] + self.hands[2] - hand, 1)
        joined = joined_ranks(hand)
        free = at_least(hand, 1) & ~(joined | joined << 4)
        alone = self.seats == 2 or turn == self.landlord
        self.plays.generate(hand, table)
        for i in range(kept, self.plays.top):
            cards, shape = self.plays.cards[i], self.plays.shapes[i]
            rivals = others | unit(rank_of(table)) if shape >> 4 == table >> 4 else others
            if not is_redundant(hand, cards, shape, free, rivals, alone):
                order = 32 * self.fewest.of(hand - cards) + rank_of(shape) + 20 - size(cards)
                self.plays.cards[kept], self.plays.shapes[kept] = cards, order << 12 | shape
                kept += 1
        self.plays.top = kept
        if table:
            self.plays.push(0, (32 * self.fewest.of(hand) + 40) << 12)
        return 0

    def bring_best(self, i: int) -> None:
        best = i
        for j in range(i + 1, self.plays.top):
            if self.plays.shapes[j] < self.plays.shapes[best]:
                best = j
        self.plays.cards[i], self.plays.cards[best] = self.plays.cards[best], self.plays.cards[i]
        self.plays.shapes[i], self.plays.shapes[best] = (
            self.plays.shapes[best],
            self.plays.shapes[i],
        )


def is_redundant(hand: int, cards: int, shape: int, free: int, rivals: int, alone: bool) -> bool:
    """Whether the play is as good with a lower rank, held as often and as free of chains.

    It is if no rival rank lies from one to the other or, for a player without a partner, if the
    whole rank goes as a kicker.
    """
    used = at_least(cards, 1)
    ranks = used & free
    while ranks:
        rank = lowest(ranks)
        ranks &= ranks - 1
        lower = exactly(hand, count(hand, rank)) & free & ~used & below(rank)
        if lower & ~rivals > rivals & below(rank + 1):
            return True
        if lower and alone and rank != rank_of(shape) and not count(hand - cards, rank):
            return True
    return False
