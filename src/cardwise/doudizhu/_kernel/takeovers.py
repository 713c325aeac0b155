"""How much a landlord's win depends on which peasant outranks the other.

The first peasant can take a trick over from the second only if the landlord passes on it, and a
winning landlord seldom passes on low plays. So each win has a *bar*: it would hold even if any play
by the second peasant under that rank could be taken over with any play of its shape. The table
and the cuts may then ignore how the peasants' cards compare under the bar.
"""

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import at_least, below, highest, starts, unit
    from cardwise.doudizhu._kernel.results import NO_BAR, bar_of, barred, joined
    from cardwise.doudizhu._kernel.shapes import kind_of, length_of, rank_of, width_of


def bar_for_pass(hand: int, table: int) -> int:
    """The first peasant passes on the second's play. Was anything too low to take it over?"""
    bodies = starts(hand, width_of(kind_of(table)), length_of(table))
    return rank_of(table) if bodies & below(rank_of(table) + 1) else NO_BAR


def with_safe_bar(result: int, second: int, landlord: int, first: int) -> int:
    """Lower the bar until it parts no two ranks that `is_needless` compares for the second peasant.

    Those have no one else's card between them; or, as kickers, none of the partner's.
    """
    if bar_of(result) == NO_BAR:
        return result
    stops = at_least(first, 1) | (0 if at_least(second, 3) else at_least(landlord, 1))
    return joined(result, barred(highest(stops & below(bar_of(result) + 1) | 1)))


def walls_from(bar: int, first: int) -> int:
    """The ranks that the second peasant's cards may not be raised to or past, given a bar."""
    return at_least(first, 1) & ~below(bar) | unit(bar)
