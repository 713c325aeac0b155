"""Dou Dizhu: plays, positions, the whole game, and an exact solver."""

from cardwise.doudizhu.moves import beats, classify, combos, legal_moves, parse, readings, sort_key
from cardwise.doudizhu.play import PASS, Move, MoveLike, Pass, Play
from cardwise.doudizhu.position import Position
from cardwise.doudizhu.rules import LOOSE, STANDARD, STRICT, Kickers, Kind, Rules
from cardwise.doudizhu.searcher import Progress
from cardwise.doudizhu.solver import Solution, solve, solve_endgame

__all__ = [
    "LOOSE",
    "PASS",
    "STANDARD",
    "STRICT",
    "Kickers",
    "Kind",
    "Move",
    "MoveLike",
    "Pass",
    "Play",
    "Position",
    "Progress",
    "Rules",
    "Solution",
    "beats",
    "classify",
    "combos",
    "legal_moves",
    "parse",
    "readings",
    "solve",
    "solve_endgame",
    "sort_key",
]
