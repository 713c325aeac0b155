"""The calls made once for each hand. They are compiled, to cost little more than a call."""

from __future__ import annotations

from collections.abc import Iterable

import cython

from cardwise.cards import CardsLike, Hand
from cardwise.errors import InvalidHandError
from cardwise.holdem._cards import parse
from cardwise.holdem._combo import STRENGTHS, Combo

if not cython.compiled:
    from cardwise.cards._kernel.gather import pack
    from cardwise.cards._kernel.packed import Packed, freeze, from_mask, plus
    from cardwise.holdem._kernel.evaluator import best_mask, mask_strength
    from cardwise.holdem._kernel.masks import card_count, lowest_card

_combos: list[Combo | None] = [None] * (STRENGTHS + 1)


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
    held = _together(cards, board)
    strength = mask_strength(held.mask, held.size)
    if strength == 0:
        if isinstance(cards, Combo) and board is None:
            return cards
        raise _refusal(held)
    combo = _combos[strength]
    if combo is None:
        combo = _combos[strength] = Combo.from_strength(strength)
    return combo


def best_five(cards: CardsLike, board: CardsLike | None = None) -> Hand:
    """The five cards that make the combo. Among equal cards, it takes ♥ ♠ ♦ ♣ in that order.

    >>> holdem.best_five("9c Th Jh Qh Kh 2h 3h")
    Hand('3h Th Jh Qh Kh')
    """
    held = _together(cards, board)
    strength = mask_strength(held.mask, held.size)
    if strength == 0:
        raise _refusal(held)
    return freeze(from_mask(best_mask(held.mask, strength)), Hand)


def beats(first: CardsLike, second: CardsLike) -> bool:
    """Whether the first hand or combo is strictly better. The two may share cards, such as a board.

    >>> holdem.beats("2c 3d 4h 5s 6c", "Ac 2d 3h 4s 5c")
    True
    """
    return classify(first).strength > classify(second).strength


def index_rows(hands: Iterable[CardsLike]) -> tuple[bytearray, int, int]:
    """The card indexes of all the hands, the number of hands, and the size of each."""
    rows = bytearray()
    count, width = 0, 7  # so that no hands still make an array of hands
    for cards in hands:
        held = pack(cards)
        mask = held.mask
        if mask >> 52 or card_count(mask) != held.size:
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


def _together(cards: CardsLike, board: CardsLike | None) -> Packed:
    return pack(cards) if board is None else plus(pack(cards), pack(board))


def _refusal(cards: Packed) -> InvalidHandError:
    hand = parse(freeze(cards, Hand))  # names any card that is at fault
    return InvalidHandError(f"a hold'em hand has 5, 6 or 7 cards, not {len(hand)}")
