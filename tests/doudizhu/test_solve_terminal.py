"""``cardwise solve`` through a real pseudo-terminal."""

import os
import sys
from contextlib import contextmanager

import pytest
from random_positions import HARD

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals", allow_module_level=True)
import pexpect


@contextmanager
def terminal(*arguments):
    env = os.environ | {"TERM": "xterm", "PYTHONUTF8": "1"}
    command = ["-m", "cardwise", "solve", *arguments]
    with pexpect.spawn(
        sys.executable, command, env=env, encoding="utf-8", codec_errors="replace", timeout=30
    ) as child:
        child.delaybeforesend = None
        yield child


def answer(child, typed, prompt="> "):
    """Type a line, and give what is shown before the next prompt."""
    child.sendline(typed)
    child.expect_exact(prompt)
    return child.before


def status(child):
    child.expect(pexpect.EOF)
    child.close()
    assert "Traceback" not in child.before
    return child.exitstatus


def test_following_a_game():
    with terminal("--interactive") as child:
        child.expect_exact("Hand of seat 0: ")
        assert "Try again" in answer(child, "2 J Z", "Hand of seat 0: ")
        answer(child, "2 J J 3", "Hand of seat 1: ")
        assert "five Js" in answer(child, "JJJ", "Hand of seat 1: ")
        answer(child, "大王 10 10 7", "there are two): ")
        assert "Seat 0 wins. Only winning move: 2" in answer(child, "")
        assert "nothing to undo" in answer(child, "undo")
        assert "the leader cannot pass" in answer(child, "过")
        os.write(child.child_fd, b"\xff")
        assert "Try again" in answer(child, "")
        assert "does not hold Q" in answer(child, "q")
        assert "Legal moves: 3, J, 2, JJ" in answer(child, "moves")
        assert "JJ throws the win away: 2 wins" in answer(child, "jj")
        assert "Only winning move: 2" in answer(child, "undo")
        assert "Seat 1 loses" in answer(child, "２")
        assert "7 is too low to beat 2" in answer(child, "7")
        assert "seat 0: 3JJ" in answer(child, "不要")
        for typed in "JJ", "pass":
            answer(child, typed)
        assert "Game over: seat 0 wins" in answer(child, "3")
        child.sendline("")
        assert status(child) == 0


def test_it_asks_for_the_rest_of_three_hands():
    with terminal("-i", "55B", "--beat", "4", "--shortest") as child:
        child.expect_exact("Hand of seat 1: ")
        answer(child, "66A", "two): ")
        answer(child, "789", "2)? ")
        assert "from 0 to 2" in answer(child, "3", "2)? ")
        answer(child, "2", "1)? ")
        shown = answer(child, "1")
        assert "seat 2 (landlord): 789" in shown
        assert "Quickest win" in shown
        child.sendline("quit")
        assert status(child) == 0


def test_playing_the_solver():
    with terminal("--play", "2JJ3", "RTT7") as child:
        child.expect_exact("seat 0> ")
        assert "You play seat 0. You can win." in child.before
        assert "winning move" not in child.before.lower()
        assert "Only winning move: 2" in answer(child, "hint")
        assert "Your move 1, 3, threw the win away" in answer(child, "3")
        shown = ""
        while "Game over" not in shown:
            legal = answer(child, "moves").partition("Legal moves: ")[2].splitlines()[0]
            shown = answer(child, legal.split(", ")[-1])
        assert "You lose. Your move 1, 3, threw the win away. Only winning move: 2" in shown
        while "nothing to undo" not in answer(child, "undo"):
            pass
        assert "seat 1 plays R" in answer(child, "2")  # the defence that holds out longest
        for typed in "pass", "J", "J":
            assert "threw" not in answer(child, typed)
        assert "You win!" in answer(child, "3")
        child.sendeof()
        assert status(child) == 0


def test_the_solver_may_move_first():
    with terminal("--play", "--seat", "1", "3A", "K", "4", "--landlord", "0") as child:
        child.expect_exact("seat 1> ")
        assert "You play seat 1 (peasant) and seat 2 (peasant). You lose" in child.before
        assert "seat 0 plays A" in child.before
        answer(child, "pass", "seat 2> ")
        assert "You lose." in answer(child, "pass")


@pytest.mark.parametrize("arguments", [["-i"], ["-i", "34", "5"], ["--play", "34", "5"]])
@pytest.mark.parametrize(("key", "code"), [("d", 0), ("c", 1)])
def test_end_of_input_and_ctrl_c_at_a_prompt(arguments, key, code):
    with terminal(*arguments) as child:
        child.expect(["seat 0> ", "Hand of seat 0: "])
        child.sendcontrol(key)
        assert status(child) == code


def test_a_long_search_shows_progress_and_stops_on_ctrl_c():
    with terminal(*HARD.split(), "--shortest") as child:
        child.expect(r"Solving: [\d,]+ positions")
        child.sendintr()
        assert status(child) == 1
        assert "\x1b[?25h" in child.before  # the cursor is back


def test_ctrl_c_ends_a_script_that_holds_a_batch_open():
    script = (
        "from cardwise import doudizhu\n"
        f"results = doudizhu.solve_many(['3 4', *[{HARD!r}] * 9], depth=True, workers=2)\n"
        "input(next(results).position)"
    )
    with pexpect.spawn(sys.executable, ["-c", script], timeout=30) as child:
        child.expect_exact("3 4")
        child.sendintr()
        child.expect(pexpect.EOF)
        assert child.before.count(b"Traceback") == 1  # the script's own


def test_a_batch_shows_a_bar_and_stops_on_ctrl_c(tmp_path):
    (file := tmp_path / "positions.txt").write_text(f"3 4\n{HARD}\n{HARD}\n")
    with terminal("--batch", str(file), "--shortest", "--workers", "2") as child:
        child.expect_exact('"position": "3 4"')
        child.expect_exact("1/3")
        child.sendintr()
        assert status(child) == 1  # the end of output means that the workers are gone too
