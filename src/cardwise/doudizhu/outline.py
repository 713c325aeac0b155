"""The part of a strategy that fits a limit, and its text and JSON."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

import attrs

from cardwise.doudizhu.play import PASS, Move
from cardwise.doudizhu.position import Position
from cardwise.doudizhu.wording import describe, verdict
from cardwise.errors import SettingError

if TYPE_CHECKING:
    from cardwise.doudizhu.tree import Tree


class Turn(NamedTuple):
    seat: int
    move: Move


class Branch(NamedTuple):
    """One or more turns, and the index of the node that they lead to."""

    turns: tuple[Turn, ...]
    target: int


@attrs.define
class Node:
    position: Position
    branches: list[Branch] = attrs.Factory(list)
    folded: int = 0  # moves from here that are left out


@attrs.frozen
class Outline:
    """Nodes in order of distance from the root, which is the first."""

    winners: tuple[int, ...]
    nodes: list[Node]

    @classmethod
    def of(cls, root: Tree, limit: int, *, joined: bool) -> Outline:
        """The nearest `limit` branches. If `joined`, each runs on to the loser's next choice."""
        if not isinstance(limit, int) or limit < 1:
            raise SettingError(f"a tree's limit is a whole number from 1 up, not {limit!r}")
        trees, nodes, indexes = [root], [Node(root.position)], {id(root): 0}
        for tree, node in zip(trees, nodes, strict=True):  # both grow as we go
            mine = tree.position.turn in root.winners and not tree.position.is_over
            wanted = 1 if mine else len(tree.moves)  # a folded move needs no search
            for move in tree.moves[:limit] if limit else ():
                turns, target = _run(tree, move, joined=joined)
                if id(target) not in indexes:
                    indexes[id(target)] = len(trees)
                    trees.append(target)
                    nodes.append(Node(target.position))
                node.branches.append(Branch(turns, indexes[id(target)]))
            node.folded, limit = wanted - len(node.branches), limit - len(node.branches)
        return cls(root.winners, nodes)

    def shared(self) -> list[int]:
        """The nodes whose branches several others lead to."""
        arrivals = Counter(branch.target for node in self.nodes for branch in node.branches)
        return [i for i, node in enumerate(self.nodes) if node.branches and arrivals[i] > 1]

    def split(self, branch: Branch) -> tuple[Turn | None, tuple[Turn, ...]]:
        """The loser's choice, unless the winner begins, and the turns that follow."""
        first = branch.turns[0]
        return (None, branch.turns) if first.seat in self.winners else (first, branch.turns[1:])


def _run(tree: Tree, move: Move, *, joined: bool) -> tuple[tuple[Turn, ...], Tree]:
    turns, tree = [Turn(tree.position.turn, move)], tree._child(move)
    while joined and len(tree.moves) == 1:
        (move,), seat = tree.moves, tree.position.turn
        if seat in tree.winners or move is not PASS:  # the loser's forced passes go unsaid
            turns.append(Turn(seat, move))
        tree = tree._child(move)
    return tuple(turns), tree


def folded_note(node: Node) -> str:
    more = "more " if node.branches else ""
    return f"{node.folded:,} {more}{'reply' if node.folded == 1 else 'replies'} folded"


def json_text(outline: Outline) -> str:
    nodes = [
        {
            "position": str(node.position),
            "turn": node.position.turn,
            "moves": {str(branch.turns[0].move): branch.target for branch in node.branches},
            "folded": node.folded,
        }
        for node in outline.nodes
    ]
    return json.dumps({"winners": outline.winners, "nodes": nodes})


def text(outline: Outline) -> str:
    heading = f"{outline.nodes[0].position}: {verdict(outline.winners)}"
    return "\n".join([heading, *_lines(outline, 0, "", set(outline.shared()), {})])


def _lines(
    outline: Outline, index: int, indent: str, shared: set[int], marks: dict[int, int]
) -> Iterator[str]:
    node = outline.nodes[index]
    for branch in node.branches:
        line, target = indent + _sentence(outline, branch), branch.target
        if target in marks:
            yield f"{line}, then as at #{marks[target]}"
            continue
        if target in shared:
            marks[target] = len(marks) + 1
            line += f"  #{marks[target]}"
        yield line
        yield from _lines(outline, target, indent + "  ", shared, marks)
    if node.folded:
        yield f"{indent}... {folded_note(node)}"


def _sentence(outline: Outline, branch: Branch) -> str:
    choice, turns = outline.split(branch)
    runs = groupby(turns, lambda turn: (turn.seat, turn.move is PASS))
    clauses = [describe(seat, *(turn.move for turn in run)) for (seat, _), run in runs]
    sentence, end = "; ".join(clauses), outline.nodes[branch.target].position
    if end.is_over:
        went_out = not end.hands[end.turn - 1]
        sentence += " and wins" if went_out else f"{'; ' * bool(turns)}seat {end.turn} has no play"
    if choice is None:
        return sentence
    return f"if {describe(*choice)}{': ' * bool(sentence)}{sentence}"
