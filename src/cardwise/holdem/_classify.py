"""The calls made once for each hand. They are compiled, to cost little more than a call."""

from __future__ import annotations

from collections.abc import Iterable

import cython

from cardwise.cards import CardsLike, Hand
from cardwise.errors import InvalidHandError
from cardwise.holdem._cards import check_hole, list_players, parse
from cardwise.holdem._combo import STRENGTHS, Combo
from cardwise.holdem._results import Showdown

if not cython.compiled:
    from cardwise.cards._kernel.gather import pack
    from cardwise.cards._kernel.packed import Packed, freeze, from_mask, plus
    from cardwise.holdem._kernel.evaluator import best_mask, mask_strength
    from cardwise.holdem._kernel.masks import card_count, lowest_card

_MOST_PLAYERS = 23  # all that one deck can seat
_combos: list[Combo | None] = [None] * (STRENGTHS + 1)
_no_cards = Hand()


def classify(cards: CardsLike, board: CardsLike | None = None) -> Combo:
    """The best combo in five, six or seven cards, counting those of the board.

    Raises:
        InvalidHandError: For a wrong number of cards, a repeated card, a joker, or a card
            without a suit.

    >>> combo = classify("A♠ K♠", board="Q♠ J♠ 10♠ 2♦ 2♣")
    >>> combo.kind, str(combo)
    (Kind.STRAIGHT_FLUSH, 'royal flush')
    >>> combo > classify("9h 9d 9s 9c Kd")
    True
    """
    held = pack(cards)
    shared = _no_cards if board is None else pack(board)
    strength = mask_strength(held.mask | shared.mask, held.size + shared.size)
    if strength == 0:
        if isinstance(cards, Combo) and board is None:
            return cards
        raise _refusal(held, shared)
    return _combo(strength)


def best_five(cards: CardsLike, board: CardsLike | None = None) -> Hand:
    """The five cards that make the combo. Among equal cards, it takes ♥ ♠ ♦ ♣ in that order.

    >>> holdem.best_five("9c Th Jh Qh Kh 2h 3h")
    Hand('3h Th Jh Qh Kh')
    """
    held = pack(cards)
    shared = _no_cards if board is None else pack(board)
    mask = held.mask | shared.mask
    strength = mask_strength(mask, held.size + shared.size)
    if strength == 0:
        raise _refusal(held, shared)
    return freeze(from_mask(best_mask(mask, strength)), Hand)


def beats(first: CardsLike, second: CardsLike) -> bool:
    """Whether the first hand or combo is strictly better. The two may share cards, such as a board.

    >>> holdem.beats("2c 3d 4h 5s 6c", "Ac 2d 3h 4s 5c")
    True
    """
    return classify(first).strength > classify(second).strength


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
    hands = [pack(cards) for cards in list_players(players, 1, _MOST_PLAYERS)]
    shared = _no_cards if board is None else pack(board)
    _check_deal(hands, shared)
    combos = []
    winners: list[int] = []
    best = 0
    for seat, held in enumerate(hands):
        strength = mask_strength(held.mask | shared.mask, held.size + shared.size)
        if strength == 0:
            raise _refusal(held, shared)
        combos.append(_combo(strength))
        if strength > best:
            best, winners = strength, []
        if strength == best:
            winners.append(seat)
    return Showdown(tuple(winners), tuple(combos))


def _check_deal(hands: list[Packed], shared: Packed) -> None:
    mask, size = shared.mask, shared.size
    for held in hands:
        mask, size = mask | held.mask, size + held.size
    if not _are_distinct(mask, size):
        parse(sum([freeze(cards, Hand) for cards in hands], freeze(shared, Hand)))
    if shared.size or len(hands[0]) == 2:
        if not 3 <= shared.size <= 5:
            raise InvalidHandError(f"a showdown needs a board of 3 to 5 cards, not {shared.size}")
        for held in hands:
            if held.size != 2:
                check_hole(freeze(held, Hand))


def index_rows(hands: Iterable[CardsLike]) -> tuple[bytearray, int, int]:
    """The card indexes of all the hands, the number of hands, and the size of each."""
    rows = bytearray()
    count, width = 0, 7  # so that no hands still make an array of hands
    for cards in hands:
        held = pack(cards)
        mask = held.mask
        if not _are_distinct(mask, held.size):
            try:
                parse(freeze(held, Hand))
            except InvalidHandError as error:
                raise InvalidHandError(f"row {count}: {error}") from None
        if count and held.size != width:
            raise InvalidHandError(f"row {count} has {held.size} cards, but row 0 has {width}")
        count, width = count + 1, held.size
        while mask:
            rows.append(lowest_card(mask))
            mask &= mask - 1
    return rows, count, width


def _combo(strength: int) -> Combo:
    combo = _combos[strength]
    if combo is None:
        combo = _combos[strength] = Combo.from_strength(strength)
    return combo


def _are_distinct(mask: int, size: int) -> bool:
    """Whether so many cards are different cards of the 52. If not, ``parse`` says why."""
    return card_count(mask) == size


def _refusal(held: Packed, shared: Packed) -> InvalidHandError:
    hand = parse(freeze(plus(held, shared), Hand))  # names any card that is at fault
    return InvalidHandError(f"a hold'em hand has 5, 6 or 7 cards, not {len(hand)}")
