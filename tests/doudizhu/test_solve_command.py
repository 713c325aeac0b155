"""``cardwise solve`` and ``cardwise puzzle``, away from a terminal."""

import json
import os
import shlex
import subprocess
import sys

import pytest
from click.testing import CliRunner
from random_positions import HARD

from cardwise.cli import main
from cardwise.doudizhu import Grade, Position, difficulty
from cardwise.doudizhu.analyst import Analyst
from cardwise.errors import SolveTimeoutError

FIRST = '"2 J J 3" "大王 10 10 7"'


def run(line, typed=None):
    return CliRunner().invoke(main, shlex.split(line), input=typed, catch_exceptions=False)


def record(line):
    return json.loads(run(f"solve {line} --json").stdout)


def test_the_verdict_says_who_plays_what():
    assert run("solve '3 A' K").stdout.splitlines() == [
        "The leader (seat 0) wins.",
        "Winning move: A",
        "",
        "       seat 0   seat 1",
        "Hand:  3A       K",
        "Line:  A        pass",
        "       3",
        "",
        "Rules: standard",
    ]


def test_three_hands_in_the_middle_of_a_trick():
    assert run("solve 3 45 T --landlord 2 --turn 1 --beat K --passes 1").stdout.splitlines() == [
        "The player to act (seat 1, peasant) loses.",
        "Best try: pass",
        "",
        "       seat 1 (peasant)    seat 2 (landlord)   seat 0 (peasant)",
        "Hand:  45                  T                   3",
        "Table:                     K                   pass",
        "Line:  pass                T",
        "",
        "Rules: standard",
        "Cards: T is 10",
    ]


def test_further_questions():
    assert run(f"solve {FIRST} --all --shortest --difficulty").stdout.splitlines()[:4] == [
        "The leader (seat 0) wins.",
        "Only winning move: 2",
        "Quickest win: 2 (4 plays in all)",
        "Difficulty: medium (中等): depth 4, and 1 of 4 first moves wins",
    ]
    assert "Longest defence: R (seat 0 wins in 3 plays)" in (
        run("solve 3JJ RTT7 --turn 1 --beat 2 --shortest").stdout
    )


def test_json():
    found = record(f"{FIRST} --all --shortest --difficulty --rules STRICT --without rocket")
    assert found.pop("nodes") > 0
    assert found == {
        "position": "3JJ2 7TTR",
        "wins": True,
        "mover_wins": True,
        "best_move": "2",
        "line": ["2", "R", "pass", "7", "J", "pass", "J", "pass", "3"],
        "winning_moves": ["2"],
        "depth": 4,
        "difficulty": {"grade": "medium", "depth": 4, "winning_moves": 1, "legal_moves": 4},
        "rules": {"kickers": "strict", "off": ["rocket"]},
    }


@pytest.mark.parametrize(
    ("hands", "option"),
    [
        ("333345 2", "--without four-with-two"),
        ("3333 2 --beat 5", "--without bomb"),
        ("33344455 6666", "--rules strict"),
        ("3 4", "--turn 1"),
        ("3 4", "--beat 5"),
        ("3 5 4 --beat 2 --passes 0 --landlord 1", "--landlord 2"),
        ("3 5 4 --beat 2 --passes 0 --landlord 1", "--passes 1"),
    ],
)
def test_options_that_change_the_verdict(hands, option):
    assert record(hands)["wins"] != record(f"{hands} {option}")["wins"]


def test_a_position_line_may_be_pasted():
    line = "55B 66A 789 landlord=2 beat=4 passes=1"
    assert record(line)["position"] == record(f"'{line}'")["position"] == line
    assert record("'2 J' 3 turn=1")["position"] == "J2 3 turn=1"


def test_limits_leave_the_answer_alone():
    assert record(f"{FIRST} --threads 2 --memory 0 --timeout 60")["best_move"] == "2"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve", "two or three hands"),
        ("solve 2 J J 3 R T T 7", "quotes"),
        ("solve 3Z 4", "Z"),
        ("solve 333 33", "five 3s"),
        ("solve '' 3", "empty"),
        ("solve 4 '' --beat 3", "hand 1 is empty"),
        ("solve 3 4 5", "landlord"),
        ("solve 3 4 5 --landlord 0 --beat 6", "passes"),
        ("solve 3 4 --beat 56", "56 is no play"),
        ("solve 3 4 --turn x", "--turn"),
        ("solve 3 4 turn=1 --beat 5", "not both"),
        ("solve 3 4 --rules house", "house"),
        ("solve 3 4 --without flush", "flush"),
        ("solve 3 4 --threads 0", "threads"),
        (f"solve {HARD} --timeout 0.01 --shortest", "no answer within 0.01 s"),
        ("solve 3 4 --tree out.gif", "end it in .txt"),
        ("solve 3 4 --tree no/such/folder.txt", "no/such/folder.txt"),
        ("solve 3 4 --tree - --json", "--tree -"),
        ("solve 3 4 --tree-size 3", "--tree-size needs --tree"),
        ("solve 3 4 --seat 1", "--seat needs --play"),
        ("solve 3 4 --play --seat 2", "no seat 2"),
        ("solve 3 4 -i --json", "--json does not go with --interactive"),
        ("solve 3 4 --batch -", "HANDS does not go with --batch"),
        ("solve --batch missing.txt", "missing.txt"),
        ("solve 3 4 --review ,", "needs moves"),
        ("solve 35 4 --review 5,4", "move 2: 4 is too low"),
        ("puzzle 4 4 --grade hard", "5 plays or more"),
        ("puzzle 1 1 --grade 无解 --attempts 9", "no such puzzle in 9 deals"),
    ],
)
def test_errors_are_one_line(line, cause):
    result = run(line)
    assert result.exit_code != 0
    (message,) = result.stderr.strip().splitlines()
    assert cause in message


def test_trees(tmp_path):
    assert run(f"solve {FIRST} --tree - --tree-size 1").stdout.splitlines()[-2:] == [
        "seat 0 plays 2",
        "  ... 2 replies folded",
    ]
    file = tmp_path / "tree.json"
    assert run(f"solve {FIRST} --shortest --tree {shlex.quote(str(file))}").exit_code == 0
    assert json.loads(file.read_text())["nodes"][0]["moves"] == {"2": 1}


def test_steps_without_time_for_every_move(monkeypatch):
    def slow(*_):
        raise SolveTimeoutError("no answer within 1 s")

    monkeypatch.setattr(Analyst, "winning_moves", slow)
    monkeypatch.setattr(Analyst, "depth", slow)
    shown = run(f"solve {FIRST} -i --shortest", "\ufeff2\r\n").stdout
    assert "Seat 0 wins by 2. There was no time" in shown
    assert "Out of time: no answer within 1 s" in shown
    assert "to beat: 2" in shown


def test_review():
    assert run(f"solve {FIRST} --review 'J J，过, 2,'").stdout.splitlines() == [
        " 1. seat 0 plays JJ: throws the win away; 2 wins",
        " 2. seat 1 passes: keeps the win",
        " 3. seat 0 plays 2: already lost",
    ]
    assert record(f"{FIRST} --review 3") == {
        "moves": [{"seat": 0, "move": "3", "could_win": True, "kept": False, "better": ["2"]}]
    }


@pytest.mark.parametrize("workers", [1, 2])
def test_a_batch_as_people_save_it(tmp_path, workers):
    file = tmp_path / "positions.txt"
    text = f"\ufeff# mine\r\n 2JJ3  RTT7 \r\n\r\n{'3' * 99_999}\n３４　Ａ２ turn＝1\tW\n"
    file.write_bytes(text.encode() + b"3\xff 4\n3 4")
    result = run(f"solve --batch {shlex.quote(str(file))} --workers {workers} --all --shortest")
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(row["number"], row["wins"], row["winning_moves"], row["depth"]) for row in rows] == [
        (2, True, ["2"], 4),
        (4, None, None, None),
        (5, False, ["A", "2"], 2),
        (6, None, None, None),
        (7, True, ["3"], 1),
    ]
    assert (result.exit_code, "2 of 5 positions got no answer" in result.stderr) == (1, True)


def test_puzzles_feed_a_batch():
    made = run("puzzle 6 5 --grade medium --unique --count 3 --seed 5 --answers").stdout
    result = run("solve --batch - --workers 1", made)
    assert (result.exit_code, result.stderr) == (0, "")
    for line, row in zip(made.splitlines(), result.stdout.splitlines(), strict=True):
        assert line.split("\t")[1:] == ["W", json.loads(row)["best_move"]]
        assert difficulty(Position.parse(line)).grade is Grade.MEDIUM
    found = json.loads(run("puzzle 6 5 --grade medium --unique --seed 5 --json").stdout)
    assert (made.startswith(found["position"]), found["difficulty"]["grade"]) == (True, "medium")


def test_a_batch_ends_quietly_when_its_reader_does(tmp_path):
    (file := tmp_path / "many.txt").write_text("3 4\n" * 200_000)
    command = [sys.executable, "-m", "cardwise", "solve", "--batch", file, "--workers", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["wins"]
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_plain_solve_loads_little_and_survives_an_ascii_terminal():
    command = [sys.executable, "-X", "importtime", "-m", "cardwise", "solve", "3", "4"]
    narrow = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*command, "--difficulty"], capture_output=True, text=True, env=narrow)
    assert (done.returncode, "Difficulty: easy" in done.stdout) == (0, True)
    loaded = {line.split()[-1] for line in done.stderr.splitlines()}
    assert "click" in loaded
    assert not loaded & {"rich", "graphviz", "multiprocessing", "cardwise.doudizhu.outline"}
