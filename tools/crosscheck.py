"""Compare the solver with an unpruned minimax on many positions aimed at its shortcuts.

python tools/crosscheck.py [POSITIONS [FIRST_SEED]]
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from crosschecks import BATCH, CHECKS


def main(number=100_000, first_seed=0):
    batches, faults = range(first_seed // BATCH, (first_seed + number) // BATCH), 0
    for check in CHECKS:
        for batch in batches:
            for start in check(batch):
                print(f"{check.__name__}({batch}): {start} under {start.rules}", flush=True)
                faults += 1
    print(f"{len(CHECKS) * len(batches) * BATCH - faults} agree, {faults} disagree")
    return faults


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])) > 0)
