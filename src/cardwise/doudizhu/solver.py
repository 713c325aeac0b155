"""`solve_endgame` and the `Solution` that it gives."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Self

import attrs

from cardwise.cards import CardsLike
from cardwise.doudizhu.analyst import Analyst
from cardwise.doudizhu.play import Move, MoveLike
from cardwise.doudizhu.position import Position, as_position, side, unfinished
from cardwise.doudizhu.rules import STANDARD, Rules
from cardwise.doudizhu.searcher import DEFAULT_MEMORY, Limits, Progress

if TYPE_CHECKING:
    from cardwise.doudizhu.tree import Tree


class Solution:
    """A solved position, and a handle on the search for further questions.

    The verdict and one move are known at once; the rest is worked out when asked for, with the
    limits of :func:`~cardwise.solve_endgame` applied afresh each time. Threads may share a
    solution. It pickles without its table and its `progress` callback.
    """

    # Answers, once they have been asked for.
    _winning_moves: tuple[Move, ...] | None = None
    _line: tuple[Move, ...] | None = None
    _depth: int | None = None
    _optimal_line: tuple[Move, ...] | None = None

    def __init__(self, position: Position, searcher: Analyst) -> None:
        self._position, self._searcher = position, searcher
        self._mover_wins, self._best_move = searcher.decide(position)

    @property
    def position(self) -> Position:
        """The position solved. Seats keep their numbers as the game goes on."""
        return self._position

    @property
    def wins(self) -> bool:
        """Whether the first hand's side wins against any defence; also ``bool(solution)``."""
        return self._mover_wins == self._position.same_side(0, self._position.turn)

    @property
    def mover_wins(self) -> bool:
        """Whether the side of the player to act wins."""
        return self._mover_wins

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats of the side that wins."""
        position = self._position
        return side(position, self._mover_wins == (position.turn == position.landlord))

    @property
    def best_move(self) -> Move | None:
        """A winning move for the player to act, or else a stubborn one. None when it is over."""
        return self._best_move

    @property
    def winning_moves(self) -> tuple[Move, ...]:
        """Every move that wins for the player to act, in the order of the legal moves."""
        if self._winning_moves is None:
            wins = self._mover_wins
            self._winning_moves = self._searcher.winning_moves(self._position) if wins else ()
        return self._winning_moves

    @property
    def line(self) -> tuple[Move, ...]:
        """One game to the end, in which each player makes their :attr:`best_move`."""
        if self._line is None:
            self._line = self._play_out(self._best_move, lambda at: self._searcher.decide(at)[1])
        return self._line

    @property
    def depth(self) -> int:
        """The fewest plays in which the winning side can force the win, whichever side that is.

        Only its own plays count, a partner's included, and passes do not. This takes more search
        than the verdict.

        >>> solve_endgame("2JJ3", "RTT7").depth
        4
        """
        if self._depth is None:
            self._depth = self._searcher.depth(self._position)
        return self._depth

    @property
    def optimal_move(self) -> Move | None:
        """The quickest win for the player to act, or else the defence that holds out longest.

        >>> print(solve_endgame("3344556677", "A").optimal_move)
        3344556677
        """
        return self._searcher.optimal_move(self._position)

    @property
    def optimal_line(self) -> tuple[Move, ...]:
        """The game in which each player makes their :attr:`optimal_move`."""
        if self._optimal_line is None:
            with self._searcher.question():
                self._optimal_line = self._play_out(self.optimal_move, self._searcher.optimal_move)
        return self._optimal_line

    def _play_out(
        self, move: Move | None, choose: Callable[[Position], Move | None]
    ) -> tuple[Move, ...]:
        moves, position = [], self._position
        with self._searcher.question():
            while move is not None:
                moves.append(move)
                position = position.after(move)
                move = choose(position)
        return tuple(moves)

    @property
    def nodes(self) -> int:
        """The positions visited so far, for this solution and all that share its search."""
        return self._searcher.nodes

    def after(self, move: MoveLike) -> Self:
        """The solution one move on, reusing the work done.

        >>> solution = solve_endgame("2 J J 3", "大王 10 10 7")
        >>> solution.after("2").wins, solution.after("JJ").wins
        (True, False)

        Raises:
            IllegalMoveError: The player to act cannot make that move.
        """
        return type(self)(self._position.after(move), self._searcher)

    def tree(self, *, shortest: bool = False) -> "Tree":
        """The winning side's whole strategy; with `shortest`, always by the quickest win.

        >>> len(solve_endgame("2JJ3", "RTT7").tree().after("2").branches)
        2
        """
        from cardwise.doudizhu.tree import Tree

        return object.__new__(Tree)._plant(self._position, shortest, self._searcher)

    def _repr_html_(self) -> str:
        from cardwise.doudizhu.notebook import solution_html

        return solution_html(self)

    def __bool__(self) -> bool:
        return self.wins

    def __repr__(self) -> str:
        return f"<Solution {self._position}: wins={self.wins}, best_move={self._best_move}>"

    def __getstate__(self) -> tuple[dict[str, object], Limits, int]:
        answers = {name: value for name, value in vars(self).items() if name != "_searcher"}
        return answers, attrs.evolve(self._searcher.limits, progress=None), self.nodes

    def __setstate__(self, state: tuple[dict[str, object], Limits, int]) -> None:
        answers, limits, nodes = state
        vars(self).update(answers)
        self._searcher = Analyst(self._position, limits, nodes)


def solution_for(position: Position, limits: Limits) -> Solution:
    return Solution(position, Analyst(position, limits))


def solve(
    position: Position | str,
    *,
    timeout: float | None = None,
    max_nodes: int | None = None,
    threads: int | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[Progress], object] | None = None,
) -> Solution:
    """:func:`~cardwise.solve_endgame` for a :class:`Position`, or :ref:`its line <position-lines>`.

    >>> doudizhu.solve("3TTAA QK beat=JJ").wins
    True
    """
    return solution_for(
        as_position(position), Limits(timeout, max_nodes, threads, memory, progress)
    )


def solve_endgame(
    a: CardsLike,
    b: CardsLike,
    c: CardsLike | None = None,
    /,
    *,
    turn: int = 0,
    landlord: int | None = None,
    to_beat: CardsLike | None = None,
    passes: int | None = None,
    rules: Rules = STANDARD,
    timeout: float | None = None,
    max_nodes: int | None = None,
    threads: int | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[Progress], object] | None = None,
) -> Solution:
    """Solve a Dou Dizhu position with two or three open hands, exactly.

    >>> solution = solve_endgame("2 J J 3", "大王 10 10 7")
    >>> solution.wins, [str(move) for move in solution.winning_moves]
    (True, ['2'])

    Args:
        a: The hand at seat 0, of 1 to 20 cards.
        b: The next hand in turn order.
        c: The third hand, if there is one.
        turn: The seat to act.
        landlord: The seat that plays alone. Required with three hands.
        to_beat: The play on the table; without it the seat to act leads.
        passes: How many have passed on `to_beat`. Required with it when there are three hands.
        rules: The kicker policy and the kinds switched off.
        timeout: Seconds allowed for each question.
        max_nodes: Positions that each question may visit.
        threads: How many threads share a long search; by default, one for each core.
        memory: Bytes that the tables may grow to. Too few cost time, never correctness.
        progress: Called with a :class:`~cardwise.doudizhu.Progress` many times a second.

    Raises:
        SolveTimeoutError: A limit was reached first. The solver never guesses.
    """
    position = Position((a, b) if c is None else (a, b, c), turn, landlord, to_beat, passes, rules)
    return solution_for(unfinished(position), Limits(timeout, max_nodes, threads, memory, progress))
