"""Every example in the docstrings, the manual and the README runs."""

import doctest
import importlib
import pkgutil
import re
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
