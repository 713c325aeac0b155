import random

import plain_doudizhu as plain
import pytest
from random_positions import HARD, random_positions

from cardwise.doudizhu import Position, review
from cardwise.errors import IllegalMoveError, ParseError, Reason, SettingError


def random_game(position, rng):
    moves = []
    while not position.is_over:
        moves.append(rng.choice(position.legal_moves))
        position = position.after(moves[-1])
    return moves


@pytest.mark.parametrize(("seats", "most"), [(2, 6), (3, 4)])
def test_agrees_with_plain_minimax(seats, most):
    rng = random.Random(seats)
    for position in random_positions(seats, 100, seats, most):
        moves = random_game(position, rng)[: rng.choice([2, None])]
        for move, judged in zip(moves, review(position, moves), strict=True):
            winning = plain.winning_options(position)
            assert (judged.position, judged.seat, judged.move) == (position, position.turn, move)
            assert judged.could_win == bool(winning)
            assert judged.kept == (not winning or plain.plain(move) in winning)
            assert set(map(plain.plain, judged.better)) == (set() if judged.kept else winning)
            position = position.after(move)


def test_moves_that_there_was_no_time_for_are_unknown():
    start = Position.parse(HARD)
    reviews = review(start, random_game(start, random.Random(1)), max_nodes=3000)
    known = [judged.kept is not None for judged in reviews]
    assert known == sorted(known)
    assert (known[0], known[-1]) == (False, True)
    assert (reviews[0].could_win, reviews[0].comment) == (None, "unknown")
    assert all(judged.better for judged in reviews if judged.kept is False)


def test_moves_are_read_as_typed():
    reviews = review("2JJ3 RTT7", iter(["2", "大王", " 不要 ", iter(["10", "10"])]))
    assert [str(judged.move) for judged in reviews] == ["2", "R", "pass", "TT"]
    assert review("2JJ3 RTT7", []) == ()


def test_a_bad_move_is_named_by_number():
    with pytest.raises(IllegalMoveError, match="move 2: 7 is too low") as caught:
        review("2JJ3 RTT7", ["2", "7"])
    assert caught.value.reason is Reason.TOO_LOW
    with pytest.raises(ParseError, match="move 1"):
        review("2JJ3 RTT7", ["Z"])
    with pytest.raises(SettingError, match="as a list"):
        review("2JJ3 RTT7", "2")
