"""Checks. A plain `nox` runs the quick ones; `nox --list` shows the rest."""

import nox

nox.options.sessions = ["tests"]
PROJECT = nox.project.load_toml("pyproject.toml")
EXTRAS = ",".join(PROJECT["project"]["optional-dependencies"])


def group(*names):
    return nox.project.dependency_groups(PROJECT, *names)


@nox.session
def tests(session):
    """Lint, check types, build the manual, and test the installed package."""
    session.install(f".[{EXTRAS}]", *group("test", "check"))
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")
    session.run("sphinx-build", "-q", "-n", "-W", "docs", "docs/_build/html")
    session.run("pytest", *session.posargs)


@nox.session
def crosscheck(session):
    """Compare the solver with a plain minimax on many positions."""
    session.install(".")
    session.run("python", "tools/crosscheck.py", *session.posargs)


@nox.session
def fit(session):
    """Fit the weights of the solver's move ordering again."""
    session.install(".", "numpy", "scipy")
    session.run("python", "tools/fit_ordering.py", *session.posargs)
