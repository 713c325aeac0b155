"""Positions and solutions as HTML, for notebooks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardwise.cards import Card
from cardwise.cards.tiles import tiles
from cardwise.doudizhu.play import PASS, Move
from cardwise.doudizhu.position import Position
from cardwise.doudizhu.wording import seat_name, verdict

if TYPE_CHECKING:
    from cardwise.doudizhu.solver import Solution


def position_html(position: Position, *more: tuple[str, str]) -> str:
    rows = []
    for seat, hand in enumerate(position.hands):
        acts = seat == position.turn and not position.is_over
        rows.append((seat_name(position, seat) + ", to act" * acts, tiles(hand) or "out"))
    if position.to_beat is not None:
        rows.append(("on the table", _move(position.to_beat) + " then a pass" * position.passes))
    left = 'style="text-align:left"'
    cells = [
        f"<tr><th {left}>{name}</th><td {left}>{html}</td></tr>" for name, html in (*rows, *more)
    ]
    return f"<table>{''.join(cells)}</table>"


def solution_html(solution: Solution) -> str:
    """Shows only what is known already."""
    rows = [("result", verdict(solution.winners))]
    if solution.best_move is not None:
        label = "winning move" if solution.mover_wins else "best try"
        rows.append((label, _move(solution.best_move)))
    return position_html(solution.position, *rows)


def _move(move: Move) -> str:
    return "pass" if move is PASS else tiles(map(Card, move.ranks))
