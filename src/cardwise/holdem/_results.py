"""What a showdown and an equity calculation return."""

import attrs

from cardwise.holdem._combo import Combo


@attrs.frozen
class Showdown:
    """The result of :func:`showdown`. Players are numbered from 0, in the order given."""

    winners: tuple[int, ...]
    """The players who have the best combo. Several split the pot."""
    combos: tuple[Combo, ...]
    """What each player has."""

    @property
    def shares(self) -> tuple[float, ...]:
        """Each player's part of the pot.

        >>> holdem.showdown(["2c 3d", "4c 2d"], board="As Ks Qh Jd Tc").shares
        (0.5, 0.5)
        """
        share = 1 / len(self.winners)
        return tuple(share if seat in self.winners else 0.0 for seat in range(len(self.combos)))


@attrs.frozen
class Equity:
    """The result of :func:`equity`. Each tuple has an entry for each player, in the order given.

    >>> result = holdem.equity(["As Ks", "Qd Qc"])
    >>> round(result.wins[0] * result.deals), round(result.ties[0] * result.deals)
    (787966, 6732)
    """

    shares: tuple[float, ...]
    """The expected part of the pot, with ties shared. The shares sum to 1."""
    wins: tuple[float, ...]
    """The chance of winning the whole pot."""
    ties: tuple[float, ...]
    """The chance of splitting the pot."""
    exact: bool
    """Whether every deal was counted. If not, the figures are estimates."""
    deals: int
    """How many deals were counted or sampled."""
    standard_errors: tuple[float, ...]
    """The standard error of each share, which is 0 if exact."""
    seed: int | None
    """The seed that repeats the sampling, or ``None`` if exact."""
