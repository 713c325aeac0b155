"""Time `solve_endgame` on one thread and on several, in turn, on the positions that take long.

python benchmarks/threads.py FILE... [--threads 2] [--timeout 20] [--long 1]
"""

import argparse
import statistics
import sys
from pathlib import Path

from solver import disagreement, read_lines, report, run_ours


def compare(pairs):
    """A second thread changes which winning moves are found, so single ratios vary widely."""
    ratios = [one.seconds / many.seconds for one, many in pairs]
    seconds = [sum(run.seconds for run in runs) for runs in zip(*pairs, strict=True)]
    nodes = [sum(run.nodes for run in runs) for runs in zip(*pairs, strict=True)]
    print(
        f"  {len(pairs)} long ones that one thread solved: {seconds[0]:.1f} s, then"
        f" {seconds[1]:.1f} s, so {seconds[0] / seconds[1]:.2f} times as fast in total,"
        f" with {nodes[1] / nodes[0]:.2f} times the nodes\n"
        f"  each: median {statistics.median(ratios):.2f},"
        f" geometric mean {statistics.geometric_mean(ratios):.2f},"
        f" from {min(ratios):.2f} to {max(ratios):.2f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--timeout", type=float, default=20, help="seconds for a position")
    parser.add_argument("--long", type=float, default=1, help="skip those solved this soon")
    options = parser.parse_args(namespace=argparse.Namespace(moves=False, quick=2))
    alone = argparse.Namespace(**vars(options) | {"threads": 1})
    pairs, faults = [], 0
    for file in options.files:
        runs = []
        for line in read_lines(file):
            runs.append(one := run_ours(line, alone))
            if one.seconds > options.long:
                pairs.append((one, many := run_ours(line, options)))
                print(line.split("\t")[0], *one[:3], *many[:3], flush=True)
                faults += disagreement(line, many, one) is not None
        print(file.name)
        report("1 thread", runs, options)
    if solved := [(one, many) for one, many in pairs if one.verdict != "?"]:
        compare(solved)
    rest = [many.verdict != "?" for one, many in pairs if one.verdict == "?"]
    print(f"  of the {len(rest)} that it did not, {sum(rest)} were solved; {faults} wrong verdicts")
    return faults


if __name__ == "__main__":
    sys.exit(main() > 0)
