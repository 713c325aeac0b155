"""Estimate who wins from random deals.

Players take their hands in turn, each from what the earlier ones left. That favours deals in which
a later player had few choices, so each deal is weighted by the choices that there were. Throwing
away whole deals that clash would need no weights, but with nine ranges it keeps almost none.
"""

from array import array

import cython

if not cython.compiled:
    from cardwise.holdem._kernel.evaluator import CARD_KEY, key_of, prepare, strength
    from cardwise.holdem._kernel.masks import card_count, lowest_card

# SplitMix64 (Steele, Lea and Flood), so that a seed gives the same deals on every platform.
_GAMMA = 0x9E3779B97F4A7C15
_MIX_1 = 0xBF58476D1CE4E5B9
_MIX_2 = 0x94D049BB133111EB
_WORD = 0xFFFFFFFFFFFFFFFF


class Sampler:
    """Random deals. Each range lists distinct pairs that are neither on the board nor dead."""

    def __init__(self, ranges: list[list[int]], board: int, dead: int, seed: int) -> None:
        prepare()
        self.players = len(ranges)
        self.state = seed
        self.board = board
        self.board_key = key_of(board)
        self.draws = 5 - card_count(board)
        # Those who hold any two cards go last: they always have the same number of choices.
        live = 52 - card_count(board | dead)
        sizes = [len(holes) for holes in ranges]
        seats = sorted(range(self.players), key=sizes.__getitem__)
        self.seats = seats + [0] * (9 - self.players)
        self.ranged = self.players - sizes.count(live * (live - 1) // 2)
        self.gone = board | dead
        self._store([ranges[seat] for seat in seats[: self.ranged]])

        self.cards = [0] * 18  # the hole cards of this deal
        self.used = 0
        self.weights = array("d", bytes(8 << self.players))  # by winners, a bit for each seat
        self.squares = array("d", bytes(8 << self.players))

    def _store(self, ranges: list[list[int]]) -> None:
        one = 1
        pairs = bytearray()
        self.starts = [0] * 10
        self.partners = array("Q", bytes(8 * 52 * 9))  # for each player and card: a mask
        for player in range(len(ranges)):
            for hole in ranges[player]:
                low, high = lowest_card(hole), lowest_card(hole & hole - 1)
                pairs.append(low)
                pairs.append(high)
                self.partners[52 * player + low] |= one << high
                self.partners[52 * player + high] |= one << low
            self.starts[player + 1] = len(pairs) // 2
        self.pairs = pairs

    def run(self, tries: int) -> int:
        """Try to deal so many times; return how often every player got a hand."""
        dealt = 0
        with cython.nogil:
            for _ in range(tries):
                weight = self._deal_holes()
                if weight:
                    winners = self._show_down()
                    self.weights[winners] += weight
                    self.squares[winners] += weight * weight
                    dealt += 1
        return dealt

    def totals(self) -> tuple[dict[int, float], dict[int, float]]:
        """The sum of the weights, and of their squares, for each set of winners."""
        weights, squares = {}, {}
        for winners in range(1 << self.players):
            if self.weights[winners]:
                weights[winners], squares[winners] = self.weights[winners], self.squares[winners]
        return weights, squares

    def _below(self, bound: int) -> int:
        self.state = bits = self.state + _GAMMA & _WORD
        bits = (bits ^ bits >> 30) * _MIX_1 & _WORD
        bits = (bits ^ bits >> 27) * _MIX_2 & _WORD
        return (bits >> 12) * bound >> 52

    def _draw(self) -> int:
        one = 1
        while True:
            card = self._below(52)
            if not self.used >> card & 1:
                self.used |= one << card
                return card

    def _deal_holes(self) -> float:
        self.used = self.gone
        weight = 1.0
        for player in range(self.ranged):
            choices = self._choices(player)
            if choices == 0:
                return 0.0
            weight *= choices
            self._take_hand(player)
        for index in range(2 * self.ranged, 2 * self.players):
            self.cards[index] = self._draw()
        return weight

    def _choices(self, player: int) -> int:
        """How many hands of a range the earlier players have left."""
        one = 1
        choices = self.starts[player + 1] - self.starts[player]
        if choices == 1:
            first = 2 * self.starts[player]
            return ~(self.used >> self.pairs[first] | self.used >> self.pairs[first + 1]) & 1
        seen = 0
        for index in range(2 * player):
            card = self.cards[index]
            choices -= card_count(self.partners[52 * player + card] & ~seen)
            seen |= one << card
        return choices

    def _take_hand(self, player: int) -> None:
        one = 1
        first = self.starts[player]
        while True:
            index = 2 * (first + self._below(self.starts[player + 1] - first))
            low, high = self.pairs[index], self.pairs[index + 1]
            hole = one << low | one << high
            if not hole & self.used:
                self.used |= hole
                self.cards[2 * player], self.cards[2 * player + 1] = low, high
                return

    def _show_down(self) -> int:
        one = 1
        key, before = self.board_key, self.used
        for _ in range(self.draws):
            key += CARD_KEY[self._draw()]
        board = self.board | self.used ^ before
        best = winners = 0
        for player in range(self.players):
            low, high = self.cards[2 * player], self.cards[2 * player + 1]
            value = strength(key + CARD_KEY[low] + CARD_KEY[high], board | one << low | one << high)
            winners = winners * (value <= best) | (value >= best) << self.seats[player]
            best = max(best, value)
        return winners
