"""Time `solve_endgame` on files of positions, beside a peer, in one run.

    python benchmarks/solver.py FILE... [--peer COMMAND] [--timeout 20] [--threads 1] [--moves]

A file has one position a line, and may give the verdict and the winning moves after tabs. A peer
reads such lines and prints `VERDICT SECONDS [NODES]` for each, flushing as it goes. The two take
turns, position by position, so that noise falls on both. Any disagreement fails the run.
"""

import argparse
import resource
import shlex
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from cardwise import SolveTimeoutError, solve_endgame
from cardwise.doudizhu import Position


class Run(NamedTuple):
    verdict: str
    seconds: float
    nodes: int
    moves: frozenset | None = None


def run_ours(line, options):
    """Text in, `Solution` out."""
    words = line.split("\t")[0].split()
    hands, named = [w for w in words if "=" not in w], dict(w.split("=") for w in words if "=" in w)
    settings = {name: int(named.get(name, 0)) for name in ("turn", "landlord", "passes")}
    settings |= {"to_beat": named.get("beat"), "timeout": options.timeout}
    seen = [0]
    start = time.perf_counter()
    try:
        solution = solve_endgame(
            *hands, **settings, threads=options.threads, progress=lambda p: seen.append(p.nodes)
        )
        moves = frozenset(solution.winning_moves) if options.moves else None
    except SolveTimeoutError:
        return Run("?", time.perf_counter() - start, seen[-1])
    return Run("LW"[solution.mover_wins], time.perf_counter() - start, solution.nodes, moves)


@contextmanager
def peer_runner(command):
    with subprocess.Popen(
        shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as peer:

        def run(line):
            print(line.split("\t")[0], file=peer.stdin, flush=True)
            verdict, seconds, nodes, *_ = (*peer.stdout.readline().split(), 0)
            return Run(verdict, float(seconds), int(nodes))

        yield run


def disagreement(line, ours, theirs):
    key = line.split("\t")[1:]
    if {"W", "L"} <= {ours.verdict, theirs and theirs.verdict, *key[:1]}:
        return "verdict"
    if ours.moves is not None and key[1:] and key[1]:
        position = Position.parse(line)
        if ours.moves != {position.read_move(move) for move in key[1].split(",")}:
            return "winning moves"
    return None


def report(name, runs, options):
    seconds = [run.seconds for run in runs]
    solved = [run.seconds for run in runs if run.verdict != "?"]
    print(
        f"  {name:9} total {sum(seconds):9.4f} s  median {statistics.median(seconds) * 1e3:9.3f} ms"
        f"  worst {max(seconds):7.3f} s  nodes {sum(run.nodes for run in runs):>13,}"
        f"  solved {len(solved)}/{len(runs)}, {sum(s <= options.quick for s in solved)} of them"
        f" in {options.quick:g} s"
    )


def read_lines(file):
    return [line for line in file.read_text("utf-8-sig").splitlines() if line.strip()]


def measure(file, peer, options):
    ours, theirs, faults = [], [], 0
    for line in read_lines(file):
        ours.append(run_ours(line, options))
        theirs.append(peer and peer(line))
        if options.each:
            print(line.split("\t")[0], *ours[-1][:3], *(theirs[-1] or ())[:3], flush=True)
        if fault := disagreement(line, ours[-1], theirs[-1]):
            print(f"wrong {fault}: {line}", file=sys.stderr)
            faults += 1
    print(file.name)
    report("cardwise", ours, options)
    if peer:
        report("peer", theirs, options)
        ratio = sum(run.seconds for run in theirs) / sum(run.seconds for run in ours)
        print(f"  cardwise is {ratio:.1f} times as fast in total")
    print(f"  peak memory so far {peak_megabytes(resource.RUSAGE_SELF)} MB", flush=True)
    return faults


def peak_megabytes(who):
    return resource.getrusage(who).ru_maxrss // (2**20 if sys.platform == "darwin" else 2**10)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--peer", help="a command that solves positions from standard input")
    parser.add_argument("--timeout", type=float, default=20, help="our seconds for a position")
    parser.add_argument("--quick", type=float, default=2, help="count those solved this soon")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--moves", action="store_true", help="ask for the winning moves too")
    parser.add_argument("--each", action="store_true", help="print every position's figures")
    options = parser.parse_args()
    solve_endgame("33", "4")  # imports and the notation's tables are not part of a solve
    if not options.peer:
        return sum(measure(file, None, options) for file in options.files)
    with peer_runner(options.peer) as peer:
        return sum(measure(file, peer, options) for file in options.files)


if __name__ == "__main__":
    sys.exit(main() > 0)
