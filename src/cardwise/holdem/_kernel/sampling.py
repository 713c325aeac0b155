"""Estimate who wins from random deals.

Players take their hands in turn, each from what the earlier ones left. That favours deals in which
a later player had few choices, so each deal is weighted by the choices that there were. Throwing
away whole deals that clash would need no weights, but with nine ranges it keeps almost none.
"""

from array import array

import cython

if not cython.compiled:
    from cardwise.holdem._kernel.evaluator import CARD_BIT, CARD_KEY, key_of, prepare, strength
    from cardwise.holdem._kernel.masks import card_count, lowest_card

# SplitMix64 (Steele, Lea and Flood), so that a seed gives the same deals on every platform.
_GAMMA = 0x9E3779B97F4A7C15
_MIX_1 = 0xBF58476D1CE4E5B9
_MIX_2 = 0x94D049BB133111EB
_WORD = 0xFFFFFFFFFFFFFFFF


class Sampler:
    """Random deals, for 2 to 9 ranges of masks of two cards, from a deck with enough left."""

    def __init__(self, masks: list[frozenset[int]], board: int, dead: int, seed: int) -> None:
        prepare()
        gone = board | dead
        # Sorted, so that the deals depend on the seed and not on the order within a set.
        ranges = [sorted([hole for hole in holes if not hole & gone]) for holes in masks]
        self.players = len(ranges)
        self.state = seed
        self.board = board
        self.board_key = key_of(board)
        self.draws = 5 - card_count(board)

        # Known hands go first, and any two cards last: both always have as many choices.
        live = 52 - card_count(gone)
        sizes = [len(ranges[seat]) if len(masks[seat]) > 1 else 0 for seat in range(self.players)]
        seats = sorted(range(self.players), key=sizes.__getitem__)
        self.seats = seats + [0] * (9 - self.players)
        self.first_ranged = sizes.count(0)
        self.first_random = self.players - sizes.count(live * (live - 1) // 2)
        self.keys = [0] * 9  # of each player's hole cards in this deal
        self.holes = [0] * 9
        self.cards = [0] * 18
        self.blocked = [0] * 9
        self.left = 0  # how many cards at the front of the deck this deal has not drawn
        for player in range(self.first_ranged):
            self.holes[player] = ranges[seats[player]][0]
            self.keys[player] = key_of(self.holes[player])
            gone |= self.holes[player]
        self._store([ranges[seat] for seat in seats], gone)

        self.weights = array("d", bytes(8 << self.players))  # by winners, a bit for each seat
        self.squares = array("d", bytes(8 << self.players))

    def _store(self, ranges: list[list[int]], gone: int) -> None:
        self.deck = [0] * 52
        self.deck_size = 0
        for card in range(52):
            if not gone & CARD_BIT[card]:
                self.deck[self.deck_size] = card
                self.deck_size += 1
        pairs = bytearray()
        self.starts = [0] * 10
        # These count hands in a 7-bit lane for each player, so that one sum serves them all.
        self.with_card = [0] * 52
        self.with_pair = array("Q", bytes(8 * 52 * 52))
        for player in range(self.first_ranged, self.first_random):
            lane = 1
            lane <<= 7 * player
            for hole in ranges[player]:
                if not hole & gone:
                    low, high = lowest_card(hole), lowest_card(hole & hole - 1)
                    pairs.append(low)
                    pairs.append(high)
                    self.with_card[low] += lane
                    self.with_card[high] += lane
                    self.with_pair[52 * low + high] += lane
                    self.with_pair[52 * high + low] += lane
            self.starts[player + 1] = len(pairs) // 2
        self.pairs = pairs

    def run(self, tries: int) -> int:
        """Try to deal so many times; return how often every player got a hand."""
        dealt = 0
        with cython.nogil:
            for _ in range(tries):
                weight = self._deal_ranges()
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

    def _fraction(self) -> int:
        """A random number below 1, with 52 bits after the point."""
        self.state = bits = self.state + _GAMMA & _WORD
        bits = (bits ^ bits >> 30) * _MIX_1 & _WORD
        bits = (bits ^ bits >> 27) * _MIX_2 & _WORD
        return (bits ^ bits >> 31) >> 12

    def _deal_ranges(self) -> float:
        self.used = 0
        weight = 1.0
        for player in range(self.first_ranged, self.first_random):
            choices = self._choices(player)
            if choices == 0:
                return 0.0
            weight *= choices
            self._take_hand(player)
        return weight

    def _choices(self, player: int) -> int:
        """How many hands of a range the earlier players have left."""
        choices = self.starts[player + 1] - self.starts[player]
        for earlier in range(self.first_ranged, player):
            choices -= self.blocked[earlier] >> 7 * player & 127
        return choices

    def _block(self, player: int, low: int, high: int) -> None:
        """Count the hands that these two cards rule out and no earlier card did: 101 at most."""
        blocked = self.with_card[low] + self.with_card[high] - self.with_pair[52 * low + high]
        for index in range(2 * self.first_ranged, 2 * player):
            row = 52 * self.cards[index]
            blocked -= self.with_pair[row + low] + self.with_pair[row + high]
        self.blocked[player] = blocked
        self.cards[2 * player], self.cards[2 * player + 1] = low, high

    def _take_hand(self, player: int) -> None:
        first, size = self.starts[player], self.starts[player + 1] - self.starts[player]
        while True:
            index = 2 * (first + (self._fraction() * size >> 52))
            low, high = self.pairs[index], self.pairs[index + 1]
            if not self.used & (CARD_BIT[low] | CARD_BIT[high]):
                break
        self._block(player, low, high)
        self.keys[player] = CARD_KEY[low] + CARD_KEY[high]
        self.holes[player] = CARD_BIT[low] | CARD_BIT[high]
        self.used |= self.holes[player]

    def _draw(self, count: int) -> int:
        """Draw up to five cards, into ``drawn``, and return their key.

        These are steps of a Fisher-Yates shuffle that passes over the cards that ranges took.
        """
        left = self.left
        key = drawn = 0
        while count:
            fraction = self._fraction()  # has bits enough for five cards
            for _ in range(count):
                fraction *= left
                place = fraction >> 52
                fraction -= place << 52
                left -= 1
                card = self.deck[place]
                self.deck[place] = self.deck[left]
                self.deck[left] = card
                if not self.used & CARD_BIT[card]:
                    key += CARD_KEY[card]
                    drawn |= CARD_BIT[card]
                    count -= 1
        self.left, self.drawn = left, drawn
        return key

    def _show_down(self) -> int:
        self.left = self.deck_size
        for player in range(self.first_random, self.players):
            self.keys[player] = self._draw(2)
            self.holes[player] = self.drawn
        key = self.board_key + self._draw(self.draws)
        board = self.board | self.drawn
        best = winners = 0
        for player in range(self.players):
            value = strength(key + self.keys[player], board | self.holes[player])
            winners = winners * (value <= best) | (value >= best) << self.seats[player]
            best = max(best, value)
        return winners
