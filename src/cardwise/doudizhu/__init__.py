"""Dou Dizhu: plays, positions, the whole game, and an exact solver."""

from importlib import import_module
from typing import TYPE_CHECKING

from cardwise.doudizhu.moves import beats, classify, combos, legal_moves, parse, readings, sort_key
from cardwise.doudizhu.play import PASS, Move, MoveLike, Pass, Play
from cardwise.doudizhu.position import Position
from cardwise.doudizhu.rules import LOOSE, STANDARD, STRICT, Kickers, Kind, Rules
from cardwise.doudizhu.searcher import Progress
from cardwise.doudizhu.solver import Solution, solve, solve_endgame

# These load on first use, so that a plain solve does not wait for them.
_LAZY = {
    "batch": ("Result", "solve_many"),
    "grading": ("Difficulty", "Grade", "difficulty"),
    "making": ("make_puzzles",),
    "reviewing": ("MoveReview", "review"),
    "tree": ("Tree",),
}

if TYPE_CHECKING:
    from cardwise.doudizhu.batch import Result, solve_many
    from cardwise.doudizhu.grading import Difficulty, Grade, difficulty
    from cardwise.doudizhu.making import make_puzzles
    from cardwise.doudizhu.reviewing import MoveReview, review
    from cardwise.doudizhu.tree import Tree
else:

    def __getattr__(name):
        for module, names in _LAZY.items():
            if name in names:
                globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "LOOSE",
    "PASS",
    "STANDARD",
    "STRICT",
    "Difficulty",
    "Grade",
    "Kickers",
    "Kind",
    "Move",
    "MoveLike",
    "MoveReview",
    "Pass",
    "Play",
    "Position",
    "Progress",
    "Result",
    "Rules",
    "Solution",
    "Tree",
    "beats",
    "classify",
    "combos",
    "difficulty",
    "legal_moves",
    "make_puzzles",
    "parse",
    "readings",
    "review",
    "solve",
    "solve_endgame",
    "solve_many",
    "sort_key",
]
