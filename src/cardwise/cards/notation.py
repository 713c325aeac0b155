"""Named ways to read and write cards."""

import functools

import attrs

from cardwise.cards._kernel.gather import gather
from cardwise.cards._kernel.lexicon import lexicon
from cardwise.cards._kernel.packed import freeze
from cardwise.cards._kernel.spellings import LETTERS
from cardwise.cards.card import Card, cards_by_code
from cardwise.cards.hand import CardsLike, Hand
from cardwise.errors import InvalidHandError


@attrs.frozen(repr=False, cache_hash=True)
class Notation:
    """A way to write cards, and to read back what it writes. Use the named instances.

    >>> from cardwise.cards import CHINESE, DOUZERO
    >>> CHINESE.format(DOUZERO.parse("DX22"))
    '2 2 小王 大王'
    """

    name: str
    """The name of the instance, in lower case."""
    _dialect: str
    _ranks: tuple[str, ...]
    _suits: tuple[str, ...] = ()
    _suit_first: bool = False
    _compact: bool = False  # sorted and run together, as Dou Dizhu programs keep cards

    def parse(self, cards: CardsLike) -> Hand:
        """Read cards as a hand.

        >>> from cardwise.cards import DOUZERO
        >>> DOUZERO.parse([30, 20, 3])
        Hand('3 B R')
        """
        return freeze(gather(cards, self._dialect, None), Hand)

    def read(self, cards: CardsLike) -> tuple[Card, ...]:
        """Read cards, keeping their order.

        >>> from cardwise.cards import ASCII
        >>> ASCII.read("K 3")
        (Card(Rank.KING), Card(Rank.THREE))
        """
        return tuple(map(cards_by_code().__getitem__, self._codes(cards)))

    def format(self, cards: CardsLike) -> str:
        """Write cards, leaving out the suits if the notation has none.

        They keep their order, except that :data:`RLCARD` and :data:`DOUZERO` sort them from 3 up,
        as those programs expect.

        >>> from cardwise.cards import SUIT_FIRST
        >>> SUIT_FIRST.format("Ts 3h B")
        '♠10 ♥3 ☽'
        """
        codes = bytearray()
        suited = gather(cards, self._dialect, codes).mask & (1 << 52) - 1
        words = _spellings(self, bool(suited))
        if self._compact:
            return "".join([words[code] for code in sorted(codes)])
        return " ".join([words[code] for code in codes])

    def numbers(self, cards: CardsLike) -> list[int]:
        """The integer that this notation reads as each card's rank, in the order of :meth:`format`.

        >>> from cardwise.cards import DOUZERO
        >>> DOUZERO.numbers(Hand("3 A 2 小王 大王"))
        [3, 14, 17, 20, 30]
        """
        by_rank = {rank: n for n, rank in lexicon(self._dialect).dialect.numbers.items()}
        codes = self._codes(cards)
        try:
            return [by_rank[code // 5] for code in (sorted(codes) if self._compact else codes)]
        except KeyError:
            raise InvalidHandError(f"a joker has no number in {self!r}; use DOUZERO") from None

    def _codes(self, cards: CardsLike) -> bytearray:
        codes = bytearray()
        gather(cards, self._dialect, codes)
        return codes

    def _spell(self, card: Card, among_suits: bool) -> str:
        rank = self._ranks[card.rank.position]
        if not self._suits or card.rank.is_joker or not among_suits:
            return rank
        suit = self._suits[card.suit.position] if card.suit else "?"
        return suit + rank if self._suit_first else rank + suit

    def __repr__(self) -> str:
        return self.name.upper()


@functools.cache
def _spellings(notation: Notation, among_suits: bool) -> tuple[str, ...]:
    return tuple(notation._spell(card, among_suits) for card in cards_by_code())


_PLAIN = (*"3456789", "10", *"JQKA2")
_SYMBOLS = tuple("♥♠♦♣")

ASCII = Notation("ascii", "standard", tuple(LETTERS), tuple("hsdc"))
SYMBOLS = Notation("symbols", "standard", (*_PLAIN, "☽", "☀"), _SYMBOLS)
SUIT_FIRST = Notation("suit_first", "standard", (*_PLAIN, "☽", "☀"), _SYMBOLS, suit_first=True)
CHINESE = Notation(
    "chinese",
    "standard",
    (*_PLAIN, "小王", "大王"),
    ("红桃", "黑桃", "方块", "梅花"),
    suit_first=True,
)
FACES = Notation("faces", "faces", (*map(str, range(3, 14)), "1", "2", "B", "R"))
RLCARD = Notation("rlcard", "rlcard", tuple(LETTERS), compact=True)
DOUZERO = Notation("douzero", "douzero", (*_PLAIN, "X", "D"), compact=True)
