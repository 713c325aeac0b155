"""Judging the moves that were played."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

import attrs

from cardwise.doudizhu.analyst import Analyst
from cardwise.doudizhu.play import Move, MoveLike
from cardwise.doudizhu.position import Position, as_position, move_into
from cardwise.doudizhu.searcher import DEFAULT_MEMORY, Limits, Progress
from cardwise.doudizhu.wording import describe
from cardwise.errors import CardwiseError, SettingError, SolveTimeoutError


@attrs.frozen
class MoveReview:
    """One move, judged with all hands open.

    >>> (judged,) = doudizhu.review("2JJ3 RTT7", ["JJ"])
    >>> judged.could_win, judged.kept
    (True, False)
    """

    position: Position
    """Where the move was made."""
    move: Move
    """The move."""
    could_win: bool | None = None
    """Whether the mover's side had a forced win before it; None if there was no time to tell."""
    kept: bool | None = None
    """Whether it kept the result, as any move does in a lost position; None if unknown."""
    better: tuple[Move, ...] = ()
    """If it threw a win away, all the moves that win, or at least one if time ran out."""

    @property
    def seat(self) -> int:
        """Who made the move."""
        return self.position.turn

    @property
    def comment(self) -> str:
        """The judgement in a few words."""
        if self.kept is None:
            return "unknown"
        if not self.kept:
            return f"throws the win away; {' or '.join(map(str, self.better))} wins"
        return "keeps the win" if self.could_win else "already lost"

    def __str__(self) -> str:
        return f"{describe(self.seat, self.move)}: {self.comment}"


def review(
    position: Position | str,
    moves: Iterable[MoveLike],
    *,
    timeout: float | None = None,
    max_nodes: int | None = None,
    threads: int | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[Progress], object] | None = None,
) -> tuple[MoveReview, ...]:
    """Say of each move whether it kept the result, and if not, what would have.

    The moves need not finish the game. The limits are those of :func:`~cardwise.solve_endgame`,
    for the whole review. It works back from the last move, and when it reaches a limit the
    earlier moves are left unknown.

    >>> for judged in doudizhu.review("2JJ3 RTT7", ["JJ", "pass", "2"]):
    ...     print(judged)
    seat 0 plays JJ: throws the win away; 2 wins
    seat 1 passes: keeps the win
    seat 0 plays 2: already lost

    Raises:
        IllegalMoveError: A move is illegal. The message gives its number.
    """
    start = as_position(position)
    analyst = Analyst(start, Limits(timeout, max_nodes, threads, memory, progress))
    reviews, end = _replay(start, moves)
    if not reviews:
        return ()
    with analyst.question(), suppress(SolveTimeoutError):
        landlord_wins = analyst.landlord_wins(end)
        for index in reversed(range(len(reviews))):
            for judged in _judge(analyst, reviews[index], landlord_wins):
                reviews[index] = judged
            landlord_wins ^= not reviews[index].kept
    return tuple(reviews)


def _replay(position: Position, moves: Iterable[MoveLike]) -> tuple[list[MoveReview], Position]:
    if isinstance(moves, str):
        raise SettingError("give the moves as a list, such as ['2', 'pass']")
    reviews = []
    for number, given in enumerate(moves, 1):
        try:
            following = position.after(given)
        except CardwiseError as error:
            error.args = (f"move {number}: {error}",)
            raise
        reviews.append(MoveReview(position, move_into(following)))
        position = following
    return reviews, position


def _judge(analyst: Analyst, made: MoveReview, landlord_wins: bool) -> Iterator[MoveReview]:
    """Ever fuller judgements of a move, given who wins after it."""
    position = made.position
    if landlord_wins == (position.turn == position.landlord):
        yield attrs.evolve(made, could_win=True, kept=True)
        return
    could_win, best = analyst.decide(position)
    if not could_win or best is None:
        yield attrs.evolve(made, could_win=False, kept=True)
        return
    yield attrs.evolve(made, could_win=True, kept=False, better=(best,))
    yield attrs.evolve(made, could_win=True, kept=False, better=analyst.winning_moves(position))
