"""A quick run of what `nox -s crosscheck` does at length."""

import plain_doudizhu as plain
import pytest
from aimed_positions import position

from cardwise.doudizhu import solve


@pytest.mark.parametrize("batch", range(10))
def test_shortcuts_are_exact(batch):
    for seed in range(100 * batch, 100 * batch + 100):
        start = position(seed)
        solution, expected = solve(start), plain.winning_options(start)
        assert solution.mover_wins == bool(expected), start
        assert set(map(plain.plain, solution.winning_moves)) == expected, start
        assert not expected or plain.plain(solution.best_move) in expected, start
    plain.forget()
