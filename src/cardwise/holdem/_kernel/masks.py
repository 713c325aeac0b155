"""Bit tricks on masks of cards."""

# Named, because Cython would make Python objects of literals this wide.
ONE_SUIT = 0x1111111111111
_EVERY_8TH = 0x3030303030303
_EVERY_16TH = 0xF000F000F000F
_EVERY_32ND = 0xFF000000FF
_LOW_NIBBLES = 0x0F0F0F0F0F0F0F
_BYTE_ONES = 0x01010101010101


def rank_counts(mask: int) -> int:
    """How many cards of each rank there are, a nibble each."""
    twos = (mask & 5 * ONE_SUIT) + (mask >> 1 & 5 * ONE_SUIT)
    return (twos & 3 * ONE_SUIT) + (twos >> 2 & 3 * ONE_SUIT)


def card_count(mask: int) -> int:
    """How many of the 52 cards there are: jokers do not count."""
    counts = rank_counts(mask)
    return (counts + (counts >> 4) & _LOW_NIBBLES) * _BYTE_ONES >> 48 & 255


def lowest_card(mask: int) -> int:
    return card_count(~mask & mask - 1)


def suit_ranks(mask: int, suit: int) -> int:
    """A bit for each rank that is held in a suit."""
    bits = mask >> suit & ONE_SUIT
    bits = (bits | bits >> 3) & _EVERY_8TH
    bits = (bits | bits >> 6) & _EVERY_16TH
    bits = (bits | bits >> 12) & _EVERY_32ND
    return (bits | bits >> 24) & 0x1FFF


def swap_suits(mask: int, first: int, second: int) -> int:
    differ = (mask >> first ^ mask >> second) & ONE_SUIT
    return mask ^ differ << first ^ differ << second
