"""Ranges of starting hands, and their notation."""

import contextlib
import functools
import re
import unicodedata
from collections.abc import Iterator
from itertools import combinations, product

import attrs

from cardwise.cards import CardsLike, Hand, as_hand
from cardwise.errors import ParseError
from cardwise.holdem._cards import check_hole, parse
from cardwise.holdem._combo import BY_HEIGHT

MAX_RANGE_TEXT = 100_000
_LETTERS = "".join(rank.letter for rank in BY_HEIGHT)
_ACE = 12
_SHAPE = "(10|[2-9TJQKA])(10|[2-9TJQKA])([SO]?)"
_TERM = rf"{_SHAPE}(?:(\+)|-{_SHAPE})?"
_HELP = "write two cards, as in As Ks, or a range, as in QQ+, AKs, 76s-54s, AhQh or random"

_Shape = tuple[int, int, str]  # the higher and the lower height, and "S", "O" or "" for both


@attrs.frozen(init=False, repr=False)
class Range:
    """A set of starting hands, each as likely as any other.

    :func:`equity` takes the text itself, so make a range only to look into it or to read it once.

    Raises:
        ParseError: If the text is not in the notation, or could mean two things.

    >>> strong = holdem.Range("QQ+, AKs")
    >>> len(strong), "Ah Kh" in strong, "Ah Kd" in strong
    (22, True, False)
    >>> list(holdem.Range("Ah Qh"))
    [Hand('Qh Ah')]
    """

    text: str = attrs.field(eq=False)
    """The notation that it was read from. Ranges are equal if they have the same hands."""
    _masks: frozenset[int] = attrs.field(init=False)

    def __init__(self, text: str) -> None:
        if not isinstance(text, str):
            raise ParseError(f"cannot read {type(text).__name__} as a range: give a string")
        object.__setattr__(self, "text", text)
        object.__setattr__(self, "_masks", _read(text))

    def __len__(self) -> int:
        return len(self._masks)

    def __iter__(self) -> Iterator[Hand]:
        return map(Hand.from_mask, sorted(self._masks))

    def __contains__(self, cards: CardsLike) -> bool:
        return parse(cards).mask in self._masks

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Range({self.text!r})"


def holes_of(player: CardsLike | Range) -> frozenset[int]:
    """The masks of the hands that a player may hold."""
    if isinstance(player, Range):
        return player._masks
    return _read(player) if isinstance(player, str) else frozenset([_hole(player)])


def _hole(cards: CardsLike) -> int:
    hand = parse(cards)
    check_hole(hand)
    return hand.mask


def _read(text: str) -> frozenset[int]:
    if len(text) > MAX_RANGE_TEXT:
        raise ParseError(f"a range may have at most {MAX_RANGE_TEXT:,} characters")
    with contextlib.suppress(ParseError):  # two cards may have a comma between them
        hand = as_hand(text)
        if len(hand) == hand.mask.bit_count() == 2:
            return frozenset([_hole(hand)])
    parts: set[frozenset[int]] = set()
    for item in dict.fromkeys(re.split("[,;、]", _tidy(text))):
        cards = []
        for word in item.split():
            term = re.fullmatch(_TERM, word.upper())
            if term:
                parts.update(map(_hands, _shapes(term, word)))
            elif word.lower() == "random":
                parts.add(_every_hand())
            else:
                cards.append(word)
        if cards:
            parts.add(frozenset([_named_hand(" ".join(cards))]))
    if not parts:
        raise ParseError(f"the range is empty: {_HELP}")
    return frozenset[int]().union(*parts)


def _tidy(text: str) -> str:
    words = unicodedata.normalize("NFKC", text.removeprefix("\ufeff")).split()
    return re.sub(" ?[-–—] ?", "-", " ".join(words)).replace(" +", "+")


def _named_hand(text: str) -> int:
    try:
        hand = as_hand(text)
    except ParseError as error:
        raise ParseError(f"cannot read {text[:40]!r}: {_HELP}") from error
    if hand.mask.bit_count() < len(set(hand)):  # a rank without a suit: more likely a bad term
        raise ParseError(f"cannot read {text[:40]!r}: {_HELP}")
    return _hole(hand)


def _shapes(term: re.Match[str], word: str) -> list[_Shape]:
    first = _shape(term[1], term[2], term[3], word)
    if term[4]:
        return _span(first, _top(first, word), word)
    return _span(first, _shape(term[5], term[6], term[7], word), word) if term[5] else [first]


def _shape(one: str, other: str, suits: str, word: str) -> _Shape:
    low, high = sorted(_LETTERS.index(rank.replace("10", "T")) for rank in (one, other))
    if low == high and suits:
        raise ParseError(f"cannot read {word!r}: a pair takes no s or o")
    return high, low, suits


def _top(shape: _Shape, word: str) -> _Shape:
    """Where a plus ends."""
    high, low, suits = shape
    if high == low:
        return _ACE, _ACE, ""
    if high == low + 1 and high != _ACE:
        raise ParseError(
            f"{word!r} is one hand in some tools and every connector from it up in others: "
            f"write {word[:-1]} or AK{suits.lower()}-{word[:-1]}"
        )
    return high, high - 1, suits


def _span(first: _Shape, last: _Shape, word: str) -> list[_Shape]:
    (high, low, suits), (top, top_low, top_suits) = sorted([first, last])
    if suits == top_suits and top - high == top_low - low:
        return [(high + step, low + step, suits) for step in range(top - high + 1)]
    if suits == top_suits and high == top != top_low:
        return [(high, kicker, suits) for kicker in range(low, top_low + 1)]
    raise ParseError(
        f"cannot read {word!r}: both ends need the same s or o, and the same high card "
        "(A5s-A2s) or the same gap (76s-54s, TT-77)"
    )


@functools.cache
def _every_hand() -> frozenset[int]:
    return frozenset(1 << one | 1 << other for one, other in combinations(range(52), 2))


@functools.cache
def _hands(shape: _Shape) -> frozenset[int]:
    high, low, suits = shape
    one, other = 4 * BY_HEIGHT[high].position, 4 * BY_HEIGHT[low].position
    pairs = combinations(range(4), 2) if high == low else product(range(4), range(4))
    return frozenset(
        1 << one + a | 1 << other + b for a, b in pairs if suits != ("O" if a == b else "S")
    )
