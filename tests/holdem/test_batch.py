import sys
from math import comb

import pytest

from cardwise import Hand, InvalidHandError, SettingError
from cardwise.holdem import Combo, Kind, classify, indexes, strengths

np = pytest.importorskip("numpy")

# From the straight flush down, and then the number of distinct strengths.
COUNTS = {
    5: ([40, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540], 7462),
    6: ([1844, 14664, 165984, 205792, 361620, 732160, 2532816, 9730740, 6612900], 6075),
    7: ([41584, 224848, 3473184, 4047644, 6180020, 6461620, 31433400, 58627800, 23294460], 4824),
}


def subsets(size, cards):
    """Every subset, ordered so that those of the first n cards come first."""
    rows = np.zeros((1, 0), np.uint8)
    for width in range(size):
        blocks = [(rows[: comb(top, width)], top) for top in range(width, cards)]
        rows = np.vstack([np.insert(block, width, top, axis=1) for block, top in blocks])
    return rows


@pytest.mark.parametrize("size", COUNTS)
def test_counts_over_all_hands(size):
    rows = np.pad(subsets(size - 2, 50), ((0, 0), (0, 2)))
    seen = np.zeros(7463, np.int64)
    for second in range(size - 2, 51):
        block = rows[: comb(second, size - 2)]
        block[:, -2] = second
        for top in range(second + 1, 52):
            block[:, -1] = top
            seen += np.bincount(strengths(block), minlength=7463)
    by_kind = dict.fromkeys(reversed(Kind), 0)
    for strength in np.flatnonzero(seen):
        by_kind[Combo.from_strength(strength).kind] += seen[strength]
    assert (list(by_kind.values()), np.count_nonzero(seen)) == COUNTS[size]


@pytest.mark.parametrize("dtype", ["u1", "i1", "i2", "u4", "i8", "u8", ">i8"])
@pytest.mark.parametrize("size", [5, 6, 7])
def test_any_integer_layout_agrees_with_classify(size, dtype):
    decks = np.random.default_rng(size).random((200, 52)).argsort().astype(dtype)
    rows = decks[:, :size]
    hands = [Hand.from_mask(sum(1 << index for index in row)) for row in rows.tolist()]
    expected = [classify(hand).strength for hand in hands]
    frozen = rows.copy()
    frozen.flags.writeable = False
    for layout in rows, frozen, np.asfortranarray(rows), rows.tolist(), indexes(hands):
        assert strengths(layout).tolist() == expected
    assert indexes(hands).tolist() == np.sort(rows).tolist()


def test_no_hands():
    assert strengths(np.zeros((0, 7), int)).shape == (0,)
    assert strengths(indexes([])).shape == (0,)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([0, 1, 2, 3, 4], r"not \(5,\)"),
        ([[0, 1, 2, 3]], r"not \(1, 4\)"),
        ([list(range(8))], r"not \(1, 8\)"),
        ([[0, 1, 2, 3, 4], [0, 1]], "differ in length"),
        ([[0, 1, 2, 3, 4.0]], "not float64"),
        (["As Ks Qs Js Ts"], "holdem.indexes"),
        ([[0, 1, 2, 3, 4], [0, 1, 2, 3, 52]], "row 1.*not 52"),
        ([[0, 1, 2, 3, -1]], "row 0.*not -1"),
        ([[0, 1, 2, 3, 260]], "not 260"),
        (np.array([[0, 1, 2, 3, -128]], "i1"), "not -128"),
        (np.array([[0, 1, 2, 3, 2**63 + 4]], "u8"), f"not {2**63 + 4}"),
        ([[0, 1, 2, 3, 4], [45, 1, 2, 3, 45]], "row 1.*A♠ appears twice"),
        ([[51] * 7], "2♣ appears seven times"),
    ],
)
def test_bad_arrays(rows, message):
    with pytest.raises(InvalidHandError, match=message):
        strengths(rows)


@pytest.mark.parametrize(
    ("hands", "error", "message"),
    [
        (["As Ks", "Qs Qs"], InvalidHandError, "row 1: Q♠"),
        (["As B"], InvalidHandError, "joker"),
        (["As Ks", "Qs"], InvalidHandError, "row 1 has 1"),
        ("As Ks", SettingError, "list"),
    ],
)
def test_bad_hands(hands, error, message):
    with pytest.raises(error, match=message):
        indexes(hands)


def test_missing_numpy_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    with pytest.raises(ImportError, match=r"cardwise\[numpy\]"):
        strengths([[0, 1, 2, 3, 4]])
