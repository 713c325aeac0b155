"""Who takes the pot."""

from collections.abc import Iterable

import attrs

from cardwise.cards import CardsLike, check_one_deck
from cardwise.errors import InvalidHandError
from cardwise.holdem._cards import check_hole, list_players, parse
from cardwise.holdem._classify import classify
from cardwise.holdem._combo import Combo

MOST_PLAYERS = 23  # all that one deck can seat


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


def showdown(players: Iterable[CardsLike], board: CardsLike | None = None) -> Showdown:
    """Compare the hands of one deal.

    With a board, each player has two cards. A board of three or four cards shows who is ahead so
    far. Without a board, each player has five to seven cards of their own.

    Raises:
        InvalidHandError: If a card is in two places, or there is a wrong number of cards.

    >>> result = holdem.showdown(["As Ks", "Qd Qc"], board="2s 7s 9s Jh 3d")
    >>> result.winners, [str(combo) for combo in result.combos]
    ((0,), ['flush, ace high', 'pair of queens'])
    """
    hands = [parse(cards) for cards in list_players(players, 1, MOST_PLAYERS)]
    shared = parse("" if board is None else board)
    check_one_deck(shared, *hands)
    if shared or len(hands[0]) == 2:
        if not 3 <= len(shared) <= 5:
            raise InvalidHandError(f"a showdown needs a board of 3 to 5 cards, not {len(shared)}")
        for hand in hands:
            check_hole(hand)
    combos = tuple([classify(hand, shared) for hand in hands])
    best = max([combo.strength for combo in combos])
    return Showdown(tuple([i for i, combo in enumerate(combos) if combo.strength == best]), combos)
