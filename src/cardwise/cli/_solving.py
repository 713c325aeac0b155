"""Options and displays that the commands built on the solver share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar

import click

from cardwise.doudizhu import Kickers, Progress

Command = TypeVar("Command", bound=Callable[..., object])
QUIET_SECONDS = 0.5


def rules_options(command: Command) -> Command:
    """Add `preset` and `without`, which make `Rules(preset, without)`."""
    preset = click.option(
        "--rules",
        "preset",
        type=click.Choice([kickers.value for kickers in Kickers], case_sensitive=False),
        default="standard",
        show_default=True,
        help="Which solo kickers are allowed.",
    )
    without = click.option(
        "--without",
        metavar="KIND",
        multiple=True,
        help="Switch off a kind of play, such as four-with-two. May be repeated.",
    )
    return preset(without(command))


@contextmanager
def progress_display() -> Iterator[Callable[[Progress], None]]:
    """A `progress` callback that shows a spinner on a terminal once a search is slow."""
    with ExitStack() as stack:
        status = None

        def show(progress: Progress) -> None:
            nonlocal status
            if progress.seconds < QUIET_SECONDS or not sys.stderr.isatty():
                return
            if status is None:
                from rich.console import Console

                status = stack.enter_context(Console(stderr=True).status("", spinner="line"))
            status.update(f"Solving: {progress.nodes:,} positions in {progress.seconds:.0f} s")

        yield show
