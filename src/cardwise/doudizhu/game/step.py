"""Actions, and the steps of a game's history."""

from typing import TypeAlias

import attrs

from cardwise.cards import Hand, NamedEnum
from cardwise.doudizhu.game.bidding import Bid
from cardwise.doudizhu.play import Move, MoveLike, Play

Action: TypeAlias = Bid | Move
ActionLike: TypeAlias = Bid | MoveLike | int


class Phase(NamedEnum):
    """How far a game has come.

    >>> doudizhu.Game.deal(seed=7).phase
    Phase.BIDDING
    """

    BIDDING = "bidding"
    """There is no landlord yet."""
    PLAY = "play"
    """The landlord has the kitty."""
    OVER = "over"
    """No one may act."""


@attrs.frozen
class Step:
    """What one seat did. Its ``str`` is the action, with the exact cards.

    >>> step = doudizhu.Game.deal(seed=7, landlord=0).after("33").history[0]
    >>> step.seat, str(step.action), str(step)
    (0, '33', '3s 3c')
    """

    seat: int
    """Who acted."""
    action: Action
    """The bid, play or pass."""
    cards: Hand
    """The cards that left the hand; none for a bid or a pass."""

    def __str__(self) -> str:
        if not isinstance(self.action, Play):
            return str(self.action)
        body, plus, kickers = str(self.action).partition("+")  # where there are several readings
        return f"{self.cards.pick(body)} + {self.cards.pick(kickers)}" if plus else str(self.cards)
