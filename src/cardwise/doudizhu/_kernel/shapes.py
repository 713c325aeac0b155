"""What a play is apart from its kickers, and which play beats which.

A shape is `kind << 8 | length << 4 | rank`: the length of the body in ranks, and its lowest rank.
Shape 0 is an empty table. A rules word has a bit for each kind allowed, and the kicker policy.
"""

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import ONES, below

# Kinds and policies are numbered in the order of the public enums.
SOLO = 1
PAIR = 2
TRIO = 3
TRIO_WITH_SOLO = 4
TRIO_WITH_PAIR = 5
STRAIGHT = 6
PAIR_CHAIN = 7
AIRPLANE = 8
BOMB = 13
ROCKET = 14
STRICT = 1
LOOSE = 2

# One hexadecimal digit for each kind, from the rocket down.
WIDTHS = 0x144433321333210  # copies of each rank in the body
KICKER_WIDTHS = 0x002121000210000  # copies in each kicker
SHORTEST = 0x211122235111110  # ranks in the shortest body


def make_shape(kind: int, length: int, rank: int) -> int:
    return kind << 8 | length << 4 | rank


def kind_of(shape: int) -> int:
    return shape >> 8


def length_of(shape: int) -> int:
    return shape >> 4 & 15


def rank_of(shape: int) -> int:
    return shape & 15


def width_of(kind: int) -> int:
    return WIDTHS >> 4 * kind & 15


def kicker_width(kind: int) -> int:
    return KICKER_WIDTHS >> 4 * kind & 15


def shortest(kind: int) -> int:
    return SHORTEST >> 4 * kind & 15


def body_of(shape: int) -> int:
    """The cards of a play without its kickers."""
    return (ONES & below(length_of(shape))) * width_of(kind_of(shape)) << 4 * rank_of(shape)


def outranks(shape: int, other: int) -> bool:
    """Bombs and the rocket are the last kinds, so a greater shape of theirs beats anything."""
    return shape > other and (shape >> 4 == other >> 4 or kind_of(shape) >= BOMB)


def allows(rules: int, kind: int) -> bool:
    return rules >> kind & 1 != 0


def policy_of(rules: int) -> int:
    return rules >> 16
