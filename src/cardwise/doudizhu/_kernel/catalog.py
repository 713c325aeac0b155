"""Hands out one object for each play, built on first use."""

import threading
from collections.abc import Callable
from typing import Any

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import mix, zeros
    from cardwise.doudizhu._kernel.plays import Plays

SLOTS = 65536  # about twice the 30,383 plays of the loosest rules


class Catalog:
    """Any allocation may let another thread in, so each call borrows a stack for itself."""

    def __init__(self, build: Callable[[int, int], Any]) -> None:
        self.build = build
        self.spare: Plays | None = None
        self.adding = threading.RLock()
        self.slots = zeros("H", SLOTS)  # an index into `known` and `objects`; 0 is free
        self.known = Plays(0)
        self.known.push(0, 0)
        self.objects: list[Any] = [None]

    def moves(self, hand: int, table: int, rules: int, last: object) -> tuple[Any, ...]:
        """The plays that beat the table, then `last` unless it is None."""
        stack = self.generate(hand, table, rules)
        if not stack.top:
            self.spare = stack
            return () if last is None else (last,)
        found = [last] * (stack.top + (last is not None))
        for i in range(stack.top):
            index = self.slots[self.slot(stack.cards[i], stack.shapes[i])]
            found[i] = self.objects[index] if index else self.play(stack.cards[i], stack.shapes[i])
        self.spare = stack
        return tuple(found)

    def readings(self, cards: int, rules: int) -> tuple[Any, ...]:
        """The plays that use exactly these cards."""
        stack = self.generate(cards, 0, rules)
        shapes = [stack.shapes[i] for i in range(stack.top) if stack.cards[i] == cards]
        self.spare = stack
        return tuple([self.play(cards, shape) for shape in shapes])

    def generate(self, hand: int, table: int, rules: int) -> Plays:
        stack, self.spare = self.spare, None
        if stack is None:
            stack = Plays(0)
        stack.rules, stack.top = rules, 0
        stack.generate(hand, table)
        return stack

    def play(self, cards: int, shape: int) -> Any:
        if not self.slots[self.slot(cards, shape)]:
            built = self.build(cards, shape)
            with self.adding:
                slot = self.slot(cards, shape)  # another thread may have filled it meanwhile
                if not self.slots[slot]:
                    self.known.push(cards, shape)
                    self.objects.append(built)
                    self.slots[slot] = self.known.top - 1
        return self.objects[self.slots[self.slot(cards, shape)]]

    def slot(self, cards: int, shape: int) -> int:
        slot = mix(cards, shape) >> 48
        while self.slots[slot]:
            index = self.slots[slot]
            if self.known.cards[index] == cards and self.known.shapes[index] == shape:
                break
            slot = (slot + 1) & (SLOTS - 1)
        return slot
