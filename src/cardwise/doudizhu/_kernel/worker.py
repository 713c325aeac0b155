"""What a thread does beside searching: count nodes, poll the caller, and avoid other threads."""

from collections.abc import Callable

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.bits import mix, zeros
    from cardwise.doudizhu._kernel.picker import PUT_OFF, SHAPE_MASK, Picker
    from cardwise.doudizhu._kernel.team import Team

MOST_PLIES = 192  # 54 plays, each with two passes
GLANCE_NODES = 256  # how often a thread looks whether another has finished its position


class Worker:
    """`poll` gives the nodes to visit until it is called again, or raises.

    While `abandoned` is under MOST_PLIES, the search is on its way back to that ply of `path`.
    """

    def __init__(self, team: Team, picker: Picker) -> None:
        self.team, self.picker = team, picker
        self.path = zeros("Q", MOST_PLIES)  # the marked moves that this thread is inside
        self.nodes = 0

    def clock_in(self, poll: Callable[[], int] | None) -> None:
        self.poll, self.next_poll, self.next_stop = poll, self.nodes, self.nodes
        self.picker.plays.top, self.plies, self.abandoned = 0, 0, MOST_PLIES

    @cython.final
    def count_node(self) -> int:
        if self.nodes >= self.next_stop:
            self.stop()
        self.nodes += 1
        return 0

    @cython.final
    def stop(self) -> int:
        """Poll if it is time, and abandon the outermost move that another thread has finished."""
        if self.nodes >= self.next_poll:
            with cython.gil:
                assert self.poll is not None
                self.next_poll = self.nodes + self.poll()
        self.next_stop = min(self.next_poll, self.nodes + GLANCE_NODES)
        for ply in range(min(self.plies, self.abandoned)):
            if self.team.is_finished(self.path[ply]):
                self.abandoned = ply
                break
        return 0

    @cython.final
    def choose(self, code: int, at: int, end: int) -> None:
        """Bring the next move here. With a code, those that another thread is searching go last."""
        self.picker.bring_forward(at, end)
        while code and self.picker.plays.shapes[at] < PUT_OFF // 2:
            if not self.team.is_busy(self.mark(code, at)):
                return
            self.picker.plays.shapes[at] += PUT_OFF
            self.picker.bring_forward(at, end)

    @cython.final
    def mark(self, code: int, move: int) -> int:
        shape = self.picker.plays.shapes[move] & SHAPE_MASK
        return mix(code, self.picker.plays.cards[move] + (shape << 3))

    @cython.final
    def enter(self, code: int, move: int) -> None:
        """Show the other threads that this one is searching a move."""
        self.path[self.plies] = self.mark(code, move)
        self.team.enter(self.path[self.plies])
        self.plies += 1

    @cython.final
    def leave(self) -> bool:
        """Undo `enter`, and say whether another thread finished that very move first."""
        self.plies -= 1
        if self.abandoned == self.plies:
            self.abandoned = MOST_PLIES
            return True
        if self.abandoned == MOST_PLIES:
            self.team.finish(self.path[self.plies])
        return False
