"""Check an installed cardwise, with nothing else installed: `python tests/smoke.py`."""

import importlib
import json
import subprocess
import sysconfig
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import cardwise
from cardwise import arrange, classify, doudizhu, holdem, solve_endgame

assert Path(cardwise.__file__).with_name("py.typed").exists()
for kernel in "cards._kernel.tokenizer", "holdem._kernel.evaluator", "doudizhu._kernel.engine":
    file = importlib.import_module(f"cardwise.{kernel}").__file__
    assert file.endswith(tuple(EXTENSION_SUFFIXES)), f"{file} is not compiled"

assert str(classify("K♥ K♦", board="K♠ 4♣ 4♦ 9♠ 2♥")) == "full house, kings over fours"
assert round(holdem.equity(["As Ks", "Qd Qc"]).shares[0], 8) == 0.46214457
assert round(holdem.equity(["As Ks", "Qd Qc"], exact=False, seed=1).shares[0], 2) == 0.46
assert arrange([1, 3, 3, 3, 2, 1, 5]).faces == (3, 3, 3, 1, 1, 5, 2)

solution = solve_endgame("2 J J 3", "大王 10 10 7")
assert (solution.wins, [str(move) for move in solution.winning_moves]) == (True, ["2"])
assert solution.depth == 4
game = doudizhu.Game.deal(seed=7).play_out([doudizhu.HeuristicBot()] * 3)
assert doudizhu.Game.from_json(game.to_json()) == game

command = Path(sysconfig.get_path("scripts"), "cardwise")
answer = json.loads(subprocess.check_output([command, "solve", "2JJ3", "RTT7", "--json"]))
assert (answer["wins"], answer["best_move"]) == (True, "2")
print(f"cardwise works in {Path(cardwise.__file__).parent}")
