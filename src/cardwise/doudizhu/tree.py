"""The winning strategy as a value."""

import os
from collections import deque
from collections.abc import Iterator
from functools import cached_property
from html import escape
from pathlib import Path
from typing import Self
from weakref import WeakValueDictionary

import attrs

from cardwise.doudizhu import drawing, outline
from cardwise.doudizhu.analyst import Analyst
from cardwise.doudizhu.play import Move, MoveLike
from cardwise.doudizhu.position import Position, as_position, side
from cardwise.doudizhu.searcher import Limits
from cardwise.errors import CardwiseError, SettingError, SolveTimeoutError

PICTURES = "svg", "png", "pdf"
FORMATS = "txt", "json", "dot", "gv", *PICTURES


@attrs.frozen(init=False)
class Tree:
    """The winning side's strategy: one move at its turns, and every legal reply at the other's.

    Branches are worked out as they are walked, and a position that can be reached in several ways
    is one object. The winner's move is the one that leaves the fewest replies, so it depends on
    the position alone. :meth:`Solution.tree` gives a tree that shares the solution's work and
    limits; one that is made directly, or unpickled, has the default limits.

    >>> tree = solve_endgame("2JJ3", "RTT7").tree()
    >>> [str(move) for move in tree.moves], [str(move) for move in tree.after("2").moves]
    (['2'], ['R', 'pass'])
    """

    position: Position
    """The position at the root."""
    shortest: bool
    """Whether the winner chooses only among the quickest wins."""
    winners: tuple[int, ...] = attrs.field(eq=False, repr=False)
    """The seats of the side whose strategy this is."""
    _analyst: Analyst = attrs.field(eq=False, repr=False)
    _grown: "WeakValueDictionary[Position, Tree]" = attrs.field(eq=False, repr=False)
    _children: "dict[Move, Tree]" = attrs.field(eq=False, repr=False, factory=dict)

    def __init__(self, position: Position | str, shortest: bool = False) -> None:
        position = as_position(position)
        self._plant(position, shortest, Analyst(position, Limits()))

    def _plant(self, position: Position, shortest: bool, analyst: Analyst) -> Self:
        winners = side(position, analyst.landlord_wins(position))
        self.__attrs_init__(position, shortest, winners, analyst, WeakValueDictionary())
        return self

    def _child(self, move: Move) -> "Tree":
        if move not in self._children:
            position, tree = self.position.after(move), object.__new__(Tree)
            tree.__attrs_init__(position, self.shortest, self.winners, self._analyst, self._grown)
            with self._analyst.lock:
                self._children[move] = self._grown.setdefault(position, tree)
        return self._children[move]

    @property
    def moves(self) -> tuple[Move, ...]:
        """The winner's one move, or all of the loser's. There are none when the game is won."""
        return self._moves

    @cached_property
    def _moves(self) -> tuple[Move, ...]:
        position, analyst = self.position, self._analyst
        legal = position.legal_moves
        if len(legal) < 2 or position.turn not in self.winners:
            return legal
        move = analyst.optimal_move(position) if self.shortest else analyst.forcing_move(position)
        return () if move is None else (move,)

    @property
    def branches(self) -> "dict[Move, Tree]":
        """Each of the :attr:`moves`, with the tree after it."""
        return {move: self._child(move) for move in self.moves}

    def after(self, move: MoveLike) -> "Tree":
        """The tree after one of the :attr:`moves`.

        Raises:
            IllegalMoveError: The move is illegal.
            SettingError: It is the winner's turn, and the strategy has another move.
        """
        made = self.position.read_move(move)
        if made not in self.moves:
            raise SettingError(f"the strategy here is {self.moves[0]}, not {made}")
        return self._child(made)

    def walk(self) -> "Iterator[Tree]":
        """Every position of the strategy once, the nearest first.

        >>> [str(node.position) for node in solve_endgame("3A", "K").tree().walk()]
        ['3A K', '3 K turn=1 beat=A', '3 K', '- K turn=1 beat=3']
        """
        queue, seen = deque([self]), {id(self)}
        while queue:
            yield (tree := queue.popleft())
            for branch in tree.branches.values():
                if id(branch) not in seen:
                    seen.add(id(branch))
                    queue.append(branch)

    def to_text(self, limit: int = 500) -> str:
        """Indented text, with branches past the nearest `limit` folded. Also ``str(tree)``.

        >>> print(solve_endgame("3AA", "K2").tree())
        3AA K2: seat 0 wins
        seat 0 plays AA, 3 and wins
        """
        return outline.text(self._outline(limit, joined=True))

    def to_json(self, limit: int = 10_000) -> str:
        """A JSON list of positions that refer to each other by index; see :ref:`tree-json`."""
        return outline.json_text(self._outline(limit, joined=False))

    def to_dot(self, limit: int = 40) -> str:
        """Graphviz source. It needs the ``graphviz`` extra, but not the ``dot`` program."""
        return drawing.dot(self._outline(limit, joined=True))

    def to_svg(self, limit: int = 40) -> str:
        """A picture. It needs the ``graphviz`` extra and the ``dot`` program."""
        return drawing.render(self.to_dot(limit), "svg").decode()

    def save(self, path: str | os.PathLike[str], limit: int | None = None) -> None:
        """Write a .txt, .json, .dot, .gv, .svg, .png or .pdf file.

        Without a `limit`, that of the format's own method applies.
        """
        suffix, size = tree_format(path), () if limit is None else (limit,)
        writer = {"txt": self.to_text, "json": self.to_json}.get(suffix, self.to_dot)
        text = writer(*size).rstrip("\n") + "\n"
        Path(path).write_bytes(
            drawing.render(text, suffix) if suffix in PICTURES else text.encode()
        )

    def _outline(self, limit: int, *, joined: bool) -> outline.Outline:
        with self._analyst.question():
            return outline.Outline.of(self, limit, joined=joined)

    def _repr_html_(self) -> str:
        try:
            return self.to_svg()
        except SolveTimeoutError:
            raise
        except CardwiseError:  # Graphviz is missing
            return f"<pre>{escape(self.to_text())}</pre>"

    def __str__(self) -> str:
        return self.to_text()

    def __reduce__(self) -> tuple[type["Tree"], tuple[Position, bool]]:
        return Tree, (self.position, self.shortest)


def tree_format(path: str | os.PathLike[str]) -> str:
    """The format that a file's name asks for."""
    suffix = Path(path).suffix.lower().removeprefix(".")
    if suffix not in FORMATS:
        raise SettingError(f"cannot tell the format of {path}: end it in .{', .'.join(FORMATS)}")
    return suffix
