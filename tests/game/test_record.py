"""Game records."""

import json
import os
import random
from pathlib import Path

import pytest

from cardwise import Hand
from cardwise.doudizhu.game import Game
from cardwise.errors import CardwiseError, IllegalMoveError, ParseError, Reason, SettingError

# Never edit this file: a record of version 1 must always open.
VERSION_1 = Path(__file__).with_name("record-v1.json")
TEXT = VERSION_1.read_text(encoding="utf-8")


def changed(**keys):
    return json.dumps(json.loads(TEXT) | keys)


def test_version_1_opens():
    game = Game.load(VERSION_1)
    assert (game.seed, game.redeals, game.landlord, game.stake) == (6, 1, 1, 2)
    assert (game.scores, len(game.history), game.hands[1]) == (
        (4, -8, 4),
        30,
        Hand("4c 6c 8s 8d 8c Jh Js Jd 2s"),
    )


def test_a_record_as_an_editor_saves_it(tmp_path):
    path = tmp_path / "game.json"
    text = TEXT.replace('"9s"', '" 9♠ "').replace('"pass"', '"不出"').replace("\n", " \r\n\r\n")
    path.write_bytes(text.encode("utf-8-sig"))
    assert Game.load(path) == Game.load(VERSION_1)


@pytest.mark.parametrize(
    ("old", "new", "number", "reason"),
    [
        ('"action": "Kd"', '"action": "Ks"', 10, Reason.NOT_HELD),
        ('"action": "Kd"', '"action": "3h"', 10, Reason.TOO_LOW),
        ('"action": "rob"', '"action": "call"', 2, Reason.WRONG_KIND),
        ('{"seat": 1, "action": "9s"},', "", 8, Reason.OUT_OF_TURN),
        ('"B R"}', '"B R"}, {"seat": 0, "action": "pass"}', 31, Reason.GAME_OVER),
    ],
)
def test_an_illegal_move_is_named(old, new, number, reason):
    with pytest.raises(IllegalMoveError, match=f"^move {number} of the record") as caught:
        Game.from_json(TEXT.replace(old, new))
    assert caught.value.reason is reason


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TEXT.replace('"action": "Kd"', '"action": "Zd"'), "move 10 of the record, 'Zd'"),
        (TEXT.replace('"action": "Kd"', '"action": 13'), 'move 10 .*"action" must be text'),
        (TEXT[: TEXT.index('"action": "Kd"')], "not valid JSON .*move 10"),
        (changed(moves=["call"]), "move 1 of the record: expected an object"),
        (changed(moves=[{"seat": s, "action": "pass"} for s in range(3)]), "move 3 .*one deal"),
        (changed(moves=[]), "after move 0 the game is not over"),
        (changed(scores=[2, -4, 2]), r"scores \[4, -8, 4\]"),
        (changed(version=2), "version 2"),
        (changed(seed=6), '"seed" must be text or null'),
        (changed(face_up="Td"), "exactly one hand"),
        ("[]", "no game record"),
        ("", "not valid JSON"),
        ("[" * 100_000, "too deep"),
        (" " * 2_000_000, "at most"),
    ],
    ids=lambda value: value[:20],
)
def test_damage_is_named(text, words):
    with pytest.raises(ParseError, match=words):
        Game.from_json(text)


def test_any_value_anywhere_gives_a_game_or_our_error():
    odd = [None, True, -1, 2, 10**30, 0.5, "", "x", "²", "3", [], [[]], [{}], ["3"] * 3, {}]
    refused = 0
    for key in json.loads(TEXT):
        for value in odd:
            for keys in {key: value}, {"rules": {"kickers": value, "off": value}}:
                try:
                    Game.from_json(changed(**keys))
                except CardwiseError:
                    refused += 1
    assert refused > 350


def test_any_lost_character_gives_the_same_cards_or_our_error():
    whole = Game.from_json(TEXT)
    for at in random.Random(1).sample(range(len(TEXT)), 400):
        try:
            game = Game.from_json(TEXT[:at] + TEXT[at + 1 :])
        except CardwiseError:
            continue
        assert game.scores == whole.scores


def test_a_failed_save_leaves_the_old_record(tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    Game.deal(1).save(path)

    def full_disk(_):
        raise OSError("no space")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="no space"):
        Game.deal(2).save(path)
    assert (Game.load(path), os.listdir(tmp_path)) == (Game.deal(1), ["game.json"])


@pytest.mark.skipif(os.name == "nt", reason="links and modes")
def test_saving_keeps_a_link_and_a_private_mode(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(0o600)
    link.symlink_to(real)
    Game.deal(1).save(link)
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert Game.load(real) == Game.deal(1)


def test_only_ordinary_files_are_replaced(tmp_path):
    with pytest.raises(SettingError, match="ordinary file"):
        Game.deal(1).save(tmp_path)
