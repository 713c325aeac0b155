"""Arrangement, against its examples and a search over all groupings."""

import functools
import itertools
import pickle
import random
from collections import Counter

import pytest

import cardwise
from cardwise import Hand, IllegalMoveError, InvalidHandError, ParseError, arrange, arrangement


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ("1 3 3 3 2 1 5", "3 3 3 1 1 5 2"),
        ("4 4 2 1 2 1 3 3 3 4", "4 4 4 3 3 2 2 1 1 3"),
        ("5 2 5 4 1 3 4 3 3 2 5 4 5", "5 5 5 5 4 4 4 3 3 2 2 3 1"),
        (
            "9 9 9 8 8 8 7 7 7 6 6 6 5 5 4 4 3 3 2 2 1 1",
            "9 9 9 8 8 7 7 7 6 6 5 5 4 4 3 3 2 2 1 1 8 6",
        ),
        ("4 7 6 7 4 4 6 7 2 1 2 6 4 4 4 4", "4 4 4 4 4 4 4 7 7 7 6 6 2 2 6 1"),
        ("2 2 2 2 2 13 13 13 13", "13 13 13 13 2 2 2 2 2"),
        ("3 3 3 3 2 2 2 2 2 2", "2 2 2 2 2 2 3 3 3 3"),
        ("", ""),
    ],
)
def test_examples(faces, expected):
    assert str(arrange(faces)) == expected
    assert arrange(map(int, faces.split())).faces == tuple(map(int, expected.split()))


def groups_in(left):
    """Every group that can be taken from the faces, with its strength."""
    for face, count in left.items():
        if count >= 4:
            yield (5, face * count, count), (face,) * count
            continue
        for size in range(1, count + 1):
            yield (size, face, 0), (face,) * size
        for other in left:
            if count == 3 and other != face and left[other] in (2, 3):
                yield (4, face, other), (face,) * 3 + (other,) * 2


@functools.cache
def groupings(faces):
    left = Counter(faces)
    return {
        tuple(sorted((group, *rest), reverse=True))
        for group in groups_in(left)
        if faces[0] in group[1]  # some group holds the first card
        for rest in groupings(tuple(sorted((left - Counter(group[1])).elements())))
    } or {()}


def test_agrees_with_the_greatest_of_all_groupings():
    for counts in itertools.product((0, 1, 2, 3, 4, 6), repeat=4):
        faces = tuple(Counter(dict(zip((1, 2, 3, 13), counts, strict=True))).elements())
        best = [group for _, group in max(groupings(faces))]
        assert [combo.faces for combo in arrange(faces)] == best


def test_many_triples_agree_with_the_search():
    rng = random.Random(5)
    for _ in range(10):
        faces = sorted(f for f in rng.sample(range(1, 14), 6) for _ in range(rng.choice((2, 3, 3))))
        best = [group for _, group in max(groupings(tuple(faces)))]
        arranged = arrange(faces)
        assert [combo.faces for combo in arranged] == best
        assert list(arranged) == sorted(arranged, reverse=True)


def test_a_million_faces():
    faces = random.Random(1).choices(range(1, 14), k=1_000_000)
    arranged = arrange(faces)
    assert Counter(arranged.faces) == Counter(faces)
    assert arrange(str(arranged)) == arranged


def test_text_and_hands():
    assert arrange("A♠ A♥ K♦").faces == arrange(Hand("AAK")).faces == (1, 1, 13)
    assert arrange("\ufeff１，1 ,[13]\r\n").faces == (1, 1, 13)


@pytest.mark.parametrize("faces", ["0", "14", "22", "1 -1", "1.5", "100", "10J", [0], [14], [-3]])
def test_a_face_outside_1_to_13(faces):
    with pytest.raises(ParseError, match="from 1 to 13"):
        arrange(faces)


def test_no_jokers():
    with pytest.raises(InvalidHandError, match="joker has no face"):
        arrange("3 大王")


def test_an_arrangement_is_a_value_and_a_sequence():
    arranged = arrange("5 5 5 5 3 3 3 2 2 1")
    assert pickle.loads(pickle.dumps(arranged)) == arranged
    assert eval(repr(arranged), vars(cardwise) | vars(arrangement)) == arranged
    assert len({arranged, arrange(arranged.faces)}) == 1
    assert (len(arranged), arranged[-1].faces, arranged[:1]) == (3, (1,), (arranged[0],))
    assert arranged.index(arrangement.classify("2 2 3 3 3")) == 1


def test_classify_and_beats():
    ladder = ["1", "13", "1 1", "1 1 1", "2 2 2 13 13", "3 3 3 1 1", "3 3 3 2 2", "1 1 1 1"]
    for low, high in itertools.combinations(ladder, 2):
        assert arrangement.beats(arrangement.classify(high), low)
        assert not arrangement.beats(low, high)
    assert not arrangement.beats("5", "5")
    for faces in ("", "1 2"):
        with pytest.raises(IllegalMoveError, match="groups"):
            arrangement.classify(faces)
