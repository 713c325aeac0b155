"""The whole three-player game: dealing, bidding, play, scoring, records and bots."""

from cardwise.doudizhu.game.bidding import Bid, Bidding
from cardwise.doudizhu.game.bots import HeuristicBot, RandomBot, SolverBot
from cardwise.doudizhu.game.numbering import action_from_number, action_number
from cardwise.doudizhu.game.player import Player
from cardwise.doudizhu.game.state import Game
from cardwise.doudizhu.game.step import Action, ActionLike, Phase, Step
from cardwise.doudizhu.game.view import View

__all__ = [
    "Action",
    "ActionLike",
    "Bid",
    "Bidding",
    "Game",
    "HeuristicBot",
    "Phase",
    "Player",
    "RandomBot",
    "SolverBot",
    "Step",
    "View",
    "action_from_number",
    "action_number",
]
