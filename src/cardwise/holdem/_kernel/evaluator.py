"""The strength of five to seven cards, from 1 to 7,462, in three table lookups.

Each card has a key, and a hand's key is their sum. It holds the counts of the first seven ranks in
base 5 (bits 0-16), those of the other six (bits 17-30), the cards of each suit (a nibble each from
bit 32) and the number of cards (from bit 48). Functions that take a key need ``prepare`` first.
"""

import cython

if not cython.compiled:
    from cardwise.holdem._kernel.masks import ONE_SUIT, card_count, suit_ranks
    from cardwise.holdem._kernel.patterns import pattern_of, rank_sets

    CARD_KEY = [0] * 52
    CARD_BIT = [0] * 52  # quicker than shifting
    BYTE_KEY = [0] * (7 * 256)  # the key of each byte of a mask
    LOW_SLOT = [0] * 5**7
    HIGH_SLOT = [0] * 5**6
    BY_RANKS = [0] * 76155  # a slot for each multiset of up to seven ranks
    BY_FLUSH = [0] * 2**13  # by the ranks held in one suit; 0 for fewer than five
    PATTERN = [0] * 7463  # by strength

ready = False


def slot(key: int) -> int:
    return LOW_SLOT[key & 0x1FFFF] + HIGH_SLOT[key >> 17 & 0x3FFF]


def rank_strength(key: int) -> int:
    """The strength if suits did not count."""
    return BY_RANKS[slot(key)]


def strength(key: int, mask: int) -> int:
    flushes = (key >> 32) + 0x3333 & 0x8888  # a nibble that counts five reaches 8
    if flushes:  # seven cards cannot also hold a full house or four of a kind
        suit = (flushes > 0x8) + (flushes > 0x80) + (flushes > 0x800)
        return BY_FLUSH[suit_ranks(mask, suit)]
    return rank_strength(key)


def key_of(mask: int) -> int:
    key = 0
    for byte in range(7):
        key += BYTE_KEY[256 * byte + (mask >> 8 * byte & 255)]
    return key


def mask_strength(mask: int, size: int) -> int:
    """The strength of ``size`` cards, or 0 unless they are five to seven, all in the mask's 52."""
    if not ready:
        prepare()
    key = key_of(mask)
    return strength(key, mask) if 5 <= size <= 7 and key >> 48 == size else 0


def best_mask(mask: int, value: int) -> int:
    """The five cards of a mask that give it its strength."""
    pattern, suits, five = PATTERN[value], 15, 0
    for suit in range(4):
        if card_count(mask & ONE_SUIT << suit) >= 5:
            suits = 1 << suit
    for place in range(5):
        rank = ((pattern >> 4 * place & 15) + 12) % 13
        cards = mask & ~five & suits << 4 * rank
        five |= cards & ~cards + 1
    return five


def pattern_at(value: int) -> int:
    """The pattern of a strength, or -1 if there is no such strength."""
    prepare()
    return PATTERN[value] if 1 <= value <= 7462 else -1


def strength_of(pattern: int) -> int:
    """The strength of a pattern, or 0 if no five cards make it."""
    prepare()
    low, high = 1, 7462
    while low < high:
        middle = (low + high) // 2
        if PATTERN[middle] < pattern:
            low = middle + 1
        else:
            high = middle
    return low if PATTERN[low] == pattern else 0


def rate_bytes(cards: memoryview, width: int, out: memoryview) -> int:
    """Write the strength of each row of ``width`` cards; return the first bad row, or -1."""
    prepare()
    with cython.nogil:
        return _rate(cards, width, out)


def rate_words(cards: memoryview, width: int, out: memoryview) -> int:
    """``rate_bytes`` for 64-bit integers, which would take longer to narrow than to rate."""
    prepare()
    with cython.nogil:
        return _rate(cards, width, out)


def _rate(cards: memoryview, width: int, out: memoryview) -> int:
    # With a constant width, the C compiler unrolls the loop over a row.
    if width == 7:
        return _rate_rows(cards, 7, out)
    if width == 6:
        return _rate_rows(cards, 6, out)
    return _rate_rows(cards, 5, out)


def _rate_rows(cards: memoryview, width: int, out: memoryview) -> int:
    for row in range(len(cards) // width):
        key = mask = 0
        for column in range(width):
            card = cards[row * width + column]
            if not 0 <= card < 52 or mask & CARD_BIT[card]:
                return row
            key += CARD_KEY[card]
            mask |= CARD_BIT[card]
        out[row] = strength(key, mask)
    return -1


def prepare() -> None:
    """Build the tables. No entry is ever lowered, so threads that race here do no harm."""
    global ready
    if not ready:
        _fill_keys()
        _fill_slots()
        _fill_fives()
        _fill_larger()
        ready = True


def _fill_keys() -> None:
    one = 1
    for card in range(52):
        CARD_BIT[card] = one << card
        suit_key = one << 32 + 4 * (card & 3)
        CARD_KEY[card] = _rank_key(one << (card & 60)) + suit_key + (one << 48)
        base, bit = 256 * (card >> 3), 1 << (card & 7)
        for lower in range(bit):
            BYTE_KEY[base + bit + lower] = BYTE_KEY[base + lower] + CARD_KEY[card]


def _rank_key(counts: int) -> int:
    low = high = 0
    for rank in range(6, -1, -1):
        low = 5 * low + (counts >> 4 * rank & 15)
        high = 5 * high + (counts >> 4 * rank + 28 & 15)
    return high << 17 | low


def _fill_slots() -> None:
    """Number the high halves by size, and give each low half a block for those that it can join."""
    highs = start = 0
    for size in range(8):
        for counts in rank_sets(7, 13, size):
            HIGH_SLOT[_rank_key(counts) >> 17] = highs
            highs += 1
        for counts in rank_sets(0, 7, 7 - size):
            LOW_SLOT[_rank_key(counts)] = start
            start += highs


def _fill_fives() -> None:
    hands = []  # (pattern, index in its table, suited), packed to sort quickly
    for counts in rank_sets(0, 13, 5):
        pattern = pattern_of(counts, False)
        hands.append(pattern << 32 | slot(_rank_key(counts)) << 1)
        if not counts & ~ONE_SUIT:  # five different ranks
            pattern = pattern_of(counts, True)
            hands.append(pattern << 32 | suit_ranks(counts, 0) << 1 | 1)
    hands.sort()
    for value, hand in enumerate(hands, 1):
        PATTERN[value] = hand >> 32
        if hand & 1:
            BY_FLUSH[hand >> 1 & 0x1FFFF] = value
        else:
            BY_RANKS[hand >> 1 & 0x1FFFF] = value


def _fill_larger() -> None:
    """Six or seven cards are as strong as the best hand that they contain."""
    for size in range(5, 7):
        for counts in rank_sets(0, 13, size):
            key = _rank_key(counts)
            value = rank_strength(key)
            for rank in range(13):
                if counts >> 4 * rank & 15 < 4:
                    larger = slot(key + CARD_KEY[4 * rank])
                    BY_RANKS[larger] = max(BY_RANKS[larger], value)
    for bits in range(2**13):
        for rank in range(13):
            larger = bits | 1 << rank
            BY_FLUSH[larger] = max(BY_FLUSH[larger], BY_FLUSH[bits])
