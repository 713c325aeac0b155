"""Every example in the docstrings, the manual and the README runs."""

import doctest
import importlib
import os
import pkgutil
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import cardwise

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.rst"))]
FOUND = [module.name for module in pkgutil.walk_packages(cardwise.__path__, "cardwise.")]
# The engine's parts are compiled as one module, and alone they import only where Cython is.
MODULES = ["cardwise", *(name for name in FOUND if ".doudizhu._kernel." not in name)]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", MODULES)
def test_docstrings(name):
    public = {name: getattr(cardwise, name) for name in cardwise.__all__}
    result = doctest.testmod(importlib.import_module(name), extraglobs=public, optionflags=FLAGS)
    assert not result.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_pages(page):
    text = re.sub(r"(?m)^```.*", "", page.read_text(encoding="utf-8"))
    test = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert not doctest.DocTestRunner(optionflags=FLAGS).run(test).failed


def shell_examples():
    """Each use of the command in a block of code, with the output shown under it."""
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for line, shown in re.findall(
            r"(?m)^   \$ (.*\bcardwise .*)\n((?:\n*   [^$\n].*\n)*)", text
        ):
            if "threecard" not in line:  # test_ruleset.py installs that game
                yield pytest.param(line, shown, id=line)
        for line in re.findall(r"(?m)^(cardwise .*?) +# ", text):
            yield pytest.param(line, "", id=line)


@pytest.mark.skipif(not shutil.which("sh"), reason="the examples are for a POSIX shell")
@pytest.mark.parametrize(("line", "shown"), list(shell_examples()))
def test_commands(line, shown):
    if ".svg" in line and not shutil.which("dot"):
        pytest.skip("pictures need Graphviz")
    Path("positions.txt").write_text("2JJ3 RTT7\n")
    if "review game.json" in line:
        hands = ["33445566778899TTJ", "33445566778899TTJ", "JQQQQKKKKAAAA2222"]
        game = cardwise.doudizhu.Game.from_hands(hands, bidding="points")
        for move in 3, "33445566778899TTJJ", "pass", "pass", "B", "pass", "QQQQ":
            game = game.after(move)
        game.save("game.json")
    prompt = r"(?m)^ *(?:seat \d)?> (.*)\n"
    result = subprocess.run(
        ["sh", "-c", f'cardwise() {{ "$0" -m cardwise "$@"; }}; {line}', sys.executable],
        input="".join(f"{typed}\n" for typed in re.findall(prompt, shown)),
        env=os.environ | {"PYTHONUTF8": "1"},
        encoding="utf-8",
        capture_output=True,
        check=False,
    )
    assert result.returncode == 0, result.stderr
    printed = re.sub(r"(seat \d)?> ", "", result.stdout)
    assert " ".join(re.sub(prompt, "", shown).split()) in " ".join(printed.split())


def test_the_batch_script():
    """The page's other script is for Dask, which test_batch.py tries on a cluster of its own."""
    text = (ROOT / "docs/puzzles.rst").read_text(encoding="utf-8")
    script = textwrap.dedent(re.search(r"code-block:: python\n\n((?:   .*\n)+)", text)[1])
    Path("positions.txt").write_text("2JJ3 RTT7\n34 A2\n")
    names = {"__name__": "__main__", "doudizhu": cardwise.doudizhu}
    exec(script, names)
    assert names["won"] == 1
