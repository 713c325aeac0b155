"""Which cards hold'em has, and their order."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from cardwise.cards import SUITS, SYMBOLS, Card, CardsLike, Hand, Rank, as_hand, check_one_deck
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
        for rank, copies in hand.count_ranks().items():
            if rank.is_joker or copies > sum(hand.count(Card(rank, suit)) for suit in SUITS):
                raise _not_in_the_deck(rank)
        check_one_deck(hand)
    return hand


def _not_in_the_deck(rank: Rank) -> InvalidHandError:
    if rank.is_joker:
        problem = f"hold'em has no {rank.name.lower().replace('_', ' ')}"
    else:
        name = SYMBOLS.format(rank)
        problem = f"{name} has no suit, which hold'em needs, as in {name}♠ or {rank}s"
    return InvalidHandError(f"{problem}; for Dou Dizhu, use doudizhu.classify or --game doudizhu")


def sort_key(card: Card) -> tuple[int, ...]:
    """A key that sorts cards from the twos up to the aces, then by suit in the order ♥ ♠ ♦ ♣.

    >>> [str(card) for card in sorted(Hand("As 2d Kh"), key=holdem.sort_key)]
    ['2d', 'Kh', 'As']
    """
    if card.rank.is_joker:
        raise _not_in_the_deck(card.rank)
    return BY_HEIGHT.index(card.rank), card.suit.position if card.suit else 4


def check_hole(hand: Hand) -> None:
    if len(hand) != 2:
        shown = f": {SYMBOLS.format(hand)}" if hand else ""
        raise InvalidHandError(f"a player holds 2 cards, not {len(hand)}{shown}")


def check_list(hands: object) -> None:
    """Refuse one hand where several are wanted: it would be taken a card or a letter at a time."""
    if type(hands) is not list and (
        isinstance(hands, str | Hand) or not isinstance(hands, Iterable)
    ):
        raise SettingError('give a list of hands, as in ["As Ks", "Qd Qc"]')


def list_players(players: Iterable[_T], fewest: int, most: int) -> list[_T]:
    check_list(players)
    listed = list(islice(players, most + 1))
    if not fewest <= len(listed) <= most:
        count = len(listed) if len(listed) < fewest else "more"
        raise SettingError(f"there must be {fewest} to {most} players, not {count}")
    return listed
