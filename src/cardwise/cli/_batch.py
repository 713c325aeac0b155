"""``cardwise solve --batch``."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TextIO

import click

from cardwise.doudizhu.batch import Job, solve_in_chunks
from cardwise.doudizhu.position import LONGEST_LINE


def run(file: TextIO, job: Job, workers: int | None) -> None:
    total = failed = 0
    encode = json.JSONEncoder().encode
    with _output(file) as write, closing(solve_in_chunks(_lines(file), job, None, workers)) as runs:
        for results in runs:
            text = "".join([encode(result._asdict()) + "\n" for result in results])
            write(text, results[-1].number if results else None)
            total += len(results)
            failed += sum([result.error is not None for result in results])
    if failed:
        raise click.ClickException(f'{failed:,} of {total:,} positions got no answer: see "error"')


def _lines(file: TextIO) -> Iterator[str]:
    """The file's lines, with any that is too long cut to just too long."""
    while line := file.readline(LONGEST_LINE + 1):
        yield line
        while line and not line.endswith("\n"):
            line = file.readline(LONGEST_LINE)


def _write(text: str, _: int | None = None) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()


@contextmanager
def _output(file: TextIO) -> Iterator[Callable[[str, int | None], None]]:
    """A function that writes results and, on a terminal, moves a bar to their last line."""
    if not sys.stderr.isatty():
        yield _write
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task("Solving", total=_count(file))

    def write(text: str, line: int | None) -> None:
        bar.update(task, completed=line)
        bar.start()  # not sooner: it starts a thread, and the workers may be forked
        if sys.stdout.isatty():
            bar.console.out(text, end="", highlight=False)  # above the bar
        else:
            _write(text)

    try:
        yield write
    finally:
        bar.stop()


def _count(file: TextIO) -> int | None:
    if not file.seekable():
        return None
    start = file.tell()
    count = sum(1 for _ in _lines(file))
    file.seek(start)
    return count
