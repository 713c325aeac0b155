"""Three players. Each sees only its own view."""

from cardwise.doudizhu.game.bots.quick import HeuristicBot, RandomBot
from cardwise.doudizhu.game.bots.sampling import SolverBot

__all__ = ["HeuristicBot", "RandomBot", "SolverBot"]
