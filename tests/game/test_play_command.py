"""``cardwise play``."""

import os
import re
import sys

import pytest
from click.testing import CliRunner

from cardwise.cli import main
from cardwise.doudizhu.game import Game

QUICK = ["play", "--seed", "7", "--bots", "heuristic"]


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def play(typed, *options, **runner):
    return CliRunner(**runner).invoke(main, [*QUICK, *options], input=typed)


def spawn(*arguments):
    pexpect = pytest.importorskip("pexpect")
    env = os.environ | {"PYTHONIOENCODING": "utf-8", "TERM": "xterm"}
    command = ["-m", "cardwise", *arguments]
    child = pexpect.spawn(sys.executable, command, env=env, encoding="utf-8", timeout=60)
    child.delaybeforesend = None
    return child


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_from_the_deal_to_the_score_on_a_terminal():
    child = spawn("play", "--seed", "7", "--save", "game.json")
    child.expect_exact("> ")
    assert "\x1b[31m\x1b[1m4♦\x1b[0m" in child.before
    assert "3♠ 3♣ 4♦ 5♥ 5♦ 5♣" in re.sub("\x1b\\[\\d+m", "", child.before)
    child.sendline("call")
    while child.expect(["> ", r"Score: (.*?)\r\n"]) == 0:
        child.sendline("hint")
        child.expect(r"Hint: ([^(\r]*)[^>]*> ")
        child.sendline(child.match[1])
    shown = tuple(map(int, re.findall(r"[+-]\d+", child.match[1])))
    child.read()
    assert child.wait() == 0
    assert shown == Game.load("game.json").scores != (0, 0, 0)


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_ctrl_c_loses_nothing():
    child = spawn(*QUICK, "--bidding", "points", "--save", "game.json")
    for line in "3", "33":
        child.expect_exact("> ")
        child.sendline(line)
    child.expect_exact("> ")
    child.sendintr()
    assert "Traceback" not in child.read()
    child.close()
    assert len(Game.load("game.json").history) == 4


def test_mistakes_are_explained_and_cost_nothing():
    typed = b"rob,3,pass,R,34,foo,\xff,,help,count,save,save a\0b,save no/such,quit,quit,"
    result = play(typed.replace(b",", b"\n"), "--bidding", "points")
    assert result.exit_code == 0
    for words in [
        "No: that is no bid here: choose 1, 2, 3 or decline",
        "No: the leader cannot pass",
        "No: the hand does not hold R",
        "No: 34 is no play",
        "No: cannot read 'f'",
        "No: name a file",
        "No: cannot save to no/such",
        "Unseen  2  3  1  2  3  2  2  3  1  4  4  3  2  1  1",
        "The game is not saved",
    ]:
        assert words in result.output


def test_save_resume_and_undo():
    play("3\r\n ３３ \r\nsave my game.json\nquit\n", "--bidding", "points")
    saved = Game.load("my game.json")
    result = CliRunner().invoke(main, ["play", "--resume", "my game.json"], input="undo\nquit\n")
    assert "You (landlord): 3 3 (pair), 18 left" in result.output
    assert Game.load("my game.json") == saved.previous.previous.previous


def test_another_file_is_never_overwritten(tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "notes exists" in play("", "--save", "notes").output
    assert "notes exists" in play("save notes\n").output
    assert (tmp_path / "notes").read_text() == "mine"


def test_hidden_cards_stay_hidden_and_ascii_will_do():
    output = play("count\nhint\nquit\nquit\n", charset="ascii").output
    shown = set(re.findall(r"\b[2-9TJQKA][hsdc]\b", output))
    assert shown == {str(card) for card in Game.deal(7).hands[0]}


def test_bad_options():
    assert (
        "cannot read missing.json"
        in CliRunner().invoke(main, ["play", "--resume", "missing.json"]).output
    )
    assert "keeps its own" in play("", "--resume", "missing.json").output
