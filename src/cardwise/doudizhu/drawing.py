"""A strategy as a Graphviz picture.

A box has a choice of the loser's, the winner's answer, and the cards then left. Labels hold only
our own spelling of cards, never the caller's text, so nothing in them needs escaping.
"""

from importlib import import_module
from textwrap import wrap
from types import ModuleType

from cardwise.doudizhu.outline import Branch, Node, Outline, Turn, folded_note
from cardwise.doudizhu.play import spell
from cardwise.doudizhu.wording import seat_name, verdict
from cardwise.errors import CardwiseError

FONT = "Helvetica"
GREEN, RED, BLUE, GREY = "#1a7f37", "#b42318", "#0550ae", "#57606a"
PALE_GREEN, PALE_RED, PALE_GREY = "#dafbe1", "#ffebe9", "#f6f8fa"
CHOICES_WIDTH = 24
CAPTION = (
    r"\nRed: the loser's choice. Green: the winner's answer."
    r"\nThe loser's forced passes are left out. T is 10, B the small joker and R the big joker."
)


def dot(outline: Outline) -> str:
    graph = _graphviz().Digraph(
        "strategy",
        graph_attr={"rankdir": "LR", "nodesep": "0.1", "ranksep": "0.6", "pad": "0.15"},
        node_attr={"shape": "plain", "fontname": FONT, "fontsize": "13"},
        edge_attr={"color": GREY, "arrowsize": "0.6"},
    )
    graph.attr(label=CAPTION, fontname=FONT, fontsize="10", fontcolor=GREY)
    heading = _cell(f"<b>{verdict(outline.winners).capitalize()}</b>", "white")
    graph.node("0", _box([heading], _cards(outline.nodes[0])))
    marks, drawn = {index: n for n, index in enumerate(outline.shared(), 1)}, {0}
    for index, node in enumerate(outline.nodes):
        for number, branches in enumerate(_alike(outline, node.branches)):
            target = branches[0].target
            end, name = outline.nodes[target], f"{index}.{number}" if target in drawn else target
            if target in marks and target in drawn:
                below = [_font(f"then as at <b>#{marks[target]}</b>", BLUE)]
            elif target in marks:
                below = [*_cards(end), _font(f"<b>#{marks[target]}</b>", BLUE)]
            else:
                below = [] if end.position.is_over else _cards(end)
            drawn.add(target)
            graph.node(str(name), _box(_moves(outline, branches), below))
            graph.edge(f"{index}:e", f"{name}:w")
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
    """Choices that meet the same finish share a box."""
    groups: dict[object, list[Branch]] = {}
    for branch in branches:
        finished = outline.nodes[branch.target].position.is_over
        groups.setdefault(outline.split(branch)[1] if finished else branch, []).append(branch)
    return list(groups.values())


def _moves(outline: Outline, branches: list[Branch]) -> list[str]:
    """Cells for the loser's choices, if it had any, and for the winner's answer."""
    end = outline.nodes[branches[0].target].position

    def seat(turn: Turn) -> str:
        return _font(f"seat {turn.seat}: ", size=10) if len(end.hands) == 3 else ""

    cells = []
    if choices := [choice for choice, _ in map(outline.split, branches) if choice]:
        lines = wrap(" or ".join(str(choice.move) for choice in choices), CHOICES_WIDTH)
        cells.append(_cell(_font(f"if {seat(choices[0])}{'<br/>'.join(lines)}", RED), PALE_RED))
    answer = ", ".join(f"{seat(turn)}<b>{turn.move}</b>" for turn in outline.split(branches[0])[1])
    if answer:
        cells.append(_cell(answer, PALE_GREEN))
    if end.is_over:
        cells.append(_cell(_font("wins", "white"), GREEN))
    return cells


def _cards(node: Node) -> list[str]:
    position, lines = node.position, []
    for seat, hand in enumerate(position.hands):
        held = f"{seat_name(position, seat)}: {spell(hand.counts)}"
        lines.append(held if seat == position.turn else _font(held, GREY))
    if position.to_beat is not None:
        lines.append(_font(f"to beat: {position.to_beat}", GREY))
    if node.folded:
        lines.append(_font(f"<i>+ {folded_note(node)}</i>", BLUE))
    return lines


def _font(text: str, colour: str = "", size: int = 0) -> str:
    style = f' color="{colour}"' * bool(colour) + f' point-size="{size}"' * bool(size)
    return f"<font{style}>{text}</font>"


def _cell(text: str, colour: str) -> str:
    return f'<td bgcolor="{colour}">{text}</td>'


def _box(cells: list[str], lines: list[str]) -> str:
    rows = f"<tr>{''.join(cells)}</tr>"
    if lines:
        text = _font("".join(f'{line}<br align="left"/>' for line in lines), size=10)
        style = f'colspan="{len(cells)}" align="left" bgcolor="{PALE_GREY}"'
        rows += f"<tr><td {style}>{text}</td></tr>"
    return f'<<table color="#afb8c1" cellborder="0" cellspacing="0" cellpadding="4">{rows}</table>>'
