"""The game as a PettingZoo environment. It needs ``pip install "cardwise[pettingzoo]"``."""

import random
from collections.abc import Mapping
from typing import TypeAlias

from cardwise.cards import RANKS
from cardwise.doudizhu.game.bidding import POINTS, Bid, Bidding
from cardwise.doudizhu.game.deal import check_seed, set_table
from cardwise.doudizhu.game.numbering import ACTION_COUNT, action_from_number, action_number
from cardwise.doudizhu.game.state import Game
from cardwise.doudizhu.game.view import View
from cardwise.doudizhu.play import Play
from cardwise.doudizhu.rules import STANDARD, Kickers, Rules
from cardwise.errors import SettingError

try:
    import numpy as np
    import numpy.typing as npt
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
except ImportError as error:
    raise ImportError('the environment needs: pip install "cardwise[pettingzoo]"') from error

Observation: TypeAlias = dict[str, npt.NDArray[np.int8]]

AGENTS = ("player_0", "player_1", "player_2")
MOST_REDEALS = 100
_HIGHEST = [4] * 10 * len(RANKS) + [20] * 3 + [1] * 3 + [3] * 3 + [1] * 3 + [1, 8, 15]


class DouDizhuEnv(AECEnv[str, Observation, int | None]):  # type: ignore[misc]
    """One game for each episode, with the settings of :meth:`.Game.deal`.

    See :doc:`game-environment` for the observation, the actions and the reward.

    >>> env = DouDizhuEnv()
    >>> env.reset(seed=7)
    >>> observation, reward, terminated, truncated, info = env.last()
    >>> observation["action_mask"].nonzero()[0].tolist()
    [27472, 27477]
    """

    metadata = {  # noqa: RUF012 (PettingZoo's convention)
        "name": "cardwise_doudizhu_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        *,
        rules: Rules = STANDARD,
        bidding: Bidding | str = Bidding.CALL_AND_ROB,
        landlord: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._table = set_table(rules, bidding, None, landlord, None)
        if rules.kickers is Kickers.LOOSE:
            raise SettingError("loose rules allow plays that have no action number")
        if render_mode not in (None, "ansi", "human"):
            raise SettingError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.possible_agents = list(AGENTS)
        self.observation_spaces = {agent: _observation_space() for agent in AGENTS}
        self.action_spaces = {agent: spaces.Discrete(ACTION_COUNT) for agent in AGENTS}
        self._rng = random.Random()
        self._game: Game | None = None

    @property
    def game(self) -> Game:
        """The game as it stands, with every card showing."""
        if self._game is None:
            raise SettingError("call reset first")
        return self._game

    def observation_space(self, agent: str) -> "spaces.Dict[spaces.Box]":
        """A ``Dict`` of ``observation`` and ``action_mask``."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        """A ``Discrete`` space of the numbers that :func:`.action_number` gives."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """Deal as ``Game.deal(seed)`` does. A seed also fixes the episodes that follow."""
        if seed is None:
            seed = self._rng.getrandbits(128)
        else:
            self._rng.seed(f"episodes after {check_seed(seed)}")
        table = self._table
        self.agents = list(AGENTS)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in AGENTS}
        self._go(Game.deal(seed, rules=table.rules, bidding=table.bidding, landlord=table.landlord))

    def step(self, action: int | None) -> None:
        """Act for the selected agent. An illegal action raises an error and changes nothing."""
        game, agent = self.game, self.agent_selection
        if not self.agents:
            raise SettingError("the episode is over: call reset")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
        elif action is None:
            raise SettingError(f"{agent} is still playing, so it needs an action")
        else:
            self._go(game.after(action_from_number(action)))

    def _go(self, game: Game) -> None:
        self._game, self.agent_selection = game, AGENTS[game.turn]
        self.rewards = dict(zip(AGENTS, game.scores, strict=True))
        self.terminations = dict.fromkeys(AGENTS, game.is_over)
        self.truncations = dict.fromkeys(AGENTS, game.redeals >= MOST_REDEALS)
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        """What this agent's :class:`.View` holds, as arrays."""
        if agent not in AGENTS:
            raise SettingError(f"the agents are {', '.join(AGENTS)}, not {agent!r}")
        view = self.game.view(AGENTS.index(agent))
        mask = np.zeros(ACTION_COUNT, np.int8)
        mask[[action_number(action) for action in view.legal_actions]] = 1
        return {"observation": _encode(view), "action_mask": mask}

    def render(self) -> str | None:
        """Every hand and the last action: returned in ``ansi`` mode, printed in ``human`` mode."""
        game = self.game
        lines = [f"{agent}: {hand}" for agent, hand in zip(AGENTS, game.hands, strict=True)]
        lines += [f"last action: {AGENTS[step.seat]}, {step}" for step in game.history[-1:]]
        if self.render_mode == "human":
            print(*lines, "", sep="\n")
        return "\n".join(lines) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


def _observation_space() -> "spaces.Dict[spaces.Box]":
    observation = spaces.Box(0, np.array(_HIGHEST, np.int8), dtype=np.int8)
    return spaces.Dict(
        observation=observation, action_mask=spaces.Box(0, 1, (ACTION_COUNT,), np.int8)
    )


def _encode(view: View) -> npt.NDArray[np.int8]:
    played, last, bids, declined = [0] * 3, [0] * 3, [0] * 3, [0] * 3
    for step in view.history:
        offset, action = (step.seat - view.seat) % 3, step.action
        if not isinstance(action, Bid):
            last[offset] = action.counts if isinstance(action, Play) else 0
            played[offset] += last[offset]
        elif action is Bid.DECLINE:
            declined[offset] = 1
        else:
            bids[offset] += int(action.value) if action in POINTS else 1
    shown = [0 if cards is None else cards.counts for cards in (view.kitty, view.to_beat)]
    rows = np.array([view.hand.counts, view.unseen.counts, *shown, *played, *last])
    seats = [(view.seat + offset) % 3 for offset in range(3)]
    numbers = [view.hand_sizes[seat] for seat in seats] + [seat == view.landlord for seat in seats]
    numbers += [*bids, *declined, view.passes, view.stake, view.multiplier.bit_length() - 1]
    counts = rows[:, None] >> np.arange(0, 4 * len(RANKS), 4) & 15
    return np.concatenate([counts.ravel(), numbers]).astype(np.int8)
