"""``cardwise play``."""

import os
import shlex
from collections.abc import Callable
from pathlib import Path

import click
from click.core import ParameterSource

from cardwise.cli import _table as table
from cardwise.cli._input import prepare_prompt
from cardwise.cli._records import load, save
from cardwise.cli._solving import rules_options
from cardwise.doudizhu import PASS, Rules
from cardwise.doudizhu.game import (
    ActionLike,
    Bidding,
    Game,
    HeuristicBot,
    Player,
    RandomBot,
    SolverBot,
)
from cardwise.doudizhu.moves import plain_word
from cardwise.errors import CardwiseError

_BOTS: dict[str, Callable[[int | None], Player]] = {
    "random": RandomBot,
    "heuristic": lambda _: HeuristicBot(),
    "solver": SolverBot,
}
_HELP = """\
Type a bid or some cards, such as 333 4 or 10 J Q K A. B is the small joker and R the big one.
  pass, p      let the play go; Enter will do when there is no other move
  hint, h      suggest a move
  count        show the cards that you have not seen
  undo, u      take back your last move
  save [FILE]  save now and after every move
  quit         leave the game"""
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("play")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same deal.")
@click.option(
    "--bidding",
    type=click.Choice([style.value for style in Bidding], case_sensitive=False),
    default=Bidding.CALL_AND_ROB.value,
    show_default=True,
    help="How the landlord is chosen.",
)
@rules_options
@click.option(
    "--bots",
    type=click.Choice(list(_BOTS), case_sensitive=False),
    default="solver",
    show_default=True,
    help="Who plays the other two seats.",
)
@click.option("--save", "path", type=_FILE, help="Save to this new file after every move.")
@click.option("--resume", type=_FILE, help="Go on with a saved game, and keep saving it.")
def command(
    seed: int | None,
    bidding: str,
    preset: str,
    without: tuple[str, ...],
    bots: str,
    path: Path | None,
    resume: Path | None,
) -> None:
    """Play Dou Dizhu in seat 0, against two bots.

    At the prompt, type a bid, some cards, pass, hint, count, undo, save, quit or help.
    """
    if resume is None:
        game = Game.deal(seed, rules=Rules(preset, without), bidding=bidding)
    else:
        source = click.get_current_context().get_parameter_source
        if ParameterSource.COMMANDLINE in map(source, ["seed", "bidding", "preset", "without"]):
            raise click.UsageError("a resumed game keeps its own seed, bidding and rules")
        game = load(resume)
    prepare_prompt()
    sitting = Sitting(game, _BOTS[bots](seed), resume)
    if path is not None:
        sitting.save_as(path)
    sitting.run()


class Sitting:
    """The person in seat 0, the game, and the file that it is kept in."""

    def __init__(self, game: Game, bot: Player, path: Path | None) -> None:
        self.game, self.bot, self.path = game, bot, path
        self.warned = self.leaving = False

    def run(self) -> None:
        click.echo(f"Dou Dizhu, with {self.game.rules} rules. Type help for the commands.")
        self.recap()
        while not (self.game.is_over or self.leaving):
            if self.game.turn:
                self.advance(self.bot.act(self.game.view(self.game.turn)))
            else:
                self.take_turn()
        if self.game.is_over:
            click.echo(table.result(self.game))
        if self.path is not None:
            verb = "review" if self.game.is_over else "play --resume"
            click.echo(
                f"Saved. Next: cardwise {verb} {shlex.quote(click.format_filename(self.path))}"
            )

    def recap(self) -> None:
        """Tell the deal so far, which for a new game is only how it starts."""
        games = [self.game]
        while (previous := games[-1].previous) is not None:
            games.append(previous)
        for game in reversed(games):
            _narrate(game)

    def advance(self, action: ActionLike) -> None:
        before, self.game = self.game, self.game.after(action)
        if self.game.redeals > before.redeals:
            click.echo(f"{table.name(before.turn, before.view(0))}: decline")
            click.echo("All declined, so the cards are dealt again.")
        _narrate(self.game)
        self.keep()

    def keep(self) -> None:
        """If the file cannot be written the game goes on, and can be saved elsewhere."""
        try:
            if self.path is not None:
                save(self.game, self.path)
        except (CardwiseError, click.ClickException) as error:
            self.path = None
            click.secho(f"{error}. The game is no longer being saved.", fg="yellow")

    def take_turn(self) -> None:
        click.echo(table.situation(self.game.view(0)))
        shown = self.game
        while self.game is shown and not self.leaving:
            try:
                self.obey(input("> ").strip())
            except EOFError:
                click.echo()
                self.leaving = True
            except (CardwiseError, click.ClickException) as error:
                click.secho(f"No: {error}", fg="yellow")

    def obey(self, line: str) -> None:
        first, *rest = line.split(maxsplit=1) or [""]
        view = self.game.view(0)
        match plain_word(first), rest:
            case "help" | "?" | "帮助", []:
                click.echo(_HELP)
            case "hint" | "h" | "提示", []:
                click.echo(f"Hint: {table.action(SolverBot(seed=0).act(view))}")
            case "count" | "记牌器", []:
                click.echo(table.counter(view))
            case "undo" | "u" | "悔棋", []:
                self.undo()
            case "save", _:
                self.save_as(_typed_path(rest[0]) if rest else self.path)
                click.echo(f"Saved to {click.format_filename(str(self.path))}.")
            case "quit" | "exit" | "退出", []:
                self.quit()
            case "p", []:
                self.advance(PASS)
            case "", _ if view.legal_actions == (PASS,):
                self.advance(PASS)
            case "", _:
                click.echo("Type your move, or help.")
            case _:
                self.advance(line)

    def undo(self) -> None:
        game = self.game.previous
        while game is not None and game.turn:
            game = game.previous
        if game is None:
            raise click.ClickException("you have not moved in this deal")
        self.game = game
        self.keep()

    def save_as(self, path: Path | None) -> None:
        if path is None:
            raise click.ClickException("name a file, as in: save game.json")
        target = os.path.realpath(path)
        if os.path.exists(target) and target != (self.path and os.path.realpath(self.path)):
            raise click.ClickException(f"{click.format_filename(path)} exists: name a new file")
        save(self.game, path)
        self.path = path

    def quit(self) -> None:
        self.leaving = self.warned or self.path is not None
        self.warned = True
        if not self.leaving:
            click.echo("The game is not saved. Type save FILE, or quit again to leave it.")


def _typed_path(text: str) -> Path:
    if not text.isprintable():
        raise click.ClickException("a file's name cannot have control characters")
    return Path(os.path.expanduser(text.strip("'\"")))


def _narrate(game: Game) -> None:
    """Tell how this state came about."""
    view, before = game.view(0), game.previous
    if before is not None:
        taken = view.history[-1]
        click.echo(table.step(taken, before.view(0), view.hand_sizes[taken.seat]))
    elif view.landlord is None:
        click.echo(table.deal(view))
    if view.landlord is not None and (before is None or before.landlord is None):
        click.echo(table.kitty(view))
