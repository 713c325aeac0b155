"""Making puzzles to order."""

import math
import random
import time
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, pairwise

import attrs

from cardwise._numbers import seeded, whole_number
from cardwise.cards import Deck, Hand
from cardwise.doudizhu._kernel.engine import Fewest
from cardwise.doudizhu.analyst import Analyst
from cardwise.doudizhu.grading import LEAST_DEPTH, Grade
from cardwise.doudizhu.position import MOST_CARDS, Position
from cardwise.doudizhu.rules import STANDARD, Rules
from cardwise.doudizhu.searcher import Limits
from cardwise.errors import SettingError, SolveTimeoutError

STEPS = 200  # swaps tried on a deal before dealing again
DEAL_LIMITS = Limits(None, 2_000_000, 1, 2**26)  # nodes, not time, so that seeds repeat
DEEPEST = {Grade.EASY: LEAST_DEPTH[Grade.MEDIUM] - 1, Grade.MEDIUM: LEAST_DEPTH[Grade.HARD] - 1}
# How far a deal is from the order. Each fault is mended before those that cost less.
TOO_SLOW, TOO_SCATTERED, WRONG_WINNER, WRONG_DEPTH = 10_000, 3_000, 2_000, 1_000


@attrs.frozen
class _Order:
    sizes: tuple[int, ...]
    grade: Grade | None
    unique: bool
    landlord: int | None
    rules: Rules

    def check(self) -> None:
        if len(self.sizes) not in (2, 3) or not all(_is_size(size) for size in self.sizes):
            raise SettingError(f"give two or three hand sizes from 1 to 20, not {self.sizes}")
        if sum(self.sizes) > 54:
            raise SettingError(f"those hands take {sum(self.sizes)} cards; the deck has 54")
        if self.unique and self.grade is Grade.UNSOLVABLE:
            raise SettingError("an unsolvable puzzle has no winning move, so not a single one")
        side = _side(self.position(_shuffled(random.Random(0))))
        most = sum(map(len, side)) - len(side) + 1
        if self.grade in LEAST_DEPTH and most < LEAST_DEPTH[self.grade]:
            raise SettingError(
                f"a {self.grade} puzzle takes {LEAST_DEPTH[self.grade]} plays or more, "
                f"but with so few cards the first hand's side can make only {most}"
            )

    def position(self, deck: list[int]) -> Position:
        cuts = pairwise(accumulate(self.sizes, initial=0))
        hands = [Hand.from_counts(sum(deck[start:stop])) for start, stop in cuts]
        return Position(hands, landlord=self.landlord, rules=self.rules)

    def distance(self, position: Position, fewest: Fewest, analyst: Analyst, bar: int) -> int:
        """0 for a puzzle that fits. A distance over `bar` may be understated, but stays over."""
        if self.grade in DEEPEST:
            excess = min(fewest.of(hand.counts) for hand in _side(position)) - DEEPEST[self.grade]
            if excess > 0:
                return TOO_SCATTERED + excess
        try:
            with analyst.question():
                return self.searched_distance(position, analyst, bar)
        except SolveTimeoutError:
            return TOO_SLOW

    def searched_distance(self, position: Position, analyst: Analyst, bar: int) -> int:
        def within(plays: int) -> bool:
            return analyst.within(position, position.landlord == 0, plays)

        if position.is_over or analyst.decide(position)[0] == (self.grade is Grade.UNSOLVABLE):
            return WRONG_WINNER
        if self.grade in LEAST_DEPTH and within(LEAST_DEPTH[self.grade] - 1):
            return WRONG_DEPTH
        if self.grade in DEEPEST and not within(DEEPEST[self.grade]):
            return WRONG_DEPTH
        if not self.unique:
            return 0
        wins = islice(analyst.each_winning_move(position), min(bar + 2, WRONG_DEPTH))
        return sum(1 for _ in wins) - 1


def make_puzzles(
    sizes: Sequence[int],
    *,
    count: int = 1,
    grade: Grade | str | None = None,
    unique: bool = False,
    seed: int | None = None,
    landlord: int | None = None,
    rules: Rules = STANDARD,
    attempts: int = 50_000,
    timeout: float | None = 60.0,
) -> Iterator[Position]:
    """Make different puzzles in which the first hand leads, one at a time.

    >>> (puzzle,) = doudizhu.make_puzzles([7, 6], grade="hard", unique=True, seed=1)
    >>> measured = doudizhu.difficulty(puzzle)
    >>> measured.grade, measured.winning_moves
    (Grade.HARD, 1)

    Args:
        sizes: How many cards each of two or three hands has.
        count: How many puzzles to make.
        grade: A :class:`Grade` or its name. Without one, any puzzle that the first hand wins.
        unique: Whether exactly one first move must win.
        seed: The same seed gives the same puzzles, with the same version of cardwise.
        landlord: The seat that plays alone. Required with three hands.
        rules: The kicker policy and the kinds switched off.
        attempts: Deals to try for each puzzle.
        timeout: Seconds to try for each puzzle.

    Raises:
        SettingError: No such puzzle can exist, or none turned up in so many attempts.
        SolveTimeoutError: None turned up in time.
    """
    order = _Order(tuple(sizes), None if grade is None else Grade(grade), unique, landlord, rules)
    order.check()
    count, attempts = whole_number("count", count), whole_number("attempts", attempts)
    Limits(timeout)
    return _make(order, count, seeded(seed), attempts, timeout)


def _make(
    order: _Order, count: int, rng: random.Random, attempts: int, timeout: float | None
) -> Iterator[Position]:
    made: set[str] = set()
    advice = "try other hand sizes, another grade, or"
    while len(made) < count:
        deadline = math.inf if timeout is None else time.monotonic() + timeout
        another = "no further" if made else "no"
        for position in islice(_candidates(order, rng), attempts):
            if position is not None and str(position) not in made:
                break
            if time.monotonic() > deadline:
                message = f"found {another} such puzzle in {timeout:g} s: {advice} more time"
                raise SolveTimeoutError(message)
        else:
            message = f"found {another} such puzzle in {attempts:,} deals: {advice} more attempts"
            raise SettingError(message)
        made.add(str(position))
        yield position


def _candidates(order: _Order, rng: random.Random) -> Iterator[Position | None]:
    """A puzzle or None for each deal tried.

    Few random deals fit a narrow order, so it swaps cards, keeping each swap that does no harm.
    """
    fewest = Fewest(order.rules._word, 14)
    while True:
        deck, nearest = _shuffled(rng), TOO_SLOW
        analyst = Analyst(order.position(deck), DEAL_LIMITS)  # one swap leaves most results true
        for _ in range(STEPS):
            trial = deck.copy()
            i, j = int(rng.random() * sum(order.sizes)), int(rng.random() * len(deck))
            trial[i], trial[j] = trial[j], trial[i]
            position = order.position(trial)
            distance = order.distance(position, fewest, analyst, nearest)
            yield None if distance else position
            if not distance or distance == nearest == TOO_SLOW:
                break
            if distance <= nearest:
                deck, nearest = trial, distance


def _shuffled(rng: random.Random) -> list[int]:
    """A deck, with each card as the packed count of its rank."""
    return [1 << 4 * card.rank.position for card in Deck.with_jokers().shuffled(rng=rng)]


def _side(position: Position) -> list[Hand]:
    return [hand for seat, hand in enumerate(position.hands) if position.same_side(0, seat)]


def _is_size(size: object) -> bool:
    return isinstance(size, int) and 1 <= size <= MOST_CARDS
