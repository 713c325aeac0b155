import contextlib
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwise import CardwiseError, Hand, InvalidHandError, ParseError
from cardwise.holdem import Range


@pytest.mark.parametrize(
    ("text", "size"),
    [("AA", 6), ("AKs", 4), ("AKo", 12), ("AK", 16), ("22+", 78), ("random", 1326), ("AsKs", 1)],
)
def test_sizes(text, size):
    assert len(Range(text)) == len(set(Range(text))) == size


@pytest.mark.parametrize(
    ("text", "spelled_out"),
    [
        ("QQ+", "QQ, KK, AA"),
        ("KTs+", "KTs, KJs, KQs"),
        ("AQ+", "AQs, AQo, AKs, AKo"),
        ("AKs+", "AKs"),
        ("76s-54s", "76s, 65s, 54s"),
        ("42o-64o", "42o, 53o, 64o"),
        ("A5s-A2s", "A2s, A3s, A4s, A5s"),
        ("22-44", "22, 33, 44"),
        ("AKs", "AhKh, A♠ K♠, Kd Ad, AcKc"),
        ("AA, AA, QQ+, AhAs", "QQ+"),
        ("kas 1010 a10O", "AKs, TT, ATo"),
        ("\ufeff QQ + ;\r\n\r\n76s – 54s,\t", "QQ+, 76s-54s"),
        ("ＱＱ＋，ＡＫｓ、Random", "random"),
        ("As, Ks", "AsKs"),
        ("A-♠, A-♥", "AsAh"),
        ("10 H\n10 S", "ThTs"),
        ("QQ AsKs", "QQ, AsKs"),
    ],
)
def test_spellings(text, spelled_out):
    assert Range(text) == Range(spelled_out)


def test_members():
    assert set(Range("32s")) == {Hand(f"3{suit} 2{suit}") for suit in "hsdc"}
    assert "As Kd" in Range("AKo")
    assert "As Ks" not in Range("AKo")


def test_a_range_is_a_value():
    value = Range("QQ+, AsKs")
    assert {eval(repr(value)), Range(str(value)), pickle.loads(pickle.dumps(value))} == {value}
    assert value != Range("QQ+")


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        (" , ", ParseError, "empty"),
        ("AAs", ParseError, "pair"),
        ("76s+", ParseError, "76s or AKs-76s"),
        ("A5s-K2s", ParseError, "both ends"),
        ("A5s-A2o", ParseError, "both ends"),
        ("AA-A2", ParseError, "both ends"),
        ("QQ+, AKx", ParseError, "AKx"),
        ("AA:0.5", ParseError, "AA:0.5"),
        ("A K", ParseError, "two cards"),
        ("AKQ", ParseError, "two cards"),
        ("AsAs", InvalidHandError, "A♠ appears twice"),
        ("As Ks Qs Js", InvalidHandError, "2 cards, not 4"),
        ("As R", InvalidHandError, "joker"),
        (None, ParseError, "NoneType"),
        pytest.param("AA," * 40_000, ParseError, "at most", id="long"),
    ],
)
def test_bad_ranges(text, error, message):
    with pytest.raises(error, match=message):
        Range(text)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"AKT72soh+-, ſ♠", "10", "AKs", "76s", "random"])).map("".join))
def test_any_text_gives_hands_or_an_error(text):
    with contextlib.suppress(CardwiseError):
        assert {hand.mask.bit_count() for hand in Range(text)} == {2}
