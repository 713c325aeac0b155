"""The PettingZoo environment."""

import random

import pytest

from cardwise.doudizhu import LOOSE, STRICT
from cardwise.doudizhu.game import Bid, Game, action_number
from cardwise.errors import IllegalMoveError, SettingError

checks = pytest.importorskip("pettingzoo.test")
environment = pytest.importorskip("cardwise.doudizhu.game.environment")
DouDizhuEnv = environment.DouDizhuEnv


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # at the end of a game
@pytest.mark.parametrize("settings", [{}, {"bidding": "points", "rules": STRICT}, {"landlord": 1}])
def test_pettingzoos_own_checks(settings):
    checks.api_test(DouDizhuEnv(**settings), num_cycles=200)
    checks.seed_test(lambda: DouDizhuEnv(**settings), num_cycles=30)


def test_episodes_follow_the_game_and_pay_its_scores():
    env, rng = DouDizhuEnv(), random.Random(1)
    for seed in range(10):
        env.reset(seed=seed)
        game, paid = Game.deal(seed), {}
        for agent in env.agent_iter():
            observation, paid[agent], terminated, _, _ = env.last()
            assert env.observation_space(agent).contains(observation)
            numbers = observation["action_mask"].nonzero()[0].tolist()
            assert numbers == sorted(map(action_number, game.legal_actions))
            action = None if terminated else rng.choice(game.legal_actions)
            game = game if terminated else game.after(action)
            env.step(None if terminated else action_number(action))
        assert tuple(paid[f"player_{seat}"] for seat in range(3)) == game.scores != (0, 0, 0)


def test_the_observation_is_as_documented():
    env = DouDizhuEnv()
    env.reset(seed=7)
    for action in Bid.CALL, Bid.ROB, Bid.DECLINE, Bid.ROB, "55", "pass":
        env.step(action_number(action))
    observation = env.observe("player_2")["observation"]
    rows = [
        "".join(rank * int(count) for rank, count in zip("3456789TJQKA2BR", row, strict=True))
        for row in observation[:150].reshape(10, 15)
    ]
    hand, unseen = "367789TTJQQKKAA2R", "3334444556667788899 9TTJJJQQKKAA222B".replace(" ", "")
    assert rows == [hand, unseen, "782", "55", "", "55", "", "", "55", ""]
    assert observation[150:].tolist() == [17, 18, 17, 0, 1, 0, 0, 2, 1, 1, 0, 0, 1, 4, 0]
    assert not env.observe("player_0")["action_mask"].any()


def test_a_seed_fixes_the_later_episodes():
    first, second = DouDizhuEnv(), DouDizhuEnv()
    for env in first, second:
        env.reset(seed=1)
        env.reset()
    assert first.game == second.game != Game.deal(1)


def test_endless_declining_is_cut_short():
    env = DouDizhuEnv()
    env.reset(seed=1)
    for _ in env.agent_iter(1000):
        env.step(None if env.last(observe=False)[3] else action_number(Bid.DECLINE))
    assert (env.agents, env.game.redeals) == ([], 100)


def test_misuse_is_refused_and_changes_nothing():
    env = DouDizhuEnv(render_mode="ansi")
    with pytest.raises(SettingError, match="reset"):
        env.step(0)
    env.reset(seed=7)
    with pytest.raises(IllegalMoveError):
        env.step(0)
    assert env.game == Game.deal(7)
    assert env.render().startswith("player_0: 3s 3c 4d")
    with pytest.raises(SettingError, match="loose"):
        DouDizhuEnv(rules=LOOSE)
