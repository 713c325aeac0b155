"""Cards as HTML, for notebooks."""

from collections.abc import Iterable

from cardwise.cards.card import Card, Rank, Suit

# Colours are set in full, so that cards look the same in light and dark themes.
_STYLE = (
    "display:inline-block;min-width:1.1em;margin:1px;padding:.3em .25em;border:1px solid #999;"
    "border-radius:4px;background:#fff;text-align:center;font:600 1em sans-serif;color:"
)
_FACES = {Rank.TEN: "10", Rank.SMALL_JOKER: "☽", Rank.BIG_JOKER: "☀"}


def tiles(cards: Iterable[Card]) -> str:
    """A small box for each card."""
    return "".join([_tile(card) for card in cards])


def _tile(card: Card) -> str:
    red = card.suit in (Suit.HEARTS, Suit.DIAMONDS) or card.rank is Rank.BIG_JOKER
    face = _FACES.get(card.rank, card.rank.letter) + (card.suit.symbol if card.suit else "")
    name = card.rank.name.lower().replace("_", " ")
    return f'<span title="{name}" style="{_STYLE}{"#c00" if red else "#111"}">{face}</span>'
