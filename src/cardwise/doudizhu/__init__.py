"""Dou Dizhu: plays, positions, the whole game, and an exact solver."""

from importlib import import_module
from typing import TYPE_CHECKING

from cardwise.doudizhu.moves import beats, classify, combos, legal_moves, parse, readings, sort_key
from cardwise.doudizhu.play import PASS, Move, MoveLike, Pass, Play
from cardwise.doudizhu.position import Position
from cardwise.doudizhu.rules import LOOSE, STANDARD, STRICT, Kickers, Kind, Rules
from cardwise.doudizhu.searcher import Progress
from cardwise.doudizhu.solver import Solution, solve, solve_endgame

# These load on first use, so that a plain solve does not wait for them. Any other is the game's.
_HOMES = {
    "Result": "batch",
    "solve_many": "batch",
    "Difficulty": "grading",
    "Grade": "grading",
    "difficulty": "grading",
    "make_puzzles": "making",
    "MoveReview": "reviewing",
    "review": "reviewing",
    "Tree": "tree",
}

if TYPE_CHECKING:
    from cardwise.doudizhu.batch import Result, solve_many
    from cardwise.doudizhu.game import (
        Action,
        ActionLike,
        Bid,
        Bidding,
        Game,
        HeuristicBot,
        Phase,
        Player,
        RandomBot,
        SolverBot,
        Step,
        View,
        action_from_number,
        action_number,
    )
    from cardwise.doudizhu.grading import Difficulty, Grade, difficulty
    from cardwise.doudizhu.making import make_puzzles
    from cardwise.doudizhu.reviewing import MoveReview, review
    from cardwise.doudizhu.tree import Tree
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_HOMES.get(name, 'game')}"), name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "LOOSE",
    "PASS",
    "STANDARD",
    "STRICT",
    "Action",
    "ActionLike",
    "Bid",
    "Bidding",
    "Difficulty",
    "Game",
    "Grade",
    "HeuristicBot",
    "Kickers",
    "Kind",
    "Move",
    "MoveLike",
    "MoveReview",
    "Pass",
    "Phase",
    "Play",
    "Player",
    "Position",
    "Progress",
    "RandomBot",
    "Result",
    "Rules",
    "Solution",
    "SolverBot",
    "Step",
    "Tree",
    "View",
    "action_from_number",
    "action_number",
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
