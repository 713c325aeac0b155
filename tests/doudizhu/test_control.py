"""Limits, threads, memory and Ctrl-C."""

import itertools
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cardwise import SettingError, SolveTimeoutError, solve_endgame
from cardwise.doudizhu import Position, crew, solve
from cardwise.doudizhu.searcher import Limits, Searcher

ENDLESS = Position.parse("334568999TJQQKK2222B 3455677889TTTJQQA 344566778JJKKAAAR")
# Each takes some hundred thousand nodes. The verdicts are the native solver's.
LONG = [
    (Position.parse("355667799TJJQQA2R 345688TTQQKKKAA2B"), False),
    (Position.parse("334444555678899JQKBR 335677899TTTTJQAA222"), True),
    (Position.parse("3567TJKKA2 3334889JQQ 45679TJQAA"), True),
    (Position.parse("4457JQK22R 45677JJKA2 335689QQAB"), False),
]
DENSE = (Path(__file__).parent / "positions/dense.tsv").read_text().splitlines()


@pytest.mark.parametrize("threads", [1, 3])
def test_timeout(threads):
    before = threading.active_count()
    with pytest.raises(SolveTimeoutError, match=r"0\.2 s") as caught:
        solve(ENDLESS, timeout=0.2, threads=threads)
    assert isinstance(caught.value, TimeoutError)
    assert threading.active_count() == before


def test_max_nodes_is_exact():
    hands = "33556689AA2R", "34445788TA2B"
    needed = solve_endgame(*hands).nodes
    assert solve_endgame(*hands, max_nodes=needed).nodes == needed
    with pytest.raises(SolveTimeoutError, match="nodes"):
        solve_endgame(*hands, max_nodes=needed - 1)


def test_limits_start_afresh_and_work_is_kept():
    position = Position.parse("46899JKAA 33455677TTJA2")
    expected = solve(position).winning_moves
    solution = solve(position, max_nodes=solve(position).nodes + 100)
    with pytest.raises(SolveTimeoutError):
        _ = solution.winning_moves
    for _ in range(1000):
        try:
            assert solution.winning_moves == expected
            return
        except SolveTimeoutError:
            continue
    pytest.fail("the search made no headway")


def test_progress_is_reported_and_may_stop_the_search():
    seen = []

    def progress(report):
        seen.append(report)
        if len(seen) == 3:
            raise LookupError

    with pytest.raises(LookupError):
        solve(ENDLESS, progress=progress)
    assert 0 < seen[0].nodes < seen[1].nodes < seen[2].nodes
    assert seen[0].seconds < seen[2].seconds


def test_a_progress_callback_cannot_reenter_its_search():
    solutions = []
    solution = solve(LONG[1][0], progress=lambda _: [s.line for s in solutions])
    solutions.append(solution)
    with pytest.raises(SettingError, match="progress"):
        _ = solution.winning_moves


def test_the_search_releases_the_gil():
    """With switching all but off, only a released GIL lets this thread run before the end."""
    interval, stop, reports = sys.getswitchinterval(), threading.Event(), []

    def progress(report):
        reports.append(report)
        if stop.is_set():
            raise LookupError

    sys.setswitchinterval(30)
    try:
        with ThreadPoolExecutor(1) as pool:
            future = pool.submit(solve, ENDLESS, threads=1, timeout=5, progress=progress)
            while not reports:
                time.sleep(0.001)
            stop.set()
            assert isinstance(future.exception(), LookupError)
    finally:
        sys.setswitchinterval(interval)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c(threads):
    script = f"""
import signal
from cardwise import doudizhu
signal.signal(signal.SIGINT, signal.default_int_handler)
def progress(report):
    if report.nodes > 300_000:
        print(flush=True)
try:
    doudizhu.solve("{ENDLESS}", threads={threads}, timeout=8, progress=progress)
except KeyboardInterrupt:
    print("stopped")
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as child:
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert child.stdout.read().split() == [b"stopped"]


@pytest.mark.parametrize(("position", "wins"), LONG, ids=str)
def test_neither_threads_nor_memory_change_the_verdict(position, wins):
    assert solve(position, threads=4).wins is wins
    assert solve(position, threads=2, memory=2**20).wins is wins


@pytest.mark.parametrize(("threads", "memory"), [(1, 0), (4, 0), (4, 2**24)])
def test_a_crowded_table_keeps_every_answer(threads, memory, monkeypatch):
    monkeypatch.setattr(crew, "SOLO_NODES", 0)
    for line in DENSE[::4]:
        solution = solve(Position.parse(line), threads=threads, memory=memory)
        assert solution.wins == (line.split("\t")[1] == "W"), line
        assert solution.after(solution.best_move).wins == solution.wins, line


def test_scouting_changes_the_work_and_no_verdict():
    nodes = {0: 0, 10**9: 0}
    for line, scout_nodes in itertools.product(DENSE, nodes):
        position = Position.parse(line)
        searcher = Searcher(position, Limits(threads=1))
        searcher.crew.search.scout_nodes = scout_nodes
        assert searcher.decide(position)[0] == (line.split("\t")[1] == "W"), line
        nodes[scout_nodes] += searcher.nodes
    assert nodes[0] != nodes[10**9]


def test_one_thread_repeats_exactly():
    first, second = (solve(LONG[2][0], threads=1) for _ in range(2))
    assert (first.line, first.nodes) == (second.line, second.nodes)


def test_a_small_position_starts_no_thread(monkeypatch):
    monkeypatch.setattr(threading, "Thread", None)
    assert solve_endgame("33556689AA2R", "34445788TA2B").wins


def test_threads_share_a_solution():
    position = Position.parse("448999TJJQQAR 336688TAA22B")
    solution = solve(position)
    with ThreadPoolExecutor(4) as pool:
        verdicts = list(pool.map(lambda move: solution.after(move).wins, position.legal_moves))
    assert verdicts == [solve(position.after(move)).wins for move in position.legal_moves]
    assert sum(verdicts) == 1
