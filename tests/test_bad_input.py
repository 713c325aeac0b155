"""Bad input gets an error, and nothing that a caller does can crash the interpreter."""

import inspect
import itertools
import random
import subprocess
import sys
from contextlib import suppress

import attrs
import numpy as np
import pytest
from readers import READERS

from cardwise import (
    Card,
    CardwiseError,
    Deck,
    Hand,
    arrange,
    arrangement,
    cards,
    doudizhu,
    holdem,
    solve_endgame,
)

FIRST_USE = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
from cardwise import classify, doudizhu, holdem, solve_endgame

sys.setswitchinterval(1e-5)
solution = solve_endgame("34467789JQA22", "3556899TQKAAB", threads=2, memory=2**22)
game, start = doudizhu.Game.deal(seed=7, landlord=0).after("55"), threading.Barrier(6)
bot = doudizhu.HeuristicBot()

def work(_):
    start.wait()
    return (
        classify("As Ks Qs Js 9s").strength,
        holdem.equity(["As Ks", "QQ+"]).shares,
        holdem.equity(["As Ks", "random"], exact=False, samples=999, seed=1).shares,
        solution.winning_moves,
        solution.depth,
        solution.after(solution.line[0]).wins,
        solution.tree().to_json(30),
        bot.act(game.view(1)),
    )

with ThreadPoolExecutor(6) as pool:
    print(len(set(pool.map(work, range(6)))))
"""


def mutated(samples, rng):
    text = rng.choice(samples)
    for _ in range(rng.randint(1, 3)):
        donor = rng.choice([*samples, "\ufeff\r\n\t\0\ud800\U0001f0a1²٣３ßİ-+=?"])
        at, start = rng.randrange(len(text) + 1), rng.randrange(len(donor))
        text = text[:at] + donor[start : start + rng.randrange(4)] + text[at + rng.randrange(4) :]
    return text


@pytest.mark.parametrize("reader", READERS)
def test_damaged_text_gives_a_value_or_our_error(reader):
    (read, samples), rng = READERS[reader], random.Random(7)
    for _ in range(1500):
        read(mutated(samples, rng))


@pytest.mark.parametrize(
    ("read", "size"),
    [
        (Hand, 10_000_000),
        (arrange, 10_000_000),
        (holdem.Range, 100_000),
        (doudizhu.Position.parse, 4096),
        (doudizhu.Game.from_json, 1_000_000),
    ],
)
def test_text_past_the_limit_is_refused(read, size):
    with pytest.raises(CardwiseError, match=f"({size:,}|{size}) characters"):
        read("3" * (size + 1))


@pytest.mark.parametrize("take", [doudizhu.Position, doudizhu.Game.from_hands, holdem.showdown])
def test_endless_hands_are_refused(take):
    with pytest.raises(CardwiseError, match="not more"):
        take(itertools.repeat("As"))


def test_numpy_seeds_are_the_same_seeds():
    view = doudizhu.Game.deal(seed=7, landlord=0).view(0)

    def draws(seed):
        bots = doudizhu.RandomBot(seed), doudizhu.SolverBot(seed)
        return [*(bot.act(view) for bot in bots), *doudizhu.make_puzzles([5, 5], seed=seed)]

    assert draws(np.int64(7)) == draws(7)


def test_an_error_does_not_repeat_a_long_move():
    with pytest.raises(CardwiseError, match=r"^the hand does not hold 100,000 cards$"):
        solve_endgame("3", "4").after("3" * 100_000)


def test_arguments_of_any_type_raise_at_worst(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    solution, game = solve_endgame("2JJ3", "RTT7"), doudizhu.Game.deal(seed=7, landlord=0)
    values = [Hand("3h 3s"), Hand("3" * 99), Card.parse("R"), Deck("3 4"), cards.DOUZERO, game]
    values += [solution, solution.position, doudizhu.classify("33"), doudizhu.HeuristicBot()]
    values += [Hand.__new__(Hand), doudizhu.Game.__new__(doudizhu.Game)]
    odd = [*values, None, -1, 3, 2**70, float("nan"), "", "3", "As Ks", b"3", [None], ["3", "4"]]
    owners = [arrangement, cards, holdem, doudizhu, *values]
    names = [(owner, name) for owner in owners for name in dir(owner) if name[0] != "_"]
    rng, outcomes = random.Random(7), set()
    for owner, name in names:
        with suppress(Exception):
            call = getattr(owner, name)
            for count in [1] * 40 + [2] * 40 if callable(call) and name != "load" else ():
                try:
                    outcomes.add(inspect.isgenerator(call(*rng.choices(odd, k=count))))
                except Exception as error:
                    outcomes.add(type(error))
    assert {False, TypeError} <= outcomes
    assert not outcomes & {SystemError, MemoryError}


@pytest.mark.parametrize(
    "bot", [doudizhu.HeuristicBot(), doudizhu.SolverBot(seed=1, max_nodes=999)]
)
def test_a_forged_view_cannot_crash_a_bot(bot):
    view = doudizhu.Game.deal(seed=7, landlord=0).view(0)
    hands = [Hand(), Hand(Deck.with_jokers()), Hand.from_counts(2**60 - 1)]
    forgeries = {
        "hand": hands,
        "unseen": hands,
        "hand_sizes": [(), (0, 0, 0), (-5, 99, 10**6)],
        "seat": [-1, 10**6],
        "landlord": [None, -1, 10**6],
        "passes": [-1, 10**6],
        "to_beat": [doudizhu.classify("BR")],
        "legal_actions": [doudizhu.combos("3333BR")],
    }
    changes = [(name, value) for name, values in forgeries.items() for value in values]
    for change in itertools.combinations_with_replacement(changes, 2):
        forged = attrs.evolve(view, **dict(change))
        try:
            action = bot.act(forged)
        except Exception as error:
            action = error
        assert action in forged.legal_actions or isinstance(action, Exception)
        assert not isinstance(action, SystemError)


def test_threads_agree_while_tables_are_first_built():
    assert subprocess.check_output([sys.executable, "-c", FIRST_USE], text=True) == "1\n"
