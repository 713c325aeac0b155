"""Dealing, bidding, play and the score."""

import copy
import pickle
import random

import pytest

from cardwise import Deck, Hand
from cardwise.doudizhu import LOOSE, PASS, STANDARD, STRICT, Kind, Position, classify
from cardwise.doudizhu.game import Bid, Bidding, Game, Phase
from cardwise.errors import IllegalMoveError, InvalidHandError, ParseError, Reason, SettingError

DECK = Hand(Deck.with_jokers())
# The kitty is 2BR. Seat 0 can go out alone, and so can seat 1.
HANDS = ["3334445556667789T", "345677889TTJJJQQQ", "899TJQKKKKAAAA222"]


def after(game, actions):
    for action in actions.split():
        game = game.after(action)
    return game


def refusal(game, action, **options):
    with pytest.raises(IllegalMoveError) as caught:
        game.after(action, **options)
    return caught.value.reason


@pytest.mark.parametrize("rules", [STANDARD, STRICT, LOOSE, STANDARD.without("solo", "bomb")])
def test_random_games_keep_the_cards_score_to_zero_and_survive_a_record(rules):
    rng = random.Random(1)
    for seed in range(1400 if rules is STANDARD else 200):
        game = Game.deal(seed, rules=rules, bidding=rng.choice(list(Bidding)))
        while not game.is_over:
            game = game.after(rng.choice(game.legal_actions), seat=game.turn)
        assert sum([*game.hands, *(step.cards for step in game.history)], Hand()) == DECK
        assert sum(game.scores) == 0
        assert [seat for seat in range(3) if game.scores[seat] > 0] == list(game.winners)
        loaded = Game.from_json(game.to_json())
        assert (loaded, loaded.hands, loaded.scores) == (game, game.hands, game.scores)


@pytest.mark.parametrize("rules", [STANDARD, LOOSE, STANDARD.without("solo")])
def test_play_agrees_with_the_open_hand_position(rules):
    rng = random.Random(2)
    for seed in range(30):
        game = Game.deal(seed, rules=rules, landlord=seed % 3)
        position = Position(game.hands, seed % 3, seed % 3, rules=rules)
        while not game.is_over:
            assert game.legal_actions == position.legal_moves
            move = rng.choice(game.legal_actions)
            game, position = game.after(move), position.after(move)
            assert game.position == position
        assert game.winners == position.winners != ()


def test_the_seed_gives_the_deal_of_a_shuffled_deck():
    for seed in range(200):
        game = Game.deal(seed)
        assert (*game.hands, game.kitty) == Deck.with_jokers().shuffled(seed).deal(17, 17, 17, 3)
    assert Game.deal().hands != Game.deal().hands


def test_the_face_up_card_names_the_first_bidder_unless_the_caller_does():
    games = [Game.deal(seed) for seed in range(30)]
    assert all(game.face_up in game.hands[game.turn] for game in games)
    assert {game.turn for game in games} == {0, 1, 2}
    assert (Game.deal(7, first=2).turn, Game.deal(7, first=2).face_up) == (2, None)


@pytest.mark.parametrize(
    ("bidding", "bids", "seats", "landlord", "stake"),
    [
        ("call-and-rob", "call decline decline", "120", 1, 1),
        ("call-and-rob", "decline decline call", "120", 0, 1),
        ("call-and-rob", "decline call decline", "120", 2, 1),
        ("call-and-rob", "call rob decline decline", "1201", 2, 2),
        ("call-and-rob", "call decline rob rob", "1201", 1, 4),
        ("call-and-rob", "call rob rob decline", "1201", 0, 4),
        ("call-and-rob", "叫地主 抢地主 抢 ROB", "1201", 1, 8),
        ("call-and-rob", "不叫 call rob 不抢", "1202", 0, 2),
        ("call-and-rob", "pass call rob rob", "1202", 2, 4),
        ("points", "3", "1", 1, 3),
        ("points", "1 decline decline", "120", 1, 1),
        ("points", "1 2分 decline", "120", 2, 2),
        ("points", "decline 1 ３", "120", 0, 3),
        ("points", "2 3", "12", 2, 3),
    ],
)
def test_bidding(bidding, bids, seats, landlord, stake):
    start = Game.from_hands(HANDS, bidding=bidding, first=1)
    game = after(start, bids)
    assert game.previous.phase is Phase.BIDDING
    assert "".join(str(step.seat) for step in game.history) == seats
    assert (game.phase, game.landlord, game.turn) == (Phase.PLAY, landlord, landlord)
    assert game.stake == stake
    assert game.hands[landlord] == start.hands[landlord] + "2BR"


@pytest.mark.parametrize("bidding", Bidding)
def test_when_all_decline(bidding):
    start = Game.deal(7, bidding=bidding)
    again = after(start, "decline decline decline")
    assert (again.phase, again.redeals, again.history) == (Phase.BIDDING, 1, ())
    assert again == after(Game.from_json(start.to_json()), "pass pass pass")
    assert len({start.hands, again.hands, after(again, "pass pass pass").hands}) == 3
    given = after(Game.from_hands(HANDS, bidding=bidding), "decline decline decline")
    assert (given.is_over, given.scores, given.winners) == (True, (0, 0, 0), ())
    assert Game.from_json(given.to_json()) == given


@pytest.mark.parametrize(
    ("moves", "bombs", "spring", "scores"),
    [
        # Seat 1 plays a card, and the jokers go as solos: nothing doubles.
        ("7 8 pass B pass pass R pass pass 333444555666789T pass pass 2", 0, False, (6, -3, -3)),
        ("7 8 pass BR pass pass 333444555666789T pass pass 2", 1, False, (12, -6, -6)),
        ("7 pass KKKK BR pass pass 333444555666789T pass pass 2", 2, False, (24, -12, -12)),
        ("333444555666789T pass pass 7 pass pass 2 pass pass B pass pass R", 0, True, (12, -6, -6)),
        ("333444555666789T pass pass 7 pass pass 2 pass pass BR", 1, True, (24, -12, -12)),
        # The landlord plays once, and then twice. A four with two is no bomb.
        ("3 pass 9 pass pass 89TJQ pass pass KKKK22 pass pass 2 pass pass AAAA",
         1, True, (-24, 12, 12)),
        ("3 pass 9 T pass 2 pass pass 89TJQ pass pass KKKK22 pass pass AAAA",
         1, False, (-12, 6, 6)),
    ],
)  # fmt: skip
def test_each_doubling(moves, bombs, spring, scores):
    game = after(Game.from_hands(HANDS, bidding="points"), f"3 {moves}")
    assert (game.bombs, game.spring, game.scores) == (bombs, spring, scores)
    assert (game.previous.scores, game.previous.spring) == ((0, 0, 0), False)


def test_robs_double_the_score():
    game = after(Game.from_hands(HANDS), "call rob decline rob")
    game = after(game, "7 8 pass B pass pass R pass pass 333444555666789T pass pass 2")
    assert game.scores == (8, -4, -4)


def test_a_leader_without_a_play_loses():
    game = Game.from_hands(HANDS, landlord=0, rules=STANDARD.without("solo"))
    game = after(game, "333444555666789T pass pass BR pass pass")
    assert (game.is_over, game.winners, game.scores) == (True, (1, 2), (-4, 2, 2))


def test_each_illegal_action_has_its_reason():
    lead = Game.from_hands(HANDS, landlord=0)
    reply = lead.after("77")
    over = after(lead, "333444555666789T pass pass 7 pass pass 2 pass pass BR")
    assert refusal(lead, "3", seat=1) is Reason.OUT_OF_TURN
    assert refusal(lead, "A") is refusal(lead, classify("3333")) is Reason.NOT_HELD
    assert refusal(lead, "34") is refusal(lead, "") is Reason.NOT_A_PLAY
    assert refusal(lead, PASS) is refusal(lead, " ＰＡＳＳ\r\n") is Reason.PASS_ON_LEAD
    assert refusal(reply, "77") is Reason.TOO_LOW
    assert refusal(reply, "JJJ") is Reason.WRONG_KIND
    assert refusal(reply, Bid.THREE) is refusal(reply, "rob") is Reason.WRONG_KIND
    assert refusal(over, PASS) is Reason.GAME_OVER
    with pytest.raises(ParseError):
        lead.after(None)


def test_each_illegal_bid_has_its_reason():
    calling, points = Game.from_hands(HANDS), Game.from_hands(HANDS, bidding="points").after(2)
    assert refusal(calling, Bid.CALL, seat=2) is Reason.OUT_OF_TURN
    assert refusal(points, 1) is refusal(points, Bid.TWO) is Reason.TOO_LOW
    for game, bid in [(calling, "rob"), (calling, 3), (calling, "333"), (points, "call")]:
        assert refusal(game, bid) is Reason.WRONG_KIND
    assert refusal(calling.after("call"), "call") is Reason.WRONG_KIND


def test_a_play_as_ranks_or_as_exact_cards():
    game = Game.deal(7, landlord=0)
    assert game.after("55").history[0].cards == Hand("5h 5d")
    assert game.after(iter(Hand("5c 5d"))).hands[0] == game.hands[0] - "5c 5d"
    assert game.after("55") == game.after("5♥ 5♦") != game.after("5c 5d")
    assert refusal(game, "5s") is Reason.NOT_HELD


def test_a_loose_reading_is_kept():
    game = Game.from_hands(HANDS, landlord=0, rules=LOOSE).after("444555666+333")
    assert Game.from_json(game.to_json()).to_beat.kind is Kind.AIRPLANE_WITH_SOLOS


def test_a_game_is_a_value():
    start = Game.deal(7)
    game = after(start, "call decline decline 3")
    assert start == Game.deal(7) != game
    assert game.previous.previous.previous.previous is start
    for twin in pickle.loads(pickle.dumps(game)), copy.deepcopy(game), eval(repr(game)):
        assert (twin, hash(twin)) == (game, hash(game))
    with pytest.raises(AttributeError):
        game.turn = 2


def test_a_landlord_may_come_with_the_kitty():
    game = Game.from_hands([HANDS[0] + "2BR", *HANDS[1:]], "2BR", landlord=0)
    assert game == Game.from_hands(HANDS, landlord=0)


@pytest.mark.parametrize(
    ("start", "error", "words"),
    [
        (Game, SettingError, "Game.deal"),
        (lambda: Game.deal("7"), SettingError, "seed"),
        (lambda: Game.deal(-7), SettingError, "seed"),
        (lambda: Game.deal(first=3), SettingError, "first must be"),
        (lambda: Game.deal(first=0, landlord=0), SettingError, "not both"),
        (lambda: Game.deal(bidding="auction"), SettingError, "call-and-rob or points"),
        (lambda: Game.deal(rules="loose"), SettingError, "rules"),
        (lambda: Game.deal(7).position, SettingError, "landlord"),
        (lambda: Game.deal(7).view(-1), SettingError, "seat must be"),
        (lambda: Game.deal(7).play_out([]), SettingError, "three players"),
        (lambda: Game.from_hands(HANDS[:2]), InvalidHandError, "three hands"),
        (lambda: Game.from_hands(["3", *HANDS[1:]]), InvalidHandError, "hand 0 has 1"),
        (lambda: Game.from_hands(HANDS, "3BR"), InvalidHandError, "five 3s"),
        (lambda: Game.from_hands(HANDS, "BR"), InvalidHandError, "kitty has 2"),
        (lambda: Game.from_hands(HANDS, "2s B R"), InvalidHandError, "every suit or none"),
    ],
)
def test_bad_settings(start, error, words):
    with pytest.raises(error, match=words):
        start()
