"""An ordered, streaming `map` for work whose cost varies a millionfold."""

import heapq
import math
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Generator, Iterator
from concurrent import futures
from contextlib import ExitStack, contextmanager
from itertools import islice
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from multiprocessing.synchronize import Event

Item = TypeVar("Item")
Answer = TypeVar("Answer")

SLICE = 0.05  # seconds of work to send at a time: enough to hide the cost of sending
PATIENCE = 0.2  # seconds after which a worker hands back the rest of a chunk
LARGEST_CHUNK = 1000
IN_FLIGHT = 2  # chunks for each worker, so that none waits for its next
WINDOW = 4000  # items for each worker that may be read but not yet answered

_stop: "Event | None" = None  # only our own worker processes have one
_interrupted = False


def spread(
    work: Callable[[Item], Answer],
    items: Iterator[Item],
    executor: futures.Executor | None,
    workers: int,
) -> Generator[list[Answer], None, None]:
    """The answers in order, in runs; and an empty run now and then while it waits."""
    backlog = _Backlog(items, WINDOW * workers)
    running: dict[futures.Future[tuple[list[Answer], float]], tuple[int, list[Item]]] = {}
    ready: dict[int, list[Answer]] = {}
    with ExitStack() as stack:
        executor = executor or stack.enter_context(_processes(workers))
        stack.callback(lambda: [future.cancel() for future in running])
        while True:
            while len(running) < IN_FLIGHT * workers and (chunk := backlog.take()):
                running[executor.submit(_run, work, chunk[1])] = chunk
            if not running:
                return
            for future in futures.wait(running, PATIENCE, futures.FIRST_COMPLETED).done:
                (start, sent), (answers, seconds) = running.pop(future), future.result()
                ready[start] = answers
                backlog.put_back(start + len(answers), sent[len(answers) :])
                backlog.pace(len(answers), seconds)
            run: list[Answer] = []
            while backlog.answered + len(run) in ready:
                run += ready.pop(backlog.answered + len(run))
            backlog.answered += len(run)
            yield run


class _Backlog(Generic[Item]):
    """The items not yet sent, cut into chunks that each know where they start."""

    def __init__(self, items: Iterator[Item], window: int) -> None:
        self.items, self.window = items, window
        self.read = self.answered = 0
        self.size = 1
        self.returned: list[tuple[int, list[Item]]] = []

    def take(self) -> tuple[int, list[Item]] | None:
        if self.returned:
            start, items = heapq.heappop(self.returned)
            self.put_back(start + self.size, items[self.size :])
            return start, items[: self.size]
        items = list(islice(self.items, min(self.size, self.answered + self.window - self.read)))
        self.read += len(items)
        return (self.read - len(items), items) if items else None

    def put_back(self, start: int, items: list[Item]) -> None:
        if items:
            heapq.heappush(self.returned, (start, items))

    def pace(self, count: int, seconds: float) -> None:
        fitting = math.ceil(count * SLICE / max(seconds, 1e-6))
        self.size = min(fitting, 4 * self.size, LARGEST_CHUNK)


def _run(work: Callable[[Item], Answer], items: list[Item]) -> tuple[list[Answer], float]:
    answers, start = [], time.perf_counter()
    for item in items:
        answers.append(work(item))
        if time.perf_counter() - start > PATIENCE:
            break
    return answers, time.perf_counter() - start


def check_wanted(_: object = None) -> None:
    """As a `progress` callback, this ends a search whose result no one will read."""
    if _interrupted or (_stop is not None and _stop.is_set()):
        raise futures.CancelledError


@contextmanager
def _processes(workers: int) -> Iterator[futures.Executor]:
    stop = multiprocessing.Event()
    most = min(workers, 61) if os.name == "nt" else workers  # all that Windows can wait on
    executor = futures.ProcessPoolExecutor(most, initializer=_start_worker, initargs=(stop,))
    try:
        yield executor
    finally:
        stop.set()
        executor.shutdown(cancel_futures=True)


def _start_worker(stop: "Event") -> None:
    global _stop
    _stop = stop
    signal.signal(signal.SIGINT, _note_interrupt)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _note_interrupt(*_: object) -> None:
    """Ctrl-C ends the searches quietly, even if the parent exits with its generator still open."""
    global _interrupted
    _interrupted = True


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
