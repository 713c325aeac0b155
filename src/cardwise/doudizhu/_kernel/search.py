"""Memoised yes/no minimax."""

from collections.abc import Callable

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import at_least, members, mix, zeros
    from cardwise.doudizhu._kernel.plays import Plays
    from cardwise.doudizhu._kernel.shapes import rank_of


class Search:
    def __init__(self, rules: int, seats: int, landlord: int, memory: int) -> None:
        self.plays = Plays(rules)
        self.seats, self.landlord = seats, landlord
        self.hands = zeros("Q", 3)
        self.table = zeros("Q", 4 << 16)
        self.nodes = self.next_poll = 0
        self.cards = self.shape = 0

    def decide(
        self, hands: tuple[int, ...], turn: int, table: int, passes: int, poll: Callable[[], int]
    ) -> tuple[bool, int, int]:
        """Whether the side to act wins, with the cards and shape of its best move."""
        for seat in range(self.seats):
            self.hands[seat] = hands[seat]
        self.poll, self.next_poll, self.plays.top = poll, self.nodes + poll(), 0
        with cython.nogil:
            won = self.expand(turn, table, passes)
        return bool(won), self.cards, self.shape

    def wins(self, turn: int, table: int, passes: int) -> int:
        if self.nodes >= self.next_poll:
            with cython.gil:
                self.next_poll = self.nodes + self.poll()
        self.nodes += 1
        tag = (table << 4 | passes << 2 | turn) << 1
        slot = 4 * (mix(mix(mix(mix(0, self.hands[0]), self.hands[1]), self.hands[2]), tag) >> 48)
        if (
            self.table[slot] == self.hands[0]
            and self.table[slot + 1] == self.hands[1]
            and self.table[slot + 2] == self.hands[2]
            and self.table[slot + 3] >> 1 == tag >> 1
        ):
            return self.table[slot + 3] & 1
        won = self.expand(turn, table, passes)
        for seat in range(3):
            self.table[slot + seat] = self.hands[seat]
        self.table[slot + 3] = tag | won
        return won

    def expand(self, turn: int, table: int, passes: int) -> int:
        first, hand = self.plays.top, self.hands[turn]
        self.plays.generate(hand, table)
        if table:
            self.plays.push(0, 0)
        won, cards, shape = 0, hand & 0, 0
        for i in range(first, self.plays.top):
            best = i
            for j in range(i + 1, self.plays.top):
                if self.cost(hand, j) < self.cost(hand, best):
                    best = j
            cards, shape = self.plays.cards[best], self.plays.shapes[best]
            self.plays.cards[best] = self.plays.cards[i]
            self.plays.shapes[best] = self.plays.shapes[i]
            won = self.wins_with(turn, table, passes, cards, shape)
            if won:
                break
        self.plays.top, self.cards, self.shape = first, cards, shape
        return won

    def cost(self, hand: int, i: int) -> int:
        if not self.plays.cards[i]:
            return 1000
        return 16 * members(at_least(hand - self.plays.cards[i], 1)) + rank_of(self.plays.shapes[i])

    def wins_with(self, turn: int, table: int, passes: int, cards: int, shape: int) -> int:
        if cards == self.hands[turn]:
            return 1
        following = (turn + 1) % self.seats
        self.hands[turn] -= cards
        if cards:
            won = self.wins(following, shape, 0)
        elif passes + 2 == self.seats:
            won = self.wins(following, 0, 0)
        else:
            won = self.wins(following, table, 1)
        self.hands[turn] += cards
        return 1 - won if turn == self.landlord or following == self.landlord else won
