"""The bots that do not search."""

import functools
import math
from array import array

from cardwise._numbers import seeded
from cardwise.doudizhu.game.bidding import Bid
from cardwise.doudizhu.game.bots import weights
from cardwise.doudizhu.game.bots.features import describe, score
from cardwise.doudizhu.game.step import Action, Phase
from cardwise.doudizhu.game.view import View
from cardwise.doudizhu.play import PASS
from cardwise.errors import IllegalMoveError, Reason

# The chance of winning as landlord that each bid needs, the boldest first.
_NEEDS = {Bid.THREE: 0.65, Bid.ROB: 0.6, Bid.TWO: 0.55, Bid.ONE: 0.45, Bid.CALL: 0.45}


class RandomBot:
    """Takes any legal action, each as likely as the next.

    >>> view = doudizhu.Game.deal(seed=7, first=0).view(0)
    >>> doudizhu.RandomBot(seed=1).act(view)
    Bid.CALL
    """

    def __init__(self, seed: int | None = None) -> None:
        self._rng = seeded(seed)

    def act(self, view: View) -> Action:
        """Choose an action."""
        return self._rng.choice(options(view))


class HeuristicBot:
    """Judges each move by the hand it leaves and the chance that it is beaten.

    It does not search, and the same view always gets the same answer.

    >>> view = doudizhu.Game.deal(seed=7, landlord=0).view(0)
    >>> doudizhu.HeuristicBot().act(view) in view.legal_actions
    True
    """

    def act(self, view: View) -> Action:
        """Choose an action."""
        legal = options(view)
        if view.phase is Phase.BIDDING:
            return _bid(view)
        if len(legal) == 1:
            return legal[0]
        scores = rate(view)
        return legal[scores.index(max(scores))]


def options(view: View) -> tuple[Action, ...]:
    if view.phase is Phase.OVER:
        raise IllegalMoveError("the game is over", Reason.GAME_OVER)
    if not view.legal_actions:
        message = f"seat {view.seat} is out of turn: seat {view.turn} is to act"
        raise IllegalMoveError(message, Reason.OUT_OF_TURN)
    return view.legal_actions


def role_of(view: View) -> int:
    """Seats after the landlord."""
    return (view.seat - (view.landlord or 0)) % 3


def rate(view: View) -> list[float]:
    """A score for each legal move. Going out is never left to the weights."""
    scores = score(describe(view, view.legal_actions), _unpack(weights.PLAY[role_of(view)]))
    for number, move in enumerate(view.legal_actions):
        if getattr(move, "counts", 0) == view.hand.counts:
            scores[number] += 1000
    return scores


def _bid(view: View) -> Bid:
    [odds] = score(describe(view, [PASS]), _unpack(weights.BIDDING))
    chance = 0.5 + 0.5 * math.tanh(odds / 2)
    bold = (bid for bid, needed in _NEEDS.items() if chance >= needed and bid in view.legal_actions)
    return next(bold, Bid.DECLINE)


@functools.cache
def _unpack(text: str) -> "array[float]":
    return array("f", [int(word) / weights.SCALE for word in text.split()])
