"""What the commands say about a solution, as text or as a JSON record."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import attrs

from cardwise import doudizhu
from cardwise.cli._output import can_show
from cardwise.doudizhu import Move, Position, Solution
from cardwise.doudizhu.play import spell
from cardwise.doudizhu.rules import rules_data
from cardwise.doudizhu.wording import listed, seat_name, verdict

_LETTERS = {"T": "T is 10", "B": "B is the small joker", "R": "R is the big joker"}


@attrs.frozen
class Report:
    solution: Solution
    every_move: bool = False
    shortest: bool = False
    graded: bool = False

    @property
    def line(self) -> tuple[Move, ...]:
        return self.solution.optimal_line if self.shortest else self.solution.line

    def record(self) -> dict[str, object]:
        solution = self.solution
        found: dict[str, object] = {
            "position": str(solution.position),
            "wins": solution.wins,
            "mover_wins": solution.mover_wins,
            "best_move": str(self.line[0]) if self.line else None,
            "line": [str(move) for move in self.line],
        }
        if self.every_move:
            found["winning_moves"] = [str(move) for move in solution.winning_moves]
        if self.shortest:
            found["depth"] = solution.depth
        if self.graded:
            measured = doudizhu.difficulty(solution)
            found["difficulty"] = {"grade": measured.grade.value, **attrs.asdict(measured)}
        return found | {"rules": rules_data(solution.position.rules), "nodes": solution.nodes}

    def text(self) -> str:
        position = self.solution.position
        lines = [*self._findings(), "", *_table(position, self.line), ""]
        return "\n".join([*lines, f"Rules: {position.rules}", *legend(position)])

    def _findings(self) -> Iterator[str]:
        solution, position = self.solution, self.solution.position
        who = "The leader" if position.to_beat is None else "The player to act"
        result = "wins" if solution.mover_wins else "loses"
        yield f"{who} ({seat_name(position, position.turn, ', {}')}) {result}."
        if self.every_move and solution.mover_wins:
            yield winning_moves(solution)
        if self.shortest and self.line:
            yield optimal_move(solution)
        elif self.line and not (self.every_move and solution.mover_wins):
            yield f"{'Winning move' if solution.mover_wins else 'Best try'}: {self.line[0]}"
        if self.graded:
            measured = doudizhu.difficulty(solution)
            chinese = f" ({measured.grade.chinese})"
            yield f"Difficulty: {measured}".replace(chinese, chinese * can_show(chinese))


def review_record(judged: doudizhu.MoveReview) -> dict[str, object]:
    return {
        "seat": judged.seat,
        "move": str(judged.move),
        "could_win": judged.could_win,
        "kept": judged.kept,
        "better": [str(move) for move in judged.better],
    }


def winning_moves(solution: Solution) -> str:
    moves = solution.winning_moves
    return f"{'Only winning move' if len(moves) == 1 else 'Winning moves'}: {listed(*moves)}"


def optimal_move(solution: Solution) -> str:
    plays = f"{solution.depth} play{'s' * (solution.depth != 1)}"
    if solution.mover_wins:
        return f"Quickest win: {solution.optimal_move} ({plays} in all)"
    return f"Longest defence: {solution.optimal_move} ({verdict(solution.winners)} in {plays})"


def legend(position: Position) -> list[str]:
    """A line that explains the letters in use that are not printed on cards."""
    used = [meaning for letter, meaning in _LETTERS.items() if letter in str(position)]
    return [f"Cards: {', '.join(used)}"] if used else []


def _table(position: Position, line: Sequence[Move]) -> Iterator[str]:
    """A column for each seat, from the one to act: its hand, then its moves."""
    count = len(position.hands)
    seats = [(position.turn + step) % count for step in range(count)]
    rows = [
        ("", [seat_name(position, seat) for seat in seats]),
        ("Hand:", [spell(position.hands[seat].counts) for seat in seats]),
    ]
    if position.to_beat is not None:
        played = [str(position.to_beat), *["pass"] * position.passes]
        rows.append(("Table:", [""] * (count - len(played)) + played))
    for start in range(0, len(line), count):
        rows.append(("" if start else "Line:", [str(m) for m in line[start : start + count]]))
    width = max(len(cell) for _, cells in rows for cell in cells) + 3
    for label, cells in rows:
        yield f"{label:7}{''.join(cell.ljust(width) for cell in cells)}".rstrip()
