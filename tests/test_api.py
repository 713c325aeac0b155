"""The public names stay, are documented, and are typed as a caller's type checker sees them."""

import enum
import importlib
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

MODULES = [
    "cardwise",
    "cardwise.arrangement",
    "cardwise.cards",
    "cardwise.doudizhu",
    "cardwise.errors",
    "cardwise.holdem",
    "cardwise.ruleset",
]
PUBLIC = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in map(importlib.import_module, MODULES)
    for name in sorted(module.__all__)
}
CALLER = """
from typing import assert_type
from cardwise import Hand, RuleSet, arrange, arrangement, classify, doudizhu, holdem, solve_endgame

assert_type(classify("As Ks Qs Js Ts").kind, holdem.Kind)
assert_type(doudizhu.classify("33").kind, doudizhu.Kind)
assert_type(arrange([1, 1])[0].kind, arrangement.Kind)
assert_type(Hand("33") - "3", Hand)
assert_type(solve_endgame("3", "4").after("3").best_move, doudizhu.Play | doudizhu.Pass | None)
assert_type(doudizhu.Rules("strict", off=["bomb"]).off, frozenset[doudizhu.Kind])
games: list[RuleSet] = [arrangement, doudizhu, holdem]

# Mistakes are caught: strict mypy reports an ignore that is not needed.
classify(3.5)  # type: ignore[arg-type]
cardwise.clasify  # type: ignore[attr-defined]
doudizhu.Gaem  # type: ignore[attr-defined]
doudizhu.classify("3") < doudizhu.classify("4")  # type: ignore[operator]
sorted(Hand("3 4"))  # type: ignore[type-var]
doudizhu.classify("3").ranks = ()  # type: ignore[misc]
"""


def members(value):
    """The public attributes that cardwise gives a class."""
    ours = [cls for cls in getattr(value, "__mro__", ()) if cls.__module__.startswith("cardwise")]
    names = {name for cls in ours for name in [*vars(cls), *inspect.get_annotations(cls)]}
    return sorted(name for name in names if not name.startswith("_"))


def parameters(value):
    """How a function may be called: names, order and what is optional."""
    signature = inspect.signature(value)
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0)
        for each in signature.parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("=0", "=")


def surface():
    """A line for each public name, and for each member of a class where it first appears."""
    seen = set()
    for path, value in PUBLIC.items():
        yield path + (parameters(value) if inspect.isroutine(value) else "")
        if inspect.isclass(value) and value not in seen:
            seen.add(value)
            for name in members(value):
                member = getattr(value, name, None)
                is_method = callable(member) and not isinstance(member, enum.Enum)
                yield f"    .{name}{parameters(member) if is_method else ''}"


def test_the_public_names_are_those_promised():
    promised = Path(__file__).with_name("data").joinpath("api.txt").read_text("utf-8")
    assert list(surface()) == promised.splitlines()


@pytest.mark.parametrize("module", MODULES)
def test_classes_functions_and_properties_have_docstrings(module):
    values = {path: value for path, value in PUBLIC.items() if path.rpartition(".")[0] == module}
    for path, value in values.items():
        if inspect.isclass(value) or inspect.isroutine(value):
            assert value.__doc__, path
        for name in members(value):
            member = getattr(value, name, None)
            if (
                callable(member)
                or isinstance(member, property)
                or inspect.isgetsetdescriptor(member)
            ):
                assert member.__doc__ or name in ("counts", "mask"), f"{path}.{name}"


def test_typing_as_a_caller_sees_it(tmp_path):
    lines = [f"import {', '.join(MODULES)}", *CALLER.splitlines()]
    for number, (path, value) in enumerate(PUBLIC.items()):
        if inspect.isroutine(value) or inspect.isclass(value):
            lines.append(f"reveal_type({path})")
        if names := members(value):
            lines.append(f"def use{number}(value: {path}) -> None:")
            lines += [f"    reveal_type(value.{name})  # {path}" for name in names]
    (tmp_path / "caller.py").write_text("\n".join(lines), "utf-8")
    mypy = [sys.executable, "-m", "mypy", "--strict", "--config-file=", "caller.py"]
    result = subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, re.findall(".*error:.*", result.stdout) or result.stderr
    revealed = re.findall(r'caller.py:(\d+): note: Revealed type is "(.*)"', result.stdout)
    assert len(revealed) == sum("reveal_type" in line for line in lines)
    # NumPy's own array type has Any for its shape.
    leaks = {
        lines[int(n) - 1]: kind for n, kind in revealed if "Any" in kind and "numpy" not in kind
    }
    assert not leaks
