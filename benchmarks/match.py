"""A bot against RLCard's rule-based agent, with each deal played from both sides.

    python benchmarks/match.py --bot solver --deals 1000

RLCard deals and referees, and its first player is always the landlord. `Game` follows each move.
"""

import argparse
import statistics
import time

import numpy as np
import rlcard.models
from rlcard.games.doudizhu import Game as RLCardGame

from cardwise import Hand
from cardwise.cards import RLCARD
from cardwise.doudizhu import PASS
from cardwise.doudizhu.game import Game, HeuristicBot, RandomBot, SolverBot


def play(seed, bot, our_seats, agent, thinking):
    """Whether the bot's side wins."""
    theirs = RLCardGame()
    theirs.np_random = np.random.RandomState(seed)
    np.random.seed(seed)  # the agent's own choices
    state, seat = theirs.init_game()
    hands = [RLCARD.parse(player.initial_hand) for player in theirs.players]
    game = Game.from_hands(hands, RLCARD.parse(state["seen_cards"]), landlord=0)
    while not theirs.is_over():
        if seat in our_seats:
            start = time.process_time()
            move = bot.act(game.view(seat))
            thinking.append(time.process_time() - start)
        elif isinstance(agent, HeuristicBot):
            move = agent.act(game.view(seat))
        else:
            text = str(agent.step({"raw_obs": state}))
            move = PASS if text == "pass" else RLCARD.parse(text)
        game = game.after(move, seat=seat)
        state, seat = theirs.step("pass" if move is PASS else RLCARD.format(Hand(move)))
    assert theirs.winner_id in game.winners
    return theirs.winner_id in our_seats


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--bot", choices=["random", "heuristic", "solver"], default="solver")
    parser.add_argument("--against", choices=["rlcard", "heuristic"], default="rlcard")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    make = {"random": RandomBot, "heuristic": lambda _: HeuristicBot(), "solver": SolverBot}
    agent = rlcard.models.load("doudizhu-rule-v1").agents[0]
    if options.against == "heuristic":
        agent = HeuristicBot()
    thinking, results = [], []
    for seed in range(options.first_seed, options.first_seed + options.deals):
        bot = make[options.bot](seed)
        results.append([play(seed, bot, seats, agent, thinking) for seats in ({0}, {1, 2})])
    # The two games of a deal are not independent, so the deal is the unit of the interval.
    deals = [sum(pair) / 2 for pair in results]
    margin = 1.96 * statistics.stdev(deals) / len(deals) ** 0.5
    landlord, peasants = np.mean(results, axis=0)
    print(
        f"{options.bot}: won {np.mean(deals):.1%} +/- {margin:.1%} (95%) of {2 * len(deals)} games"
    )
    print(f"as landlord {landlord:.1%}, as both peasants {peasants:.1%}")
    mean, tail, worst = (1e3 * t for t in (np.mean(thinking), *np.percentile(thinking, [99, 100])))
    print(f"thinking, ms a move: mean {mean:.3f}, 99th percentile {tail:.3f}, worst {worst:.1f}")
    print(f"{len(thinking):,} moves in {sum(thinking):.1f} s of processor time")


if __name__ == "__main__":
    main()
