"""Deals what `Deck.with_jokers().shuffled(rng=rng).deal(17, 17, 17, 3)` would, without the cards.

Compiled, since handling 54 objects would take a fifth of a random game.
"""

from __future__ import annotations

from collections.abc import Callable

import cython

from cardwise.cards import Hand

if not cython.compiled:
    from cardwise.cards._kernel.packed import freeze, from_mask


def deal_cards(draw: Callable[[], float]) -> tuple[tuple[Hand, ...], int, int]:
    """The three hands and the kitty; then the index of a random dealt card, and its seat."""
    if not cython.compiled:
        keys, masks = [0.0] * 54, [0] * 4
    for card in range(54):
        keys[card] = draw()
    shown_place, shown, bit = int(draw() * 51), 0, 1
    masks[0] = masks[1] = masks[2] = masks[3] = 0
    for card in range(54):
        place = 0  # in the deck, once it is sorted by key
        for other in range(card):
            place += keys[other] <= keys[card]
        for other in range(card + 1, 54):
            place += keys[other] < keys[card]
        masks[place // 17] |= bit << card
        if place == shown_place:
            shown = card
    hands = tuple([freeze(from_mask(masks[seat]), Hand) for seat in range(4)])
    return hands, shown, shown_place // 17
