import itertools
import pickle
import random
import subprocess
import sys

import pytest
import treys

from cardwise import Deck, Hand, InvalidHandError, Rank, RuleSet, SettingError, holdem
from cardwise.holdem import Combo, Kind, best_five, classify, showdown

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "hsdc"]
TREYS = treys.Evaluator()


def treys_strength(cards):
    return 7463 - TREYS.evaluate([treys.Card.new(card) for card in cards], [])


def cards_of(combo):
    suits = "hhhhh" if combo.kind in (Kind.FLUSH, Kind.STRAIGHT_FLUSH) else "hsdch"
    return [f"{rank}{suit}" for rank, suit in zip(combo.ranks, suits, strict=True)]


def test_every_strength_agrees_with_treys():
    for strength in range(1, 7463):
        combo = Combo.from_strength(strength)
        cards = cards_of(combo)
        assert treys_strength(cards) == strength == combo.strength
        assert classify(cards) is combo


@pytest.mark.parametrize("size", [5, 6, 7])
def test_random_hands_agree_with_treys_and_their_best_five(size):
    rng = random.Random(size)
    for deck in [DECK, DECK[-24:], DECK[::2]] * 500:  # short decks are rich in strong hands
        cards = rng.sample(deck, size)
        combo = classify(" ".join(cards))
        five = best_five(cards[:2], cards[2:])
        assert combo.strength == treys_strength(cards)
        assert len(five) == 5
        assert five <= Hand(cards)
        assert classify(five) is combo is classify(cards[:2], board=cards[2:])


@pytest.mark.parametrize(
    ("cards", "description", "code"),
    [
        ("As Ks Qs Js Ts", "royal flush", 1),
        ("Ah 2h 3h 4h 5h", "straight flush, five high", 1),
        ("9 S\n5 S\n6 S\n7 S\n8 S", "straight flush, nine high", 1),
        ("9h 9d 9s 9c Kd", "four of a kind, nines", 2),
        ("Kh Kd Ks 4c 4d 4h", "full house, kings over fours", 3),
        ("9c Th Jh Qh Kh 2h 3h", "flush, king high", 4),
        ("4 H\n5 S\n6 C\n7 D\n8 D", "straight, eight high", 5),
        ("Ac 2d 3h 4s 5c", "straight, five high", 5),
        ("2c 2d 2h 4s 5c", "three of a kind, twos", 6),
        ("4d 4h 7d 7s 8s 8c 5h", "two pair, eights and sevens, five kicker", 0),
        ("2d 6s 6c 3d 10c", "pair of sixes", 0),
        ("Qc Kd Ah 2s 3c", "high card, ace", 0),
    ],
)
def test_descriptions_and_codes(cards, description, code):
    combo = classify(cards)
    assert (str(combo), combo.description, combo.kind.code) == (description, description, code)


@pytest.mark.parametrize("call", [classify, best_five])
@pytest.mark.parametrize(
    ("cards", "board", "message"),
    [
        ("333 4", None, r"doudizhu\.classify"),
        ("As 8s Ac Kd Ks 8s 3s", None, "8♠"),
        ("As Ks", "As 2d 3d 4d", "A♠ appears twice"),
        ("As Ks Qs Js Ts R", None, "big joker"),
        ("As Ks Qs Js Ts", "9", "9 has no suit"),
        ("As Ks Qs Js", None, "not 4"),
        ("As Ks Qs", "Js Ts 9s 8s 7s", "not 8"),
        ("", None, "not 0"),
        (Deck.standard(), None, "not 52"),
    ],
)
def test_bad_hands(call, cards, board, message):
    with pytest.raises(InvalidHandError, match=message):
        call(cards, board)


def test_combos_are_ordered_values():
    wheel, six_high = classify("Ac 2d 3h 4s 5c"), classify("6c 2d 3h 4s 5c")
    assert wheel < six_high
    assert six_high > wheel
    assert wheel <= wheel <= six_high
    assert six_high >= wheel >= wheel
    assert wheel != six_high
    assert not wheel >= six_high
    for copy in eval(repr(wheel)), pickle.loads(pickle.dumps(wheel)):
        assert (copy, hash(copy), copy.strength) == (wheel, hash(wheel), wheel.strength)
    with pytest.raises(TypeError):
        assert wheel < 3


@pytest.mark.parametrize(
    ("kind", "ranks"),
    [(Kind.PAIR, "AKQJ9"), (Kind.PAIR, "KQJAA"), (Kind.FLUSH, "AKQJT"), (Kind.PAIR, "BB432")],
)
def test_an_impossible_combo_is_refused(kind, ranks):
    with pytest.raises(InvalidHandError):
        Combo(kind, map(Rank, ranks))


@pytest.mark.parametrize("strength", [0, -1, 7463, 2**80, 1.0, "1", None])
def test_an_impossible_strength_is_refused(strength):
    with pytest.raises(SettingError):
        Combo.from_strength(strength)


@pytest.mark.parametrize(
    ("players", "board", "winners"),
    [
        (["5d Ah", "Qc 7d"], "Qd Jd 9d Kc 6d", (1,)),
        (["2c 5d", "4c 6d"], "3h 7s 7h 7d 7c", (1,)),
        (["2c 3d", "4c 2d"], "As Ks Qh Jd Tc", (0, 1)),
        (["Ah 3d", "Kc 2d", "Ad 4c"], "As Ks Qh 9d 8c", (0, 2)),
        (["As Ks", "Qd Qc"], "2s 7s 9h", (1,)),
        (["As Ks Qs Js Ts", "2c 2d 2h 2s 3c"], None, (0,)),
    ],
)
def test_showdown(players, board, winners):
    result = showdown(iter(players), board)
    assert result.winners == winners
    assert [result.shares[seat] for seat in winners] == [1 / len(winners)] * len(winners)
    assert sum(result.shares) == pytest.approx(1)


@pytest.mark.parametrize(
    ("players", "board", "error", "message"),
    [
        (["7h 7d", "7h Ad"], None, InvalidHandError, "7♥"),
        (["7h 7d", "8h Ad"], "Ad 2c 3c", InvalidHandError, "A♦"),
        (["7h 7d", "8h Ad"], None, InvalidHandError, "board"),
        (["7h 7d 7c 7s", "8h Ad"], "2c 3c 4c", InvalidHandError, "2 cards, not 4"),
        ("7h 7d", "2c 3c 4c", SettingError, "list"),
        ([], "2c 3c 4c", SettingError, "not 0"),
        (itertools.repeat("7h 7d"), "2c 3c 4c", SettingError, "1 to 23"),
    ],
)
def test_bad_showdowns(players, board, error, message):
    with pytest.raises(error, match=message):
        showdown(players, board)


def test_the_module_is_a_rule_set():
    flush = classify("2h 5h 9h Jh Ah")
    assert isinstance(holdem, RuleSet)
    assert holdem.beats(flush, "2c 3d 4h 5s 6c")
    assert not holdem.beats("2s 5s 9s Js As", flush)
    assert list(map(str, sorted(Hand(DECK), key=holdem.sort_key))) == DECK


def test_the_first_calls_may_come_from_several_threads():
    program = """
from concurrent.futures import ThreadPoolExecutor
from cardwise import holdem
with ThreadPoolExecutor(8) as pool:
    print({combo.strength for combo in pool.map(holdem.classify, ["As Ks Qs Js Ts 2d 2c"] * 64)})
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "{7462}"
