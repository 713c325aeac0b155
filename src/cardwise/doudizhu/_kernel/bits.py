"""Hands as words.

A hand is fifteen four-bit counts, the 3s lowest. A rank set is a hand whose counts are 0 or 1.
"""

from array import array

ONES = 0x0111111111111111
CHAINABLE = 0x0000111111111111  # 3 to A
JOKERS = 0x0110000000000000
BYTES = 0x0F0F0F0F0F0F0F0F
WORD = 0xFFFFFFFFFFFFFFFF  # keeps uncompiled products to 64 bits
MIX = 0x9E3779B97F4A7C15


def zeros(code: str, length: int) -> "array[int]":
    return array(code, [0]) * length


def doubled(code: str, items: "array[int]") -> "array[int]":
    return array(code, bytes(items)) * 2


def unit(rank: int) -> int:
    one = 1
    return one << 4 * rank


def below(rank: int) -> int:
    """A mask of all lower ranks."""
    return unit(rank) - 1


def one_if(bits: int) -> int:
    return 1 if bits else 0


def count(hand: int, rank: int) -> int:
    return hand >> 4 * rank & 7


def members(ranks: int) -> int:
    return ranks * ONES >> 56 & 15


def size(hand: int) -> int:
    return ((hand + (hand >> 4)) & BYTES) * (BYTES & ONES) >> 56 & 255


def lowest(ranks: int) -> int:
    return members((ranks - 1) & ~ranks & ONES)


def at_least(hand: int, copies: int) -> int:
    return (hand + (8 - copies) * ONES) >> 3 & ONES


def exactly(hand: int, copies: int) -> int:
    return at_least(hand, copies) & ~at_least(hand, copies + 1)


def starts(hand: int, width: int, length: int) -> int:
    """The ranks at which the hand has `length` ranks in a row, `width` of each."""
    held = at_least(hand, width)
    if length == 1:
        return held
    found = held & CHAINABLE
    for _ in range(length - 1):
        found &= found >> 4
    return found


def linked(hand: int) -> int:
    """The ranks that some chain in the hand joins to the next rank up."""
    trios, pairs, solos = starts(hand, 3, 2), starts(hand, 2, 3), starts(hand, 1, 5)
    pairs |= solos | solos << 8
    return trios | pairs | pairs << 4


def chained(hand: int) -> int:
    """The ranks that are part of some chain in the hand."""
    return linked(hand) | linked(hand) << 4


def rocket_in(hand: int) -> int:
    return JOKERS if hand & JOKERS == JOKERS else 0


def loose(hand: int) -> int:
    """The ranks held that are in no chain and no rocket."""
    return at_least(hand, 1) & ~(chained(hand) | rocket_in(hand))


def up_to_top(ranks: int) -> int:
    """Every rank up to the highest of these."""
    ranks |= ranks >> 4
    ranks |= ranks >> 8
    ranks |= ranks >> 16
    return ranks | ranks >> 32


def highest(ranks: int) -> int:
    return members(up_to_top(ranks)) - 1


def tops(hand: int) -> int:
    """A word that is the same for hands with the same best solo and the same best pair."""
    return up_to_top(at_least(hand, 1)) + 2 * up_to_top(at_least(hand, 2))


def mix(state: int, word: int) -> int:
    """Fold a word into a hash, whose high bits are the good ones."""
    return (state ^ state >> 32 ^ word) * MIX & WORD
