import itertools
import multiprocessing
import pickle
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from random_positions import HARD

from cardwise.doudizhu import Position, Rules, pool, solve_many
from cardwise.errors import SettingError

LINES = (Path(__file__).parent / "positions/small.tsv").read_text("utf-8").splitlines()[::3]


def check(results):
    assert [result.number for result in results] == list(range(1, len(LINES) + 1))
    for line, result in zip(LINES, results, strict=True):
        position, (verdict, moves) = Position.parse(line), f"{line}\t".split("\t")[1:3]
        expected = {str(position.read_move(move)) for move in moves.split(",") if move}
        assert (result.position, result.wins) == (str(position), verdict == "W")
        assert set(result.winning_moves) == expected
        assert result.best_move in expected or not result.wins


@pytest.mark.parametrize("workers", [1, 2])
def test_answers_come_in_order(workers):
    check(list(solve_many(LINES, winning_moves=True, workers=workers)))


@pytest.mark.parametrize(
    "start",
    [ThreadPoolExecutor, lambda n: ProcessPoolExecutor(n, multiprocessing.get_context("spawn"))],
    ids=["threads", "spawned"],
)
def test_the_callers_executor_is_used_and_left_open(start):
    with start(2) as executor:
        check(list(solve_many(LINES, winning_moves=True, executor=executor)))
        assert executor.submit(int, "7").result() == 7


def test_a_dask_cluster():
    distributed = pytest.importorskip("distributed")
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster,
        distributed.Client(cluster) as client,
    ):
        executor = client.get_executor()
        check(list(solve_many(LINES, winning_moves=True, executor=executor, workers=2)))
        assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())


@pytest.mark.parametrize("workers", [1, 2])
def test_a_bad_line_or_a_timeout_is_that_lines_alone(workers):
    lines = ["\ufeff# mine", "3 Z", " \r\n", HARD, "33333 4", 7, "9" * 9999, "3 4\r\n"]
    results = list(solve_many(lines, max_nodes=1000, workers=workers))
    assert [(result.number, result.error_type) for result in results] == [
        (2, "ParseError"),
        (4, "SolveTimeoutError"),
        (5, "InvalidHandError"),
        (6, "SettingError"),
        (7, "ParseError"),
        (8, None),
    ]
    assert [result.wins for result in results] == [None] * 5 + [True]
    assert (results[0].position, "Z" in results[0].error) == ("3 Z", True)
    assert pickle.loads(pickle.dumps(results)) == results


def test_what_follows_a_tab_is_a_note_unless_it_is_part_of_the_position():
    noted, split = solve_many(["3 4\t" + "x=1 " * 9999, "3 4\tbeat=5"], workers=1)
    assert (noted.wins, split.wins, "a tab ends" in split.error) == (True, None, True)


def test_rules_apply_to_lines_and_depth_is_on_request():
    given = ["333345 2", Position.parse("333345 2")]
    first, second = solve_many(given, rules=Rules(off="four with two"), depth=True, workers=1)
    assert (first.wins, second.wins, second.depth, second.winning_moves) == (False, True, 1, None)


def test_it_reads_only_a_bounded_way_ahead(monkeypatch):
    monkeypatch.setattr(pool, "WINDOW", 50)
    read = itertools.count()
    endless = (HARD if number == 5 else "3 4" for number in read)
    with closing(solve_many(endless, depth=True, timeout=0.4, workers=2)) as results:
        assert [*itertools.islice(results, 6)][-1].error_type == "SolveTimeoutError"
    assert next(read) <= 5 + 2 * 50  # the other worker goes on, but only so far


def test_closing_it_stops_the_workers():
    results, start = solve_many(["3 4", *[HARD] * 9], depth=True, workers=2), time.monotonic()
    assert next(results).wins
    results.close()
    assert not multiprocessing.active_children()
    assert time.monotonic() - start < 10


def test_slow_items_in_a_big_chunk_are_handed_back(monkeypatch):
    monkeypatch.setattr(pool, "PATIENCE", 0.002)

    def work(number):
        time.sleep(0.003 * (300 <= number < 330))
        return number

    with ThreadPoolExecutor(2) as threads:
        runs = pool.spread(work, iter(range(2000)), threads, 2)
        assert [number for run in runs for number in run] == list(range(2000))


def test_memory_is_shared_out():
    class Recorder(ThreadPoolExecutor):
        def submit(self, function, job, items):
            limits.append(job.limits)
            return super().submit(function, job, items)

    limits = []
    with Recorder(3) as executor:
        list(solve_many(["3 4"], executor=executor, workers=3, memory=6000))
    assert [(each.memory, each.threads) for each in limits] == [(6000 // (3 * pool.IN_FLIGHT), 1)]


@pytest.mark.parametrize(
    ("positions", "options", "cause"),
    [
        ("3 4", {}, "many positions"),
        ([], {"workers": 0}, "workers"),
        ([], {"timeout": -1}, "timeout"),
        ([], {"rules": "strict"}, "rules"),
    ],
)
def test_bad_settings_are_refused_at_once(positions, options, cause):
    with pytest.raises(SettingError, match=cause):
        solve_many(positions, **options)
