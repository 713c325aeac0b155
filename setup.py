"""Compile the kernels: each module with a .pxd of C types beside it."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCE = Path("src")
CHECKED = bool(os.environ.get("CARDWISE_CHECKED"))  # bounds checks, for the sanitizer run
# Python's own flags ask for debug information, which doubles the time and size of a build.
FLAGS = [] if CHECKED or os.name == "nt" else ["-g0"]


def extension(module):
    name = ".".join(module.relative_to(SOURCE).with_suffix("").parts)
    return Extension(name, [module.as_posix()], extra_compile_args=FLAGS)


modules = [types.with_suffix(".py") for types in sorted(SOURCE.rglob("*.pxd"))]
setup(
    ext_modules=cythonize(
        [extension(module) for module in modules if module.exists()],
        build_dir="build",
        include_path=[str(SOURCE)],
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
