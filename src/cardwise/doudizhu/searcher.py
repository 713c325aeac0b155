"""Runs the compiled search under the caller's limits."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import attrs

from cardwise.doudizhu.crew import Crew, Question
from cardwise.doudizhu.play import CATALOG, PASS, Move
from cardwise.doudizhu.position import Position
from cardwise.errors import SettingError, SolveTimeoutError

T = TypeVar("T")
DEFAULT_MEMORY = 512 * 2**20
POLL_NODES = 65536
MOST_THREADS = 256


@attrs.frozen
class Progress:
    """How far the current question has come."""

    nodes: int
    """Positions visited for it so far."""
    seconds: float
    """Time spent on it so far."""


@attrs.frozen
class Limits:
    """What each question may use."""

    timeout: float | None = None
    max_nodes: int | None = None
    threads: int | None = None
    memory: int = DEFAULT_MEMORY
    progress: Callable[[Progress], object] | None = None

    def __attrs_post_init__(self) -> None:
        for name in "timeout", "max_nodes", "memory":
            value = getattr(self, name)
            if (value is not None or name == "memory") and not (
                isinstance(value, int | float) and value >= 0
            ):
                raise SettingError(f"{name} must be a number, 0 or more, not {value!r}")
        if self.threads is not None and self.threads not in range(1, MOST_THREADS + 1):
            raise SettingError(f"threads must be from 1 to {MOST_THREADS}, not {self.threads!r}")

    @property
    def bytes(self) -> int:
        """`memory` as a whole number, even if it was given as infinity."""
        return int(min(self.memory, 2**40))


class Budget:
    """The limits as they apply to one question, which may take many searches."""

    def __init__(self, limits: Limits, count: Callable[[], int]) -> None:
        self.limits, self.count = limits, count
        self.first_node, self.start = count(), time.monotonic()
        self.reported = 0

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.start

    def poll(self) -> int:
        """Raise if a limit is reached; otherwise give the nodes to visit before the next poll.

        Running Python code here also lets Ctrl-C in.
        """
        limits, nodes, seconds = self.limits, self.count() - self.first_node, self.seconds
        left = math.inf if limits.max_nodes is None else limits.max_nodes - nodes
        if left < 1:
            raise SolveTimeoutError(f"no answer within {limits.max_nodes:,} nodes")
        if limits.timeout is not None and seconds >= limits.timeout:
            raise SolveTimeoutError(f"no answer within {limits.timeout:g} s ({nodes:,} nodes)")
        if limits.progress is not None and nodes - self.reported >= POLL_NODES:
            self.reported = nodes
            limits.progress(Progress(nodes, seconds))
        return int(min(left, POLL_NODES))


class Searcher:
    """One table, shared by all the solutions that follow from one call."""

    def __init__(self, position: Position, limits: Limits, nodes: int = 0) -> None:
        self.crew = Crew(position.rules._word, limits.bytes, limits.threads)
        self.limits, self.earlier_nodes = limits, nodes
        self.lock = threading.RLock()
        self.budget: Budget | None = None
        self.searching = False

    @property
    def nodes(self) -> int:
        return self.earlier_nodes + self.crew.nodes

    @contextmanager
    def question(self) -> Iterator[Budget]:
        """Hold the table and start the limits afresh. Nested questions share the outer budget."""
        with self.lock:
            if self.searching:
                raise SettingError("a progress callback cannot ask its own solution to search")
            outer = self.budget
            try:
                self.budget = outer or Budget(self.limits, lambda: self.nodes)
                yield self.budget
            finally:
                self.budget = outer

    def run(self, search: Callable[[Question, Callable[[], int]], T], position: Position) -> T:
        """Put a position, as its mover sees it, to a compiled search."""
        turn, hands = position.turn, [hand.counts for hand in position.hands]
        role = 1 + (turn - position.landlord) % 3 if len(hands) == 3 else 0
        table = 0 if position.to_beat is None else position.to_beat._shape
        question = (*hands[turn:], *hands[:turn]), role, table, position.passes
        with self.question() as budget:
            try:
                self.searching = True
                return search(question, budget.poll)
            finally:
                self.searching = False

    def decide(self, position: Position) -> tuple[bool, Move | None]:
        """Whether the side to act wins, and its best move."""
        if position.is_over:
            return position.turn in position.winners, None
        won, cards, shape = self.run(self.crew.decide, position)
        return won, CATALOG.play(cards, shape) if cards else PASS
