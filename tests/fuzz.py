"""Fuzz one reader with atheris: `python tests/fuzz.py READER [libFuzzer options]`."""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["cardwise"]):
    from readers import READERS

read, samples = READERS[sys.argv.pop(1)]
with tempfile.TemporaryDirectory() as corpus:
    for number, sample in enumerate(samples):
        Path(corpus, str(number)).write_text(sample, "utf-8")
    arguments = [*sys.argv, "-timeout=10", "-verbosity=0", "-print_final_stats=1", corpus]
    atheris.Setup(arguments, lambda data: read(data.decode("utf-8", "surrogateescape")))
    atheris.Fuzz()
