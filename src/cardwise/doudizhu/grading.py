"""How hard a puzzle is."""

from collections.abc import Callable

import attrs

from cardwise.cards import CardsLike, NamedEnum
from cardwise.doudizhu.position import Position
from cardwise.doudizhu.rules import STANDARD, Rules
from cardwise.doudizhu.searcher import DEFAULT_MEMORY, Limits, Progress
from cardwise.doudizhu.solver import Solution, solution_for
from cardwise.errors import InvalidHandError, SettingError


class Grade(NamedEnum):
    """A puzzle's grade, by the plays that the win takes.

    >>> doudizhu.Grade("困难"), doudizhu.Grade.HARD.chinese
    (Grade.HARD, '困难')
    """

    EASY = "easy"
    """One or two plays."""
    MEDIUM = "medium"
    """Three or four plays."""
    HARD = "hard"
    """Five plays or more."""
    UNSOLVABLE = "unsolvable"
    """The side to act loses."""

    @property
    def chinese(self) -> str:
        """The grade as puzzle apps name it."""
        return _CHINESE[self]

    @classmethod
    def _missing_(cls, value: object) -> "Grade":
        for grade in cls:
            if str(value).strip().lower() in (grade.value, grade.chinese):
                return grade
        raise SettingError(f"no grade named {value!r}: use easy, medium, hard or unsolvable")

    def __str__(self) -> str:
        return self.value


_CHINESE = dict(zip(Grade, ["简单", "中等", "困难", "无解"], strict=True))
LEAST_DEPTH = {Grade.EASY: 0, Grade.MEDIUM: 3, Grade.HARD: 5}


@attrs.frozen
class Difficulty:
    """What :func:`difficulty` measures.

    >>> print(doudizhu.difficulty("2JJ3", "RTT7"))
    medium (中等): depth 4, and 1 of 4 first moves wins
    """

    depth: int
    """The :attr:`Solution.depth`. If the side to act loses, these are the other side's plays."""
    winning_moves: int
    """How many of the first moves win."""
    legal_moves: int
    """How many first moves there are, a pass included."""

    @property
    def grade(self) -> Grade:
        """The grade for that depth, or unsolvable if no move wins."""
        if not self.winning_moves:
            return Grade.UNSOLVABLE
        return [grade for grade, least in LEAST_DEPTH.items() if self.depth >= least][-1]

    def __str__(self) -> str:
        moves = "first move" if self.legal_moves == 1 else "first moves"
        win = "wins" if self.winning_moves == 1 else "win"
        share = f"{self.winning_moves} of {self.legal_moves} {moves} {win}"
        return f"{self.grade} ({self.grade.chinese}): depth {self.depth}, and {share}"


def difficulty(
    a: Solution | Position | CardsLike,
    b: CardsLike | None = None,
    c: CardsLike | None = None,
    /,
    *,
    turn: int = 0,
    landlord: int | None = None,
    to_beat: CardsLike | None = None,
    passes: int | None = None,
    rules: Rules = STANDARD,
    timeout: float | None = None,
    max_nodes: int | None = None,
    threads: int | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[Progress], object] | None = None,
) -> Difficulty:
    """Measure and grade a puzzle for the side to act.

    It takes the arguments of :func:`~cardwise.solve_endgame`; or a :class:`Position` and limits;
    or just a :class:`Solution`, whose work and limits it then uses.

    >>> measured = doudizhu.difficulty("2 J J 3", "大王 10 10 7")
    >>> measured, measured.grade
    (Difficulty(depth=4, winning_moves=1, legal_moves=4), Grade.MEDIUM)
    """
    table = turn, landlord, to_beat, passes, rules
    limits = timeout, max_nodes, threads, memory, progress
    if not isinstance(a, Solution | Position):
        if b is None:
            raise SettingError("difficulty takes two or three hands, a Position or a Solution")
        a = solution_for(Position((a, b) if c is None else (a, b, c), *table), Limits(*limits))
    elif (b, c, *table) != (None, None, 0, None, None, None, STANDARD):
        raise SettingError(f"a {type(a).__name__} has its own hands, turn, table and rules")
    elif isinstance(a, Position):
        a = solution_for(a, Limits(*limits))
    elif Limits(*limits) != Limits():
        raise SettingError("a Solution has its own limits")
    if a.position.is_over:
        raise InvalidHandError("the game is over, so there is no puzzle to grade")
    return Difficulty(a.depth, len(a.winning_moves), len(a.position.legal_moves))
