"""A view holds what its seat knows, and no more."""

import json
import pickle
import random

import attrs

from cardwise import Deck, Hand
from cardwise.doudizhu.game import Game


def test_a_view_is_the_same_wherever_the_hidden_cards_are():
    rng = random.Random(3)
    for seed in range(30):
        game, seat = Game.deal(seed, first=0).after("call"), seed % 3
        for _ in range(seed):
            game = game if game.is_over else game.after(rng.choice(game.legal_actions))
        twin = with_hidden_cards_shuffled(game, seat, rng)
        assert twin.hands != game.hands
        assert twin.view(seat) == game.view(seat)
        assert twin.view(seat).to_json() == game.view(seat).to_json()


def with_hidden_cards_shuffled(game, seat, rng):
    start = Game.deal(game.seed, first=0)
    seen = sum((step.cards for step in game.history), start.hands[seat])
    if game.landlord is not None:
        seen += game.kitty
    hidden = [card for card in Deck.with_jokers() if card not in seen]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    *hands, kitty = ([swap.get(card, card) for card in hand] for hand in (*start.hands, game.kitty))
    twin = Game.from_hands(hands, kitty)
    for step in game.history:
        twin = twin.after(str(step))
    return twin


def test_the_card_counter():
    game = Game.deal(7)
    assert game.view(1).unseen == Hand(Deck.with_jokers()) - game.hands[1]
    game = game.after("call").after("pass").after("pass").after("55")
    assert game.view(1).unseen == Hand(Deck.with_jokers()) - game.hands[1] - "5h 5d"


def test_neither_json_nor_a_pickle_has_the_seed():
    seed = 0x1234567890ABCDEF
    view = Game.deal(seed).view(0)
    assert str(seed) not in view.to_json() + repr(view)
    assert seed.to_bytes(8, "little") not in pickle.dumps(view)
    assert pickle.loads(pickle.dumps(view)) == view


def test_json():
    view = Game.deal(7, landlord=0).after("55").view(1)
    data = json.loads(view.to_json())
    assert list(data) == [field.name for field in attrs.fields(type(view))]
    assert (Hand(data["hand"]), Hand(data["unseen"])) == (view.hand, view.unseen)
    assert data["legal_actions"] == ["QQ", "KK", "pass"]
    assert data["history"] == [{"seat": 0, "action": "5h 5d"}]
    assert (data["phase"], data["to_beat"], data["bidding"]) == ("play", "55", "call-and-rob")
