"""The questions that go beyond who wins: how soon, and by which move."""

from cardwise.doudizhu._kernel.engine import Depths
from cardwise.doudizhu.play import PASS, Move
from cardwise.doudizhu.position import Position
from cardwise.doudizhu.searcher import Searcher

DEPTH_SHARE = 4  # the table of depths may add one part in this many to `memory`


class Analyst(Searcher):
    """A searcher that adds a search for depths when one is first asked for."""

    depths: Depths | None = None

    @property
    def nodes(self) -> int:
        return super().nodes + (0 if self.depths is None else self.depths.nodes)

    def landlord_wins(self, position: Position) -> bool:
        return self.decide(position)[0] == (position.turn == position.landlord)

    def winning_moves(self, position: Position) -> tuple[Move, ...]:
        landlord = position.turn == position.landlord
        with self.question():
            moves = position.legal_moves
            return tuple([m for m in moves if self.landlord_wins(position.after(m)) == landlord])

    def depth(self, position: Position) -> int:
        """The fewest plays in which the winning side can force the win."""
        with self.question():
            landlord_wins, most = self.landlord_wins(position), 0
            while (bound := self.bound(position, landlord_wins, most)) > most:
                most = bound
            return most

    def bound(self, position: Position, landlord_wins: bool, most: int) -> int:
        """`most` or less if that side wins in so many plays; else the least it may need."""
        hands = tuple([hand.counts for hand in position.hands])
        if position.is_over:
            return 0 if (position.landlord in position.winners) == landlord_wins else most + 1
        table = 0 if position.to_beat is None else position.to_beat._shape
        with self.question() as budget:
            if self.depths is None:
                cards, memory = max(map(len, position.hands)), min(self.limits.memory, 2**40)
                self.depths = Depths(
                    position.rules._word,
                    len(hands),
                    position.landlord,
                    cards,
                    memory // DEPTH_SHARE,
                )
            try:
                self.searching = True
                return self.depths.bound(
                    hands, position.turn, table, position.passes, landlord_wins, most, budget.poll
                )
            finally:
                self.searching = False

    def optimal_move(self, position: Position) -> Move | None:
        """The quickest win or the longest defence, and among equals the most forcing."""
        with self.question():
            landlord_wins, depth = self.landlord_wins(position), self.depth(position)
            mover_wins = landlord_wins == (position.turn == position.landlord)
            for move, following in forcing_first(position):
                most = depth - (move is not PASS or not mover_wins)
                if (self.bound(following, landlord_wins, most) <= most) == mover_wins:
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
