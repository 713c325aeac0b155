"""The ``cardwise`` command. Each public module here defines one subcommand, ``command``."""

import importlib
import io
import pkgutil
import sys

import click

from cardwise.errors import CardwiseError


class _Commands(click.Group):
    """Loads only the subcommand that is run, and turns our errors into one line."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(__path__))
        return sorted(name for name in names if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except CardwiseError as error:
            raise click.ClickException(str(error)) from error
        except click.UsageError as error:
            raise click.UsageError(error.format_message()) from error  # without the usage lines


@click.group("cardwise", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardwise")
def main() -> None:
    """Classify, arrange, deal, play and solve card hands."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a narrow terminal must not crash us
