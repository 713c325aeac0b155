import math
import pickle
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import plain_doudizhu as plain
import pytest
from random_positions import HARD, random_positions

from cardwise import doudizhu
from cardwise.doudizhu import PASS, Difficulty, Grade, Position, difficulty, solve, solve_endgame
from cardwise.errors import InvalidHandError, SettingError, SolveTimeoutError


@cache
def plain_depth(hands, landlord, table, passes, rules, landlord_wins):
    """Unpruned minimax on the winning side's plays. hands[0] is to act."""
    mine, depths = (landlord == 0) == landlord_wins, []
    for option in plain.options(hands[0], table, rules):
        rest = plain.without(hands[0], option.cards) if option else hands[0]
        if not rest:
            depths.append(1 if mine else math.inf)
            continue
        if option:
            trick = option._replace(cards=""), 0
        else:
            trick = (None, 0) if passes + 2 == len(hands) else (table, 1)
        following = (*hands[1:], rest), (landlord - 1) % len(hands), *trick
        depths.append(bool(mine and option) + plain_depth(*following, rules, landlord_wins))
    return min(depths, default=math.inf) if mine else max(depths, default=0)


@pytest.mark.parametrize(("seats", "most", "count"), [(2, 5, 200), (2, 7, 25), (3, 4, 100)])
def test_depths_agree_with_plain_minimax(seats, most, count):
    for position in random_positions(most, count, seats, most):
        solution = solve(position)
        landlord_wins = position.landlord in solution.winners
        depth = plain_depth(*plain.state(position), landlord_wins)
        assert solution.depth == depth, repr(position)
        for move in solution.optimal_line:  # each move on it is the best for its side
            depth -= move is not PASS and position.turn in solution.winners
            position = position.after(move)
            if all(position.hands):
                assert plain_depth(*plain.state(position), landlord_wins) == depth
        assert (depth, position.winners) == (0, solution.winners)


def test_a_pass_can_win_sooner_than_going_out():
    solution = solve_endgame("55", "3", to_beat="44", rules=doudizhu.Rules(off="solo"))
    assert (solution.depth, solution.optimal_line) == (0, (PASS,))  # the 3 cannot be led


def test_the_first_example():
    solution = solve_endgame("2JJ3", "RTT7")
    assert (solution.depth, str(solution.optimal_move)) == (4, "2")
    assert str(solution.after("2").optimal_move) == "R"  # a pass would allow JJ, then 3
    assert [solution.after("2").after(move).depth for move in ("R", "pass")] == [3, 2]


def test_depth_follows_the_win_when_it_changes_sides():
    solution = solve_endgame("2JJ3", "RTT7")
    assert (solution.depth, solution.after("3").winners) == (4, (1,))
    assert solution.after("3").depth == solve(solution.position.after("3")).depth == 3


def test_a_finished_game_has_depth_0():
    over = solve_endgame("33", "4").after("33")
    assert (over.depth, over.optimal_move, over.optimal_line) == (0, None, ())


def test_a_full_table_gives_the_same_depths():
    for position in [*random_positions(1, 20, 2, 12), *random_positions(1, 20, 3, 7)]:
        assert solve(position, memory=0).depth == solve(position).depth


def test_the_verdict_does_no_work_on_depth():
    solution = solve("33556689AA2R 34445788TA2B")
    before = solution.nodes
    assert solution.depth > 0
    assert solution.nodes > before


def test_limits_apply_to_depth():
    line = "33556689AA2R 34445788TA2B"
    solution = solve(line, max_nodes=10**9)
    solution._searcher.limits = doudizhu.searcher.Limits(max_nodes=20)
    with pytest.raises(SolveTimeoutError, match="20 nodes"):
        _ = solution.depth
    solution._searcher.limits = doudizhu.searcher.Limits()
    assert solution.depth == solve(line).depth  # the stopped search left nothing wrong behind


def test_threads_share_a_solution():
    solution = solve("33556689AA2R 34445788TA2B")
    moves = solution.position.legal_moves
    with ThreadPoolExecutor(4) as threads:
        depths = list(threads.map(lambda move: solution.after(move).depth, moves))
    assert depths == [solve(solution.position.after(move)).depth for move in moves]


def test_an_unpickled_solution_finds_its_depth():
    assert pickle.loads(pickle.dumps(solve("2JJ3 RTT7"))).depth == 4


@pytest.mark.parametrize(
    ("hands", "measured", "grade", "chinese"),
    [
        ("33 4", Difficulty(1, 1, 2), Grade.EASY, "简单"),
        ("3A K", Difficulty(2, 1, 2), Grade.EASY, "简单"),
        ("3A2 K", Difficulty(3, 2, 3), Grade.MEDIUM, "中等"),
        ("2JJ3 RTT7", Difficulty(4, 1, 4), Grade.MEDIUM, "中等"),
        ("3QKA2 4", Difficulty(5, 4, 5), Grade.HARD, "困难"),
        ("34 A2", Difficulty(2, 0, 2), Grade.UNSOLVABLE, "无解"),
    ],
)
def test_grades(hands, measured, grade, chinese):
    assert difficulty(*hands.split()) == measured
    assert difficulty(Position.parse(hands)) == difficulty(solve(hands)) == measured
    assert (measured.grade, measured.grade.chinese, Grade(chinese)) == (grade, chinese, grade)


def test_the_grade_is_for_the_side_to_act():
    assert difficulty("34", "A2", turn=1) == Difficulty(2, 2, 2)


@pytest.mark.parametrize(
    ("arguments", "options", "error", "cause"),
    [
        (["33"], {}, SettingError, "two or three hands"),
        ([Position.parse("3 4")], {"turn": 1}, SettingError, "its own hands"),
        ([solve("3 4")], {"timeout": 1}, SettingError, "its own limits"),
        ([solve("3 4").after("3")], {}, InvalidHandError, "over"),
        ([Position.parse(HARD)], {"max_nodes": 10}, SolveTimeoutError, "10 nodes"),
    ],
)
def test_difficulty_refuses(arguments, options, error, cause):
    with pytest.raises(error, match=cause):
        difficulty(*arguments, **options)
