"""The bot that consults the solver."""

import random

from cardwise._numbers import seeded, whole_number
from cardwise.cards import Hand
from cardwise.doudizhu.game.bots.features import shown_cards
from cardwise.doudizhu.game.bots.quick import HeuristicBot, options, rate
from cardwise.doudizhu.game.step import Action
from cardwise.doudizhu.game.view import View
from cardwise.doudizhu.play import Move
from cardwise.doudizhu.position import Position
from cardwise.doudizhu.searcher import Limits, Searcher
from cardwise.errors import SolveTimeoutError

DEFAULT_NODES = 200_000
CANDIDATES = 4
MOST_SAMPLES = 32
FEWEST_SAMPLES = 4
ENDGAME_CARDS, ENDGAME_HAND = 32, 6  # before either, open-hand verdicts do not improve the play
TRUST = 0.7  # how many solved samples one point of the heuristic's score outweighs


class SolverBot:
    """Deals the unseen cards in many ways, and prefers the move that wins the most of them.

    Its candidates are the few best moves of :class:`HeuristicBot`, which it follows in the bidding,
    early in the play, and whenever the budget solves too few deals.

    >>> bots = [doudizhu.SolverBot(max_nodes=5000, seed=seat) for seat in range(3)]
    >>> doudizhu.Game.deal(seed=7).play_out(bots).is_over
    True

    Args:
        seed: Fixes the samples, and with them the bot's moves.
        max_nodes: Positions that the solver may visit for one move, on one thread.
    """

    def __init__(self, seed: int | None = None, *, max_nodes: int = DEFAULT_NODES) -> None:
        self._rng, self._max_nodes = seeded(seed), whole_number("max_nodes", max_nodes)

    def act(self, view: View) -> Action:
        """Choose an action."""
        legal = options(view)
        if len(legal) == 1 or not _is_endgame(view):
            return HeuristicBot().act(view)
        scores = dict(zip(legal, rate(view), strict=True))
        ranked = sorted(legal, key=scores.__getitem__, reverse=True)
        moves = [move for move in ranked[:CANDIDATES] if isinstance(move, Move)]
        samples = self._solve_samples(view, moves)
        if len(samples) < FEWEST_SAMPLES:
            return moves[0]
        return max(moves, key=lambda m: TRUST * scores[m] + sum(m in won for won in samples))

    def _solve_samples(self, view: View, moves: list[Move]) -> list[list[Move]]:
        """The moves that win, for as many samples as the budget allows."""
        samples: list[list[Move]] = []
        left, dealer = self._max_nodes, Dealer(view)
        while len(samples) < MOST_SAMPLES:
            position = dealer.sample(self._rng)
            # A deal that takes more than its share shows that too few would be solved.
            share = left // max(FEWEST_SAMPLES - len(samples), 1)
            searcher = Searcher(position, Limits(max_nodes=share, threads=1))
            try:
                with searcher.question():
                    samples.append([move for move in moves if _wins(searcher, position, move)])
            except SolveTimeoutError:
                break
            left = max(left - searcher.nodes, 0)
        return samples


class Dealer:
    """Deals the unseen cards in ways that agree with a view."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.second, self.third = (view.seat + 1) % 3, (view.seat + 2) % 3
        self.shown = shown_cards(view, self.second)
        hidden = view.unseen.counts - self.shown - shown_cards(view, self.third)
        self.pool = [1 << 4 * card.rank.position for card in Hand.from_counts(hidden)]
        self.drawn = view.hand_sizes[self.second] - len(Hand.from_counts(self.shown))

    def sample(self, rng: random.Random) -> Position:
        view = self.view
        second = self.shown + sum(rng.sample(self.pool, self.drawn))
        hands = [Hand.from_counts(view.hand.counts)] * 3
        hands[self.second] = Hand.from_counts(second)
        hands[self.third] = Hand.from_counts(view.unseen.counts - second)
        return Position(hands, view.seat, view.landlord, view.to_beat, view.passes, view.rules)


def _is_endgame(view: View) -> bool:
    return sum(view.hand_sizes) <= ENDGAME_CARDS or min(view.hand_sizes) <= ENDGAME_HAND


def _wins(searcher: Searcher, position: Position, move: Move) -> bool:
    following = position.after(move)
    return searcher.decide(following)[0] == position.same_side(position.turn, following.turn)
