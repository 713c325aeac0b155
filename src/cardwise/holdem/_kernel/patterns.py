"""The rules of poker hands: which five cards make what, and in which order.

``counts`` has a nibble for each rank, in the order of card indexes (3 to ace, then 2). A pattern
is a kind and then five heights (0 for a two, 12 for an ace), a nibble each: greater is better.
"""

HIGH_CARD, PAIR, TWO_PAIR, THREE_OF_A_KIND, STRAIGHT = range(5)
FLUSH, FULL_HOUSE, FOUR_OF_A_KIND, STRAIGHT_FLUSH = range(5, 9)


def rank_sets(first: int, stop: int, size: int) -> list[int]:
    """The counts of every way to take ``size`` cards from a span of ranks, ignoring suits."""
    found: list[int] = []
    _collect(found, 0, first, stop, size)
    return found


def _collect(found: list[int], counts: int, first: int, stop: int, left: int) -> None:
    one = 1
    if left == 0:
        found.append(counts)
        return
    for rank in range(first, stop):
        if counts >> 4 * rank & 15 < 4:
            _collect(found, counts + (one << 4 * rank), rank, stop, left - 1)


def pattern_of(counts: int, suited: bool) -> int:
    """What five cards make."""
    heights = groups = largest = 0
    for size in range(4, 0, -1):
        for height in range(12, -1, -1):
            if counts >> 4 * ((height + 12) % 13) & 15 == size:
                groups += 1
                largest = max(largest, size)
                for _ in range(size):
                    heights = heights << 4 | height
    if groups == 2:
        kind = FOUR_OF_A_KIND if largest == 4 else FULL_HOUSE
    elif groups == 3:
        kind = THREE_OF_A_KIND if largest == 3 else TWO_PAIR
    elif groups == 4:
        kind = PAIR
    elif heights == 0xC3210 or (heights >> 16) - (heights & 15) == 4:
        kind = STRAIGHT_FLUSH if suited else STRAIGHT
        if heights == 0xC3210:  # the ace plays low
            heights = 0x3210C
    else:
        kind = FLUSH if suited else HIGH_CARD
    return kind << 20 | heights
