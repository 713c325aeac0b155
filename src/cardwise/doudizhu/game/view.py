"""What one seat knows."""

import json

import attrs

from cardwise.cards import Card, Hand
from cardwise.doudizhu.game.bidding import Bidding
from cardwise.doudizhu.game.record import steps_data
from cardwise.doudizhu.game.step import Action, Phase, Step
from cardwise.doudizhu.play import Play
from cardwise.doudizhu.rules import Rules, rules_data


@attrs.frozen(kw_only=True)
class View:
    """A game as one seat sees it, from :meth:`Game.view`. It has no link back to the game.

    Attributes that :class:`Game` also has mean the same here.

    >>> view = doudizhu.Game.deal(seed=7, landlord=0).after("33").view(1)
    >>> view.hand_sizes, len(view.unseen), view.unseen.count("3")
    ((18, 17, 17), 35, 1)
    """

    seat: int
    """Whose view it is."""
    hand: Hand
    """That seat's cards."""
    unseen: Hand
    """The card counter, which is every card that is neither in this hand nor played."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    kitty: Hand | None
    """The three extra cards, once the landlord has shown them."""
    legal_actions: tuple[Action, ...]
    """What this seat may do, which is nothing when it is another's turn."""
    phase: Phase
    """Bidding, play or over."""
    turn: int
    """The seat to act."""
    first: int
    """The seat that acted first in this deal."""
    face_up: Card | None
    """The card that was dealt face up, to `first`."""
    landlord: int | None
    """The landlord's seat, once the bidding is over."""
    to_beat: Play | None
    """The play on the table."""
    passes: int
    """How many have passed on that play."""
    history: tuple[Step, ...]
    """Every action of this deal."""
    redeals: int
    """How many deals were thrown in before this one."""
    stake: int
    """What the bidding has come to."""
    multiplier: int
    """What bombs, rockets and a spring multiply the stake by."""
    winners: tuple[int, ...]
    """The seats that have won."""
    scores: tuple[int, ...]
    """What each seat has won or lost."""
    rules: Rules
    """The rules of play."""
    bidding: Bidding
    """The style of bidding."""

    def to_json(self) -> str:
        """One JSON object with a key for each attribute; see :ref:`view-json`.

        >>> import json
        >>> json.loads(doudizhu.Game.deal(seed=7, first=0).view(0).to_json())["legal_actions"]
        ['call', 'decline']
        """
        data = attrs.asdict(self, recurse=False) | {
            "phase": self.phase.value,
            "history": steps_data(self.history),
            "rules": rules_data(self.rules),
        }
        return json.dumps(data, default=str)  # cards and actions go as their text
