"""How far a side may stray from the moves that look best.

A move is tried only if its extra cost, over the cheapest move, is within its side's leeway, and
part of that cost comes off the leeway for the rest of the line. The side that loses gets more
leeway for the next round, until it loses with every move tried.

If both sides come to have full leeway, a bad move by the winner needs a whole proof to refute it.
So a long search *scouts* its large positions first: every move, with little leeway after it.
"""

LEEWAY_STEP = 180
FULL_LEEWAY = 0x7FFF
SCOUTING = 0x7FFE
SCOUT_NODES = 400_000  # a shorter search gains nothing by scouting
NARROWEST = 15
MANY_CARDS = 36


def widened(leeway: int, cards: int) -> int:
    """A large deal has one step more: a winner with full leeway can waste minutes there."""
    steps = 3 if cards >= MANY_CARDS else 2
    return leeway + LEEWAY_STEP if leeway < steps * LEEWAY_STEP else FULL_LEEWAY


def patience(nodes: int, cards: int) -> int:
    """The nodes before scouting starts. In a small deal it costs more often than it saves."""
    return nodes if cards >= MANY_CARDS else 10 * nodes


def after_straying(leeway: int, extra_cost: int) -> int:
    if leeway == SCOUTING:
        return 2 * LEEWAY_STEP
    return leeway if leeway == FULL_LEEWAY else leeway - (3 * extra_cost >> 3)


def narrowness(leeway: int) -> int:
    """More of four bits for less leeway. A guess stands for any search with all of its bits."""
    return 0 if leeway == FULL_LEEWAY else NARROWEST >> leeway // LEEWAY_STEP
