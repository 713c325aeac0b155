"""Three-card poker, as a rule module for cardwise."""

import attrs

import cardwise
from cardwise import Card, CardsLike, Hand, InvalidHandError, Rank
from cardwise.cards import NamedEnum, as_hand, check_one_deck

ORDER = "23456789TJQKA"


class Kind(NamedEnum):
    HIGH_CARD = 1
    PAIR = 2
    FLUSH = 3
    STRAIGHT = 4
    THREE_OF_A_KIND = 5
    STRAIGHT_FLUSH = 6


@attrs.frozen
class Combo(cardwise.Combo):
    kind: Kind
    ranks: tuple[Rank, ...]


def parse(cards: CardsLike) -> Hand:
    hand = as_hand(cards)
    check_one_deck(hand)
    if len(hand) != 3 or not all(card.suit for card in hand):
        raise InvalidHandError("three-card poker takes three cards with suits, such as As Kd 7h")
    return hand


def classify(cards: CardsLike) -> Combo:
    hand = parse(cards)
    counts = hand.count_ranks()
    ranks = sorted((card.rank for card in hand), key=lambda r: (-counts[r], -_height(r)))
    if len(counts) < 3:
        return Combo(Kind.PAIR if len(counts) == 2 else Kind.THREE_OF_A_KIND, tuple(ranks))
    flush = len({card.suit for card in hand}) == 1
    if ranks == [Rank.ACE, Rank.THREE, Rank.TWO]:
        ranks = [Rank.THREE, Rank.TWO, Rank.ACE]  # the lowest straight
    elif _height(ranks[0]) - _height(ranks[2]) > 2:
        return Combo(Kind.FLUSH if flush else Kind.HIGH_CARD, tuple(ranks))
    return Combo(Kind.STRAIGHT_FLUSH if flush else Kind.STRAIGHT, tuple(ranks))


def beats(first: CardsLike, second: CardsLike) -> bool:
    return _strength(first) > _strength(second)


def sort_key(card: Card) -> tuple[int, ...]:
    return _height(card.rank), card.suit.position if card.suit else 4


def _height(rank: Rank) -> int:
    return ORDER.index(rank.letter)


def _strength(cards: CardsLike) -> tuple[int, ...]:
    # A combo has lost its suits, so it cannot be classified again.
    combo = cards if isinstance(cards, Combo) else classify(cards)
    return combo.kind.value, *map(_height, combo.ranks)
