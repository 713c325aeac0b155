import pickle
import random
import runpy
from collections import Counter
from pathlib import Path

import plain_doudizhu as plain
import pytest

from cardwise import Hand, Rank, doudizhu
from cardwise.doudizhu import LOOSE, PASS, STANDARD, STRICT, Kind, Rules, beats, classify, combos
from cardwise.errors import IllegalMoveError, InvalidHandError, Reason, SettingError

DECK = "3456789TJQKA2" * 4 + "BR"
REFERENCE = Path(__file__).parents[3] / "shared/reference/doudizhu.py"


def test_standard_counts():
    counts = Counter(play.kind for play in combos(DECK))
    expected = [15, 13, 13, 182, 156, 36, 52, 45, 21822, 2939, 1326, 858, 13, 1]
    assert [counts[kind] for kind in Kind] == expected


@pytest.mark.parametrize(
    ("rules", "readings", "sets"),
    [(STANDARD, 27471, 27471), (STRICT, 12654, 12654), (LOOSE, 30383, 29984)],
)
def test_preset_counts(rules, readings, sets):
    plays = combos(DECK, rules=rules)
    assert (len(plays), len(set(plays))) == (readings, readings)
    assert len({play.counts for play in plays}) == sets


@pytest.mark.skipif(not REFERENCE.exists(), reason="the reference is not beside the checkout")
def test_plays_are_those_of_the_reference():
    reference = runpy.run_path(str(REFERENCE))["every_play"]().values()
    ours = {(p.cards, p.rank) for p in map(plain.plain, combos(DECK))}
    assert ours == {(play.cards, play.rank) for play in reference}


def test_every_play_reads_back_from_its_text():
    for play in combos(DECK, rules=LOOSE):
        assert classify(str(play), rules=LOOSE) is play


@pytest.mark.parametrize("seed", range(60))
def test_combos_and_beats_agree_with_plain_rules(seed):
    rng = random.Random(seed)
    rules = Rules(rng.choice([*doudizhu.Kickers]), rng.sample([*Kind], seed % 4))
    low = rng.randrange(11)
    ranks = plain.RANKS[low : low + rng.randint(4, 9)] + "2BR"
    hand = plain.tidy(rng.sample([card for card in DECK if card in ranks], 13))
    plays = combos(hand, rules=rules)
    expected = plain.plays_in(hand, plain.setting(rules))
    assert sorted(map(plain.plain, plays)) == sorted(expected)
    for table in rng.sample(plays, min(8, len(plays))):
        higher = tuple(p for p in plays if plain.beats(plain.plain(p), plain.plain(table)))
        assert tuple(p for p in plays if beats(p, table, rules=rules)) == higher
        assert doudizhu.legal_moves(hand, table, rules=rules) == (*higher, PASS)


@pytest.mark.parametrize(
    ("play", "other", "expected"),
    [
        ("8888", "QQ", True),
        ("22", "8888", False),
        ("TTTT", "BR", False),
        ("4444", "RB", False),
        ("22", "22", False),
        ("5555", "4444", True),
        ("456789", "34567", False),
        ("4443", "333A", True),
        ("555534", "3333", False),
    ],
)
def test_beats(play, other, expected):
    assert beats(play, other) is expected


@pytest.mark.parametrize(
    ("cards", "rules", "kind"),
    [
        ("TTT3", STANDARD, Kind.TRIO_WITH_SOLO),
        ("TTJJQQ", STANDARD, Kind.PAIR_CHAIN),
        ("33344456", STANDARD, Kind.AIRPLANE_WITH_SOLOS),
        ("33344455", STANDARD, Kind.AIRPLANE_WITH_SOLOS),
        ("333444555777", STANDARD, Kind.AIRPLANE_WITH_SOLOS),
        ("555666777888", STANDARD, Kind.AIRPLANE),
        ("555666777888", LOOSE, Kind.AIRPLANE),
        ("666777BR", LOOSE, Kind.AIRPLANE_WITH_SOLOS),
    ],
)
def test_classify(cards, rules, kind):
    assert classify(cards, rules=rules).kind is kind
    assert len(doudizhu.readings(cards)) <= 1


@pytest.mark.parametrize(
    ("cards", "rules", "cause"),
    [
        *(
            (cards, STANDARD, "not a set or a chain")
            for cards in ["33334444", "34445555", "99923", "3334455"]
        ),
        *((cards, STANDARD, "3 to A") for cards in ["A2345", "JQKA2", "AA2233", "AAA222"]),
        ("33344455", STRICT, "strict rules"),
        ("666777BR", STANDARD, "standard rules"),
        ("333345", STANDARD.without("four-with-two"), "switched off"),
        (classify("666777BR", rules=LOOSE), STANDARD, "standard rules"),
        ("33445566778899TTJJQQKK", STANDARD, "no play"),
        ("", STANDARD, "at least one card"),
    ],
)
def test_no_play(cards, rules, cause):
    with pytest.raises(IllegalMoveError, match=cause) as caught:
        classify(cards, rules=rules)
    assert caught.value.reason is Reason.NOT_A_PLAY


def test_doubtful_cards_are_read_as_what_beats_the_table():
    position = doudizhu.Position(["444555666777 3", "2"], to_beat="33344455589T", rules=LOOSE)
    assert str(position.read_move("444555666+777")) == "444555666+777"
    assert beats("333444555666", "333444555789", rules=LOOSE)
    position = doudizhu.Position(["3334445556667", "2"], to_beat="33344455589T", rules=LOOSE)
    assert str(position.read_move("333444555666")) == "444555666+333"


def test_other_doubts_list_the_readings():
    with pytest.raises(
        IllegalMoveError, match=r"333444555666\+7778 or 444555666777\+3338"
    ) as caught:
        classify("3334445556667778", rules=LOOSE)
    assert caught.value.reason is Reason.AMBIGUOUS


def test_values_rebuild():
    names = {**vars(doudizhu), "Rank": Rank, "Hand": Hand}
    position = doudizhu.Position(["3", "44", "5"], 1, 2, "33", 1, STRICT.without("bomb"))
    for value in (classify("333 4"), PASS, position.rules, position):
        assert eval(repr(value), names) == pickle.loads(pickle.dumps(value)) == value
        assert hash(pickle.loads(pickle.dumps(value))) == hash(value)
    assert doudizhu.Position.parse(str(position), rules=position.rules) == position


def test_bad_arguments():
    with pytest.raises(IllegalMoveError):
        doudizhu.Play(Kind.PAIR, (Rank.THREE, Rank.FOUR))
    with pytest.raises(InvalidHandError):
        combos("33333")
    with pytest.raises(SettingError, match="four-with-two"):
        STANDARD.without("quads")
    with pytest.raises(SettingError, match="Rules"):
        combos("3", rules="strict")
