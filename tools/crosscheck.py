"""Compare the solver with an unpruned minimax on many positions aimed at its shortcuts.

python tools/crosscheck.py [POSITIONS [FIRST_SEED]]
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

import plain_doudizhu as plain
from aimed_positions import position

from cardwise.doudizhu import solve


def main(number=100_000, first_seed=0):
    faults = 0
    for seed in range(first_seed, first_seed + number):
        start = position(seed)
        solution, expected = solve(start), plain.winning_options(start)
        found = set(map(plain.plain, solution.winning_moves))
        if (solution.mover_wins, found) != (bool(expected), expected):
            print(f"seed {seed}: {start} under {start.rules}")
            faults += 1
        if seed % 100 == 0:
            plain.forget()
    print(f"{number - faults} agree, {faults} disagree")
    return faults


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])) > 0)
