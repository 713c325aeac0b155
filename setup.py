"""Compile the kernels: each module with a .pxd of C types beside it."""

import os
import re
from graphlib import TopologicalSorter
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCE = Path("src")
ENGINE = SOURCE / "cardwise/doudizhu/_kernel/engine.py"
CHECKED = bool(os.environ.get("CARDWISE_CHECKED"))  # bounds checks, for the sanitizer run
# Some Pythons ask for -O2, which leaves loops unvectorised, and for bulky debug information.
FLAGS = [] if CHECKED or os.name == "nt" else ["-O3", "-g0"]


def siblings(module):
    names = re.findall(r"from cardwise\.doudizhu\._kernel\.(\w+) import", module.read_text("utf-8"))
    return [module.with_stem(name) for name in names]


def join(engine):
    """Write the engine's parts as one module, so that the C compiler inlines across them."""
    imports = {part: siblings(part) for part in sorted(engine.parent.glob("[a-z]*.py"))}
    parts = list(TopologicalSorter(imports).static_order())
    joined = "build/joined" / engine.relative_to(SOURCE)
    joined.parent.mkdir(parents=True, exist_ok=True)
    for suffix in ".py", ".pxd":
        files = [part.with_suffix(suffix) for part in parts]
        texts = [file.read_text("utf-8") for file in files if file.exists()]
        text = "\n".join(["# cython: infer_types=True", *texts])
        target = joined.with_suffix(suffix)
        if not target.exists() or target.read_text("utf-8") != text:
            target.write_text(text, "utf-8")
    return joined


def extension(module, source):
    name = ".".join(module.relative_to(SOURCE).with_suffix("").parts)
    return Extension(name, [source.as_posix()], extra_compile_args=FLAGS)


modules = [types.with_suffix(".py") for types in sorted(SOURCE.rglob("*.pxd"))]
separate = [module for module in modules if module.exists() and module.parent != ENGINE.parent]
setup(
    ext_modules=cythonize(
        [extension(ENGINE, join(ENGINE)), *(extension(module, module) for module in separate)],
        build_dir="build",
        include_path=[str(SOURCE), "build/joined"],
        compiler_directives={
            "language_level": 3,
            "annotation_typing": False,
            "boundscheck": CHECKED,
            "initializedcheck": CHECKED,
            "wraparound": False,
            "cdivision": True,
        },
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
