"""Ranks, cards, hands and decks."""

import copy
import itertools
import pickle
import random
from collections import Counter

import attrs
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardwise
from cardwise import Card, Deck, Hand, InvalidHandError, ParseError, Rank, SettingError, Suit
from cardwise.cards import RANKS, SUITS, as_hand, check_one_deck

FEW = [Card(rank, suit) for rank in (Rank.THREE, Rank.TWO) for suit in (*SUITS, None, None)]
FEW.append(Card(Rank.BIG_JOKER))
quick = settings(derandomize=True, deadline=None, max_examples=150)
VALUES = [
    Card(Rank.TEN, Suit.CLUBS),
    Card(Rank.BIG_JOKER),
    Hand(),
    Hand("3" * 20),
    Hand("As As") + "K B",
    Deck("As 2h R"),
]


def card_lists(size):
    return st.lists(st.sampled_from(FEW), max_size=size)


@pytest.mark.parametrize("value", VALUES, ids=repr)
def test_values(value):
    read = Card.parse if isinstance(value, Card) else type(value)
    copies = [
        eval(repr(value), vars(cardwise)),
        read(str(value)),
        pickle.loads(pickle.dumps(value)),
        copy.deepcopy(value),
        attrs.evolve(value),
    ]
    assert all(other == value and hash(other) == hash(value) for other in copies)
    assert [other for other in VALUES if other == value] == [value]
    for name in ("rank", "cards", "counts", "mask"):
        with pytest.raises(AttributeError):
            setattr(value, name, 0)


def test_packing_order():
    assert "".join(rank.letter for rank in RANKS) == "3456789TJQKA2BR"
    assert "".join(suit.symbol for suit in SUITS) == "♥♠♦♣"
    assert [card.index for card in Deck.with_jokers()] == list(range(54))
    assert [Hand(card).mask for card in Deck.with_jokers()] == [1 << i for i in range(54)]
    assert Card(Rank.ACE).index is None
    with pytest.raises(TypeError):
        sorted(RANKS)


def test_bad_cards():
    with pytest.raises(InvalidHandError, match="joker has no suit"):
        Card(Rank.BIG_JOKER, Suit.CLUBS)
    with pytest.raises(ParseError, match=r"Card\.parse"):
        Card("A", "s")
    for text in ("", "As Kd", None):
        with pytest.raises(ParseError):
            Card.parse(text)


def test_counts_saturate_without_losing_cards():
    hand = Hand("3" * 40 + "4")
    assert (hand.counts, len(hand), hand.count("3")) == (0x1F, 41, 40)
    assert hand != Hand("3" * 39 + "4")
    assert (hand - "3" * 38).counts == 0x12


def test_packed_forms():
    rng = random.Random(1)
    for _ in range(200):
        mask, counts = rng.getrandbits(54), rng.getrandbits(60)
        assert Hand.from_mask(mask) == Hand(c for c in Deck.with_jokers() if mask >> c.index & 1)
        assert Hand.from_mask(mask).mask == mask
        ranks = [rank for i, rank in enumerate(RANKS) for _ in range(counts >> 4 * i & 15)]
        assert Hand.from_counts(counts) == Hand(ranks)
        assert Hand(ranks).counts == counts
    for bad in (-1, 1 << 60, "3", None):
        for build in (Hand.from_counts, Hand.from_mask):
            with pytest.raises(SettingError):
                build(bad)


def test_notebook_view():
    assert Hand("Th Th R")._repr_html_().count(">10♥</span>") == 2
    assert Hand()._repr_html_() == "no cards"


def test_as_hand_keeps_a_hand():
    hand = Hand("3")
    assert as_hand(hand) is hand


def matches(first, second):
    return first.rank is second.rank and (first == second or not first.suit or not second.suit)


def can_match(wanted, held):
    orders = itertools.permutations(held, len(wanted))
    return any(all(map(matches, wanted, order)) for order in orders)


@settings(quick, max_examples=300)
@given(card_lists(6), card_lists(3))
def test_matching_agrees_with_trying_every_way(held, wanted):
    hand, expected = Hand(held), can_match(wanted, held)
    assert (Hand(wanted) <= hand) == (hand >= wanted) == (wanted in hand) == expected
    if expected:
        picked = hand.pick(wanted)
        assert len(picked) == len(wanted)
        assert can_match(wanted, list(picked))
        assert Counter(hand - wanted) + Counter(picked) == Counter(held)
    else:
        with pytest.raises(InvalidHandError, match="the hand has"):
            hand - wanted


@quick
@given(card_lists(30), card_lists(30))
def test_sum(first, second):
    total = Hand(first) + second
    assert Counter(total) == Counter(first + second)
    assert total.count_ranks() == Counter(card.rank for card in first + second)
    assert Hand(str(total)) == total


def test_pick_prefers_exact_cards():
    assert (Hand("3h 3s") + "3").pick(["3h", "3"]) == Hand("3h") + "3"
    assert Hand("3h 3s 3d").pick(["3", "3h"]) == Hand("3h 3s")


@pytest.mark.parametrize(
    ("held", "wanted", "message"),
    [
        ("33", "333", "has two 3s, but needs three"),
        ("7s", "7h", "has no 7♥, but needs one"),
        ("3", "R", "has no big joker, but needs one"),
        ("3", "3h 3s", "has one 3, but needs two"),
        ("3h 3d 3?", "3s 3c", "too few cards without a suit"),
    ],
)
def test_missing_cards_are_named(held, wanted, message):
    with pytest.raises(InvalidHandError, match=message):
        Hand(held).pick(wanted)


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        (["33333", "4"], "five 3s"),
        (["3R", "4R"], "two big jokers"),
        (["BB"], "two small jokers"),
        (["7h 7d", "7h Ad"], "7♥ appears twice"),
        (["Ts Ts Ts"], "10♠ appears three times"),
        (["2h 2s 2d", "22"], "five 2s"),
        (["3" * 16], "16 3s"),
        (["4444"] * 4, "16 4s"),
    ],
)
def test_more_than_one_deck(hands, message):
    with pytest.raises(InvalidHandError, match=message):
        check_one_deck(*map(Hand, hands))


@quick
@given(card_lists(4), card_lists(4))
def test_one_deck_agrees_with_counting(first, second):
    cards = first + second
    once = Counter(card for card in cards if card.index is not None)
    ranks = Counter(card.rank for card in cards)
    expected = max(once.values(), default=0) <= 1 and max(ranks.values(), default=0) <= 4
    try:
        check_one_deck(Hand(first), Hand(second))
    except InvalidHandError:
        assert not expected
    else:
        assert expected


def test_a_seed_always_gives_the_same_deck():
    deck = Deck.with_jokers().shuffled(seed=7)
    assert deck.deal(17, 17, 17, 3)[3] == Hand("7s 8h 2d")
    assert deck == Deck.with_jokers().shuffled(rng=random.Random(7))
    assert deck != Deck.with_jokers().shuffled(seed=8)
    assert deck == Deck.with_jokers().shuffled(seed=np.int64(7))
    with pytest.raises(SettingError, match="0 or more"):
        deck.shuffled(seed=-7)


@pytest.mark.parametrize("rng", [None, random.SystemRandom()])
def test_unseeded_shuffles_differ_and_keep_the_cards(rng):
    first, second = (Deck.standard().shuffled(rng=rng) for _ in range(2))
    assert first != second
    assert Hand(first) == Hand.from_mask((1 << 52) - 1)


def test_shuffle_is_even():
    rng, deck = random.Random(3), Deck("3 4 5")
    orders = Counter(deck.shuffled(rng=rng) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_draw_and_deal():
    deck = Deck("As 2h Kd")
    assert deck.draw(2) == (deck.cards[:2], Deck("Kd"))
    assert ("A♠" in deck, "K" in deck, "Ah" in deck) == (True, True, False)
    assert deck.deal(1, 0, 2) == (Hand("As"), Hand(), Hand("2h Kd"))
    for call in (
        lambda: deck.draw(4),
        lambda: deck.draw(-1),
        lambda: deck.deal(1, 1),
        lambda: deck.deal(4, -1),
        lambda: deck.shuffled(1, rng=random.Random()),
    ):
        with pytest.raises(SettingError):
            call()
