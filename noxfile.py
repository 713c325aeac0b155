"""Checks. A plain `nox` runs the quick ones; `nox --list` shows the rest."""

import shutil
import tempfile
from pathlib import Path

import nox

nox.options.sessions = ["tests"]
ROOT = Path(__file__).parent
PROJECT = nox.project.load_toml("pyproject.toml")
EXTRAS = ",".join(PROJECT["project"]["optional-dependencies"])
BUILT = shutil.ignore_patterns("*.so", "*.pyd", "*.egg-info", "__pycache__")
SANITIZERS = "-fsanitize=address,undefined -fno-sanitize-recover=all"


def group(*names):
    return nox.project.dependency_groups(PROJECT, *names)


def clean_copy(session):
    """The package's source, away from anything that earlier builds left."""
    copy = Path(session.create_tmp(), "source").resolve()
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree("src", copy / "src", ignore=BUILT)
    for name in "LICENSE", "MANIFEST.in", "README.md", "pyproject.toml", "setup.py":
        shutil.copy(name, copy)
    return copy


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
def package(session):
    """Build dist/, check it, and try the wheel, the sdist and the last commit as a user would."""
    session.install("build", "twine")
    shutil.rmtree("dist", ignore_errors=True)
    session.run("python", "-m", "build", silent=True)
    built = sorted(ROOT.glob("dist/*"))
    session.run("twine", "check", "--strict", *built)
    for source in *built, f"git+{ROOT.as_uri()}":
        with tempfile.TemporaryDirectory() as folder, session.chdir(folder):
            session.run("python", "-m", "venv", "env")
            python = Path(folder, "env", Path(session.bin).name, "python")
            session.run(python, "-m", "pip", "install", source, external=True, silent=True)
            session.run(python, "-I", ROOT / "tests/smoke.py", external=True)


@nox.session
def sanitize(session):
    """Run the tests with bounds checks, ASan and UBSan. It needs GCC on Linux."""
    flags = {"CARDWISE_CHECKED": "1", "CFLAGS": f"-O1 -g1 {SANITIZERS}", "LDFLAGS": SANITIZERS}
    session.install(f"{clean_copy(session)}[{EXTRAS}]", *group("test"), env=flags)
    runtime = session.run("gcc", "-print-file-name=libasan.so", external=True, silent=True)
    env = {
        "LD_PRELOAD": runtime.strip(),
        "ASAN_OPTIONS": "detect_leaks=0",  # the interpreter does not free all at exit
        "PYTHONMALLOC": "malloc",  # or small objects would hide in Python's own pools
    }
    skipped = "not typing and not installed_game"  # these run mypy and pip, not the kernels
    session.run("pytest", "--capture=sys", "-k", skipped, *session.posargs, env=env)


@nox.session
def fuzz(session):
    """Fuzz each reader with atheris for 20 s; libFuzzer's options may follow `--`."""
    # Uncompiled, so that the fuzzer sees the kernels' branches too.
    session.install("atheris", "Cython", *PROJECT["project"]["dependencies"])
    env = {"PYTHONPATH": str(clean_copy(session) / "src")}
    for reader in "cards", "range", "position", "record":
        session.run(
            "python", "tests/fuzz.py", reader, "-max_total_time=20", *session.posargs, env=env
        )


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
