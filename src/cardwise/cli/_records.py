"""Game records on disk, with one-line errors."""

from pathlib import Path

import click

from cardwise.doudizhu.game import Game


def load(path: Path) -> Game:
    try:
        return Game.load(path)
    except OSError as error:
        raise _failure("read", path, error) from error


def save(game: Game, path: Path) -> None:
    try:
        game.save(path)
    except OSError as error:
        raise _failure("save to", path, error) from error


def _failure(verb: str, path: Path, error: OSError) -> click.ClickException:
    return click.ClickException(f"cannot {verb} {click.format_filename(path)}: {error.strerror}")
