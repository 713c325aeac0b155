import _thread
import itertools
import json
import random
import statistics
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from cardwise import Hand, InvalidHandError, SettingError
from cardwise.cli import main
from cardwise.holdem import Range, classify, equity

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "hsdc"]


def brute_force(players, board, dead):
    """Shares, wins and the number of deals, from visiting each deal."""
    shares, wins, deals = [0] * len(players), [0] * len(players), 0
    for holes in itertools.product(*map(Range, players)):
        known = sum(holes, Hand(board + dead))
        if known.mask.bit_count() < len(known):
            continue
        for rest in itertools.combinations(Hand(DECK) - known, 5 - len(board)):
            table = Hand([*board, *rest])
            values = [classify(hole, table).strength for hole in holes]
            winners = [seat for seat, value in enumerate(values) if value == max(values)]
            deals += 1
            for seat in winners:
                shares[seat] += 1 / len(winners)
                wins[seat] += len(winners) == 1
    return deals and ([s / deals for s in shares], [w / deals for w in wins], deals)


def check(players, board, dead):
    expected = brute_force(players, board, dead)
    if not expected:
        for exact in True, False:
            with pytest.raises(InvalidHandError):
                equity(players, board, dead, exact=exact)
        return
    shares, wins, deals = expected
    result = equity(players, board, dead, exact=True)
    assert (result.exact, result.deals, result.seed) == (True, deals, None)
    assert result.shares == pytest.approx(shares, abs=1e-9)
    assert result.wins == pytest.approx(wins, abs=1e-9)
    sampled = equity(players, board, dead, exact=False, samples=20_000, seed=1)
    assert sampled.shares == pytest.approx(shares, abs=5 * max(sampled.standard_errors) + 1e-3)


def test_reference_figures():
    result = equity(["A♠ K♠", Hand("Qd Qc")])
    counts = [round(chance * result.deals) for chance in (*result.wins, *result.ties)]
    assert counts == [787_966, 917_606, 6_732, 6_732]
    assert result.shares[0] == pytest.approx(0.46214457, abs=1e-8)
    assert result.standard_errors == (0, 0)
    assert equity(["AsKs", "QdQc", "7h6h"]).shares[0] == pytest.approx(0.37794309, abs=1e-8)
    assert equity(["AA", Range("random")]).shares[0] == pytest.approx(0.852037, abs=1e-6)


@pytest.mark.parametrize("seed", range(120))
def test_short_decks_agree_with_brute_force(seed):
    """Dead cards keep the search small, and leave decks rich in flushes, full houses and ties."""
    rng = random.Random(seed)
    count, shown = rng.choice([2, 2, 3, 4, 9]), seed % 6
    pool = rng.choice([DECK, DECK[-32:], DECK[::2] + DECK[:12]])
    live = rng.sample(sorted(set(pool)), 2 * count + 9)
    board, rest = live[:shown], live[shown:]
    players = [rest[2 * seat] + rest[2 * seat + 1] for seat in range(count)]
    for seat in rng.sample(range(count), min(count, rng.randrange(4))):
        players[seat] += "".join(f",{' '.join(rng.sample(live, 2))}" for _ in range(3))
    check(players, board, sorted(set(DECK) - set(live)))


@pytest.mark.parametrize(
    ("players", "board", "dead"),
    [
        (["KK+, AKs", "AK, 65s"], "Kh 7h 8h 9h", ""),
        (["AKs, QQ", "AQ", "KK+"], "2c 7h 9h Jh Jc", "Ad"),
        (["random", "JTs"], "9s 9h 8s 2d 7s", ""),
        (["AA", "KQs"], "Jh Js Th", " ".join(DECK[:28])),
        (["AA", "KQs"], "", " ".join(DECK[:36])),  # every suit stands for the others
        (["AhAs", "KQs, JJ"], "", " ".join(DECK[:36])),
        (["AA", "AA", "AA"], "2c 7h 9h Jh Jc", ""),
    ],
)
def test_ranges_agree_with_brute_force(players, board, dead):
    check(players, board.split(), dead.split())


def test_the_standard_error_is_the_real_spread():
    players = ["AA, 72o", "AA, AK", "KK+, AKs"]  # much overlap, so the weights differ
    truth = equity(players, exact=True).shares[0]
    runs = [equity(players, exact=False, samples=1000, seed=seed) for seed in range(400)]
    scores = [(run.shares[0] - truth) / run.standard_errors[0] for run in runs]
    assert abs(statistics.mean(scores)) < 0.2
    assert 0.88 < statistics.stdev(scores) < 1.12


def test_wide_ranges_are_sampled_without_bias():
    players = ["random", "22+, A2+, K2+", "A2+, 32o", "AsKs, AhAd, 7c2d, QQ"]
    options = {"board": "2h 9s Tc Kd 5c", "dead": "Ac 3h"}
    truth = equity(players, exact=True, **options).shares
    result = equity(players, exact=False, samples=400_000, seed=1, **options)
    for share, true, error in zip(result.shares, truth, result.standard_errors, strict=True):
        assert abs(share - true) < 4 * error


def test_large_problems_are_sampled_and_the_seed_repeats_them():
    players = ["AsKs", "random", "22+, A2+", "random"]
    first = equity(players, samples=5000)
    assert (first.exact, first.deals) == (False, 5000)
    assert first == equity(players, samples=5000, seed=first.seed)
    assert (
        equity(players, samples=5000, seed=1).shares != equity(players, samples=5000, seed=2).shares
    )


@pytest.mark.parametrize("hands", ["random", "77+, AT+, KQ"])
def test_nine_equal_ranges_share_equally(hands):
    result = equity([hands] * 9, samples=50_000, seed=3)
    assert result.shares == pytest.approx([1 / 9] * 9, abs=4 * max(result.standard_errors))
    assert max(result.standard_errors) < 0.005


@pytest.mark.parametrize(
    ("players", "options", "error", "message"),
    [
        (["AsKs"], {}, SettingError, "2 to 9"),
        (["random"] * 10, {}, SettingError, "2 to 9"),
        ("AsKs QdQc", {}, SettingError, "list"),
        (["AsKs", "AsQc"], {}, InvalidHandError, "A♠"),
        (["AsKs", "QQ"], {"board": "Ks 2d 3d"}, InvalidHandError, "K♠"),
        (["AsKs", "QQ"], {"board": "2d 3d 4d", "dead": "2d"}, InvalidHandError, "2♦"),
        (["AsKs", "QQ"], {"board": DECK[:6]}, InvalidHandError, "at most 5"),
        (["AsAh", "AA"], {"dead": "Ad"}, InvalidHandError, "no hand of 'AA'"),
        (["random"] * 2, {"dead": DECK[:44]}, InvalidHandError, "44 dead"),
        (["AsKs", Hand("Q Q")], {}, InvalidHandError, "no suit"),
        (["AsKs", ["Qd"]], {}, InvalidHandError, "not 1"),
        (["AA"] * 3, {"exact": False}, InvalidHandError, "no deal"),
        (["AA"] * 2, {"dead": "Ah Ad", "exact": False}, InvalidHandError, "no deal"),
        (["random"] * 5, {"exact": True}, SettingError, "too long"),
        (["AA", "KK"], {"samples": 0}, SettingError, "samples"),
        (["AA", "KK"], {"samples": 1.5}, SettingError, "samples"),
        (["AA", "KK"], {"seed": -1}, SettingError, "seed"),
        (["AA", "KK"], {"exact": "no"}, SettingError, "exact"),
    ],
)
def test_bad_input(players, options, error, message):
    with pytest.raises(error, match=message):
        equity(players, **options)


@pytest.mark.parametrize("options", [{"exact": True}, {"exact": False, "samples": 10**9}])
def test_a_long_run_can_be_interrupted(options):
    timer = threading.Timer(0.05, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):  # noqa: PT012
        timer.start()
        equity(["random", "random", "QQ+, AK"], **options)


def test_threads_agree():
    games = [["AKs", "QQ+"], ["AsKs", "random", "random"]] * 4

    def run(players):
        return equity(players, samples=20_000, seed=1)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(run, games)) == list(map(run, games))


def test_command():
    result = CliRunner().invoke(main, ["equity", "KsAs", "QdQc"])
    assert result.output.splitlines() == [
        " equity      win      tie  player",
        " 46.21%   46.02%    0.39%  A♠ K♠",
        " 53.79%   53.59%    0.39%  Q♣ Q♦",
        "exact, over 1,712,304 deals",
    ]


def test_command_passes_every_option():
    arguments = ["equity", "AsKs", "QQ+", "--board", "2s 7s 9h", "--dead", "3s", "--sample"]
    arguments += ["--samples", "1000", "--seed", "5"]
    expected = equity(["AsKs", "QQ+"], "2s 7s 9h", "3s", exact=False, samples=1000, seed=5)
    as_json = json.loads(CliRunner().invoke(main, [*arguments, "--json"]).output)
    assert tuple(as_json["shares"]) == expected.shares
    text = CliRunner(charset="ascii").invoke(main, arguments).output
    assert f"{expected.standard_errors[0]:.3%}  As Ks" in text
    assert text.endswith("QQ+ (18 hands)\nsampled 1,000 deals, seed 5\n")


def test_command_reports_an_error_in_one_line():
    result = CliRunner().invoke(main, ["equity", "AsKs", "AsQd"])
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert "A♠" in result.output
