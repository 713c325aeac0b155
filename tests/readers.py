"""Each reader of outside text, with samples and a check that what it accepts reads back."""

from contextlib import suppress

from cardwise import CardwiseError, Hand, arrange, cards, doudizhu, holdem

NOTATIONS = [value for value in vars(cards).values() if isinstance(value, cards.Notation)]


def read_cards(text):
    for notation in NOTATIONS:
        with suppress(CardwiseError):
            hand = notation.parse(text)
            assert Hand(str(hand)) == hand
            assert notation.parse(notation.format(hand)).counts == hand.counts
    for read in arrange, holdem.classify, doudizhu.classify, doudizhu.combos:
        with suppress(CardwiseError):
            read(text)


def read_range(text):
    with suppress(CardwiseError):
        hands = holdem.Range(text)
        assert 1 <= len(hands) <= 1326
        assert len(next(iter(hands))) == 2


def read_position(text):
    try:
        position = doudizhu.Position.parse(text, rules=doudizhu.LOOSE)
    except CardwiseError:
        return
    line = str(position)
    assert str(doudizhu.Position.parse(line, rules=doudizhu.LOOSE)) == line
    for move in position.legal_moves[-2:]:
        assert position.read_move(str(move)) == move


def read_record(text):
    try:
        game = doudizhu.Game.from_json(text)
    except CardwiseError:
        return
    assert doudizhu.Game.from_json(game.to_json()) == game


def _records():
    started = doudizhu.Game.deal(seed=7, bidding="points").after(3).after("555 4").after("pass")
    hands = ["3334445556667789T", "345677889TTJJJQQQ", "899TJQKKKKAAAA222"]
    ended = doudizhu.Game.from_hands(hands, rules=doudizhu.LOOSE.without("bomb"), landlord=0)
    for move in "333444555666 89T2", "pass", "pass", "77", "pass", "pass", "BR":
        ended = ended.after(move)
    return [started.to_json(), ended.to_json(), doudizhu.Game.deal(seed=1).to_json()]


READERS = {
    "cards": (
        read_cards,
        ["A♠ K♠ ♥10 9d 2 C", "大王 10 10 7", "对2 4个10 8炸 王炸", "3-3-3-4", "['joker', 'K?']"],
    ),
    "range": (read_range, ["QQ+, AKs, 76s-54s", "A5o-A2o KTs+; random", "Ah Qh, 10♠9♠、TT－88"]),
    "position": (
        read_position,
        [
            "2JJ3 RTT7\tW\t2",
            "5577JQB 66888AAA 789222R landlord=2 beat=4 passes=1",
            "777888999TTT - turn=0 beat=333444555+666",
        ],
    ),
    "record": (read_record, _records()),
}
