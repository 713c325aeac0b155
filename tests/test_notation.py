"""Reading and writing cards."""

import enum
import itertools
import pickle
import random
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwise import Card, Deck, Hand, InvalidHandError, ParseError, Rank
from cardwise.cards import (
    ASCII,
    CHINESE,
    DOUZERO,
    FACES,
    MAX_TEXT,
    RANKS,
    RLCARD,
    SUIT_FIRST,
    SUITS,
    SYMBOLS,
)
from cardwise.cards._kernel import spellings

LINES = (Path(__file__).parent / "data/notation.tsv").read_text(encoding="utf-8").splitlines()
ROWS = [
    (text.replace(r"\t", "\t").replace(r"\r", "\r").replace(r"\n", "\n"), expected)
    for text, expected in (line.split("\t") for line in LINES[3:])
]
CAUSES = {
    "X 2 2": "X is the small joker in some tools",
    "DX222": "X is the small joker in some tools",
    "Joker": "which joker",
    "王": "which joker",
    "1 3 4": "1 is an ace to some and a ten to others",
    "15 16 17": "tools number 2s and jokers differently",
    "[30, 20, 3]": "tools number 2s and jokers differently",
    "BJ 2 2": "standing alone is a joker in some tools",
    "3 3 3 D": "some cards have suits and some do not.*DouZero",
    "As Kx": "'x' at position 5",
    "3 20": "DouZero's jokers",
    "RJ 2 2": "standing alone is a joker in some tools",
    "3-7": "one hyphen may mean a straight",
}
ALL_CARDS = [Card(rank) for rank in RANKS] + [Card(r, s) for r in RANKS[:13] for s in SUITS]
card_lists = st.lists(st.sampled_from(ALL_CARDS), max_size=8)
quick = settings(derandomize=True, deadline=None, max_examples=100)


def spelled(cards):
    return " ".join(map(str, cards))


@pytest.mark.parametrize(("text", "expected"), ROWS)
def test_table(text, expected):
    if expected.startswith("error"):
        with pytest.raises(ParseError, match=CAUSES[text]):
            Hand(text)
    else:
        cards = expected.split() if " " in expected else expected
        assert Counter(map(str, Hand(text))) == Counter(cards)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ""),
        ("\ufeff 3\u00a04\u3000\r\n\r\n5 ", "3 4 5"),
        ("Ａｓ，１０ｈ", "As Th"),
        ("ｊｏｋｅｒ ＪＯＫＥＲ", "B R"),
        ("Red Joker", "R"),
        ("22 33", "2 2 3 3"),
        ("J20", "J 2 T"),
        ("300", "3 T T"),
        ("11h 12S ♦13", "Jh Qs Kd"),
        ("JB", "J B"),
        ("B J", "B J"),
        ("♥3♠4", "3h 4s"),
        ("3♥ ♠4", "3h 4s"),
        ("☽ ♥3", "B 3h"),
        ("As K?", "As K"),
        ("As-Ks", "As Ks"),
        ("3-3", "3 3"),
        ("3 - 5 - 7", "3 5 7"),
        ("对3对4 9炸10炸", "3 3 4 4 9 9 9 9 T T T T"),
        ("两张10帶對A", "T T A A"),
    ],
)
def test_read_in_order(text, expected):
    assert spelled(ASCII.read(text)) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3 4 z", "'z' at position 5"),
        ("3 \U0001f0a1", "position 3"),
        ("3\x004", "position 2"),
        ("3\ud800", "position 2"),
        ("KK11", "1 is an ace"),
        ("18", "'18'"),
        ("3.0", "'.' at position 2"),
        ("AKs", "some cards have suits"),
        ("对3 4♠", "some cards have suits"),
        ("♠", "a suit needs a rank"),
        ("♠♥3", "a suit needs a rank"),
        ("♥小王", "jokers have none"),
        ("Rs", "jokers have none"),
        ("对", "a count needs one rank"),
        ("对22", "a count needs one rank"),
        ("对♠3", "a count needs one rank"),
        ("对王炸", "炸 needs one rank"),
        ("8888炸", "炸 needs one rank"),
        ("3 炸弹8888", "炸 needs one rank"),
        ("-3", "a hyphen needs a card"),
        ("3-", "a hyphen needs a card"),
        ("3 - 7", "may mean a straight"),
        ("3-7 9-K", "may mean a straight"),
        ("33-77", "may mean a straight"),
        ("pass", "'p' at position 1"),
    ],
)
def test_refused(text, cause):
    with pytest.raises(ParseError, match=cause):
        Hand(text)


@pytest.mark.parametrize("notation", [ASCII, FACES, RLCARD, DOUZERO])
def test_every_rank_word_of_a_dialect_is_reachable(notation):
    dialect = spellings.DIALECTS[notation._dialect]()
    for word, (kind, value) in (dialect.words | dialect.alone).items():
        if kind == spellings.RANK:
            assert notation.read(word) == notation.read(word.swapcase()) == (Card(RANKS[value]),)


def test_things_that_are_cards():
    class Name(str, enum.Enum):  # noqa: UP042 (its str() is not its text)
        KING = "K"

    hand = Hand("T K")
    assert Hand(["10", "K"]) == Hand((10, 13)) == Hand([Rank.TEN, Card(Rank.KING)]) == hand
    assert Hand(iter("TK")) == Hand({"T", Name.KING}) == Hand(Deck("K T")) == hand
    assert Hand(np.array([10, 13])) == Hand(np.array(["T", "K"])) == Hand(np.str_("TK")) == hand
    assert Hand(Rank.KING) == Hand(Card(Rank.KING)) == Hand(Name.KING) == Hand("K")


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        (None, "NoneType as cards"),
        (3, "int as cards"),
        (b"\x03\x04", "bytes as cards"),
        (Counter("333"), "Counter as cards"),
        (np.array(3), "ndarray as cards"),
        ([3.0], "float as a card"),
        ([True], "bool as a card"),
        ([[3]], "list as a card"),
        (np.array([[3]]), "list as a card"),
        ([1], "1 is an ace to some"),
        ([30, 20], "DouZero's jokers"),
        ([22], "2 to 14"),
        ([-1], "2 to 14"),
        ([10**5000], "2 to 14"),
        (["RJ", "2"], "joker in some tools"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_things_that_are_not(cards, cause):
    with pytest.raises(ParseError, match=cause):
        Hand(cards)


def test_limits():
    assert len(Hand("3" * MAX_TEXT)) == MAX_TEXT
    with pytest.raises(ParseError, match="limit is 10,000,000"):
        Hand(" " * (MAX_TEXT + 1))
    with pytest.raises(InvalidHandError, match="limit is 10,000,000"):
        Hand(itertools.repeat(3))
    with pytest.raises(ParseError) as error:
        Hand("3 " * 1000 + "1" * 1000)
    assert len(str(error.value)) < 250


@pytest.mark.parametrize(
    ("notation", "expected"),
    [
        (ASCII, "Ts 3h 2d Ac B R"),
        (SYMBOLS, "10♠ 3♥ 2♦ A♣ ☽ ☀"),
        (SUIT_FIRST, "♠10 ♥3 ♦2 ♣A ☽ ☀"),
        (CHINESE, "黑桃10 红桃3 方块2 梅花A 小王 大王"),
        (FACES, "10 3 2 1 B R"),
        (RLCARD, "3TA2BR"),
        (DOUZERO, "310A2XD"),
    ],
)
def test_format(notation, expected):
    cards = ASCII.read("Ts 3h 2d Ac B R")
    assert notation.format(cards) == expected
    assert pickle.loads(pickle.dumps(notation)).format(cards) == expected


@quick
@given(card_lists, st.sampled_from([ASCII, SYMBOLS, SUIT_FIRST, CHINESE]))
def test_round_trip(cards, notation):
    assert notation.read(notation.format(cards)) == tuple(cards)


@pytest.mark.parametrize("notation", [FACES, RLCARD, DOUZERO])
def test_round_trip_without_suits(notation):
    for size in (1, 2, 3):
        for ranks in itertools.combinations_with_replacement(RANKS, size):
            assert tuple(card.rank for card in notation.read(notation.format(ranks))) == ranks


def test_rlcard_agrees_with_rlcard():
    from rlcard.utils import init_54_deck

    for card in init_54_deck():
        [ours] = RLCARD.read(card.get_index())
        assert ours.rank.letter == (card.rank or card.suit[0])
        assert ours.suit is None if ours.rank.is_joker else ours.suit.letter == card.suit.lower()


def test_rlcard_writes_its_own_actions():
    from rlcard.games.doudizhu.utils import ID_2_ACTION

    for action in ID_2_ACTION[:-1:7]:
        assert RLCARD.format(RLCARD.read(action)[::-1]) == action


def test_douzero():
    """The tables of douzero/env/game.py."""
    letters = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "X", "D"]
    numbers = [*range(3, 15), 17, 20, 30]
    assert DOUZERO.parse(letters) == DOUZERO.parse(numbers) == Hand(RANKS)
    assert DOUZERO.parse(str(numbers)) == DOUZERO.parse("3456789TJQKA2XD") == Hand(RANKS)
    assert DOUZERO.numbers(RANKS[::-1]) == numbers
    assert [DOUZERO.format(rank) for rank in RANKS] == letters
    for bad in ([2], [15], "15", "B", "As"):
        with pytest.raises(ParseError):
            DOUZERO.parse(bad)


def test_faces():
    assert FACES.numbers("1 2 10 11 13 A K") == [1, 2, 10, 11, 13, 1, 13]
    with pytest.raises(InvalidHandError, match="joker has no number"):
        FACES.numbers("B")


PIECES = [*"0123456789TJAshdBRx-? ,♠王炸对个", "10", "joker", "small ", "小王", "\ufe0f"]


def read_or_refuse(text):
    try:
        return Hand(text)
    except ParseError as error:
        return str(error)


def test_any_text_gives_a_hand_that_reads_back_or_an_error_with_its_position():
    rng = random.Random(2)
    for _ in range(5000):
        pieces = [*PIECES, chr(rng.randrange(0x110000))]
        text = "".join(rng.choices(pieces, k=rng.randrange(7)))
        result = read_or_refuse(text)
        if isinstance(result, Hand):
            assert Hand(str(result)) == Hand(ASCII.read(text)) == result
        else:
            assert "at position" in result
