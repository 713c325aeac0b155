"""What it takes to sit at the table."""

from typing import Protocol

from cardwise.doudizhu.game.step import ActionLike
from cardwise.doudizhu.game.view import View


class Player(Protocol):
    """Anything that chooses actions from a :class:`View`.

    >>> class Hasty:
    ...     def act(self, view):
    ...         return view.legal_actions[0]
    >>> doudizhu.Game.deal(seed=7).play_out([Hasty()] * 3).stake
    8
    """

    def act(self, view: View, /) -> ActionLike:
        """Choose one of ``view.legal_actions``, or anything that :meth:`Game.after` reads."""
