# cython: infer_types=True, boundscheck=True
"""Describes each move as a row of numbers, and scores the rows.

The weights depend on the order and meaning of the numbers: fit them again after any change.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence

import cython

from cardwise.doudizhu._kernel.engine import body_of
from cardwise.doudizhu.game.step import Action
from cardwise.doudizhu.game.view import View
from cardwise.doudizhu.play import PASS, Play
from cardwise.doudizhu.rules import Kind

if not cython.compiled:
    from cardwise.doudizhu.game.bots.odds import Rival, card_count, control, copies, risk
    from cardwise.doudizhu.game.bots.planner import Planner

FEATURES = 64
_BOMBS = Kind.BOMB, Kind.ROCKET


def shown_cards(view: View, seat: int) -> int:
    """The ranks that another seat was seen to take, and cannot have played yet."""
    shown = played = held = 0
    if view.face_up is not None and seat == view.first:
        shown += 1 << 4 * view.face_up.rank.position
    if view.kitty is not None and seat == view.landlord:
        shown += view.kitty.counts
    if shown:
        for step in view.history:
            if step.seat == seat:
                played += step.cards.counts
    for rank in range(14, -1, -1):
        held = held << 4 | max(copies(shown, rank) - copies(played, rank), 0)
    return held


class Body:
    """A play apart from its kickers. No play at all has width 0."""

    def __init__(self, play: Action | None) -> None:
        self.width = self.length = self.low = self.size = self.cards = 0
        self.is_bomb = False
        if isinstance(play, Play):
            self.cards, body = play.counts, body_of(play._shape)
            self.size, self.is_bomb = card_count(self.cards), play.kind in _BOMBS
            for rank in range(14, -1, -1):
                if copies(body, rank):
                    self.width, self.length, self.low = copies(body, rank), self.length + 1, rank


class Judge:
    """One seat's knowledge. During the bidding it supposes itself landlord."""

    def __init__(self, view: View, moves: int) -> None:
        self.rows = array("f", [0]) * (moves * FEATURES)
        self.out, self.filled = self.rows, 0
        self.seat = view.seat
        self.landlord = view.seat if view.landlord is None else view.landlord
        self.hand, self.table, self.passes = view.hand.counts, Body(view.to_beat), view.passes
        second, third = (self.seat + 1) % 3, (self.seat + 2) % 3
        shown, also = shown_cards(view, second), shown_cards(view, third)
        hidden, sizes = view.unseen.counts - shown - also, view.hand_sizes
        self.second = Rival(sizes[second], self.opposed(self.seat, second), shown, hidden)
        self.third = Rival(sizes[third], self.opposed(self.seat, third), also, hidden)
        self.note_passes(view)
        self.planner = Planner(self.second, self.third)
        self.planner.plan(self.hand)
        self.cost, self.fewest = self.planner.best.cost, self.planner.fewest

    def opposed(self, seat: int, other: int) -> bool:
        return (seat == self.landlord) != (other == self.landlord)

    def note_passes(self, view: View) -> None:
        """Find the lowest solo and pair of a foe's that each seat has let go."""
        self.let_go = [15] * 8  # at 2 * (seats after this one) + width - 1
        owner = width = rank = 0
        for step in view.history:
            seat, action = step.seat, step.action
            if isinstance(action, Play):
                owner, rank = seat, action.ranks[0].position
                width = 1 if action.kind is Kind.SOLO else 2 if action.kind is Kind.PAIR else 0
            elif action is PASS and width and self.opposed(seat, owner):
                at = 2 * ((seat - self.seat + 3) % 3) + width - 1 & 7
                self.let_go[at] = min(self.let_go[at], rank)

    def put(self, value: float) -> None:
        self.out[self.filled] = value
        self.filled += 1

    def describe(self, move: Body) -> None:
        self.put_move(move)
        self.put_rival(self.second, 1, move)
        self.put_rival(self.third, 2, move)
        self.put_plan(self.hand - move.cards)

    def put_move(self, move: Body) -> None:
        """The move, and what will be on the table after it."""
        top = move if move.width else self.table
        self.put(1)
        self.put(not move.width)
        self.put(not self.table.width)
        self.put(self.passes)
        self.put(move.size / 6.0)
        self.put(move.low / 12.0)
        self.put(top.size == 1)
        self.put(top.size == 2 and not top.is_bomb)
        self.put(top.width == 3)
        self.put(top.length > 1 and not top.is_bomb)
        self.put(top.is_bomb)
        self.put(self.table.low / 12.0)
        self.put(
            control(self.second, self.third, top.width, top.length, top.low) if top.width else 0
        )
        self.put(risk(self.second, self.third, top.width, top.length, top.low) if top.width else 0)

    def put_rival(self, rival: Rival, offset: int, move: Body) -> None:
        top = move if move.width else self.table
        beats = rival.beats(top.width, top.length, top.low) if top.size <= rival.size else 0.0
        if not top.width:
            beats = 0.0
        self.put(rival.size / 10.0)
        self.put(3.0 / (rival.size + 2))
        self.put(rival.size == 1)
        self.put(rival.size == 2)
        self.put(beats)
        self.put(beats if rival.size == top.size else 0)  # goes out on it
        self.put(rival.size < top.size)
        self.put(rival.bombs())
        self.put(1 - self.let_go[2 * offset] / 15.0)
        self.put(1 - self.let_go[2 * offset + 1] / 15.0)
        self.put(0 < top.size < 3 and self.let_go[2 * offset + top.size - 1] <= top.low)

    def put_plan(self, hand: int) -> None:
        """How hard the rest of the hand is to shed."""
        self.planner.plan(hand)
        plan = self.planner.best
        self.put(plan.cost - self.cost)
        self.put(plan.cost / 3)
        self.put(self.planner.fewest - self.fewest)
        self.put(plan.plays / 4.0)
        self.put(plan.risks / 3)
        self.put(plan.sweep)
        self.put(plan.worst_risk)
        self.put(plan.chains)
        self.put(plan.trios)
        self.put(plan.bombs)
        self.put(card_count(hand) / 10.0)
        self.put(self.planner.fewest <= 1)
        self.put(self.planner.fewest == 2)
        self.put(not hand)
        self.put_sets(plan.sets, 1)
        self.put_sets(plan.sets, 2)

    def put_sets(self, sets: int, width: int) -> None:
        """The solos, or the pairs, that the plan plays alone."""
        number = 0
        total = lowest = second = highest = top_risk = low_rank = 0.0
        for rank in range(15):
            if copies(sets, rank) == width:
                number += 1
                highest = self.planner.strengths[4 * rank + width]
                top_risk = self.planner.dangers[4 * rank + width]
                total += highest
                if number == 1:
                    lowest, low_rank = highest, rank / 12.0
                elif number == 2:
                    second = highest
        self.put(number / 3.0)
        self.put(total)
        self.put(lowest if number else 1)
        self.put(low_rank if number else 1)
        self.put(second if number > 1 else 1)
        self.put(highest)
        self.put(1 - top_risk if number else 0)


def describe(view: View, moves: Sequence[Action]) -> array[float]:
    """A row of FEATURES numbers for each move, end to end."""
    listed = tuple(moves)
    judge = Judge(view, len(listed))
    for move in listed:
        judge.describe(Body(move))
    return judge.rows


def score(rows: array[float], weights: array[float]) -> list[float]:
    """Each row through a network with one hidden layer, and a direct path beside it.

    The weights are the direct ones, then for each hidden unit its inputs' and its output's.
    """
    width, scores = FEATURES, []
    assert len(weights) >= width
    for row in range(len(rows) // width):
        total = dot(rows, row * width, weights, 0)
        for unit in range((len(weights) - width) // (width + 1)):
            at = width + unit * (width + 1)
            total += max(dot(rows, row * width, weights, at), 0.0) * weights[at + width]
        scores.append(total)
    return scores


@cython.boundscheck(False)
def dot(left: array[float], start: int, right: array[float], other: int) -> float:
    """Four running sums, since the compiler may not reorder one."""
    a = b = c = d = 0.0
    for i in range(0, 64, 4):
        a += left[start + i] * right[other + i]
        b += left[start + i + 1] * right[other + i + 1]
        c += left[start + i + 2] * right[other + i + 2]
        d += left[start + i + 3] * right[other + i + 3]
    return a + b + c + d
