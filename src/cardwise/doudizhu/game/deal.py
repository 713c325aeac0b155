"""What is fixed before anyone acts: the cards, who starts, and the rules."""

import operator
import random
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from cardwise.cards import Card, CardsLike, Deck, Hand, as_hand, check_one_deck
from cardwise.doudizhu.game.bidding import Bidding, read_bidding
from cardwise.doudizhu.game.shuffle import deal_cards
from cardwise.doudizhu.moves import rules_word
from cardwise.doudizhu.rules import Rules
from cardwise.errors import InvalidHandError, SettingError

HAND_SIZE, KITTY_SIZE = 17, 3
SEED_BITS = 256
_DECK = Deck.with_jokers().cards


class Table(NamedTuple):
    """The settings, which last from one deal to the next."""

    rules: Rules
    bidding: Bidding
    first: int | None
    landlord: int | None
    seed: int | None


class Deal(NamedTuple):
    table: Table
    hands: tuple[Hand, ...]
    kitty: Hand
    face_up: Card | None
    redeals: int
    first: int  # the seat that acts first


def set_table(
    rules: Rules, bidding: Bidding | str, first: int | None, landlord: int | None, seed: int | None
) -> Table:
    """Check the settings."""
    rules_word(rules)
    if first is not None and landlord is not None:
        raise SettingError("give first or landlord, not both: naming a landlord skips the bidding")
    seed = None if seed is None else check_seed(seed)
    first = None if first is None else check_seat(first, "first")
    landlord = None if landlord is None else check_seat(landlord, "landlord")
    return Table(rules, read_bidding(bidding), first, landlord, seed)


def check_seat(seat: object, name: str = "seat") -> int:
    if seat not in (0, 1, 2):
        raise SettingError(f"{name} must be 0, 1 or 2, not {seat!r}")
    return (0, 1, 2).index(seat)


def check_seed(seed: object) -> int:
    if not hasattr(seed, "__index__") or operator.index(seed) >> SEED_BITS:
        raise SettingError(f"seed must be a whole number from 0 to 2**{SEED_BITS} - 1")
    return operator.index(seed)


def secret_seed() -> int:
    """Too long for a player to find by trying seeds until their own hand comes up."""
    return random.SystemRandom().getrandbits(128)


def shuffled_deal(table: Table, redeals: int) -> Deal:
    """The first deal is that of a deck shuffled with the same seed."""
    rng = random.Random(f"{table.seed}/{redeals}" if redeals else table.seed)
    hands, shown, first = deal_cards(rng.random)
    if table.first is None and table.landlord is None:
        return Deal(table, hands[:3], hands[3], _DECK[shown], redeals, first)
    return Deal(table, hands[:3], hands[3], None, redeals, table.first or table.landlord or 0)


def given_deal(table: Table, hands: Iterable[CardsLike], kitty: CardsLike | None) -> Deal:
    """Check that these are the 54 cards, rightly shared out."""
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise SettingError("give a list of three hands")
    held = [as_hand(hand) for hand in islice(hands, 4)]
    if len(held) != 3:
        count = len(held) if len(held) < 3 else "more"
        raise InvalidHandError(f"a game has three hands, not {count}")
    extra = None if kitty is None else as_hand(kitty)
    if table.landlord is not None and len(held[table.landlord]) == HAND_SIZE + KITTY_SIZE:
        if extra is None:
            raise SettingError("a landlord with 20 cards needs the kitty: the three that all saw")
        held[table.landlord] -= extra
    for seat, hand in enumerate(held):
        if len(hand) != HAND_SIZE:
            raise InvalidHandError(f"hand {seat} has {len(hand)} cards, but each is dealt 17")
    first = table.first or table.landlord or 0
    return Deal(table, tuple(held), _check_kitty(held, extra), None, 0, first)


def _check_kitty(hands: list[Hand], kitty: Hand | None) -> Hand:
    check_one_deck(*hands)
    dealt, deck = sum(hands, Hand()), Hand(_DECK)
    if not any(card.suit for card in dealt):
        deck = Hand.from_counts(deck.counts)
    if kitty is None:
        kitty = deck - dealt
    if len(kitty) != KITTY_SIZE:
        raise InvalidHandError(f"the kitty has {len(kitty)} cards, but it is dealt 3")
    check_one_deck(dealt, kitty)
    if dealt + kitty != deck:  # suits in some hands only would tell whose the unseen cards are
        raise InvalidHandError("some cards have suits and some do not; give every suit or none")
    return kitty
