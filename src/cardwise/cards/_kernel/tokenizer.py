# cython: auto_pickle=False
"""The one reader of card text."""

from __future__ import annotations

import cython

from cardwise.cards._kernel.spellings import WHICH_JOKER
from cardwise.errors import ParseError

if not cython.compiled:
    from cardwise.cards._kernel.lexicon import Lexicon, lexicon
    from cardwise.cards._kernel.packed import (
        BIG_JOKER,
        NO_SUIT,
        SLOTS,
        SMALL_JOKER,
        Packed,
        add,
        empty,
    )
    from cardwise.cards._kernel.spellings import (
        BOMB,
        BOTH_JOKERS,
        COUNT,
        HYPHEN,
        JOKER_WORD,
        PROBLEM,
        RANK,
        SPACE,
        SUIT,
    )

MAX_TEXT = 10_000_000
_longest = MAX_TEXT  # a C variable when compiled
_standard: Lexicon | None = None

_UNKNOWN = "it is no rank (2 to 10, T, J, Q, K, A), joker or suit of this notation"
_LOOSE_SUIT = "a suit needs a rank beside it, and jokers have none (D is DouZero's big joker)"
_LOOSE_COUNT = "a count needs one rank after it, without a suit, as in 对2 or 4个10"
_LOOSE_BOMB = "炸 needs one rank before it, as in 8炸"
_LOOSE_HYPHEN = "a hyphen needs a card on each side"
_RANGE = "two ranks joined by one hyphen may mean a straight; write out every card"
_MIXED = (
    "some cards have suits and some do not; give every suit or none "
    "(D is diamonds here, but the big joker in DouZero)"
)


def scan(text: str) -> Packed:
    """The cards of a text in the standard dialect."""
    global _standard
    if _standard is None:
        _standard = lexicon("standard")
    cards = empty()
    read(text, _standard, cards, None)
    return cards


def codes_of(text: str) -> bytearray:
    """The codes of a text in the standard dialect, in order."""
    order = bytearray()
    read(text, lexicon("standard"), empty(), order)
    return order


def read(text: str, words: Lexicon, cards: Packed, order: bytearray | None) -> int:
    """Add a text's cards to ``cards``, and their codes to ``order`` if there is one."""
    if len(text) > _longest:
        raise ParseError(f"the text is too long: the limit is {MAX_TEXT:,} characters")
    reader = Reader.__new__(Reader)
    reader.text, reader.words, reader.cards, reader.order = text, words, cards, order
    return reader.run()


class Reader:
    """One pass over one text. A position, rank or suit of -1 means that there is none."""

    text: str
    words: Lexicon
    cards: Packed
    order: bytearray | None

    def run(self) -> int:
        self.length = len(self.text)
        self.start = self.stop = 0  # the current token
        self.rank = self.rank_start = self.rank_stop = -1  # a rank that a suit may yet follow
        self.suit = self.prefix_at = -1  # a suit, or else a count, that awaits its rank
        self.copies = 0
        self.suited = False
        self.bare_at = -1  # the first card without a suit
        self.last_rank = self.hyphen_at = self.join_at = self.range_at = -1
        self.hyphens = 0
        self.spaced = False
        at, here = 0, self.column(0)
        while at < self.length:
            following = self.column(at + 1)
            token = self.words.short_tokens[here << 8 | following]
            self.start = at
            if token:
                self.stop = at = at + 1
                here = following
            else:
                token = self.longest_token()
                at, here = self.stop, self.column(self.stop)
            kind = token >> 8
            if kind == RANK:
                self.take_rank(token & 255)
            elif kind == SUIT:
                self.take_suit(token & 255)
            elif kind == SPACE:
                self.spaced = True
            else:
                self.take_other(kind, token & 255)
        return self.finish()

    def column(self, at: int) -> int:
        """The column of the character at a position, or 0 past the end."""
        point = ord(self.text[at]) if at < self.length else 0
        return self.words.columns[point] if point < 0x10000 else 0

    def longest_token(self) -> int:
        """Step over the longest word that starts here, or over one unknown character."""
        at = self.start
        self.stop = at + 1
        state = token = 0
        while at < self.length:
            state = self.words.steps[state << 8 | self.column(at)]
            if not state:
                break
            at += 1
            if self.words.lone_tokens[state] and not (self.glued(self.start - 1) or self.glued(at)):
                token, self.stop = self.words.lone_tokens[state], at
            elif self.words.tokens[state]:
                token, self.stop = self.words.tokens[state], at
        return token

    def glued(self, at: int) -> bool:
        """Whether a digit or a rank's letter stands at this position."""
        return at >= 0 and self.words.glued[self.column(at)] != 0

    def take_rank(self, rank: int) -> int:
        if self.rank >= 0:
            self.settle()
        self.follow_hyphens(rank)
        if self.copies or self.suit >= 0 or rank >= SMALL_JOKER:
            return self.take_complete(rank)
        self.rank, self.rank_start, self.rank_stop = rank, self.start, self.stop
        return 0

    def take_complete(self, rank: int) -> int:
        """Take a rank that no suit can follow."""
        if self.copies:
            self.take_counted(rank)
        elif rank >= SMALL_JOKER:
            self.check_no_prefix()
            self.emit(rank, NO_SUIT, 1)
        else:
            self.emit(rank, self.suit, 1)
            self.suit = -1
        return 0

    def take_suit(self, suit: int) -> int:
        """A suit belongs to the rank before it, if that has none yet, else to the next."""
        self.suited |= suit != NO_SUIT
        if self.rank >= 0:
            self.emit(self.rank, suit, 1)
            self.rank = self.hyphen_at = -1
        else:
            self.check_no_prefix()
            self.suit, self.prefix_at = suit, self.start
        return 0

    def take_counted(self, rank: int) -> int:
        if self.glued(self.stop):  # 对22 is not three 2s
            self.fail(self.prefix_at, _LOOSE_COUNT)
        if rank < SMALL_JOKER and self.bare_at < 0:
            self.bare_at = self.start
        self.emit(rank, NO_SUIT, self.copies)
        self.copies = 0
        return 0

    def take_other(self, kind: int, value: int) -> int:
        if kind == JOKER_WORD:
            self.take_rank(self.joker_by_case())
        elif kind == BOTH_JOKERS:
            self.check_no_prefix()
            self.take_rank(SMALL_JOKER)
            self.take_rank(BIG_JOKER)
        elif kind == COUNT:
            self.settle()
            self.check_no_prefix()
            self.copies, self.prefix_at = value, self.start
        elif kind == BOMB:
            self.take_bomb()
        elif kind == HYPHEN:
            if self.last_rank < 0 and self.suit < 0:
                self.fail(self.start, _LOOSE_HYPHEN)
            self.hyphen_at = self.start
        else:
            self.fail(self.start, self.words.problems[value] if kind == PROBLEM else _UNKNOWN)
        return 0

    def take_bomb(self) -> int:
        if self.rank < 0 or self.rank_stop != self.start or self.glued(self.rank_start - 1):
            self.fail(self.start, _LOOSE_BOMB)
        self.emit(self.rank, NO_SUIT, 3)
        return self.settle()

    def joker_by_case(self) -> int:
        word = self.text[self.start : self.stop]
        if not word.islower() and not word.isupper():
            self.fail(self.start, WHICH_JOKER)
        return SMALL_JOKER if word.islower() else BIG_JOKER

    def follow_hyphens(self, rank: int) -> None:
        """Many hyphens in a group of cards only separate them, but one may mark a range."""
        if self.hyphen_at >= 0:
            self.hyphens += 1
            self.join_at = self.hyphen_at if rank != self.last_rank else -1
            self.hyphen_at = -1
        elif self.spaced:
            self.end_group()
        self.spaced = False
        self.last_rank = rank

    def end_group(self) -> None:
        if self.hyphens == 1 and self.range_at < 0:
            self.range_at = self.join_at
        self.hyphens = 0

    def settle(self) -> int:
        """No suit came for the waiting rank."""
        if self.rank >= 0:
            if self.bare_at < 0:
                self.bare_at = self.rank_start
            self.emit(self.rank, NO_SUIT, 1)
            self.rank = -1
        return 0

    def emit(self, rank: int, suit: int, copies: int) -> int:
        add(self.cards, SLOTS * rank + suit, copies)
        if self.order is not None:
            for _ in range(copies):
                self.order.append(SLOTS * rank + suit)
        return 0

    def check_no_prefix(self) -> int:
        if self.copies or self.suit >= 0:
            self.fail(self.prefix_at, _LOOSE_COUNT if self.copies else _LOOSE_SUIT)
        return 0

    def finish(self) -> int:
        self.settle()
        self.check_no_prefix()
        self.end_group()
        if self.hyphen_at >= 0:
            self.fail(self.hyphen_at, _LOOSE_HYPHEN)
        if self.suited and self.bare_at >= 0:
            self.fail(self.bare_at, _MIXED)
        if self.range_at >= 0 and not self.suited:
            self.fail(self.range_at, _RANGE)
        return 0

    def fail(self, at: int, problem: str) -> int:
        """Raise for the token at a position."""
        self.start = at
        self.longest_token()
        raise ParseError(_describe(self.text, at, self.stop, problem))


def _describe(text: str, start: int, stop: int, problem: str) -> str:
    """Name the word, whole if it is a number, with its position and its surroundings."""
    while stop < min(len(text), start + 20) and text[start : stop + 1].isdigit():
        stop += 1
    left, right = max(start - 20, 0), stop + 20
    excerpt = ("..." if left else "") + text[left:right] + ("..." if right < len(text) else "")
    return f"cannot read {text[start:stop]!r} at position {start + 1} of {excerpt!r}: {problem}"
