"""The built-in games meet the protocol, and another package can add one."""

import itertools
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from cardwise import Combo, Deck, Hand, RuleSet, SettingError, ruleset

EXAMPLE = Path(__file__).parents[1] / "examples/threecard"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder into which pip has installed the example game."""
    folder = tmp_path_factory.mktemp("threecard")
    source = shutil.copytree(EXAMPLE, folder / "source")  # a build litters its source
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    pip = [sys.executable, "-m", "pip", "install", "-q", *offline]
    subprocess.run([*pip, "--target", folder / "site", source], check=True)
    return folder / "site"


def check_game(game, low, high, order):
    assert isinstance(game, RuleSet)
    assert isinstance(game.parse(low), Hand)
    assert isinstance(game.classify(low), Combo)
    assert game.classify(game.parse(low)) == game.classify(low)
    assert game.beats(high, low)
    assert game.beats(game.classify(high), game.classify(low))
    assert not game.beats(low, high)
    assert not game.beats(low, low)
    assert (
        "".join(card.rank.letter for card in sorted(Hand("As 2h 3d"), key=game.sort_key)) == order
    )


@pytest.mark.parametrize(
    ("name", "low", "high", "order"),
    [
        ("arrangement", "1 1", "2 2", "A23"),
        ("doudizhu", "AA", "22", "3A2"),
        ("holdem", "2s 2h 5d 7c 9c", "As Ah 5d 7c 9c", "23A"),
    ],
)
def test_built_in_games(name, low, high, order):
    assert name in ruleset.names()
    check_game(ruleset.load(name), low, high, order)


def test_installed_game(site, monkeypatch):
    monkeypatch.syspath_prepend(site)
    assert "threecard" in ruleset.names()
    game = ruleset.load("threecard")
    check_game(game, "As 2h 3d", "2s 3h 4d", "23A")
    kinds = Counter(
        game.classify(cards).kind for cards in itertools.combinations(Deck.standard(), 3)
    )
    assert [kinds[kind] for kind in game.Kind] == [16_440, 3_744, 1_096, 720, 52, 48]


def test_installed_game_through_the_command(site):
    command = [sys.executable, "-m", "cardwise", "classify", "--game", "threecard", "2s 3s As"]
    path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    output = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": path}, text=True)
    assert output == "straight flush: 3 2 A\n"


@pytest.mark.parametrize(
    ("targets", "message"),
    [
        ([], "no game 'snap'; choose from arrangement, doudizhu, holdem"),
        (["no_such_module"], "did not load from no_such_module"),
        (["json"], "must have parse, classify, beats and sort_key"),
        (["json", "csv"], "several packages define the game 'snap': csv, json"),
    ],
)
def test_missing_and_broken_games(tmp_path, monkeypatch, targets, message):
    for target in targets:
        info = tmp_path / f"snap_{target}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Name: snap_{target}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[cardwise.rules]\nsnap = {target}\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(SettingError, match=message):
        ruleset.load("snap")
