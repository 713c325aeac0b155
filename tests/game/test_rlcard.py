"""Agreement with RLCard."""

import random

import pytest

from cardwise import Hand
from cardwise.cards import RLCARD
from cardwise.doudizhu import LOOSE, PASS, classify
from cardwise.doudizhu.game import Bid, Game, action_from_number, action_number
from cardwise.errors import IllegalMoveError, SettingError

rlcard = pytest.importorskip("rlcard.games.doudizhu")


def spelled(move):
    return "pass" if move is PASS else RLCARD.format(Hand(move))


def test_action_numbers_are_rlcards():
    from rlcard.games.doudizhu.utils import ID_2_ACTION

    actions = [action_from_number(number) for number in range(27472)]
    assert [spelled(action) for action in actions] == ID_2_ACTION
    assert [action_number(action) for action in actions] == list(range(27472))
    assert [action_number(text) for text in ID_2_ACTION[::-101]] == list(range(27472)[::-101])
    assert [action_from_number(action_number(bid)) for bid in Bid] == list(Bid)


def test_what_has_no_number():
    for number in -1, 27478, "3", None:
        with pytest.raises(SettingError):
            action_from_number(number)
    with pytest.raises(IllegalMoveError, match="kickers"):
        action_number(classify("3333BR", rules=LOOSE))


def test_our_legal_moves_are_rlcards_at_every_step_of_its_games():
    rng, theirs = random.Random(1), rlcard.Game()
    theirs.np_random.seed(1)
    for _ in range(150):
        state, seat = theirs.init_game()
        hands = [RLCARD.parse(player.initial_hand) for player in theirs.players]
        game = Game.from_hands(hands, RLCARD.parse(state["seen_cards"]), landlord=0)
        while not theirs.is_over():
            assert sorted(map(spelled, game.legal_actions)) == sorted(state["actions"])
            text = rng.choice(sorted(state["actions"]))
            game = game.after(text if text == "pass" else RLCARD.parse(text), seat=seat)
            state, seat = theirs.step(text)
        assert theirs.winner_id in game.winners
