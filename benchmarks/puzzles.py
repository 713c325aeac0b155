"""Time the tools around the solver.

python benchmarks/puzzles.py tools FILE...   each tool on each position of the files
python benchmarks/puzzles.py making          puzzles made to order
python benchmarks/puzzles.py batch [COUNT]   `cardwise solve --batch` on one core and on two
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from cardwise import SolveTimeoutError, doudizhu

TIMEOUT = 20
DECK = [*"3456789TJQKA2" * 4, "B", "R"]


def timed(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def solved(position):
    return doudizhu.solve(position, timeout=TIMEOUT)


def random_game(position, rng):
    moves = []
    while not position.is_over:
        moves.append(rng.choice(position.legal_moves))
        position = position.after(moves[-1])
    return moves


def later_steps(position, rng):
    """Seconds for each answer after the first, as the winner wins and the loser plays at random."""
    solution = solved(position)
    moves = solution.winning_moves or position.legal_moves
    while moves:
        start = time.perf_counter()
        solution = solution.after(rng.choice(moves))
        moves = solution.winning_moves or solution.position.legal_moves
        yield time.perf_counter() - start


def review(position, rng):
    return [timed(doudizhu.review, position, random_game(position, rng))]


def from_scratch(ask):
    return lambda position, rng: [timed(lambda: ask(solved(position)))]


TOOLS = {
    "verdict": from_scratch(bool),
    "first step": from_scratch(lambda solution: solution.winning_moves),
    "each later step": later_steps,
    "depth": from_scratch(lambda solution: solution.depth),
    "optimal line": from_scratch(lambda solution: solution.optimal_line),
    "difficulty": from_scratch(doudizhu.difficulty),
    "tree as text": from_scratch(lambda solution: solution.tree().to_text()),
    "tree as DOT": from_scratch(lambda solution: solution.tree().to_dot()),
    "review of a game": review,
}


def show(name, seconds):
    figures = statistics.median(seconds), statistics.mean(seconds), max(seconds)
    print(f"{name:32}", *(f"{figure * 1000:10.2f}" for figure in figures))


def heading(name):
    print(f"{name:32}", *(f"{title:>10}" for title in ("median ms", "mean ms", "worst ms")))


def tools(*files):
    for file in map(Path, files):
        times, rng = defaultdict(list), random.Random(1)
        positions = [doudizhu.Position.parse(line) for line in file.read_text("utf-8").splitlines()]
        for position in positions:
            for name, tool in TOOLS.items():
                try:
                    times[name] += tool(position, rng)
                except SolveTimeoutError:
                    print(f"over {TIMEOUT} s: {name} of {position}")
                    times[name].append(TIMEOUT)
        heading(f"{file.name} ({len(positions)})")
        for name, seconds in times.items():
            show(name, seconds)


def making():
    heading("one puzzle, single winning move")
    for sizes in (6, 6), (10, 10), (14, 14), (8, 6, 6):
        for grade in "easy", "medium", "hard":
            puzzles = doudizhu.make_puzzles(
                sizes, count=20, grade=grade, unique=True, seed=1, landlord=0
            )
            show(f"{grade} {sizes}", [timed(next, puzzles) for _ in range(20)])


def run_batch(file, workers):
    """Seconds, and the peak megabytes of the largest process."""
    command = [sys.executable, "-m", "cardwise", "solve", "--batch", file, f"--workers={workers}"]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def batch(count="100000"):
    rng = random.Random(1)
    for size in int(count) // 10, int(count):
        with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
            for _ in range(size):  # two hands of 3 to 8 cards
                cards = "".join(rng.sample(DECK, 16))
                print(cards[: rng.randint(3, 8)], cards[-rng.randint(3, 8) :], file=file)
            file.flush()
            rounds = [[run_batch(file.name, workers) for workers in (1, 2)] for _ in range(4)]
        one, two = (min(runs) for runs in zip(*rounds, strict=True))
        print(
            f"{size:,} positions: one worker {one[0]:.2f} s, {one[1]:.0f} MB; "
            f"two {two[0]:.2f} s, {two[1]:.0f} MB; {one[0] / two[0]:.2f} times as fast"
        )


if __name__ == "__main__":
    name, *arguments = sys.argv[1:] or [""]
    {"tools": tools, "making": making, "batch": batch}.get(name, lambda *_: sys.exit(__doc__))(
        *arguments
    )
