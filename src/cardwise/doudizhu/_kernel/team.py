"""What the threads of one search share: the table, and marks on the moves being searched."""

import threading

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import mix, size, zeros
    from cardwise.doudizhu._kernel.table import Table

FIRST_WORDS = 2048
GROWTH = 8
MARK_BITS = 12


class Team:
    """Marks only steer threads apart, so a lost or mistaken one costs time and nothing else."""

    def __init__(self, memory: int) -> None:
        # A full table is copied to its successor, so two must fit, beside each thread's caches.
        self.most_words = max(FIRST_WORDS, min(memory // 8 * 7 // 15, 2**31 - 1))
        self.table = Table(FIRST_WORDS)
        self.lock = threading.Lock()
        self.marks = zeros("Q", 1)
        self.large = 0

    def share(self, large: int) -> None:
        """Between searches: mark positions of `large` cards or more, or none if it is 0."""
        if large and len(self.marks) == 1:
            self.marks = zeros("Q", 1 << MARK_BITS)
        self.large = large

    def code(self, mine: int, after: int, before: int, role: int, table: int, passes: int) -> int:
        """A hash of the position if its moves are to be marked, else 0."""
        if not self.large or size(mine + after + before) < self.large:
            return 0
        return mix(mix(mix(mix(0, mine), after), before), table << 4 | role << 1 | passes)

    def successor(self, full: Table) -> Table:
        with self.lock:
            if self.table is full:
                # A short last step is not worth a copy, for which every thread waits.
                words = GROWTH * len(full.words)
                self.table = full.renewed(
                    words if GROWTH * words <= self.most_words else self.most_words
                )
            return self.table

    def enter(self, code: int) -> None:
        self.marks[code >> 64 - MARK_BITS] = code | 1

    def finish(self, code: int) -> None:
        self.marks[code >> 64 - MARK_BITS] = (code | 1) ^ 1

    def is_busy(self, code: int) -> bool:
        return self.marks[code >> 64 - MARK_BITS] == code | 1

    def is_finished(self, code: int) -> bool:
        return self.marks[code >> 64 - MARK_BITS] == (code | 1) ^ 1
