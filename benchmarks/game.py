"""Time legal moves and random games beside RLCard and OpenSpiel, in one run.

pip install rlcard open_spiel
python benchmarks/game.py

All three get the same hands and plays, already in their own form. Rounds alternate between the
libraries, and the best round of each counts.
"""

import argparse
import random
import time
from types import SimpleNamespace

import pyspiel
from rlcard.games.doudizhu import Game as RLCardGame
from rlcard.games.doudizhu.judger import DoudizhuJudger
from rlcard.games.doudizhu.utils import get_gt_cards
from rlcard.utils import init_54_deck

from cardwise import Hand
from cardwise.cards import RLCARD
from cardwise.doudizhu import combos
from cardwise.doudizhu.game import Game

SPIEL = pyspiel.load_game("dou_dizhu")
RLCARD_CARDS = {card.rank or card.suit[0]: card for card in init_54_deck()}
DEALS = 200


def spiel_lead(game):
    """The same deal in OpenSpiel, with the landlord about to lead."""
    state = SPIEL.new_initial_state()
    state.apply_action(0)  # the first card is face up, so player 0 bids first
    hands = game.hands[0] - game.kitty, *game.hands[1:]
    for cards in zip(*hands, strict=True):
        for card in cards:
            number = 13 * card.suit.position + card.rank.position if card.suit else card.index
            state.apply_action(51 + number)
    state.apply_action(max(state.legal_actions()))  # bid 3
    return state


def spiel_text(state, action):
    """A play's letters in order. OpenSpiel writes jokers in brackets, and may add a hyphen."""
    text = state.action_to_string(action).replace("(BWJ)", "B").replace("(CJ)", "R")
    return sorted(text.replace("-", ""))


def positions():
    """Calls that list the moves for a 20-card lead, and for a 17-card reply to a random lead."""
    rng, leads, replies = random.Random(1), [], []
    for seed in range(DEALS):
        game = Game.deal(seed, landlord=0)
        state, (leader, follower, _) = spiel_lead(game), game.hands
        shared = {"".join(spiel_text(state, action)): action for action in state.legal_actions()}
        play = rng.choice([p for p in game.legal_actions if "".join(sorted(str(p))) in shared])
        holder = SimpleNamespace(current_hand=[RLCARD_CARDS[c] for c in RLCARD.format(follower)])
        table = SimpleNamespace(played_cards=RLCARD.format(Hand(play)))
        leads.append([(leader,), (RLCARD.format(leader),), (state,)])
        reply = state.child(shared["".join(sorted(str(play)))])
        replies.append([(follower, play), (holder, table), (reply,)])
    return leads, replies


def over(function, arguments):
    def run():
        for each in arguments:
            function(*each)
        return len(arguments)

    return run


def our_games(**settings):
    choice = random.Random(1).choice
    for seed in range(DEALS):
        game = Game.deal(seed, **settings)
        while not game.is_over:
            game = game.after(choice(game.legal_actions))
        game.scores  # noqa: B018
    return DEALS


def rlcard_games():
    choice, game = random.Random(1).choice, RLCardGame()
    game.np_random.seed(1)
    for _ in range(DEALS // 10):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choice(state["actions"]))
    return DEALS // 10


def spiel_games():
    choice = random.Random(1).choice
    for _ in range(DEALS):
        state = SPIEL.new_initial_state()
        while not state.is_terminal():  # its chance outcomes are uniform
            state.apply_action(choice(state.legal_actions()))
        state.returns()
    return DEALS


def compare(title, runs, rounds):
    best = dict.fromkeys(runs, float("inf"))
    for _ in range(rounds):
        for name, run in runs.items():
            for _ in range(3):  # the first warms the processor's caches
                start = time.process_time()
                count = run()
                best[name] = min(best[name], (time.process_time() - start) / count)
    print(title)
    for name, seconds in best.items():
        ratio = seconds / best["cardwise"]
        print(f"  {name:22}{seconds * 1e6:10.2f} us{1 / seconds:12,.0f} a second{ratio:8.1f}x")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=15)
    rounds = parser.parse_args().rounds
    names = "cardwise", "RLCard", "OpenSpiel"
    rlcard_moves = DoudizhuJudger.playable_cards_from_hand, get_gt_cards
    for title, cases, theirs in zip(("lead", "reply"), positions(), rlcard_moves, strict=True):
        calls = zip(
            (combos, theirs, pyspiel.State.legal_actions), zip(*cases, strict=True), strict=True
        )
        compare(title, dict(zip(names, (over(*call) for call in calls), strict=True)), rounds)
    games = dict(zip(names, (our_games, rlcard_games, spiel_games), strict=True))
    compare("random game", games | {"cardwise, no bidding": lambda: our_games(landlord=0)}, rounds)


if __name__ == "__main__":
    main()
