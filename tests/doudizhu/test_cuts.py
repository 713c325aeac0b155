"""A quick run of what `nox -s crosscheck` does at length."""

import plain_doudizhu as plain
import pytest
from aimed_positions import position

from cardwise.doudizhu import Kind, Position, Rules, solve


@pytest.mark.parametrize("batch", range(10))
def test_shortcuts_are_exact(batch):
    for seed in range(100 * batch, 100 * batch + 100):
        start = position(seed)
        solution, expected = solve(start), plain.winning_options(start)
        assert solution.mover_wins == bool(expected), start
        assert set(map(plain.plain, solution.winning_moves)) == expected, start
        assert not expected or plain.plain(solution.best_move) in expected, start
    plain.forget()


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


def test_a_claim_refutes_each_move_in_one_node_a_round():
    line, rounds = "AQ9644 2KT3 beat=5", 3
    solution = solve(line)
    unclaimed = solve(Position.parse(line, rules=Rules(off={Kind.BOMB})))  # claims need bombs
    assert not solution.wins
    assert solution.nodes <= rounds * (1 + len(solution.position.legal_moves)) < unclaimed.nodes
