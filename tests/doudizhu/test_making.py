import pytest

from cardwise.doudizhu import STRICT, Grade, difficulty, make_puzzles
from cardwise.errors import SettingError, SolveTimeoutError


@pytest.mark.parametrize("grade", Grade)
@pytest.mark.parametrize(("sizes", "landlord"), [((7, 5), None), ((6, 4, 4), 0), ((4, 5, 3), 1)])
def test_puzzles_fit_the_order(sizes, landlord, grade):
    unique = grade is not Grade.UNSOLVABLE
    order = {"grade": grade, "unique": unique, "landlord": landlord, "rules": STRICT}
    puzzles = list(make_puzzles(sizes, count=2, seed=3, **order))
    assert len(set(puzzles)) == 2
    for puzzle in puzzles:
        measured = difficulty(puzzle)
        assert (measured.grade, measured.winning_moves) == (grade, int(unique))
        assert (tuple(map(len, puzzle.hands)), puzzle.landlord) == (sizes, landlord or 0)
        assert (puzzle.turn, puzzle.to_beat, puzzle.rules) == (0, None, STRICT)


def test_a_rare_order_is_met():
    (puzzle,) = make_puzzles([18, 6], grade="简单", seed=1)
    assert difficulty(puzzle).depth <= 2


def test_without_a_grade_the_first_hand_wins():
    assert all(difficulty(p).winning_moves for p in make_puzzles([4, 4], count=20, seed=1))


def test_the_seed_decides():
    def made(seed):
        return list(make_puzzles([6, 6], count=3, grade="hard", seed=seed))

    assert made(1) == made(1) != made(2)
    assert made(None) != made(None)


@pytest.mark.parametrize(
    ("sizes", "options", "cause"),
    [
        ([4, 9], {"grade": "hard"}, "takes 5 plays or more.*only 4"),
        ([2, 9, 3], {"grade": "hard", "landlord": 1}, "only 4"),
        ([5, 5], {"grade": "无解", "unique": True}, "no winning move"),
        ([5, 5], {"grade": "tricky"}, "no grade named 'tricky'"),
        ([5], {}, "two or three"),
        ([5, 21], {}, "from 1 to 20"),
        ([20, 20, 20], {"landlord": 0}, "the deck has 54"),
        ([5, 5, 5], {}, "landlord"),
        ([5, 5], {"count": -1}, "count"),
        ([5, 5], {"timeout": -1}, "timeout"),
    ],
)
def test_an_impossible_order_is_refused_at_once(sizes, options, cause):
    with pytest.raises(SettingError, match=cause):
        make_puzzles(sizes, **options)


def test_an_order_that_is_never_met_ends():
    with pytest.raises(SettingError, match="no such puzzle in 300 deals"):
        next(make_puzzles([1, 1], grade="unsolvable", attempts=300))
    with pytest.raises(SolveTimeoutError, match=r"no such puzzle in 0\.01 s"):
        next(make_puzzles([1, 1], grade="unsolvable", timeout=0.01))
    with pytest.raises(SettingError, match="no further"):
        list(make_puzzles([1, 1], count=300, attempts=50, seed=1))
