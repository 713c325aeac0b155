"""A strategy as a Graphviz picture.

A box has the winner's moves above the cards then left, and an arrow is one of the loser's choices.
"""

from html import escape
from importlib import import_module
from types import ModuleType

from cardwise.doudizhu.outline import Branch, Outline, Turn, folded_note
from cardwise.doudizhu.play import spell
from cardwise.doudizhu.position import Position
from cardwise.doudizhu.wording import seat_name, verdict
from cardwise.errors import CardwiseError

FONT = "Helvetica"
GREEN, PALE_GREEN, RED, GREY, PALE_GREY = "#1a7f37", "#dafbe1", "#b42318", "#57606a", "#f6f8fa"
REPLIES_A_LINE = 4


def dot(outline: Outline) -> str:
    graph = _graphviz().Digraph(
        graph_attr={"rankdir": "LR", "nodesep": "0.12", "ranksep": "0.25", "pad": "0.15"},
        node_attr={"shape": "plain", "fontname": FONT, "fontsize": "13"},
        edge_attr={"fontname": FONT, "fontcolor": RED, "color": GREY, "arrowsize": "0.6"},
    )
    heading = _row(f"<b>{verdict(outline.winners).capitalize()}</b>", "white")
    graph.node("0", _box(heading, _cards(outline.nodes[0].position)))
    drawn = {0}
    for index, node in enumerate(outline.nodes):
        for number, branches in enumerate(_alike(outline, node.branches)):
            target, name = branches[0].target, f"{index}.{number}"
            end = outline.nodes[target].position
            answer = _answer(outline.split(branches[0])[1], end)
            if end.is_over:
                graph.node(name, _box(answer))
            elif target in drawn:
                graph.node(name, _box(answer))
                graph.edge(name, f"{target}:cards", style="dashed")
            else:
                drawn.add(target)
                graph.node(name := str(target), _box(answer, _cards(end)))
            graph.edge(str(index), name, _choices(outline, branches))
        if node.folded:
            graph.node(f"{index}.folded", f"<<i> {folded_note(node)}</i>>", fontcolor=GREY)
            graph.edge(str(index), f"{index}.folded", style="dotted", arrowhead="none")
    return str(graph.source)


def render(source: str, suffix: str) -> bytes:
    graphviz = _graphviz()
    try:
        return bytes(graphviz.pipe("dot", suffix, source.encode(), quiet=True))
    except graphviz.ExecutableNotFound:
        raise CardwiseError(
            "pictures need Graphviz's dot program: install it (apt install graphviz, brew install "
            "graphviz or winget install graphviz), or write a .dot, .txt or .json file"
        ) from None
    except graphviz.CalledProcessError as error:
        raise CardwiseError(
            f"dot failed: {error.stderr.decode(errors='replace').strip()}"
        ) from None


def _graphviz() -> ModuleType:
    try:
        return import_module("graphviz")
    except ImportError:
        message = "DOT and pictures need the graphviz package: pip install 'cardwise[graphviz]'"
        raise CardwiseError(message) from None


def _alike(outline: Outline, branches: list[Branch]) -> list[list[Branch]]:
    """Choices that meet the same finish share an arrow."""
    groups: dict[object, list[Branch]] = {}
    for branch in branches:
        finished = outline.nodes[branch.target].position.is_over
        groups.setdefault(outline.split(branch)[1] if finished else branch, []).append(branch)
    return list(groups.values())


def _choices(outline: Outline, branches: list[Branch]) -> str:
    moves = [str(choice.move) for choice, _ in map(outline.split, branches) if choice]
    rows = [moves[i : i + REPLIES_A_LINE] for i in range(0, len(moves), REPLIES_A_LINE)]
    return ",\\n".join(", ".join(row) for row in rows)


def _answer(turns: tuple[Turn, ...], end: Position) -> str:
    three = len(end.hands) == 3
    moves = ", ".join(_small(f"seat {s} ") * three + f"<b>{escape(str(m))}</b>" for s, m in turns)
    if end.is_over:
        return _row(f'<font color="white">{moves} &#160;wins</font>', GREEN)
    return _row(moves or "no choice", PALE_GREEN)


def _cards(position: Position) -> str:
    lines = []
    for seat, hand in enumerate(position.hands):
        colour = "black" if seat == position.turn else GREY
        held = f"{seat_name(position, seat)}: {spell(hand.counts)}"
        lines.append(f'<font color="{colour}">{held}</font>')
    if position.to_beat is not None:
        lines.append(f'<font color="{GREY}">to beat: {position.to_beat}</font>')
    text = "".join(f'{line}<br align="left"/>' for line in lines)
    return f'<tr><td port="cards" align="left" bgcolor="{PALE_GREY}">{_small(text)}</td></tr>'


def _small(text: str) -> str:
    return f'<font point-size="10">{text}</font>'


def _row(text: str, colour: str) -> str:
    return f'<tr><td bgcolor="{colour}">{text}</td></tr>'


def _box(*rows: str) -> str:
    style = 'color="#afb8c1" cellborder="0" cellspacing="0" cellpadding="4"'
    return f"<<table {style}>{''.join(rows)}</table>>"
