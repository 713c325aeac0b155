"""Runs one search on the calling thread and, once it proves long, on others too."""

import os
import threading
from array import array
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from cardwise.doudizhu._kernel import engine
from cardwise.doudizhu._kernel.engine import Search, Team

Question = tuple[tuple[int, ...], int, int, int]  # hands from the mover's on, role, table, passes
Answer = tuple[bool, int, int]  # whether the mover wins; the cards and shape of the best move

SOLO_NODES = 30_000  # about 15 ms, against a millisecond to start and stop threads
HELPER_POLL_NODES = 8192
WEIGHTS = Path(__file__).with_name("weights.txt")


class _Interrupted(Exception):
    """Ends a search from inside its poll."""


@cache
def weights() -> "array[int]":
    """The move ordering's weights, which tools/fit_ordering.py writes."""
    return array("h", map(int, WEIGHTS.read_text("ascii").split()))


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Crew:
    def __init__(self, rules: int, memory: int, threads: int | None) -> None:
        # The table's lock exists only in compiled code.
        self.threads = 1 if engine.__file__.endswith(".py") else threads
        self.team = Team(memory)
        self.search = Search(rules, self.team, weights())
        self.helping: list[Search] = []
        self.helped_nodes = 0

    @property
    def nodes(self) -> int:
        return self.search.nodes + self.helped_nodes + sum([s.nodes for s in self.helping])

    def decide(self, question: Question, poll: Callable[[], int]) -> Answer:
        search = self.search
        enough = search.nodes + SOLO_NODES

        def poll_alone() -> int:
            if search.nodes >= enough and (self.threads or cores()) > 1:
                raise _Interrupted
            return poll()

        try:
            return search.decide(*question, poll_alone)
        except _Interrupted:
            pass
        return self.decide_together(question, poll)

    def decide_together(self, question: Question, poll: Callable[[], int]) -> Answer:
        """Every thread starts from the top, and the first answer counts."""
        answers: list[Answer] = []
        over = threading.Event()

        def work(search: Search, poll: Callable[[], int]) -> None:
            def poll_until_over() -> int:
                if over.is_set():
                    raise _Interrupted
                return poll()

            with suppress(_Interrupted):
                answers.append(search.decide(*question, poll_until_over))
                over.set()

        # Fresh searches, since a second Ctrl-C can leave the last ones still winding down.
        others = range((self.threads or cores()) - 1)
        self.helped_nodes += sum(search.nodes for search in self.helping)
        self.helping = [self.search.helper() for _ in others]
        helpers = [
            threading.Thread(target=work, args=(search, lambda: HELPER_POLL_NODES), daemon=True)
            for search in self.helping
        ]
        # Smaller positions are over too soon to be worth sharing.
        cards = sum(int(digit) for hand in question[0] for digit in f"{hand:x}")
        self.team.share(cards * 3 // 5)
        try:
            for helper in helpers:
                helper.start()
            work(self.search, poll)
        finally:
            over.set()
            for helper in helpers:
                if helper.ident is not None:
                    helper.join()
            self.team.share(0)
        return answers[0]
