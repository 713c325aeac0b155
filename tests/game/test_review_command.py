"""``cardwise review``."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from cardwise.cli import main
from cardwise.doudizhu.game import Game

HANDS = ["33445566778899TTJ", "33445566778899TTJ", "JQQQQKKKKAAAA2222"]


def review(path, *options):
    return CliRunner().invoke(main, ["review", str(path), *options])


@pytest.fixture
def thrown(tmp_path):
    """The landlord splits the rocket that would have won."""
    game = Game.from_hands(HANDS, bidding="points")
    moves = "3 33445566778899TTJJ pass pass B pass QQQQ"
    for move in [*moves.split(), "pass", "pass", "KKKK"]:
        game = game.after(move)
    game.save(tmp_path / "game.json")
    return tmp_path / "game.json"


def test_the_move_that_changed_the_result_is_marked(thrown):
    lines = review(thrown).output.splitlines()
    assert [line for line in lines if line.startswith("??")] == [
        "??   5. seat 0 plays B: throws the win away; BR wins"
    ]
    assert lines[-2:] == [
        "The result changed at move 5.",
        "With open hands, the landlord had a forced win from the first lead.",
    ]


def test_json(thrown):
    moves = json.loads(review(thrown, "--json").output)["moves"]
    assert [(m["number"], m["better"]) for m in moves if not m["kept"]] == [(5, ["BR"])]


def test_it_says_where_time_ran_out():
    output = review(Path(__file__).with_name("record-v1.json"), "--timeout", "0").output
    assert "Ran out of time (0 s) at move " in output
    assert "   5. seat 1 plays TTTT3355: unknown" in output


def test_bad_records_get_one_line(tmp_path):
    path = tmp_path / "game.json"
    Game.deal(1).save(path)
    assert "no landlord" in review(path).output
    path.write_bytes(b"\xff\xfe")
    result = review(path)
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert "not UTF-8" in result.output
