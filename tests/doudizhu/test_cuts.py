"""A quick run of what `nox -s crosscheck` does at length."""

import plain_doudizhu as plain
import pytest
from crosschecks import CHECKS, holds_with_its_bar

from cardwise.doudizhu import Kind, Position, Rules, solve
from cardwise.doudizhu.searcher import Limits, Searcher


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("first", range(0, 50, 10))
def test_shortcuts_are_exact(check, first):
    assert [str(start) for batch in range(first, first + 10) for start in check(batch)] == []


@pytest.mark.parametrize(
    ("line", "landlord_wins"),
    [
        ("39 6789T9", False),  # each way to split the foe's hand loses, but to a different lead
        ("3334577 3K2 beat=JJ", False),  # the 7s are masters, and still too low for the table
        ("Q 35KA 3489A turn=1", True),  # the ace hides the 5, but then its holder must lead
        ("Q 35KR 3489A turn=1", False),  # the joker takes the lead back from that ace
        ("Q 3599 467788A turn=1", False),  # so does a pair
        ("Q 35789TJ 334456789A turn=1", False),  # or a straight
    ],
)
def test_claims_on_the_edge(line, landlord_wins):
    start = Position.parse(line)
    assert plain.wins(*plain.state(start)) == (landlord_wins == (start.turn == 0))
    assert solve(start).wins == landlord_wins


@pytest.mark.parametrize("hands", ["47TA 3T 5678TA", "47TA2 4A 37QKA", "344TQK 6 38TJQK"])
def test_a_bar_does_not_part_cards_that_were_searched_as_one(hands):
    start = Position.parse(f"{hands} turn=2")
    assert holds_with_its_bar(start, Searcher(start, Limits()))


def test_a_claim_refutes_each_move_in_one_node_a_round():
    line, rounds = "AQ9644 2KT3 beat=5", 3
    solution = solve(line)
    unclaimed = solve(Position.parse(line, rules=Rules(off={Kind.BOMB})))  # claims need bombs
    assert not solution.wins
    assert solution.nodes <= rounds * (1 + len(solution.position.legal_moves)) < unclaimed.nodes
