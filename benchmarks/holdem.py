"""Time hold'em beside the fastest peers on PyPI, and check that the answers agree.

    pip install numpy pkrbot xiapl pokerkit pokerfast
    python benchmarks/holdem.py [--seed N] [--repeats N] [hands] [exact] [sampled]

Each figure is the best of several interleaved runs, in CPU time on one thread, loop included.
"""

import argparse
import random
import time
from collections import deque

import numpy as np
import pkrbot
import pokerkit
from pokerfast import equity as pokerfast
from xiapl import simulation
from xiapl.card import Card as XiaplCard
from xiapl.eval import evaluate_cards
from xiapl.utils import cards_to_mask

from cardwise import Hand, holdem

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "hsdc"]
TIGHT = "QQ+,AKs", "TT+,AQs+,AKo"
WIDE = "22+,A2s+,KTs+,ATo+", "77+,A9s+,KQs,AJo+,QJs"
PASSES = 5  # over the parsed hands, since one is so short that cold caches would dominate
UNITS = ("s", 1), ("ms", 1e3), ("us", 1e6), ("ns", 1e9)


def each(call, inputs):
    """A job that maps a call over inputs, and how many there are."""
    return lambda: deque(map(call, inputs), maxlen=0), len(inputs)


def race(title, repeats, ours, **peers):
    jobs = {"cardwise": ours, **peers}
    best = dict.fromkeys(jobs, float("inf"))
    for _ in range(repeats):
        for name, (job, count) in jobs.items():
            start = time.process_time()
            job()
            best[name] = min(best[name], (time.process_time() - start) / count)
    mine = best.pop("cardwise")
    others = ", ".join(f"{name} {show(took)} ({took / mine:.1f}x)" for name, took in best.items())
    print(f"{title:44} {show(mine):>9}   {others}", flush=True)


def show(seconds):
    unit, scale = next(pair for pair in UNITS if seconds * pair[1] >= 1 or pair[0] == "ns")
    return f"{seconds * scale:.3g} {unit}"


def hands(rng, repeats):
    deals = [rng.sample(DECK, 7) for _ in range(10_000)]
    texts = [" ".join(cards) for cards in deals]
    parsed = [Hand(text) for text in texts]
    for_pkrbot = [list(map(pkrbot.Card, cards)) for cards in deals]
    for_xiapl = [list(map(XiaplCard.from_string, cards)) for cards in deals]
    order = sorted(zip(map(pkrbot.evaluate, for_pkrbot), map(holdem.classify, parsed), strict=True))
    assert [combo for _, combo in order] == sorted(combo for _, combo in order)
    loop = each(pkrbot.evaluate, for_pkrbot * PASSES)
    race(
        "classify, parsed",
        4 * repeats,
        each(holdem.classify, parsed * PASSES),
        pkrbot=loop,
        xiapl=each(evaluate_cards, for_xiapl * PASSES),
    )
    race(
        "classify, text",
        2 * repeats,
        each(holdem.classify, texts),
        pkrbot=each(lambda text: pkrbot.evaluate(list(map(pkrbot.Card, text.split()))), texts),
        xiapl=each(
            lambda text: evaluate_cards(list(map(XiaplCard.from_string, text.split()))), texts
        ),
    )
    decks = np.tile(np.arange(52, dtype=np.uint8), (1_000_000, 1))
    million = np.random.default_rng(rng.getrandbits(32)).permuted(decks, axis=1)[:, :7]
    for rows, passes in (million[: len(deals)], PASSES), (million, 1):
        for dtype in "uint8", "int64":
            job, _ = each(holdem.strengths, [rows.astype(dtype, order="C")] * passes)
            title = f"strengths, {len(rows):,} {dtype} rows, per hand"
            race(title, 4 * repeats, (job, len(rows) * passes), pkrbot=loop)
    for_pokerkit = [tuple(pokerkit.Card.parse("".join(cards))) for cards in deals[:100]]
    race(
        "best_five",
        repeats,
        each(holdem.best_five, parsed),
        pokerkit=each(pokerkit.StandardHighHand.from_game, for_pokerkit),
    )


def matchups(rng, players):
    deals = [rng.sample(DECK, 2 * players) for _ in range(10)]
    return [[a + b for a, b in zip(deal[::2], deal[1::2], strict=True)] for deal in deals]


def exact(rng, repeats):
    for title, games, board in [
        ("2 hands", matchups(rng, 2), ""),
        ("3 hands", matchups(rng, 3), ""),
        ("6 hands", matchups(rng, 6), ""),
        ("tight ranges", [TIGHT], ""),
        ("wide ranges", [WIDE], ""),
        ("a hand and random", [("Ah7d", "random")], ""),
        ("wide ranges, flop", [WIDE], "2c7h9h"),
        ("random and random, flop", [("random", "random")], "2c7h9h"),
        ("wide ranges, river", [WIDE], "2c7h9hTdJh"),
    ]:
        race_exact(f"exact equity, {title}", games, board, repeats if len(games) > 1 else 2)


def race_exact(title, games, board, repeats):
    mine, theirs = [], []
    race(
        title,
        repeats,
        each(lambda game: mine.append(holdem.equity(game, board, exact=True).shares), games),
        pokerfast=each(lambda game: theirs.append(pokerfast.equity(game, board)), games),
    )
    assert np.allclose(mine, theirs, rtol=0, atol=1e-8)


def sampled(rng, repeats):
    for players in 2, 6:
        race_sampled(matchups(rng, players)[:2], repeats)
    race_to_error("a hand and 2 random", ["Ah7d", "random", "random"], repeats)
    race_to_error("6 random", ["random"] * 6, repeats)
    race_to_error("3 wide ranges", [*WIDE, WIDE[0]], repeats)
    race_to_error("6 wide ranges", [*WIDE] * 3, repeats)


def race_to_error(title, game, repeats):
    """pokerfast samples until its own estimate of the standard error is as small as ours."""
    error = holdem.equity(game, exact=False).standard_errors[0]
    race(
        f"1,000,000 samples, {title}",
        repeats,
        each(lambda game: holdem.equity(game, exact=False), [game]),
        pokerfast=each(lambda game: pokerfast.equity(game, exact=False, stdev=error), [game]),
    )


def race_sampled(games, repeats, samples=100_000):
    masks = [
        [
            cards_to_mask([XiaplCard.from_string(hole[at : at + 2]) for at in (0, 2)])
            for hole in game
        ]
        for game in games
    ]
    options = simulation.SimulationOptions.mc_seeded(samples, 1)
    race(
        f"{samples:,} samples, {len(games[0])} hands",
        repeats,
        each(lambda game: holdem.equity(game, exact=False, samples=samples, seed=1), games),
        xiapl=each(lambda game: simulation.calculate_equity(game, 0, options), masks),
    )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (hands, exact, sampled)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default all")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    print(f"seed {arguments.seed}")
    for name in arguments.parts or parts:
        parts[name](random.Random(arguments.seed), arguments.repeats)
