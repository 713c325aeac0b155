import pickle
from pathlib import Path

import plain_doudizhu as plain
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwise import Hand, doudizhu
from cardwise.doudizhu import Kickers, Kind, Position, Rules, solve, solve_endgame
from cardwise.errors import IllegalMoveError, InvalidHandError, ParseError, Reason, SettingError

POSITIONS = Path(__file__).parent / "positions"
PUBLISHED = Path(__file__).parents[3] / "shared/positions"


def check_line(solution):
    position = solution.position
    for move in solution.line:
        assert move in position.legal_moves
        position = position.after(move)
    assert position.is_over
    assert (0 in position.winners) == solution.wins


def test_the_first_example():
    solution = solve_endgame("2 J J 3", "大王 10 10 7")
    assert (solution.wins, bool(solution), str(solution.best_move)) == (True, True, "2")
    assert solution.winning_moves == (solution.best_move,)
    assert solution.after("2").wins
    assert not solution.after("2").mover_wins
    assert solution.after("2").after("过").position.turn == 0
    check_line(solution)


@pytest.mark.parametrize(
    ("hands", "wins"),
    [
        ("QQKK22BR 8888TT22", False),
        ("5TTJJQQ 22", True),
        ("44446 5555", False),
        ("3344557 667788", False),
    ],
)
def test_puzzles_that_other_solvers_got_wrong(hands, wins):
    assert solve_endgame(*hands.split()).wins is wins


@pytest.mark.parametrize(
    "file",
    [
        *sorted(POSITIONS.glob("*.tsv")),
        *(PUBLISHED / f"published-{n}.tsv" for n in ["two", "three"]),
    ],
    ids=lambda file: file.name,
)
def test_answer_keys(file):
    if not file.exists():
        pytest.skip("the published puzzles are not beside the checkout")
    for line in file.read_text(encoding="utf-8").splitlines():
        position, (verdict, *moves) = Position.parse(line), line.split("\t")[1:3]
        if sum(map(len, position.hands)) > 50:  # whole deals are the benchmark's work
            continue
        solution = solve(position)
        assert solution.wins == (verdict == "W"), line
        if moves:
            expected = {position.read_move(move) for move in moves[0].split(",") if move}
            assert set(solution.winning_moves) == expected, line


@st.composite
def positions(draw, seats, kickers):
    rules = Rules(kickers, draw(st.sets(st.sampled_from(Kind), max_size=3)))
    low = draw(st.integers(0, 10))
    ranks = {
        *plain.RANKS[low : low + draw(st.integers(5, 9))],
        *draw(st.sets(st.sampled_from("2BR"))),
    }
    deck = draw(st.permutations([r for r in sorted(ranks) for _ in range(1 if r in "BR" else 4)]))
    size = min(len(deck) // seats, 9 if seats == 2 else 5)
    hands = [deck[seat::seats][: draw(st.integers(1, size))] for seat in range(seats)]
    table = draw(st.none() | st.sampled_from([None, *doudizhu.combos(deck[-7:], rules=rules)]))
    turn, landlord = draw(st.integers(0, seats - 1)), draw(st.integers(0, seats - 1))
    passes = draw(st.integers(0, seats - 2)) if table else None
    return Position(hands, turn, landlord, table, passes, rules)


@pytest.mark.parametrize("kickers", Kickers)
@pytest.mark.parametrize("seats", [2, 3])
@settings(derandomize=True, deadline=None, max_examples=80, database=None)
@given(data=st.data())
def test_agrees_with_plain_minimax(seats, kickers, data):
    position = data.draw(positions(seats, kickers))
    solution, expected = solve(position), plain.winning_options(position)
    assert solution.mover_wins == bool(expected)
    assert set(map(plain.plain, solution.winning_moves)) == expected
    assert not expected or solution.best_move in solution.winning_moves
    check_line(solution)


def test_a_rocket_and_one_card_win_at_once_against_bombs():
    line = "7BR 345677889TTJJJQQQ 899TJQKKKKAAAA222 turn=1 beat=7"
    assert solve(Position.parse(line), max_nodes=1000).wins


def test_a_leader_with_no_play_loses():
    solution = solve_endgame("334", "55", rules=Rules(off="solo"))
    assert not solution.wins
    stuck = solution.after("33").after("pass")
    assert (stuck.position.is_over, stuck.position.winners, stuck.best_move) == (True, (1,), None)


def test_wins_is_for_the_first_hand_whoever_acts():
    solution = solve_endgame("34", "5", turn=1)
    assert (solution.wins, solution.mover_wins, str(solution.best_move)) == (False, True, "5")


def test_suits_follow_the_cards_played():
    after = solve_endgame("3h 3s 4d", "5c 6c").after("3s").position
    assert after.hands[0] == Hand("3h 4d")


def test_a_pickled_solution_answers_new_questions():
    solution = solve_endgame("2JJ3", "RTT7", progress=lambda progress: None)
    copy = pickle.loads(pickle.dumps(solution))
    assert (repr(copy), copy.nodes) == (repr(solution), solution.nodes)
    assert copy.winning_moves == solution.winning_moves


@pytest.mark.parametrize(
    ("hands", "options", "error", "cause"),
    [
        (["3 Z", "4"], {}, ParseError, "Z"),
        (["33333", "4"], {}, InvalidHandError, "3"),
        (["333", "33"], {}, InvalidHandError, "3"),
        (["3R", "4R"], {}, InvalidHandError, "joker"),
        (["7h", "7h"], {}, InvalidHandError, "7"),
        (["", "4"], {}, InvalidHandError, "hand 0 is empty"),
        (["4", ""], {"to_beat": "3"}, InvalidHandError, "hand 1 is empty"),
        (["3456789" * 3, "2"], {}, InvalidHandError, "21 cards"),
        (["3", "4"], {"to_beat": "56"}, IllegalMoveError, "56 is no play"),
        (["3", "4", "5"], {}, SettingError, "landlord"),
        (["3", "4", "5"], {"landlord": 0, "to_beat": "6"}, SettingError, "passes"),
        (["3", "4", "5"], {"landlord": 0, "passes": 1}, SettingError, "none is given"),
        (["3", "4"], {"landlord": 2}, SettingError, "landlord"),
        (["3", "4"], {"turn": -1}, SettingError, "turn"),
        (["3", "4"], {"to_beat": "5", "passes": 1}, SettingError, "passes"),
        (["3", "4"], {"threads": 0}, SettingError, "threads"),
        (["3", "4"], {"timeout": float("nan")}, SettingError, "timeout"),
        (["3", "4"], {"memory": -1}, SettingError, "memory"),
    ],
)
def test_bad_input(hands, options, error, cause):
    with pytest.raises(error, match=cause):
        solve_endgame(*hands, **options)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["pass"], Reason.PASS_ON_LEAD),
        (["5"], Reason.NOT_HELD),
        (["J3"], Reason.NOT_A_PLAY),
        (["J", "7"], Reason.TOO_LOW),
        (["3", "TT"], Reason.WRONG_KIND),
        (["JJ", "不要", "2", "不出", "3", "7"], Reason.GAME_OVER),
    ],
)
def test_illegal_moves(moves, reason):
    solution = solve_endgame("2JJ3", "RTT7")
    for move in moves[:-1]:
        solution = solution.after(move)
    with pytest.raises(IllegalMoveError) as caught:
        solution.after(moves[-1])
    assert caught.value.reason is reason
