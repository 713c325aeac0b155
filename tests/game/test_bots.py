"""The bots."""

import random

import pytest

from cardwise import Hand
from cardwise.doudizhu import LOOSE, STANDARD, solve
from cardwise.doudizhu.game import Bid, Game, HeuristicBot, RandomBot, SolverBot
from cardwise.doudizhu.game.bots import sampling
from cardwise.errors import IllegalMoveError, SettingError

BOTS = [RandomBot, lambda _: HeuristicBot(), lambda seed: SolverBot(seed, max_nodes=2000)]


@pytest.mark.parametrize("make", BOTS, ids=["random", "heuristic", "solver"])
@pytest.mark.parametrize("rules", [STANDARD, LOOSE, STANDARD.without("solo", "straight")], ids=str)
def test_bots_finish_games_and_a_seed_repeats_them(make, rules):
    for seed, bidding in enumerate(["call-and-rob", "points"]):
        start = Game.deal(seed, rules=rules, bidding=bidding)
        game = start.play_out([make(seed)] * 3)
        assert game.winners
        assert game == start.play_out([make(seed)] * 3)


@pytest.mark.parametrize("make", BOTS, ids=["random", "heuristic", "solver"])
def test_a_bot_cannot_act_out_of_turn(make):
    with pytest.raises(IllegalMoveError, match="out of turn"):
        make(1).act(Game.deal(7, first=0).view(1))


def test_the_heuristic_beats_random_play_from_either_side():
    good, bad = HeuristicBot(), RandomBot(1)
    starts = [Game.deal(seed, landlord=0) for seed in range(100)]
    assert sum(start.play_out([good, bad, bad]).scores[0] > 0 for start in starts) >= 85
    assert sum(start.play_out([bad, good, good]).scores[0] < 0 for start in starts) >= 85


@pytest.mark.parametrize(("bidding", "bid"), [("call-and-rob", Bid.CALL), ("points", Bid.THREE)])
def test_the_heuristic_bids_on_a_strong_hand_only(bidding, bid):
    hands = ["3456789KKKAA222BR", "33445578899TJJQQK", "3456667789TTTJJQQ"]
    strong, weak = (Game.from_hands(hands, bidding=bidding, first=seat) for seat in (0, 1))
    assert HeuristicBot().act(strong.view(0)) is bid
    assert HeuristicBot().act(weak.view(1)) is Bid.DECLINE


def test_samples_agree_with_all_that_was_seen():
    game = Game.deal(7).after("call").after("pass").after("pass").after("88")
    view, rng = game.view(1), random.Random(1)
    samples = [sampling.Dealer(view).sample(rng) for _ in range(50)]
    assert len(set(samples)) == 50
    for position in samples:
        assert tuple(map(len, position.hands)) == view.hand_sizes
        assert (position.hands[0] + position.hands[2]).counts == view.unseen.counts
        assert position.hands[1].counts == view.hand.counts
        assert position.hands[0] >= Hand("572")  # the face-up card and what is left of the kitty
    assert not all("8" in position.hands[0] for position in samples)


@pytest.mark.parametrize(("seed", "moves"), [(166, 35), (181, 30), (494, 37), (1299, 36)])
def test_the_solver_finds_wins_that_the_heuristic_misses(seed, moves):
    game = Game.deal(seed, landlord=0)
    for _ in range(moves):
        game = game.after(HeuristicBot().act(game.view(game.turn)))
    view, winning = game.view(game.turn), solve(game.position).winning_moves
    assert SolverBot(1).act(view) in winning
    assert SolverBot(1, max_nodes=0).act(view) == HeuristicBot().act(view) not in winning


def test_the_node_budget_holds(monkeypatch):
    searchers, real = [], sampling.Searcher
    monkeypatch.setattr(
        sampling, "Searcher", lambda *a: searchers.append(real(*a)) or searchers[-1]
    )
    game, bot, spent = Game.deal(4, landlord=0), SolverBot(1, max_nodes=3000), []
    while not game.is_over:
        game = game.after(bot.act(game.view(game.turn)))
        spent.append(sum(searcher.nodes for searcher in searchers))
        searchers.clear()
    assert 1000 < max(spent) <= 3000
    with pytest.raises(SettingError):
        SolverBot(max_nodes=-1)
