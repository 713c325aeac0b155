"""Which cards hold'em has, and their order."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from cardwise.cards import SYMBOLS, Card, CardsLike, Hand, as_hand, check_one_deck
from cardwise.errors import InvalidHandError, SettingError
from cardwise.holdem._combo import BY_HEIGHT

_T = TypeVar("_T")


def parse(cards: CardsLike) -> Hand:
    """Read any number of hold'em cards.

    Raises:
        InvalidHandError: For a joker, a card without a suit, or a repeated card.

    >>> holdem.parse("A♠ 10♥")
    Hand('Th As')
    """
    hand = as_hand(cards)
    if hand.mask >> 52 or hand.mask.bit_count() != len(hand):
        for card in dict.fromkeys(hand):
            _check(card)
        check_one_deck(hand)
    return hand


def _check(card: Card) -> None:
    if card.rank.is_joker:
        name = card.rank.name.lower().replace("_", " ")
        raise InvalidHandError(
            f"hold'em has no {name}; for Dou Dizhu, use doudizhu.classify or --game doudizhu"
        )
    if card.suit is None:
        rank = SYMBOLS.format(card)
        raise InvalidHandError(
            f"{rank} has no suit, which hold'em needs, as in {rank}♠ or {card}s; "
            "for Dou Dizhu, use doudizhu.classify or --game doudizhu"
        )


def sort_key(card: Card) -> tuple[int, ...]:
    """A key that sorts cards from the twos up to the aces, then by suit in the order ♥ ♠ ♦ ♣.

    >>> [str(card) for card in sorted(Hand("As 2d Kh"), key=holdem.sort_key)]
    ['2d', 'Kh', 'As']
    """
    if card.rank.is_joker:
        _check(card)
    return BY_HEIGHT.index(card.rank), card.suit.position if card.suit else 4


def check_hole(hand: Hand) -> None:
    if len(hand) != 2:
        shown = f": {SYMBOLS.format(hand)}" if hand else ""
        raise InvalidHandError(f"a player holds 2 cards, not {len(hand)}{shown}")


def list_players(players: Iterable[_T], fewest: int, most: int) -> list[_T]:
    if isinstance(players, str | Hand) or not isinstance(players, Iterable):
        raise SettingError('give a list with an entry for each player, as in ["As Ks", "Qd Qc"]')
    listed = list(islice(players, most + 1))
    if not fewest <= len(listed) <= most:
        count = len(listed) if len(listed) < fewest else "more"
        raise SettingError(f"there must be {fewest} to {most} players, not {count}")
    return listed
