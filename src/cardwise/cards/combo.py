"""What a game makes of some cards."""

import enum

import attrs

from cardwise.cards.card import Rank


@attrs.frozen(order=False)  # the default, but mypy assumes otherwise
class Combo:
    """A kind and its ranks. Each game has a subclass that narrows ``kind``.

    A combo is taken wherever cards are, and stands for its ranks without suits.
    """

    kind: enum.Enum
    """What the game calls these cards."""
    ranks: tuple[Rank, ...]
    """One entry for each card, the most significant first."""

    @property
    def description(self) -> str:
        """The kind and the ranks in words, unless the game has a better way to say them.

        >>> Combo(arrangement.Kind.PAIR, (Rank.KING, Rank.KING)).description
        'pair: K K'
        """
        kind = self.kind.name.lower().replace("_", " ")
        return f"{kind}: {' '.join([rank.letter for rank in self.ranks])}"
