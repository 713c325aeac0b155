"""The two ways to choose a landlord."""

import functools
from typing import NamedTuple

from cardwise.cards import NamedEnum
from cardwise.doudizhu.moves import is_pass, plain_word
from cardwise.errors import IllegalMoveError, Reason, SettingError


class Bidding(NamedEnum):
    """How the landlord is chosen. Wherever one goes in, so does its value.

    >>> doudizhu.Bidding("points")
    Bidding.POINTS
    """

    CALL_AND_ROB = "call-and-rob"
    """One player calls (叫地主), and each rob (抢地主) doubles the stake."""
    POINTS = "points"
    """Each player may bid once (叫分), and the highest bid is the stake."""

    def __str__(self) -> str:
        return self.value


class Bid(NamedEnum):
    """An action during the bidding. Its ``str`` reads back, as do 不叫, 叫地主, 抢地主 and 2分.

    >>> doudizhu.Game.deal(seed=7).legal_actions
    (Bid.CALL, Bid.DECLINE)
    """

    CALL = "call"
    """Be the first to ask to be landlord."""
    ROB = "rob"
    """Take the place of the last to call or rob, and double the stake."""
    ONE = "1"
    """Bid one point."""
    TWO = "2"
    """Bid two points."""
    THREE = "3"
    """Bid three points, which ends the bidding."""
    DECLINE = "decline"
    """Make no bid. ``pass`` means this too."""

    def __str__(self) -> str:
        return self.value


POINTS = (Bid.ONE, Bid.TWO, Bid.THREE)
_SPELLINGS = {
    Bid.CALL: "call 叫 叫地主",
    Bid.ROB: "rob 抢 搶 抢地主 搶地主",
    Bid.ONE: "1 1分 一分",
    Bid.TWO: "2 2分 二分 两分 兩分",
    Bid.THREE: "3 3分 三分",
    Bid.DECLINE: "decline 0 不叫 不抢 不搶",
}
_WORDS = {word: bid for bid, words in _SPELLINGS.items() for word in words.split()}


class Auction(NamedTuple):
    """Where the bidding stands. It is over when nothing is `legal`."""

    bids: tuple[Bid, ...]
    turn: int
    legal: tuple[Bid, ...]
    leader: int | None
    stake: int


@functools.cache
def auction_after(bidding: Bidding, first: int, bids: tuple[Bid, ...]) -> Auction:
    """The state after these legal bids."""
    offers = [number for number, bid in enumerate(bids) if bid is not Bid.DECLINE]
    seats = [(first + number) % 3 for number in range(3)]
    if bidding is Bidding.POINTS:
        stake = int(bids[offers[-1]].value) if offers else 0
        raises: tuple[Bid, ...] = POINTS[stake:]
    else:
        stake = 2 ** (len(offers) - 1) if offers else 0
        raises = (Bid.ROB,) if offers else (Bid.CALL,)
        if len(offers) > 1:  # the caller gets one last chance
            seats.append(seats[offers[0]])
    leader = seats[offers[-1]] if offers else None
    if len(bids) == len(seats) or not raises:
        return Auction(bids, first if leader is None else leader, (), leader, stake)
    return Auction(bids, seats[len(bids)], (*raises, Bid.DECLINE), leader, stake)


def read_bidding(bidding: Bidding | str) -> Bidding:
    if isinstance(bidding, Bidding):
        return bidding
    try:
        return Bidding("-".join(str(bidding).lower().replace("_", " ").split()))
    except ValueError:
        raise SettingError(f"no bidding named {bidding!r}: use call-and-rob or points") from None


def check_bid(action: object, auction: Auction) -> Bid:
    """Read a bid, and raise IllegalMoveError unless it may be made now."""
    bid = Bid.DECLINE if is_pass(action) else _named(action)
    if bid is not None and bid in auction.legal:
        return bid
    *raises, last = auction.legal
    choices = f"{', '.join(map(str, raises))} or {last}"
    if bid in POINTS and Bid.THREE in raises:
        message = f"a bid of {bid} is too low after {auction.stake}: choose {choices}"
        raise IllegalMoveError(message, Reason.TOO_LOW)
    raise IllegalMoveError(f"that is no bid here: choose {choices}", Reason.WRONG_KIND)


def refuse_late_bid(action: object) -> None:
    """Raise if this is a bid. Once play has begun, a digit is a card."""
    if isinstance(action, Bid) or (_named(action) and not plain_word(str(action)).isdigit()):
        raise IllegalMoveError("the bidding is over: play cards or pass", Reason.WRONG_KIND)


def _named(action: object) -> Bid | None:
    if isinstance(action, str):
        return _WORDS.get(plain_word(action))
    if type(action) is int and 0 <= action <= 3:
        return _WORDS[str(action)]
    return action if isinstance(action, Bid) else None
