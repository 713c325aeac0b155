"""How each move has fared so far in this search, wherever it was tried."""

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import mix, zeros
    from cardwise.doudizhu._kernel.shapes import kind_of

HISTORY_BITS = 12
GOOD_RECORD = 256


def history_slot(role: int, table: int, cards: int) -> int:
    move = cards + (role << 3) + ((kind_of(table) if cards else table) << 7)
    return mix(0, move) >> 64 - HISTORY_BITS


class History:
    def __init__(self) -> None:
        self.records = zeros("h", 1 << HISTORY_BITS)

    def record(self, role: int, table: int, cards: int) -> int:
        """From -GOOD_RECORD, for a move that always loses where another wins, to GOOD_RECORD."""
        return self.records[history_slot(role, table, cards)]

    def learn(self, role: int, table: int, cards: int, won: bool) -> None:
        slot = history_slot(role, table, cards)
        self.records[slot] += (GOOD_RECORD if won else -GOOD_RECORD) - self.records[slot] >> 4
