"""What the search says of a position: `answer << 1 | won`, and the terms on which that holds.

`won` is for the side of the player to act. The answer is the lowest rank that the winning side may
need to put on the play now on the table: NO_ANSWER if it needs none, and 0 if that is not known.
The terms are GUESSED, and for a landlord's win the bar on `takeovers`.
"""

NO_ANSWER = 15
NO_BAR = 15
UNKNOWN = 2  # from a shortcut that does not settle the position
GUESSED = 0x20  # the losing side has moves that were not tried
BAR_BITS = 0x3C0  # how far the bar is under NO_BAR
TERMS = 0x3E0
VERDICT = 0x3E1  # who won, and on what terms


def answer_of(result: int) -> int:
    return result >> 1 & 15


def bar_of(result: int) -> int:
    return NO_BAR - (result >> 6)


def barred(bar: int) -> int:
    """A bar as the terms of a result."""
    return NO_BAR - bar << 6


def joined(one: int, other: int) -> int:
    """The terms of a result that rests on both of these."""
    return (one | other) & GUESSED | max(one & BAR_BITS, other & BAR_BITS)
