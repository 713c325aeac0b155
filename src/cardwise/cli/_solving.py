"""Options and displays that the commands built on the solver share."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Self, TypeVar

import click

from cardwise.doudizhu import Kickers, Progress

if TYPE_CHECKING:
    from rich.status import Status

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


class Spinner:
    """A `progress` callback that shows a spinner on a terminal once a search is slow."""

    _status: "Status | None" = None

    def __call__(self, progress: Progress) -> None:
        if progress.seconds < QUIET_SECONDS or not sys.stderr.isatty():
            return
        text = f"Solving: {progress.nodes:,} positions in {progress.seconds:.0f} s"
        if self._status is None:
            from rich.console import Console

            self._status = Console(stderr=True).status(text, spinner="line")
            self._status.start()
        self._status.update(text)

    def echo(self, text: str) -> None:
        """Take the spinner down, and print."""
        self.__exit__()
        click.echo(text)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._status is not None:
            self._status.stop()
            self._status = None
