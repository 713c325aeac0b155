"""The one place where anything ``CardsLike`` becomes codes."""

from __future__ import annotations

import contextlib
import operator
from collections.abc import Iterable, Mapping

import cython

from cardwise.cards import card, combo
from cardwise.cards._kernel.spellings import PROBLEM
from cardwise.errors import InvalidHandError, ParseError

if not cython.compiled:
    from cardwise.cards._kernel.lexicon import Lexicon, lexicon
    from cardwise.cards._kernel.packed import CODES, MAX_CARDS, NO_SUIT, SLOTS, Packed, add, empty
    from cardwise.cards._kernel.tokenizer import read, scan

# C variables when compiled.
Card = card.Card
Rank = card.Rank
Combo = combo.Combo


def pack(cards: object) -> Packed:
    """Cards in the standard dialect. A hand comes back as it is."""
    if isinstance(cards, Packed):
        return cards
    if type(cards) is str:
        return scan(cards)
    return gather(cards, "standard", None)


def gather(cards: object, dialect: str, order: bytearray | None) -> Packed:
    """Cards in any dialect. Their codes are also appended to ``order``, if there is one."""
    result = empty()
    if isinstance(cards, Packed):
        add_packed(cards, result, order)
    elif isinstance(cards, (list, tuple)):
        add_items(cards, lexicon(dialect), result, order)
    elif isinstance(cards, Combo):
        add_items(cards.ranks, lexicon(dialect), result, order)
    elif isinstance(cards, (str, Card, Rank)):
        add_item(cards, lexicon(dialect), result, order)
    else:
        add_items(_iterate(cards), lexicon(dialect), result, order)
    return result


def _iterate(cards: object) -> Iterable[object]:
    # Bytes would pass for numbers, and a mapping of counts for one card of each key.
    if isinstance(cards, Iterable) and not isinstance(cards, (bytes, bytearray, Mapping)):
        with contextlib.suppress(TypeError):  # from an array of no dimensions
            if hasattr(cards, "tolist") and len(cards) <= MAX_CARDS:  # type: ignore[arg-type]
                return list(cards.tolist())  # an array's own numbers are slow to make and read
            return iter(cards)
    raise ParseError(
        f"cannot read {type(cards).__name__} as cards: give text, a Hand, a Combo, "
        "or an iterable of cards, card strings or numbers"
    )


def add_packed(cards: Packed, result: Packed, order: bytearray | None) -> int:
    for code in range(CODES):
        if cards.tally[code]:
            add(result, code, cards.tally[code])
            if order is not None:
                order.extend(bytes([code]) * cards.tally[code])
    return 0


def add_items(
    items: Iterable[object], words: Lexicon, result: Packed, order: bytearray | None
) -> int:
    seen = 0
    for item in items:
        seen += 1
        if seen > MAX_CARDS:  # blank strings add no cards, yet must not go on for ever
            raise InvalidHandError(f"too many cards: the limit is {MAX_CARDS:,}")
        add_item(item, words, result, order)
    return 0


def add_item(item: object, words: Lexicon, result: Packed, order: bytearray | None) -> int:
    if type(item) is int:
        code = code_of_number(item, words)
    elif type(item) is Rank:
        code = SLOTS * item.position + NO_SUIT
    elif isinstance(item, str):
        return read(item if type(item) is str else str.__str__(item), words, result, order)
    elif isinstance(item, Card):
        code = item._code
    elif hasattr(item, "__index__") and not isinstance(item, (bool, Iterable)):
        code = code_of_number(operator.index(item), words)
    else:
        raise ParseError(
            f"cannot read {type(item).__name__} as a card: "
            "give a Card, a Rank, a string or a whole number"
        )
    if code >= CODES:
        raise ParseError("a card has been altered, and is no longer a card")
    add(result, code, 1)
    if order is not None:
        order.append(code)
    return 0


def code_of_number(number: int, words: Lexicon) -> int:
    try:
        small = number
    except OverflowError:
        small = -1
    if 0 <= small < 32 and words.numbers[small]:
        return SLOTS * (words.numbers[small] - 1) + NO_SUIT
    shown = str(number) if number.bit_length() < 64 else "of so many digits"
    kind, problem = words.dialect.alone.get(shown, (0, ""))
    raise ParseError(
        f"cannot read the number {shown}: "
        f"{problem if kind == PROBLEM else words.dialect.number_help}"
    )
