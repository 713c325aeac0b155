"""``import cardwise`` stays light, and the rest loads on first use."""

import subprocess
import sys

import pytest

import cardwise

PROBE = """
import sys, cardwise
from cardwise.cards import card
from cardwise.cards._kernel import lexicon
assert not lexicon.built and not card.cards_by_code.cache_info().currsize
print(*sys.modules)
"""


def test_import_loads_no_game_no_table_and_no_heavy_library():
    loaded = set(subprocess.check_output([sys.executable, "-c", PROBE], text=True).split())
    games = {"cardwise.holdem", "cardwise.doudizhu", "cardwise.arrangement"}
    assert "cardwise.cards" in loaded
    assert not loaded & {"click", "rich", "numpy", *games}


@pytest.mark.parametrize("name", cardwise.__all__)
def test_every_name_loads_and_is_then_a_plain_attribute(name):
    assert name in dir(cardwise)
    assert getattr(cardwise, name) is vars(cardwise)[name]


def test_unknown_name():
    with pytest.raises(AttributeError, match="no attribute 'clasify'"):
        cardwise.clasify  # noqa: B018
