"""Fit HeuristicBot's weights by self-play, and write them to bots/weights.py.

    python benchmarks/fit_heuristic.py --games 400000

Each role's network learns by policy gradient. A critic that sees all three hands judges each
move. No other program's play is used.
"""

import argparse
import math
import random
import textwrap
import time
from array import array
from pathlib import Path

import numpy as np

from cardwise.doudizhu import PASS
from cardwise.doudizhu.game import Game, HeuristicBot
from cardwise.doudizhu.game.bots import features, weights
from cardwise.doudizhu.game.bots.features import FEATURES, describe, score

FIRST_SEED = 10**9  # far from the seeds of the tests and the match
HIDDEN = 32
BATCH = 100
BLEND = 0.7  # the lambda of temporal-difference learning
EXPLORATION = 0.01  # the reward for entropy, at the start
SCALE = 200
COST_CHANGE = 36  # the column of the change in the plan's cost


class Network:
    """What `features.score` computes, with gradients and Adam."""

    def __init__(self, inputs, hidden, rng):
        self.flat = np.zeros(inputs + hidden * (inputs + 1), np.float32)
        self.direct, self.units = self.flat[:inputs], self.flat[inputs:].reshape(hidden, inputs + 1)
        self.units[:] = rng.normal(0, inputs**-0.5, self.units.shape)
        self.mean, self.square, self.steps = 0, 0, 0

    def forward(self, rows):
        self.rows, self.hidden = rows, np.maximum(rows @ self.units[:, :-1].T, 0)
        return rows @ self.direct + self.hidden @ self.units[:, -1]

    def climb(self, slopes, rate):
        """Step along the gradient of `slopes` times the last outputs."""
        slopes = slopes.astype(np.float32)
        inner = (slopes[:, None] * self.units[:, -1] * (self.hidden > 0)).T @ self.rows
        units = np.column_stack([inner, slopes @ self.hidden])
        gradient = np.concatenate([slopes @ self.rows, units.ravel()])
        self.steps += 1
        self.mean = 0.9 * self.mean + 0.1 * gradient
        self.square = 0.99 * self.square + 0.01 * gradient**2
        spread = np.sqrt(self.square / (1 - 0.99**self.steps)) + 1e-6
        self.flat += rate * self.mean / (1 - 0.9**self.steps) / spread


class Batch:
    """The decisions of some games, with the landlord in seat 0."""

    def __init__(self):
        self.rows = [array("f") for _ in range(3)]
        self.choices = [[] for _ in range(3)]  # (moves, the one made, the state before it)
        self.states, self.ends = array("f"), []
        self.count = 0

    def note(self, latest, seat):
        """A state is the last row that each seat chose, and who chose last."""
        for row in latest:
            self.states.extend(row)
        self.states.extend([seat == 0, seat == 1, seat == 2])
        self.count += 1

    def play(self, seed, policies, rng):
        game, first = Game.deal(seed, landlord=0), self.count
        latest = [describe(game.view(seat), [PASS]) for seat in range(3)]
        self.note(latest, None)
        while legal := game.legal_actions:
            made, seat = 0, game.turn
            if len(legal) > 1:
                rows = describe(game.view(seat), legal)
                scores = score(rows, policies[seat].flat)
                top = max(scores)
                [made] = rng.choices(range(len(legal)), [math.exp(s - top) for s in scores])
                self.rows[seat].extend(rows)
                self.choices[seat].append((len(legal), made, self.count - 1))
                latest[seat] = rows[made * FEATURES : (made + 1) * FEATURES]
                self.note(latest, seat)
            game = game.after(legal[made])
        # Winning comes first, but a bomb thrown into a lost game should cost something.
        self.ends.append((first, self.count, math.copysign(1 + 0.1 * game.bombs, game.scores[0])))


def returns(values, ends):
    targets = values.tolist()
    for first, stop, target in ends:
        for at in range(stop - 1, first - 1, -1):
            value, targets[at] = targets[at], target
            target = BLEND * target + (1 - BLEND) * value
    return np.array(targets)


def improve(policy, rows, choices, gains, rate, exploration):
    sizes, made, before = np.array(choices).T
    starts = np.cumsum(sizes) - sizes
    scores = policy.forward(np.frombuffer(rows, np.float32).reshape(-1, FEATURES))
    scores -= np.repeat(np.maximum.reduceat(scores, starts), sizes)
    logs = scores - np.repeat(np.log(np.add.reduceat(np.exp(scores), starts)), sizes)
    chances = np.exp(logs)
    entropy = -np.repeat(np.add.reduceat(chances * logs, starts), sizes)
    slopes = -chances * (np.repeat(gains[before], sizes) + exploration * (logs + entropy))
    slopes[starts + made] += gains[before]
    policy.climb(slopes, rate)


def fit_play(games):
    rng, numbers = random.Random(1), np.random.default_rng(1)
    policies = [Network(FEATURES, HIDDEN, numbers) for _ in range(3)]
    critic = Network(3 * FEATURES + 3, 64, numbers)
    for policy in policies:
        policy.direct[COST_CHANGE] = -2
    for done in range(0, games, BATCH):
        batch, left = Batch(), 1 - done / games
        for seed in range(FIRST_SEED + done, FIRST_SEED + done + BATCH):
            batch.play(seed, policies, rng)
        values = critic.forward(np.frombuffer(batch.states, np.float32).reshape(batch.count, -1))
        gains = returns(values, batch.ends) - values
        critic.climb(gains, 0.0015 * left + 0.0002)
        for seat, policy in enumerate(policies):
            ours, rate = -gains if seat else gains, 0.008 * left + 0.0004
            improve(policy, batch.rows[seat], batch.choices[seat], ours, rate, EXPLORATION * left)
        if done % (200 * BATCH) == 0:
            print(f"{done:,} games, {time.process_time():.0f} s", flush=True)
    return policies


def fit_bidding(games):
    """Logistic regression of the landlord's wins on the 17 cards dealt."""
    rows, wins = [], []
    for seed in range(FIRST_SEED - games, FIRST_SEED):
        game = Game.deal(seed, bidding="points", first=0)
        rows.append(describe(game.view(0), [PASS]))
        wins.append(game.after(3).play_out([HeuristicBot()] * 3).scores[0] > 0)
    rows, wins, fitted = np.array(rows, float), np.array(wins), np.zeros(FEATURES)
    for _ in range(10):
        chances = 1 / (1 + np.exp(-rows @ fitted))
        curvature = (rows.T * chances * (1 - chances)) @ rows + np.eye(FEATURES)
        fitted += np.linalg.solve(curvature, rows.T @ (wins - chances) - fitted)
    print(f"a landlord chosen blind wins {wins.mean():.1%}")
    return fitted


def spell(numbers):
    return (
        "\n" + textwrap.fill(" ".join(str(round(n * SCALE)) for n in numbers.tolist()), 100) + "\n"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=400_000)
    parser.add_argument(
        "--output", type=Path, default=Path(features.__file__).parent / "weights.py"
    )
    options = parser.parse_args()
    weights.SCALE, weights.PLAY = SCALE, [spell(net.flat) for net in fit_play(options.games)]
    bidding = spell(fit_bidding(options.games // 20))
    roles = dict(zip(["LANDLORD", "AFTER_LANDLORD", "BEFORE_LANDLORD"], weights.PLAY, strict=True))
    parts = [
        '"""Written by benchmarks/fit_heuristic.py. Each weight is multiplied by SCALE."""',
        f"SCALE = {SCALE}",
        *(f'{name} = """{text}"""' for name, text in {"BIDDING": bidding, **roles}.items()),
        f"PLAY = {', '.join(roles)}\n",
    ]
    options.output.write_text("\n\n".join(parts), encoding="utf-8")


if __name__ == "__main__":
    main()
