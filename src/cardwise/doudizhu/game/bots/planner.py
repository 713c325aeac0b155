# cython: infer_types=True
"""Splits a hand into the plays that shed it most cheaply.

A play costs about one lead if it can be beaten, and earns one back if it takes the lead.
"""

from __future__ import annotations

import cython

from cardwise.errors import InvalidHandError

if not cython.compiled:
    from cardwise.doudizhu.game.bots.odds import Rival, card_count, control, risk

LEAD_COST = 1.2
BOMB_COST = -1.2
JOKERS = 0x110 << 48


def cost_of(strength: float, width: int, length: int) -> float:
    """Solos take the lead most often, since most tricks are of solos."""
    earns = 0.1 if length > 1 else 1.0 - 0.2 * width
    return LEAD_COST * (1 - strength) - earns * strength


class Plan:
    """A way to shed a hand: its chains, then each rank that is left as one set."""

    def clear(self) -> None:
        self.cost = self.risks = self.worst_risk = 0.0
        self.sweep = 1.0  # the chance that every play but the riskiest holds the lead
        self.plays = self.chains = self.trios = self.bombs = self.sets = 0

    def take(self, other: Plan) -> None:
        self.cost, self.risks, self.worst_risk = other.cost, other.risks, other.worst_risk
        self.sweep, self.plays, self.chains = other.sweep, other.plays, other.chains
        self.trios, self.bombs, self.sets = other.trios, other.bombs, other.sets

    def add(self, cost: float, danger: float) -> None:
        self.plays += 1
        self.cost += cost
        self.risks += danger
        self.sweep *= 1 - min(danger, self.worst_risk)
        self.worst_risk = max(danger, self.worst_risk)


class Planner:
    """After `plan`, `best` is the cheapest plan, and `fewest` the fewest plays of any."""

    def __init__(self, one: Rival, other: Rival) -> None:
        self.one, self.other = one, other
        self.best, self.trial, self.root = Plan(), Plan(), Plan()
        if not cython.compiled:
            self.strengths, self.dangers, self.costs = [0.0] * 64, [0.0] * 64, [0.0] * 64
        for rank in range(15):
            for width in range(1, 4):
                at = 4 * rank + width
                self.strengths[at] = control(one, other, width, 1, rank)
                self.dangers[at] = risk(one, other, width, 1, rank)
                self.costs[at] = cost_of(self.strengths[at], width, 1)

    def plan(self, hand: int) -> None:
        if card_count(hand) > 20:  # a view made by hand; the ways to split it could be endless
            raise InvalidHandError("a view needs a hand of at most 20 cards that holds its plays")
        self.best.clear()
        self.root.clear()
        self.best.cost, self.fewest = 1e9, 99
        self.pull_chains(hand, self.root, 0)

    def pull_chains(self, hand: int, so_far: Plan, first: int) -> None:
        """Try the hand as it is, and without each chain. `first` keeps the chains in one order."""
        self.finish(hand, so_far)
        for start in range(first, 36):
            width, low = start // 12 + 1, start % 12
            rest, top = hand, low
            taken = width
            while top < 12 and hand >> 4 * top & 15 >= taken:
                rest -= taken << 4 * top
                top += 1
                if width * (top - low) >= 5:
                    self.pull_chains(rest, self.with_chain(so_far, width, top - low, low), start)

    def with_chain(self, so_far: Plan, width: int, length: int, low: int) -> Plan:
        longer = Plan.__new__(Plan)
        longer.take(so_far)
        strength = control(self.one, self.other, width, length, low)
        longer.add(cost_of(strength, width, length), risk(self.one, self.other, width, length, low))
        longer.chains += 1
        longer.trios += length if width == 3 else 0
        return longer

    def finish(self, hand: int, so_far: Plan) -> None:
        trial = self.trial
        trial.take(so_far)
        if hand & JOKERS == JOKERS:
            hand -= JOKERS
            trial.bombs += 1
        for rank in range(15):
            trial.trios += hand >> 4 * rank & 15 == 3
        for _ in range(trial.trios):
            hand = self.without_kicker(hand)
        for rank in range(15):
            width = hand >> 4 * rank & 15
            if width > 3:
                trial.bombs += 1
            elif width:
                trial.add(self.costs[4 * rank + width], self.dangers[4 * rank + width])
        trial.cost += BOMB_COST * trial.bombs
        trial.sets = hand
        self.fewest = min(self.fewest, trial.plays)
        if trial.cost < self.best.cost:
            self.best.take(trial)

    def without_kicker(self, hand: int) -> int:
        """Let a trio carry off the costliest solo or pair, unless each is worth keeping."""
        worst, kicker = 0.0, 0
        for rank in range(15):
            width = hand >> 4 * rank & 15
            if 0 < width < 3 and self.costs[4 * rank + width] > worst:
                worst, kicker = self.costs[4 * rank + width], width
                kicker <<= 4 * rank
        return hand - kicker
