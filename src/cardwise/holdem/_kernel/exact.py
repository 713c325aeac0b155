"""Count who wins over every deal, without visiting the deals one by one.

Suits matter only to flushes, and a board allows a flush in one suit at most. So for each choice of
the players' ranks, the count first ignores suits and visits each multiset of board ranks once
(6,175 for 1.7 million boards). Then, suit by suit, it finds the boards that give someone a flush
and moves them to their true winners. That step depends only on which hole cards are in the suit,
so all the hands of a range that agree on this share it.
"""

from array import array
from collections.abc import Callable

import cython

if not cython.compiled:
    from cardwise.holdem._kernel.evaluator import (
        BY_FLUSH,
        CARD_KEY,
        key_of,
        prepare,
        rank_strength,
        strength_of,
    )
    from cardwise.holdem._kernel.masks import (
        ONE_SUIT,
        card_count,
        rank_counts,
        suit_ranks,
        swap_suits,
    )
    from cardwise.holdem._kernel.patterns import rank_sets

    NEXT = [0] * (
        2380 * 13
    )  # numbers the multisets of board ranks: a board and a rank give a board

BOARDS = 8555  # multisets of up to five ranks
CHOOSE = [1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 2, 1, 0, 0, 1, 3, 3, 1, 0, 1, 4, 6, 4, 1]  # at 5n + k
OVER_FLUSH = 512  # beside a bit for each winner: they hold a full house or four of a kind
POLL_STEPS = 1 << 22
numbered = False


def _number_boards() -> None:
    global numbered
    one = 1
    boards = [counts for size in range(6) for counts in rank_sets(0, 13, size)]
    numbers = {counts: number for number, counts in enumerate(boards)}
    for number in range(2380):
        counts = boards[number]
        for rank in range(13):
            NEXT[13 * number + rank] = numbers.get(counts + (one << 4 * rank), 0)
    numbered = True


def _by_ranks(holes: frozenset[int], gone: int) -> list[list[int]]:
    """What is left of a range, in groups of equal ranks, which hold at most 16 hands each."""
    groups: dict[int, list[int]] = {}
    for hole in holes:
        if not hole & gone:
            groups.setdefault(rank_counts(hole), []).append(hole)
    return list(groups.values())


def _alike(sets: list[frozenset[int]], first: int, second: int) -> bool:
    for masks in sets:
        for mask in masks:
            if swap_suits(mask, first, second) not in masks:
                return False
    return True


def _suit_weights(ranges: list[frozenset[int]], board: int, dead: int) -> list[int]:
    """How many suits each one stands for: 0 if it makes no flush or another stands for it."""
    sets = [frozenset([board]), frozenset([dead]), *ranges]
    weights = [0] * 4
    for suit in range(4):
        if card_count(board & ~(ONE_SUIT << suit)) <= 2:
            first = 0
            while first < suit and not _alike(sets, first, suit):
                first += 1
            weights[first] += 1
    return weights


class Enumeration:
    """One count, for 2 to 9 ranges of masks of two cards, from a deck with enough left to deal."""

    def __init__(
        self, ranges: list[frozenset[int]], board: int, dead: int, poll: Callable[[], None]
    ) -> None:
        prepare()
        if not numbered:
            _number_boards()
        self.players = len(ranges)
        self.board = board
        self.gone = board | dead
        self.draws = 5 - card_count(board)
        self.board_number = 0
        for card in range(52):
            if board >> card & 1:
                self.board_number = NEXT[13 * self.board_number + card // 4]
        self.suit_weights = _suit_weights(ranges, board, dead)
        self.full_house = strength_of(0x600011)  # the weakest: twos over threes
        self.straight_flush = strength_of(0x83210C)  # the weakest: five high
        self.poll = poll
        self.steps = 0
        self._store(ranges)

        self.group = [0] * 9  # the ranks that each player holds now
        self.keys = [0] * 9
        self.shares_cards = [False] * 9  # whether a later player may want the same card
        self.picked = [0] * 144  # 16 for each player: the hands of the group that are in play
        self.picked_count = [0] * 9
        self.suited = [0] * 9  # each player's ranks in the flush suit, with the board's
        self.in_deck = [0] * 13
        self.off_suit = [0] * 13
        self.outcome = array("H", bytes(2 * BOARDS))  # of each board, if suits did not count
        self.tally = array("q", bytes(16 * OVER_FLUSH))

    def _store(self, ranges: list[frozenset[int]]) -> None:
        holes: list[int] = []
        starts = [0]
        self.first_group = [0] * 10
        for player in range(self.players):
            for group in _by_ranks(ranges[player], self.gone):
                holes += group
                starts.append(len(holes))
            self.first_group[player + 1] = len(starts) - 1
        self.holes = array("Q", holes)
        self.starts = array("i", starts)

    def cost(self) -> float:
        """About how many nanoseconds ``run`` takes."""
        groups = hands = 1.0
        for player in range(self.players):
            first, stop = self.first_group[player], self.first_group[player + 1]
            groups *= stop - first
            hands *= self.starts[stop] - self.starts[first]
        boards: float = (1, 13, 91, 455, 1820, 6175)[self.draws]
        total = hands + groups * (boards + 10) * 4 * self.players
        for suit in range(4):
            if self.suit_weights[suit]:
                splits = 1.0
                for player in range(self.players):
                    splits *= self._suit_splits(player, suit)
                total += hands + splits * (3 * boards + 30 * self.players)
        return total

    def _suit_splits(self, player: int, suit: int) -> int:
        splits = 0
        for group in range(self.first_group[player], self.first_group[player + 1]):
            held = set()
            for index in range(self.starts[group], self.starts[group + 1]):
                held.add(self.holes[index] & ONE_SUIT << suit)
            splits += len(held)
        return splits

    def run(self) -> dict[int, int]:
        """The number of deals for each set of winners, which has a bit for each player."""
        with cython.nogil:
            self._choose_ranks(0)
        counts = {}
        for winners in range(1, 1 << self.players):
            count = self.tally[winners] + self.tally[winners + OVER_FLUSH]
            if count:
                counts[winners] = count
        return counts

    def _step(self, steps: int) -> int:
        self.steps += steps
        if self.steps > POLL_STEPS:
            self.steps = 0
            with cython.gil:
                self.poll()
        return 0

    # The hole cards

    def _choose_ranks(self, player: int) -> int:
        if player == self.players:
            return self._count_ranks()
        for group in range(self.first_group[player], self.first_group[player + 1]):
            self.group[player] = group
            self._choose_ranks(player + 1)
        return 0

    def _count_ranks(self) -> int:
        later = 0
        for player in range(self.players - 1, -1, -1):
            cards = self._pick(player, 0, 0)
            self.shares_cards[player] = cards & later != 0
            later |= cards
        ways = self._ways(0, 0)
        if ways == 0:
            return 0
        taken = rank_counts(self.gone)
        for player in range(self.players):
            hole = self.picked[16 * player]
            self.keys[player] = key_of(hole | self.board)
            taken += rank_counts(hole)
        for rank in range(13):
            self.in_deck[rank] = 4 - (taken >> 4 * rank & 15)
        self._draw_ranks(self.board_number, 0, 0, self.draws, ways)
        for suit in range(4):
            if self.suit_weights[suit]:
                self._choose_suited(0, suit, 0, 0)
        return self._step(1 << 2 * self.draws + 4)

    def _pick(self, player: int, among: int, wanted: int) -> int:
        """Put in play the hands that hold just ``wanted`` of ``among``; return their cards."""
        cards = count = 0
        for index in range(self.starts[self.group[player]], self.starts[self.group[player] + 1]):
            hole = self.holes[index]
            if hole & among == wanted:
                self.picked[16 * player + count] = hole
                count += 1
                cards |= hole
        self.picked_count[player] = count
        return cards

    def _ways(self, player: int, used: int) -> int:
        """In how many ways the players from this one on can take their hands in play."""
        if player == self.players:
            return 1
        self._step(16)
        ways = 0
        first = 16 * player
        if self.shares_cards[player]:
            for index in range(first, first + self.picked_count[player]):
                if not self.picked[index] & used:
                    ways += self._ways(player + 1, used | self.picked[index])
            return ways
        for index in range(first, first + self.picked_count[player]):
            ways += not self.picked[index] & used
        return ways * self._ways(player + 1, used) if ways else 0

    def _choose_suited(self, player: int, suit: int, held: int, most: int) -> int:
        """Choose which hole cards are in the suit; ``most`` is the most that one player has."""
        if player == self.players:
            return self._count_flushes(suit, held, most)
        among = ONE_SUIT << suit
        counts = rank_counts(self.holes[self.starts[self.group[player]]])
        wanted = both = ((counts | counts >> 1) & ONE_SUIT) << suit & ~held
        while True:  # every subset of the player's ranks
            if self._pick(player, among, wanted):
                self.suited[player] = suit_ranks(wanted | self.board, suit)
                count = (wanted != 0) + (wanted & wanted - 1 != 0)
                self._choose_suited(player + 1, suit, held | wanted, max(most, count))
            if wanted == 0:
                return 0
            wanted = wanted - 1 & both

    # The boards, without suits

    def _draw_ranks(self, board: int, key: int, first: int, left: int, ways: int) -> None:
        if left == 0:
            self._show_down(board, key, ways)
            return
        for rank in range(first, 13):
            larger, larger_key, cards = board, key, self.in_deck[rank]
            for drawn in range(1, min(left, cards) + 1):
                larger = NEXT[13 * larger + rank]
                larger_key += CARD_KEY[4 * rank]
                larger_ways = ways * CHOOSE[5 * cards + drawn]
                if drawn == left:
                    self._show_down(larger, larger_key, larger_ways)
                else:
                    self._draw_ranks(larger, larger_key, rank + 1, left - drawn, larger_ways)

    def _show_down(self, board: int, key: int, ways: int) -> None:
        best = winners = 0
        for player in range(self.players):
            value = rank_strength(self.keys[player] + key)
            winners = winners * (value <= best) | (value >= best) << player
            best = max(best, value)
        outcome = winners + OVER_FLUSH * (best >= self.full_house)
        self.outcome[board] = outcome
        self.tally[outcome] += ways

    # The boards that make a flush

    def _count_flushes(self, suit: int, held: int, most: int) -> int:
        # At most this many cards still to come can be of other suits if anyone is to have a flush.
        self.spare = most - card_count(self.board & ~(ONE_SUIT << suit))
        ways = self._ways(0, 0) * self.suit_weights[suit] if self.spare >= 0 else 0
        if ways == 0:
            return 0
        self.suit_left = ~suit_ranks(held | self.gone, suit)
        for rank in range(13):
            self.off_suit[rank] = self.in_deck[rank] - (self.suit_left >> rank & 1)
        self._draw_suited(self.board_number, 0, 0, self.draws, ways)
        return self._step(1 << 2 * self.draws + 4)

    def _draw_suited(self, board: int, drawn: int, first: int, left: int, ways: int) -> None:
        if left <= self.spare:
            self._show_flush(board, drawn, left, ways)
        if left == 0:
            return
        for rank in range(first, 13):
            if self.suit_left >> rank & 1:
                larger = NEXT[13 * board + rank]
                if left == 1:
                    self._show_flush(larger, drawn | 1 << rank, 0, ways)
                else:
                    self._draw_suited(larger, drawn | 1 << rank, rank + 1, left - 1, ways)

    def _show_flush(self, board: int, drawn: int, left: int, ways: int) -> None:
        """Give the best flush what it wins of the boards with ``left`` more cards off the suit."""
        best = winners = 0
        for player in range(self.players):
            value = BY_FLUSH[self.suited[player] | drawn]
            winners = winners * (value <= best) | (value >= best) << player
            best = max(best, value)
        beaten = OVER_FLUSH << (best >= self.straight_flush)
        if left == 0:
            won = self._take(board, ways, beaten)
        elif left == 1:
            won = self._take_row(board, 0, ways, beaten)
        else:
            won = 0
            for rank in range(13):
                cards = self.off_suit[rank]
                if cards:
                    larger = NEXT[13 * board + rank]
                    twice = ways * CHOOSE[5 * cards + 2]
                    won += self._take(NEXT[13 * larger + rank], twice, beaten)
                    won += self._take_row(larger, rank + 1, ways * cards, beaten)
        self.tally[winners] += won

    def _take_row(self, board: int, first: int, ways: int, beaten: int) -> int:
        won = 0
        for rank in range(first, 13):
            won += self._take(NEXT[13 * board + rank], ways * self.off_suit[rank], beaten)
        return won

    def _take(self, board: int, ways: int, beaten: int) -> int:
        """Take deals from those who won them without suits, if the flush beats their hand."""
        outcome = self.outcome[board]
        ways *= outcome < beaten
        self.tally[outcome] -= ways
        return ways
