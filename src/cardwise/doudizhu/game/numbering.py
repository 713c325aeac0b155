"""A number for every action, in RLCard's order."""

import functools
import operator
from typing import SupportsIndex

from cardwise.cards import Deck, Rank
from cardwise.doudizhu.game.bidding import Bid
from cardwise.doudizhu.game.step import Action
from cardwise.doudizhu.moves import classify, combos, is_pass
from cardwise.doudizhu.play import PASS, MoveLike, Play
from cardwise.doudizhu.rules import Kind
from cardwise.errors import SettingError

ACTION_COUNT = 27_478  # RLCard's 27,472 and the six bids
_KIND_ORDER = {kind: number for number, kind in enumerate(Kind)}


def action_number(action: Bid | MoveLike) -> int:
    """RLCard's number for a play under the standard rules (0 to 27,470) or the pass (27,471).

    RLCard has no bidding, so the members of :class:`Bid` follow, in order. Text is never a bid.

    >>> doudizhu.action_number("333 4"), doudizhu.action_number("pass")
    (41, 27471)
    """
    if isinstance(action, Bid):
        return _numbers()[action]
    if action is PASS or is_pass(action):
        return _numbers()[PASS]
    number = _numbers().get(action) if isinstance(action, Play) else None
    return _numbers()[classify(action)] if number is None else number


def action_from_number(number: SupportsIndex) -> Action:
    """The action that :func:`action_number` gives this number.

    >>> str(doudizhu.action_from_number(27470)), doudizhu.action_from_number(27472)
    ('BR', Bid.CALL)
    """
    if not hasattr(number, "__index__") or not 0 <= operator.index(number) < ACTION_COUNT:
        raise SettingError(f"an action's number is from 0 to {ACTION_COUNT - 1}, not {number!r}")
    return _actions()[number]


@functools.cache
def _actions() -> tuple[Action, ...]:
    return (*sorted(combos(Deck.with_jokers()), key=_rlcard_order), PASS, *Bid)


@functools.cache
def _numbers() -> dict[Action, int]:
    return {action: number for number, action in enumerate(_actions())}


def _rlcard_order(play: Play) -> tuple[object, ...]:
    """By kind, length and rank, and then by the kickers from the lowest up."""
    ranks = [rank.position for rank in play.ranks]
    group: tuple[int, ...] = ()
    if play.kind is Kind.AIRPLANE_WITH_SOLOS:
        group = _kicker_group(ranks[len(ranks) // 4 * 3 :])
    # Within one body, all the cards in ascending order compare as its kickers do.
    return _KIND_ORDER[play.kind], len(ranks), ranks[0], group, sorted(ranks)


def _kicker_group(kickers: list[int]) -> tuple[int, ...]:
    """RLCard lists the solo kickers of long airplanes in groups. These are in descending order."""
    if len(kickers) > 3:
        return (kickers[0] < Rank.SMALL_JOKER.position,)  # with a joker, then without
    if len(kickers) == 3 and len(set(kickers)) < 3:
        return len(set(kickers)), kickers[1]  # all different; a trio; then by the pair among them
    return ()
