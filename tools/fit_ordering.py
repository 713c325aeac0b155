"""Fit the weights by which the solver orders its moves, from nothing and with fixed seeds.

    python tools/fit_ordering.py

First every weight is fitted so that the cheapest proof of a position comes first. That cannot see
what a move saves elsewhere, through the table and the cuts. So a few broad directions are then
tuned on whole solves, by simultaneous perturbation. It takes 30 to 50 minutes.
"""

import itertools
import math
import random
import textwrap
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from ordering_samples import deal, samples, solve
from scipy import optimize, sparse

from cardwise.doudizhu._kernel import ordering as layout
from cardwise.doudizhu._kernel.shapes import BOMB, ROCKET, TRIO_WITH_PAIR, TRIO_WITH_SOLO

TARGET = Path(__file__).parents[1] / "src/cardwise/doudizhu/weights.txt"
WIDTH = layout.ROLE_WEIGHTS
ROLES = {2: [0], 3: [1, 2, 3]}
TUNING = {2: (16, 20, 40_000), 3: (9, 14, 60_000)}  # hand sizes, and the most nodes for a deal
HARD_TUNING = 10, 14, 400_000


def whole(weights):
    return np.rint(weights).astype("h").ravel()


def features(positions):
    """How often each weight counts in each move's cost.

    The cost is linear, so the uncompiled kernel spells that out, a byte for each weight, when
    weight `i` is `256 ** i`.
    """
    ordering = layout.Ordering([256**i for i in range(WIDTH)] * 4, 14)
    middle, rows = int.from_bytes(b"\x80" * WIDTH), bytearray()
    for state, moves, _ in positions:
        ordering.look(*state.arguments)
        for move in moves:
            rows += (ordering.cost(*move) + middle).to_bytes(WIDTH, "little")
    counts = (np.frombuffer(rows, np.uint8) ^ 0x80).view(np.int8)
    return sparse.csr_array(counts.reshape(-1, WIDTH)).astype(float)


def fit_role(positions):
    """A softmax over each position's moves, drawn to cheap proofs and away from wasted nodes."""
    scale = np.ones(WIDTH)
    scale[layout.RANK : layout.REPLIES] = 0.2
    matrix = features(positions) @ sparse.diags_array(scale)
    sizes = np.array([len(costs) for _, _, costs in positions])
    starts = np.cumsum(sizes) - sizes

    def each(operation, values):
        return np.repeat(operation.reduceat(values, starts), sizes)

    costs = np.concatenate([costs for _, _, costs in positions])
    wins, spent = costs > 0, abs(costs) + 3
    least = each(np.minimum, np.where(wins, spent, np.inf))
    target = wins / spent / each(np.add, wins / spent)
    waste = np.log(spent / least + 1.5 * ~wins)

    def loss(weights):
        logits = -(matrix @ weights)
        logits -= each(np.maximum, logits)
        logits -= np.log(each(np.add, np.exp(logits)))
        chances = np.exp(logits)
        slope = chances - target + chances * (waste - each(np.add, chances * waste))
        value = chances @ waste - target @ logits + 2.5 * weights @ weights
        return value, 5 * weights - matrix.T @ slope

    best = optimize.minimize(
        loss, np.zeros(WIDTH), jac=True, method="L-BFGS-B", options={"maxiter": 80}
    )
    weights = 100 * scale * best.x
    weights[layout.HISTORY :] = 110
    return weights


def directions(weights, role):
    """Yield (places, amounts): broad changes to one role's weights, each of a telling size."""
    starts = [0, layout.KIND, layout.REPLIES, layout.LOSERS, layout.FOE_LOSERS, layout.STOPPERS]
    for start, stop in itertools.pairwise([*starts, layout.SHED]):
        yield slice(start, stop), weights[start:stop] / 4
    yield layout.CHAIN, 30
    yield [layout.KIND + TRIO_WITH_SOLO, layout.KIND + TRIO_WITH_PAIR], 40
    for phase in range(3 if role > 1 else 2):
        kinds, passing = layout.KIND + 15 * phase, layout.STAGE + 5 * (4 * phase + 3)
        yield layout.HISTORY + phase, 25
        yield layout.SHED + phase, 15
        yield kinds + 1, 35
        yield layout.LOSERS + 7 * (4 * phase + 1) + np.arange(7), 35
        yield layout.RANK + 4 * phase, 4
        yield layout.RANK + 4 * phase + np.arange(1, 3), 4
        if phase:
            yield kinds, 40
            yield [kinds + BOMB, kinds + ROCKET], 50
            yield passing + np.arange(5), [-40, -20, 0, 20, 40]


def tune(weights, seats, rng, deals, tuning):
    basis = []
    for role in ROLES[seats]:
        for places, amounts in directions(weights[role], role):
            basis.append(np.zeros_like(weights))
            basis[-1][role, places] = amounts
    basis, weights = sparse.csr_array(np.reshape(basis, (len(basis), -1)).T), weights.ravel()
    fewest, most, limit = tuning
    for done in range(deals):
        state, step = deal(rng, seats, fewest, most), basis @ rng.choices([-1, 1], k=basis.shape[1])
        up = solve(state, whole(weights + step), limit)[1]
        if up >= 100:
            down = solve(state, whole(weights - step), limit)[1]
            worse = math.log((up + limit / 20) / (down + limit / 20))  # hard deals count most
            weights = weights - 0.04 * (1 - done / deals) * min(max(worse, -1), 1) * step
    return weights.reshape(4, WIDTH)


def fit(seats, weights, seed, rounds, deals):
    """Each round of samples is labelled with the weights so far. Then tune on so many deals."""
    rng, weights = random.Random(seed), weights.astype(float)
    for number in rounds:
        positions = list(itertools.islice(samples(rng, seats, whole(weights)), number))
        for role in ROLES[seats]:
            weights[role] = fit_role([sample for sample in positions if sample[0].role == role])
    return whole(tune(weights, seats, rng, deals, TUNING[seats])).reshape(4, WIDTH)


def tune_on_hard_deals(weights):
    """A few long searches take most of the time. They are noisy, so two runs are averaged."""
    with ProcessPoolExecutor(2) as pool:
        runs = [
            pool.submit(tune, weights.astype(float), 3, random.Random(seed), 25_000, HARD_TUNING)
            for seed in (5, 6)
        ]
    return whole(np.mean([run.result() for run in runs], axis=0)).reshape(4, WIDTH)


def fit_all():
    nothing = np.zeros((4, WIDTH))
    with ProcessPoolExecutor(2) as pool:
        two = pool.submit(fit, 2, nothing, 2, [8_000, 40_000], 80_000)
        three = pool.submit(fit, 3, nothing, 3, [15_000, 70_000], 65_000)
    # A search of three hands has duels inside, so it is fitted again once those have an order.
    return tune_on_hard_deals(fit(3, two.result() + three.result(), 4, [70_000], 40_000))


if __name__ == "__main__":
    blocks = [textwrap.fill(" ".join(map(str, row)), 100) for row in fit_all()]
    TARGET.write_text("\n\n".join(blocks) + "\n", "ascii")
