"""The solver beside a plain minimax. Each check yields the positions that it gets wrong."""

import plain_doudizhu as plain
from aimed_positions import position, variations

from cardwise.doudizhu import solve
from cardwise.doudizhu._kernel.leeway import SCOUT_NODES
from cardwise.doudizhu.searcher import Limits, Searcher

BATCH = 20


def wrong_moves(batch):
    for seed in range(BATCH * batch, BATCH * batch + BATCH):
        start = position(seed)
        solution, expected = solve(start), plain.winning_options(start)
        found = set(map(plain.plain, solution.winning_moves))
        best_wins = not expected or plain.plain(solution.best_move) in expected
        if (solution.mover_wins, found) != (bool(expected), expected) or not best_wins:
            yield start
    plain.forget()


def wrong_bars(batch):
    """Related positions share a table, so that each meets the entries of the others."""
    starts = list(variations(batch, BATCH))
    searcher = Searcher(starts[0], Limits())
    searcher.crew.search.scout_nodes = 0 if batch % 2 else SCOUT_NODES
    yield from (start for start in starts if not holds_with_its_bar(start, searcher))
    plain.forget()


def holds_with_its_bar(start, searcher):
    """A bar that is too high seldom changes a verdict, so the minimax plays by the bar too."""
    won = searcher.decide(start)[0]
    bar = searcher.crew.search.bar if won == (start.turn == start.landlord) else 0
    return plain.wins(*plain.state(start), bar) == won


CHECKS = wrong_moves, wrong_bars
