"""The classify, arrange and deal commands."""

import pytest
from click.testing import CliRunner

from cardwise import Deck, Hand
from cardwise.cards import MAX_TEXT
from cardwise.cli import main


def run(arguments, stdin=None, charset="utf-8"):
    return CliRunner(charset=charset).invoke(main, arguments.split(), input=stdin)


@pytest.mark.parametrize(
    ("arguments", "stdin", "expected"),
    [
        ("classify Kh Kd Ks 4c 4d", None, "full house, kings over fours"),
        ("classify --code", "4 H\n5 S\n6 C\n7 D\n8 D\n", "5"),
        ("classify --code", "\ufeff9 S\r\n5 S\r\n\r\n6 S \r\n7 S\r\n8 S", "1"),
        ("classify --code", "10 H\n10 S\nA C\nA D\n2 D\n", "0"),
        ("classify --game doudizhu 333 4", None, "trio with solo: 3 3 3 4"),
        ("classify --game doudizhu", "王炸\n", "rocket: R B"),
        ("classify --game arrangement 1 1", None, "pair: 1 1"),
        ("arrange 1 3 3 3 2 1 5", None, "3 3 3 1 1 5 2"),
        ("arrange", "1 3 3 3 2 1 5\n", "3 3 3 1 1 5 2"),
        ("arrange -", "\ufeff\r\n 1 3 3  3\r\n2 1 5 \r\n\r\n", "3 3 3 1 1 5 2"),
        ("arrange --groups 13 1 1", None, "pair: 1 1\nsingle: 13"),
    ],
)
def test_output(arguments, stdin, expected):
    result = run(arguments, stdin)
    assert (result.exit_code, result.output) == (0, expected + "\n")


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ("classify --game snap 3", None, "there is no game 'snap'"),
        ("classify --game doudizhu --code 3", None, "hold'em only"),
        ("classify As As 3d 4d 5d", None, "A♠"),
        ("classify 333 4", None, "doudizhu"),
        ("arrange", " \n", "give cards"),
        ("arrange 1 14", None, "'14' at position 3"),
        ("arrange 1 -3", None, "-3"),
        ("arrange", b"1 \xff", "position 3"),
        pytest.param("arrange", "1 " * MAX_TEXT, "too long", id="too long"),
        ("deal --seed seven", None, "seven"),
    ],
)
def test_errors_are_one_line(arguments, stdin, cause):
    result = run(arguments, stdin)
    assert result.exit_code != 0
    assert result.stdout == ""
    [line] = result.stderr.splitlines()
    assert cause in line


@pytest.mark.parametrize(
    ("options", "charset", "kitty"),
    [
        ("", "utf-8", "7♠ 8♥ 2♦"),
        ("", "ascii", "7s 8h 2d"),
        ("--notation suit-first", "utf-8", "♠7 ♥8 ♦2"),
        ("--notation chinese", "gbk", "黑桃7 红桃8 方块2"),
        ("--notation chinese", "cp1252", "7s 8h 2d"),
    ],
)
def test_deal(options, charset, kitty):
    lines = run(f"deal --seed 7 {options}", charset=charset).stdout.splitlines()
    assert lines[3] == f"kitty:  {kitty}"
    hands = tuple(Hand(line.partition(":")[2]) for line in lines)
    assert hands == Deck.with_jokers().shuffled(seed=7).deal(17, 17, 17, 3)


def test_deals_without_a_seed_differ():
    assert run("deal").stdout != run("deal").stdout
