"""How each move has fared so far in this search, wherever it was tried.

A side that keeps to the same moves comes back to the same positions, which the table knows. So a
win counts for a move even if it came at the first try.
"""

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import WORD, at_least, linked, mix, one_if, tops, zeros
    from cardwise.doudizhu._kernel.roles import main_foe, second_foe
    from cardwise.doudizhu._kernel.shapes import kind_of

HISTORY_BITS = 13
RECORD_BITS = 12  # each record lies within 2 ** 12 of 0
SURE_LEAD = 160  # a move that was this much cheaper than its rival has nothing to gain
CLOSE_RATE = 20
UPSET_RATE = 36


def lesson(lead: int, nodes: int) -> int:
    """How far, in 256ths, a win moves the records: more for a surprise, and for more work."""
    rate = CLOSE_RATE * (SURE_LEAD - lead) // SURE_LEAD if lead >= 0 else UPSET_RATE
    work = 2 + one_if(nodes >> 3) + one_if(nodes >> 5) + one_if(nodes >> 7) + 2 * one_if(nodes >> 9)
    return rate * work >> 2


class History:
    """Five records for each move, each filed under another part of the position. `look` first."""

    def __init__(self) -> None:
        self.records = zeros("h", 1 << HISTORY_BITS)

    def look(self, mine: int, after: int, before: int, role: int, table: int, passes: int) -> None:
        foe, other_foe = main_foe(after, before, role), second_foe(before, role)
        turn = mix(0, kind_of(table) << 3 | role << 1 | passes)
        self.by_table = mix(turn, table)
        self.by_own_tops = mix(turn + 1, tops(mine))
        self.by_foes_tops = mix(turn + 2, tops(foe | other_foe))
        self.by_foes_sets = mix(
            turn + 3, at_least(foe, 3) + 2 * linked(foe) + 4 * linked(other_foe)
        )
        # A move's hash is added to each of these. Here that leaves a hash of the cards kept.
        self.by_rest = mix(0, role << 3) - mix(0, mine) & WORD

    def record(self, cards: int) -> int:
        move = mix(0, cards)
        return (
            self.records[self.slot(self.by_table, move)]
            + self.records[self.slot(self.by_own_tops, move)]
            + self.records[self.slot(self.by_foes_tops, move)]
            + self.records[self.slot(self.by_foes_sets, move)]
            + self.records[self.slot(self.by_rest, move)]
        )

    def learn(self, cards: int, won: bool, step: int) -> None:
        move, goal = mix(0, cards), (1 if won else -1) * (1 << RECORD_BITS)
        self.nudge(self.slot(self.by_table, move), goal, step)
        self.nudge(self.slot(self.by_own_tops, move), goal, step)
        self.nudge(self.slot(self.by_foes_tops, move), goal, step)
        self.nudge(self.slot(self.by_foes_sets, move), goal, step)
        self.nudge(self.slot(self.by_rest, move), goal, step)

    def nudge(self, slot: int, goal: int, step: int) -> None:
        self.records[slot] += (goal - self.records[slot]) * step >> 8

    def slot(self, setting: int, move: int) -> int:
        return (setting + move & WORD) >> 64 - HISTORY_BITS
