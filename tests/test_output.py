"""Every command survives a closed pipe and a terminal that shows only ASCII."""

import os
import subprocess
import sys

import pytest

from cardwise import doudizhu

COMMANDS = [
    ["arrange", "1", "1"],
    ["classify", "A♠ K♠ Q♠ J♠ 10♠"],
    ["deal", "--notation", "chinese"],
    ["equity", "A♠ K♠", "Q♦ Q♣, JJ"],
    ["play", "--seed", "7"],
    ["puzzle", "4", "4"],
    ["review", "game.json"],
    ["solve", "2JJ3", "大王 10 10 7", "--difficulty", "--tree", "-"],
    ["solve", "2JJ3", "RTT7", "--interactive"],
    ["solve", "--help"],
]


@pytest.fixture
def run(tmp_path):
    doudizhu.Game.deal(seed=7, landlord=0).save(tmp_path / "game.json")

    def run(arguments, stdout=subprocess.PIPE, **env):
        return subprocess.run(
            [sys.executable, "-m", "cardwise", *arguments],
            input=b"quit\nquit\n",
            stdout=stdout,
            stderr=subprocess.PIPE,
            cwd=tmp_path,
            env=os.environ | env,
            check=False,
        )

    return run


@pytest.mark.parametrize("arguments", COMMANDS, ids=" ".join)
def test_a_narrow_terminal(run, arguments):
    result = run(arguments, PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.strip()
    assert b"\\u" not in result.stdout


@pytest.mark.parametrize("arguments", COMMANDS, ids=" ".join)
def test_a_closed_pipe(run, arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        assert run(arguments, stdout=pipe).stderr == b""
