"""Plays that need no search, because another play is at least as good.

All but one rest on raising. Among the cards that a play keeps, take a loose solo or pair, one that
is the whole of its rank and in no chain, and raise it to a higher rank. The hand can still make
every play that it could, with the raised cards standing in, and those beat more and are beaten
less. So it is no worse to spend the low cards and keep the high ones. There are two exceptions:

- A peasant's low card may be what lets the partner in. Cards are never raised to or past a rank
  that the partner holds.
- Raising onto a rank that the hand still holds may spoil a play with several kickers, or put a
  kicker on the rank of its body. That takes an airplane or four of a kind.
"""

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import (
        ONES,
        at_least,
        below,
        exactly,
        loose,
        lowest,
        rocket_in,
        starts,
        unit,
        up_to_top,
    )
    from cardwise.doudizhu._kernel.shapes import PAIR, body_of, kind_of, make_shape, rank_of


def shadow(ranks: int, walls: int) -> int:
    """The ranks that one of these can rise to without reaching a wall."""
    clear = (ONES & ~walls) * 15
    seeds = ranks << 4 & clear
    return ((clear + seeds) ^ clear | seeds) & clear & ONES  # each seed carries up to a wall


def can_receive(hand: int, width: int) -> int:
    """The ranks to which a set of this width may be raised, once one like it is played there."""
    if at_least(hand, 4) | starts(hand, 3, 2):
        return exactly(hand, width) & ~rocket_in(hand)
    return ONES


def is_needless(hand: int, cards: int, shape: int, table: int, others: int, partner: int) -> bool:
    """Whether another play is at least as good. `others` and `partner` are the ranks they hold."""
    if kind_of(shape) <= PAIR:
        return has_better_set(hand, cards, shape, rank_of(table) + 1 if table else 0, others)
    kickers = cards - body_of(shape)
    return kickers != 0 and has_better_kicker(hand, cards, kickers, partner)


def has_better_set(hand: int, cards: int, shape: int, floor: int, others: int) -> bool:
    """Whether a lower solo or pair, from `floor` up, is as good as this one.

    With no other player's card in the way, the lower set is just as hard to beat.
    """
    width, rank = kind_of(shape), rank_of(shape)
    near = (
        at_least(hand, 1)
        & below(rank)
        & ~below(floor)
        & ~(up_to_top(others & below(rank + 1)) >> 4)
    )
    if not near:
        return False
    if near & exactly(hand, width) & loose(hand - cards) and can_receive(hand, width) & unit(rank):
        return True
    # Two loose pairs that no one else's card tells apart are alike, whichever is split.
    twins = loose(hand) & exactly(hand, 2) & ~others
    return width == 1 and twins & unit(rank) != 0 and twins & near != 0


def has_better_kicker(hand: int, cards: int, kickers: int, partner: int) -> bool:
    """Kickers beat nothing, so only the cards kept count."""
    unused = loose(hand - cards) & ~at_least(cards, 1)
    for width in range(1, 3):
        targets = exactly(kickers, width) & can_receive(hand, width)
        if targets & shadow(unused & exactly(hand, width), partner):
            return True
    return False


def in_reach(hand: int, shape: int, partner: int, answer: int) -> int:
    """The ranks that a losing solo or pair might refute too. `answer` is the foes' lowest to it.

    The same answers fit any higher set below that, and then they face a worse hand.
    """
    width, source = kind_of(shape), unit(rank_of(shape))
    ranks = shadow(source & exactly(hand, width), partner)
    return ranks & below(answer) & can_receive(hand, width)


def is_refuted(hand: int, cards: int, shape: int, partner: int, answers: int) -> bool:
    """Whether a solo or pair loses since a lower one did. `answers` has a digit for each rank."""
    width, rank = kind_of(shape), rank_of(shape)
    if width > PAIR:
        return False
    sources = loose(hand - cards) & exactly(hand, width) & below(rank)
    while sources:
        low = lowest(sources)
        sources &= sources - 1
        lost = make_shape(width, 1, low)
        if in_reach(hand, lost, partner, answers >> 4 * low & 15) & unit(rank):
            return True
    return False
