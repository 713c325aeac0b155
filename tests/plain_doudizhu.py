"""The rules and an unpruned minimax, slow and plain, sharing no code with the library.

Hands are sorted strings over RANKS. A rule setting is `(policy, frozenset of kinds off)`.
"""

from collections import Counter
from functools import cache
from itertools import groupby
from typing import NamedTuple

RANKS = "3456789TJQKA2BR"
STANDARD = ("standard", frozenset())
BARE = {1: "solo", 2: "pair", 3: "trio", 4: "bomb"}
CHAINS = {1: ("straight", 5), 2: ("pair chain", 3), 3: ("airplane", 2)}


class Play(NamedTuple):
    cards: str
    kind: str
    length: int
    rank: int


def tidy(cards):
    return "".join(sorted(cards, key=RANKS.index))


def without(hand, cards):
    for card in cards:
        hand = hand.replace(card, "", 1)
    return hand


def _solos_allowed(body, kickers, policy):
    if policy == "loose":
        return True
    if kickers["B"] and kickers["R"]:
        return False
    if policy == "strict":
        return max(kickers.values()) == 1
    lengthens = any(n == 3 and tidy(body + rank) in RANKS[:12] for rank, n in kickers.items())
    return max(kickers.values()) <= 3 and not lengthens


def _kinds(body, width, kickers, policy):
    """The kinds that this body makes with these kickers."""
    if not kickers:
        if len(body) == 1:
            yield BARE[width]
        elif width in CHAINS and len(body) >= CHAINS[width][1]:
            yield CHAINS[width][0]
        return
    if width == 3 and len(body) == 1:
        wanted, solos, pairs = 1, "trio with solo", "trio with pair"
    elif width == 3:
        wanted, solos, pairs = len(body), "airplane with solos", "airplane with pairs"
    elif width == 4 and len(body) == 1:
        wanted, solos, pairs = 2, "four with two solos", "four with two pairs"
    else:
        return
    if kickers.total() == wanted and _solos_allowed(body, kickers, policy):
        yield solos
    if list(kickers.values()) == [2] * wanted:
        yield pairs


@cache
def readings(cards, policy="standard"):
    if cards == "BR":
        return [Play(cards, "rocket", 1, 13)]
    tally, found = Counter(cards), []
    for first, width in tally.items():
        low = RANKS.index(first)
        for high in range(low + 1, max(12, low + 1) + 1):
            body = RANKS[low:high]
            if tally[body[-1]] != width:
                break
            kickers = Counter({rank: n for rank, n in tally.items() if rank not in body})
            kinds = _kinds(body, width, kickers, policy)
            found += [Play(cards, kind, len(body), low) for kind in kinds]
    return found if len(cards) <= 20 else []


@cache
def plays_in(hand, rules=STANDARD):
    parts = [""]
    for rank, group in groupby(hand):
        most = len(list(group))
        parts = [part + rank * n for part in parts for n in range(most + 1)]
    return [p for part in parts for p in readings(part, rules[0]) if p.kind not in rules[1]]


def beats(play, other):
    if (play.kind, play.length) == (other.kind, other.length):
        return play.rank > other.rank
    return play.kind == "rocket" or (play.kind == "bomb" and other.kind != "rocket")


@cache
def options(hand, table, rules):
    """What the hand may do; None is a pass."""
    if table is None:
        return plays_in(hand, rules)
    return [*(play for play in plays_in(hand, rules) if beats(play, table)), None]


@cache
def make(hand, play):
    """The cards kept, and the play as far as it matters on the table."""
    return without(hand, play.cards), play._replace(cards="")


def option_wins(hands, landlord, table, passes, rules, option, bar=0):
    rest = hands[0]
    if option is not None:
        (rest, table), passes = make(rest, option), 0
        if not rest:
            return True
    elif passes + 2 == len(hands):
        table, passes = None, 0
    else:
        passes += 1
    partner_is_next = landlord not in (0, 1)
    following = (*hands[1:], rest)
    landlord = (landlord - 1) % len(hands)
    return partner_is_next == wins(following, landlord, table, passes, rules, bar)


@cache
def wins(hands, landlord=0, table=None, passes=0, rules=STANDARD, bar=0):
    """Whether the side of hands[0], who is to act, wins.

    The first peasant may beat a partner's play under the rank `bar` with any of its shape.
    """
    if landlord == 2 and passes and table.rank < bar:
        table = table._replace(rank=-1)
    for option in options(hands[0], table, rules):
        if option_wins(hands, landlord, table, passes, rules, option, bar):
            return True
    return False


def setting(rules):
    """A library `Rules` as a rule setting."""
    return rules.kickers.value, frozenset(kind.value for kind in rules.off)


def plain(move):
    """A library move as an option."""
    if str(move) == "pass":
        return None
    if move.kind.value == "rocket":
        return readings("BR")[0]
    cards, top = tidy(rank.letter for rank in move.ranks), RANKS.index(move.ranks[0].letter)
    (play,) = (
        play
        for play in readings(cards, "loose")
        if play.kind == move.kind.value and play.rank + play.length - 1 == top
    )
    return play


def state(position):
    """A library `Position` as the arguments of `wins`."""
    hands = [tidy(card.rank.letter for card in hand) for hand in position.hands]
    turn, table = position.turn, position.to_beat and plain(position.to_beat)
    landlord = (position.landlord - turn) % len(hands)
    return (*hands[turn:], *hands[:turn]), landlord, table, position.passes, setting(position.rules)


def winning_options(position):
    hands, _, table, _, rules = arguments = state(position)
    return {option for option in options(hands[0], table, rules) if option_wins(*arguments, option)}


def forget():
    for function in wins, plays_in, options, make:
        function.cache_clear()
