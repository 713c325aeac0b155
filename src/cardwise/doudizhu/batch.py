"""Solving many positions, in order, on many cores."""

import time
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing, nullcontext
from typing import NamedTuple

import attrs

from cardwise.doudizhu import pool
from cardwise.doudizhu.analyst import DEPTH_SHARE, Analyst
from cardwise.doudizhu.crew import cores
from cardwise.doudizhu.moves import rules_word
from cardwise.doudizhu.position import Position, as_position
from cardwise.doudizhu.rules import STANDARD, Rules
from cardwise.doudizhu.searcher import DEFAULT_MEMORY, Limits
from cardwise.errors import CardwiseError, SettingError

MOST_WORKERS = 4096
ECHOED = 200  # characters of a bad line that its result repeats

Item = tuple[int, Position | str]


class Result(NamedTuple):
    """The outcome for one position of a batch, in plain values. Moves are text.

    >>> (result,) = doudizhu.solve_many(["2JJ3 RTT7"], workers=1)
    >>> result.number, result.wins, result.best_move, result.error
    (1, True, '2', None)
    """

    number: int
    """Its place in the input, from 1; for a file, the line number."""
    position: str
    """The position's line, or the start of a line that could not be read."""
    wins: bool | None = None
    """Whether the first hand's side wins; None after an error."""
    best_move: str | None = None
    """A winning move for the player to act, or else a stubborn one."""
    winning_moves: tuple[str, ...] | None = None
    """All that win for the player to act, if asked for."""
    depth: int | None = None
    """The :attr:`Solution.depth`, if asked for."""
    nodes: int = 0
    """The positions visited."""
    seconds: float = 0.0
    """The time taken."""
    error: str | None = None
    """Why there is no answer."""
    error_type: str | None = None
    """The name of that error's class, such as ``ParseError`` or ``SolveTimeoutError``."""


@attrs.frozen
class Job:
    """What to find out about each position. It travels to the workers."""

    rules: Rules
    limits: Limits
    winning_moves: bool
    depth: bool

    def among(self, shares: int) -> "Job":
        """The job for each of so many that share its memory."""
        memory = self.limits.bytes // shares
        if self.depth:
            memory = memory * DEPTH_SHARE // (DEPTH_SHARE + 1)
        limits = attrs.evolve(self.limits, memory=memory, progress=pool.check_wanted)
        return attrs.evolve(self, limits=limits)

    def __call__(self, item: Item) -> Result:
        (number, given), start, analyst = item, time.perf_counter(), None
        try:
            given = position = as_position(given, self.rules)
            analyst = Analyst(position, self.limits)
            answers = self.answer(position, analyst)
        except CardwiseError as error:
            nodes, seconds = analyst.nodes if analyst else 0, _since(start)
            line = str(given).strip()[:ECHOED]
            fault = str(error), type(error).__name__
            return Result(number, line, None, None, None, None, nodes, seconds, *fault)
        return Result(number, str(position), *answers, analyst.nodes, _since(start))

    def answer(
        self, position: Position, analyst: Analyst
    ) -> tuple[bool, str | None, tuple[str, ...] | None, int | None]:
        # One budget for all the answers; a verdict alone brings its own.
        with analyst.question() if self.winning_moves or self.depth else nullcontext():
            mover_wins, move = analyst.decide(position)
            moves = analyst.winning_moves(position) if self.winning_moves else None
            depth = analyst.depth(position) if self.depth else None
        return (
            mover_wins == position.same_side(0, position.turn),
            None if move is None else str(move),
            None if moves is None else tuple(map(str, moves)),
            depth,
        )


def solve_many(
    positions: Iterable[Position | str],
    *,
    rules: Rules = STANDARD,
    winning_moves: bool = False,
    depth: bool = False,
    executor: Executor | None = None,
    workers: int | None = None,
    timeout: float | None = None,
    max_nodes: int | None = None,
    memory: int = DEFAULT_MEMORY,
) -> Generator[Result, None, None]:
    """Solve positions side by side, each on one thread, and give their results in order.

    It reads only a bounded way ahead, so the input may be endless. A bad line or a timeout is
    reported in its :class:`Result`, and the rest go on. Closing the generator stops the work.

    >>> for result in doudizhu.solve_many(["2JJ3 RTT7", "3 2 landlord=5", "34 A2"], workers=1):
    ...     print(result.wins, result.error)
    True None
    None landlord must be 0 or 1 with this many hands, not 5
    False None

    Args:
        positions: Positions or :ref:`their lines <position-lines>`, such as an open file. Blank
            lines, and those that start with ``#``, are skipped.
        rules: The rules for lines. A :class:`Position` has its own.
        winning_moves: Whether to find every winning move.
        depth: Whether to find the depth of the shortest win.
        executor: Where to run. By default it starts worker processes, so a script needs the usual
            ``if __name__ == "__main__":`` guard.
        workers: How many workers to start, or how many `executor` has; by default, one for each
            core. With one worker and no executor, all runs in this thread.
        timeout: Seconds allowed for each position.
        max_nodes: Positions that each search may visit.
        memory: Bytes for the tables of all workers together.
    """
    job = Job(rules, Limits(timeout, max_nodes, 1, memory), winning_moves, depth)
    return _flatten(solve_in_chunks(positions, job, executor, workers))


def solve_in_chunks(
    positions: Iterable[Position | str], job: Job, executor: Executor | None, workers: int | None
) -> Generator[list[Result], None, None]:
    """`solve_many`, in runs of the results that are ready together. A run may be empty."""
    rules_word(job.rules)
    if isinstance(positions, str | Position):
        raise SettingError("give many positions: a list, a generator or an open file")
    if workers is None:
        workers = cores()
    if not isinstance(workers, int) or not 1 <= workers <= MOST_WORKERS:
        raise SettingError(f"workers must be from 1 to {MOST_WORKERS}, not {workers!r}")
    if executor is None and workers == 1:
        return ([result] for result in map(job.among(1), _numbered(positions)))
    # Another's executor may run all that is in flight at once.
    job = job.among(workers if executor is None else workers * pool.IN_FLIGHT)
    return pool.spread(job, _numbered(positions), executor, workers)


def _since(start: float) -> float:
    return round(time.perf_counter() - start, 6)


def _numbered(positions: Iterable[Position | str]) -> Iterator[Item]:
    for number, given in enumerate(positions, 1):
        if not isinstance(given, str) or given.removeprefix("\ufeff").lstrip()[:1] not in "#":
            yield number, given


def _flatten(chunks: Generator[list[Result], None, None]) -> Generator[Result, None, None]:
    with closing(chunks):
        for chunk in chunks:
            yield from chunk
