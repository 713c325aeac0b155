import json
import pickle
import re
import shutil
import sys
from xml.etree import ElementTree

import pytest
from random_positions import random_positions

from cardwise import Hand
from cardwise.doudizhu import PASS, Position, Tree, solve
from cardwise.errors import CardwiseError, IllegalMoveError, SettingError, SolveTimeoutError

needs_dot = pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
BUSHY = "3455KK 345522"


def longest(tree, known):
    """The most plays that the winners make on any way down."""
    if id(tree) not in known:
        mine = tree.position.turn in tree.winners
        ways = [(mine and m is not PASS) + longest(t, known) for m, t in tree.branches.items()]
        known[id(tree)] = max(ways, default=0)
    return known[id(tree)]


@pytest.mark.parametrize("shortest", [False, True])
@pytest.mark.parametrize(("seats", "most"), [(2, 7), (3, 4)])
def test_every_reply_is_answered_and_every_leaf_is_a_win(seats, most, shortest):
    for position in random_positions(most, 40, seats, most):
        solution = solve(position)
        tree = solution.tree(shortest=shortest)
        nodes = list(tree.walk())
        assert len({node.position for node in nodes}) == len(nodes)
        for node in nodes:
            here = node.position
            if here.is_over:
                assert (node.moves, here.winners) == ((), solution.winners)
            elif here.turn in solution.winners:
                assert len(node.moves) == 1
            else:
                assert node.moves == here.legal_moves
            assert [t.position for t in node.branches.values()] == [*map(here.after, node.moves)]
        assert not shortest or longest(tree, {}) == solution.depth
        tree.to_text()  # odd rules must not upset the writers
        assert tree.to_dot().startswith("digraph")


def test_a_repeated_position_is_one_object():
    reached = [tree for node in solve(BUSHY).tree().walk() for tree in node.branches.values()]
    assert len(set(map(id, reached))) == len({tree.position for tree in reached}) < len(reached)


def test_a_tree_is_a_value():
    solution = solve(BUSHY)
    tree = solution.tree(shortest=True)
    copy = pickle.loads(pickle.dumps(tree))
    assert copy == tree == Tree(BUSHY, shortest=True) != solution.tree()
    assert hash(copy) == hash(tree)
    assert copy.to_json() == tree.to_json()


def test_after_follows_only_the_strategy():
    tree = solve("2JJ3 RTT7").tree()
    assert tree.after("2").after("过").position == Position.parse("3JJ 7TTR")
    with pytest.raises(SettingError, match="the strategy here is 2, not JJ"):
        tree.after("JJ")
    with pytest.raises(IllegalMoveError):
        tree.after("K")


def test_text():
    assert str(solve("2JJ3 RTT7").tree()).splitlines() == [
        "3JJ2 7TTR: seat 0 wins",
        "seat 0 plays 2",
        "  if seat 1 plays R: seat 0 passes",
        "    if seat 1 plays 7: seat 0 plays J, J, 3 and wins",
        "    if seat 1 plays T: seat 0 plays J, J, 3 and wins",
        "    if seat 1 plays TT: seat 0 plays JJ, 3 and wins",
        "  if seat 1 passes: seat 0 plays JJ, 3 and wins",
    ]
    assert str(solve("34 A2").tree()).splitlines()[:2] == [
        "34 A2: seat 1 wins",
        "if seat 0 plays 3: seat 1 plays A, 2 and wins",
    ]


def test_text_refers_back_to_shared_branches():
    text, marked = solve(BUSHY).tree().to_text(), set()
    assert "as at #" in text
    assert "folded" not in text
    for again, mark in re.findall(r"(as at )?#(\d+)", text):
        assert (mark in marked) == bool(again)
        marked.add(mark)


def test_folding_is_visible_in_every_format():
    tree = solve("2JJ3 RTT7").tree()
    assert tree.to_text(4).splitlines()[-3:-1] == [
        "    if seat 1 plays 7: seat 0 plays J, J, 3 and wins",
        "    ... 2 more replies folded",
    ]
    assert "2 more replies folded" in tree.to_dot(4)
    nodes = json.loads(tree.to_json(2))["nodes"]
    assert [(node["moves"], node["folded"]) for node in nodes] == [
        ({"2": 1}, 0),
        ({"R": 2}, 1),
        ({}, 1),
    ]
    with pytest.raises(SettingError, match="from 1 up"):
        tree.to_text(0)


def test_json_holds_the_whole_strategy():
    tree = solve(BUSHY).tree()
    record = json.loads(tree.to_json())
    nodes = record["nodes"]
    assert (record["winners"], len(nodes)) == ([0], len(list(tree.walk())))
    for node, walked in zip(nodes, tree.walk(), strict=True):
        assert (node["position"], node["folded"]) == (str(walked.position), 0)
        following = {move: nodes[index]["position"] for move, index in node["moves"].items()}
        assert following == {str(m): str(t.position) for m, t in walked.branches.items()}


def test_the_solutions_limits_apply():
    solution = solve("3456789TJQKA2 3456789TJQKA2", max_nodes=10**8)
    tree = solution.tree(shortest=True)
    solution._searcher.limits = type(solution._searcher.limits)(max_nodes=5)
    with pytest.raises(SolveTimeoutError):
        tree.to_text()


@needs_dot
def test_pictures(tmp_path):
    tree = solve("39JQK QQKK 88JJBR landlord=2").tree()
    words = " ".join(ElementTree.fromstring(tree.to_svg()).itertext())
    assert "Seats 0 and 1 win" in words
    assert "then as at" in words
    for name, start in {"t.PNG": b"\x89PNG", "t.pdf": b"%PDF", "t.svg": b"<?xml"}.items():
        tree.save(tmp_path / name, 3)
        assert (tmp_path / name).read_bytes().startswith(start)
    assert "<svg" in tree._repr_html_()


def test_without_the_dot_program(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    tree, picture = solve("2JJ3 RTT7").tree(), tmp_path / "tree.svg"
    picture.write_text("earlier")
    with pytest.raises(CardwiseError, match="apt install graphviz"):
        tree.save(picture)
    assert picture.read_text() == "earlier"
    tree.save(tmp_path / "tree.dot")
    assert (tmp_path / "tree.dot").read_text().startswith("digraph")
    assert tree._repr_html_() == f"<pre>{tree}</pre>"


def test_without_the_graphviz_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "graphviz", None)
    with pytest.raises(CardwiseError, match=r"cardwise\[graphviz\]"):
        solve("3 4").tree().to_dot()


def test_notebooks_show_positions_and_solutions_without_searching():
    solution = solve(Position([Hand("2♥ J♠ J♦ 3♣"), "RTT7"], to_beat="4"))
    nodes, html = solution.nodes, solution._repr_html_()
    rows = ["".join(row.itertext()) for row in ElementTree.fromstring(html)]
    assert rows[:3] == ["seat 0, to act3♣J♠J♦2♥", "seat 171010☀", "on the table4"]
    assert (rows[3], solution.nodes) == (f"resultseat {solution.winners[0]} wins", nodes)
    assert html.startswith(solution.position._repr_html_().removesuffix("</table>"))
