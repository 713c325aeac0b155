"""The questions that go beyond who wins: how soon, and by which move."""

from collections.abc import Callable, Iterator
from itertools import count

from cardwise.doudizhu._kernel.engine import Depths
from cardwise.doudizhu.crew import Question
from cardwise.doudizhu.play import PASS, Move
from cardwise.doudizhu.position import Position
from cardwise.doudizhu.searcher import Searcher

DEPTH_SHARE = 4  # the table of depths may add one part in this many to `memory`


class Analyst(Searcher):
    """A searcher that adds a search for depths when one is first asked for."""

    depths: Depths | None = None

    def landlord_wins(self, position: Position) -> bool:
        return self.decide(position)[0] == (position.turn == position.landlord)

    def winning_moves(self, position: Position) -> tuple[Move, ...]:
        with self.question():
            return tuple(self.each_winning_move(position))[::-1]

    def each_winning_move(self, position: Position) -> Iterator[Move]:
        """From the last legal move to the first, which takes a little less search."""
        landlord, moves = position.turn == position.landlord, reversed(position.legal_moves)
        return (m for m in moves if self.landlord_wins(position.after(m)) == landlord)

    def depth(self, position: Position) -> int:
        """The fewest plays in which the winning side can force the win."""
        with self.question():
            landlord_wins = self.landlord_wins(position)
            return next(most for most in count() if self.within(position, landlord_wins, most))

    def within(self, position: Position, landlords: bool, most: int) -> bool:
        """Whether the landlord's side, or else the other, can force a win in `most` plays."""
        if most < 0 or position.is_over:
            return most >= 0 and (position.landlord in position.winners) == landlords
        attacks = (position.turn == position.landlord) == landlords

        def search(question: Question, poll: Callable[[], int]) -> bool:
            if self.depths is None:
                memory = self.limits.bytes // DEPTH_SHARE
                self.depths = Depths(self.crew.search, max(map(len, position.hands)), memory)
            return self.depths.within(*question, attacks, most, poll)

        return self.run(search, position) == attacks

    def optimal_move(self, position: Position) -> Move | None:
        """The quickest win or the longest defence, and among equals the most forcing."""
        with self.question():
            landlord_wins, depth = self.landlord_wins(position), self.depth(position)
            mover_wins = landlord_wins == (position.turn == position.landlord)
            for move, following in forcing_first(position):
                most = depth - (move is not PASS or not mover_wins)
                if self.within(following, landlord_wins, most) == mover_wins:
                    return move
            return None

    def forcing_move(self, position: Position) -> Move | None:
        """The winning move that leaves the fewest replies. It does not depend on the table."""
        landlord = position.turn == position.landlord
        with self.question():
            choices = forcing_first(position)
            return next((m for m, after in choices if self.landlord_wins(after) == landlord), None)


def forcing_first(position: Position) -> list[tuple[Move, Position]]:
    """The legal moves and where they lead: fewest replies first, then most cards, a pass last."""

    def order(choice: tuple[Move, Position]) -> tuple[bool, int, int]:
        move, following = choice
        return move is PASS, len(following.legal_moves), len(following.hands[position.turn])

    return sorted([(move, position.after(move)) for move in position.legal_moves], key=order)
