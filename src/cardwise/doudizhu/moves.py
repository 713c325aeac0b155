"""Which cards make a play, which play beats which, and what a hand may play.

Compiled, since a Python wrapper would cost as much as the work.
"""

from __future__ import annotations

import unicodedata

import cython

from cardwise.cards import RANKS, SUITS, Card, CardsLike, Hand, as_hand, check_one_deck
from cardwise.doudizhu._kernel.engine import body_of, outranks
from cardwise.doudizhu.play import CATALOG, PASS, Move, MoveLike, Play, spell
from cardwise.doudizhu.rules import LOOSE, STANDARD, Kind, Rules
from cardwise.errors import IllegalMoveError, Reason, SettingError

if not cython.compiled:
    from cardwise.cards._kernel.gather import pack
    from cardwise.cards._kernel.packed import over_four

_PASS_WORDS = frozenset({"pass", "过", "不出", "不要", "要不起", "過"})
_STANDARD_WORD = STANDARD._word
_moves = CATALOG.moves
# By rules word, then by cards. It has real plays only, so it stays small.
_readings: dict[int, dict[int, tuple[Play, ...]]] = {}


def parse(cards: CardsLike) -> Hand:
    """Read cards, and check that one deck holds them.

    >>> len(doudizhu.parse("大王 10 10 7"))
    4
    """
    hand = as_hand(cards)
    check_one_deck(hand)
    return hand


def sort_key(card: Card) -> tuple[int, ...]:
    """Order cards from the 3 up to the big joker, and within a rank as ♥ ♠ ♦ ♣.

    >>> [card.rank.letter for card in sorted(Hand("2 A 3"), key=doudizhu.sort_key)]
    ['3', 'A', '2']
    """
    return RANKS.index(card.rank), -1 if card.suit is None else SUITS.index(card.suit)


def readings(cards: CardsLike, *, rules: Rules = STANDARD) -> tuple[Play, ...]:
    """Every play that uses exactly these cards. Only :data:`LOOSE` gives more than one.

    >>> [str(play) for play in doudizhu.readings("333444555666", rules=doudizhu.LOOSE)]
    ['333444555666', '333444555+666', '444555666+333']
    """
    return _read(_counts(cards), rules)


def classify(cards: CardsLike, *, rules: Rules = STANDARD) -> Play:
    """The play that these cards make.

    Cards with several :func:`readings` are the plain airplane, unless a ``+`` marks off the
    kickers.

    >>> doudizhu.classify("333 4").kind
    Kind.TRIO_WITH_SOLO

    Raises:
        IllegalMoveError: They make no play under these rules, or the reading is in doubt.
    """
    return _choose(cards, 0, rules)


def beats(play: CardsLike, other: CardsLike, *, rules: Rules = STANDARD) -> bool:
    """Whether `play` may be played on `other`.

    >>> doudizhu.beats("444 3", "333 A"), doudizhu.beats("22", "8888")
    (True, False)
    """
    table = _choose(other, 0, rules)._shape
    return True in [outranks(reading._shape, table) for reading in _meant(play, rules)]


def combos(
    hand: CardsLike, to_beat: CardsLike | None = None, *, rules: Rules = STANDARD
) -> tuple[Play, ...]:
    """Every play in the hand, or every one that beats `to_beat`.

    They are ordered by kind, length and rank, then by kickers.

    >>> [str(play) for play in doudizhu.combos("33344455", to_beat="33")]
    ['44', '55']
    """
    table = 0 if to_beat is None else _choose(to_beat, 0, rules)._shape
    return _moves(_counts(hand), table, rules_word(rules), None)


def legal_moves(
    hand: CardsLike, to_beat: CardsLike | None = None, *, rules: Rules = STANDARD
) -> tuple[Move, ...]:
    """The :func:`combos`, then :data:`PASS` if there is a play to beat.

    >>> doudizhu.legal_moves("33344455", to_beat="66")
    (PASS,)
    """
    table = None if to_beat is None else _choose(to_beat, 0, rules)
    return moves_for(_counts(hand), table, rules)


def moves_for(counts: int, to_beat: Play | None, rules: Rules) -> tuple[Move, ...]:
    """`legal_moves` for a hand and a table that are already checked."""
    if to_beat is None:
        return _moves(counts, 0, rules_word(rules), None)
    return _moves(counts, to_beat._shape, rules_word(rules), PASS)


def check_move(move: MoveLike, hand: Hand, to_beat: Play | None, rules: Rules) -> Move:
    """Read a move, and raise IllegalMoveError unless this hand may make it now."""
    if is_pass(move):
        if to_beat is None:
            raise IllegalMoveError("the leader cannot pass", Reason.PASS_ON_LEAD)
        return PASS
    assert move is not PASS
    cards = move if isinstance(move, (str, Play)) else as_hand(move)  # an iterator reads once
    _check_held(cards, hand)
    table = 0 if to_beat is None else to_beat._shape
    play = _choose(cards, table, rules)
    if to_beat is not None and not outranks(play._shape, table):
        raise _cannot_beat(play, to_beat)
    return play


def is_pass(move: object) -> bool:
    if isinstance(move, str):
        return plain_word(move) in _PASS_WORDS
    return move is PASS


def plain_word(text: str) -> str:
    """A word as typed, without its case, its full-width forms or the blanks around it."""
    word = text if text.isascii() else unicodedata.normalize("NFKC", text).lstrip("\ufeff")
    return word.strip().lower()


def rules_word(rules: Rules) -> int:
    if rules is STANDARD:
        return _STANDARD_WORD
    if not isinstance(rules, Rules):
        raise SettingError(f"rules must be a doudizhu.Rules, such as STANDARD, not {rules!r}")
    return rules._word


def _counts(cards: CardsLike) -> int:
    """`parse(cards).counts`, without building a hand."""
    packed = pack(cards)
    if packed.repeats or over_four(packed.counts):
        check_one_deck(as_hand(packed))  # type: ignore[arg-type]
    return packed.counts


def _check_held(cards: CardsLike, hand: Hand) -> None:
    if isinstance(cards, Play):
        held, wanted, signs = hand.counts, cards.counts, 0x888888888888888
        if ((held | signs) - wanted) & signs == signs:  # no count borrows
            return
    given = as_hand(cards)
    if not given <= hand:
        shown = given if len(given) <= 54 else f"{len(given):,} cards"
        raise IllegalMoveError(f"the hand does not hold {shown}", Reason.NOT_HELD)


def _read(counts: int, rules: Rules) -> tuple[Play, ...]:
    word = rules_word(rules)
    known = _readings.get(word)
    if known is None:
        known = _readings[word] = {}
    found = known.get(counts)
    if found is None:
        found = CATALOG.readings(counts, word)
        if found:
            known[counts] = found
    return found


def _meant(cards: CardsLike, rules: Rules) -> tuple[Play, ...]:
    """The readings that the caller may have meant: one or more."""
    if isinstance(cards, Play):
        for play in _read(cards.counts, rules):
            if play is cards or play == cards:
                return (play,)
        raise _no_play(str(cards), (cards,), rules)
    counts = _counts(cards)
    found = _read(counts, rules)
    if not found:
        raise _no_play(spell(counts), _read(counts, LOOSE), rules)
    if len(found) > 1 and isinstance(cards, str) and cards.count("+") == 1:
        body = as_hand(cards.partition("+")[0]).counts
        return tuple([play for play in found if body_of(play._shape) == body]) or found
    return found


def _choose(cards: CardsLike, table: int, rules: Rules) -> Play:
    found = _meant(cards, rules)
    if len(found) > 1 and table:
        found = tuple([play for play in found if outranks(play._shape, table)]) or found[:1]
    if len(found) == 1 or found[0].kind is Kind.AIRPLANE:
        return found[0]
    options = " or ".join([str(play) for play in found])
    raise IllegalMoveError(f"those cards have several readings: write {options}", Reason.AMBIGUOUS)


def _no_play(text: str, loosely: tuple[Play, ...], rules: Rules) -> IllegalMoveError:
    if not text:
        message = "a play needs at least one card"
    elif not loosely:
        message = f"{text} is no play: it is not a set or a chain (3 to A) with the right kickers"
    elif loosely[0].kind in rules.off:
        message = f"{text} is no play: {loosely[0].kind} is switched off"
    else:
        message = f"{text} is no play: {rules.kickers.value} rules do not allow those kickers"
    return IllegalMoveError(message, Reason.NOT_A_PLAY)


def _cannot_beat(play: Play, to_beat: Play) -> IllegalMoveError:
    alike = play.kind is to_beat.kind and len(play.ranks) == len(to_beat.ranks)
    if alike or play.kind is Kind.BOMB:
        return IllegalMoveError(f"{play} is too low to beat {to_beat}", Reason.TOO_LOW)
    wanted = f"{to_beat} ({to_beat.kind})"
    message = f"{play} ({play.kind}) is the wrong kind or length to beat {wanted}"
    return IllegalMoveError(message, Reason.WRONG_KIND)
