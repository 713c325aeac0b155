"""``cardwise solve --interactive`` and ``--play``: a game at the prompt, move by move."""

import io
import sys
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import TypeVar

import attrs
import click

from cardwise import doudizhu
from cardwise.cards import Hand, check_one_deck
from cardwise.cli._report import legend, optimal_move, winning_moves
from cardwise.cli._solving import Spinner
from cardwise.doudizhu import Move, Position, Rules, Solution
from cardwise.doudizhu.play import spell
from cardwise.doudizhu.position import MOST_CARDS, move_into, side
from cardwise.doudizhu.searcher import Limits
from cardwise.doudizhu.solver import solution_for
from cardwise.doudizhu.wording import describe, listed, seat_name, verdict
from cardwise.errors import CardwiseError, InvalidHandError, ParseError, SolveTimeoutError

Answer = TypeVar("Answer")
THINKING_NODES = 3_000_000  # what the opponent may spend on finding its very best move
HELP = "Type the cards played, or pass (过, 不要). Also: undo, hint, moves, help, quit."
COMMANDS = {
    "undo": ("u", "悔棋", "撤销"),
    "hint": ("h", "提示"),
    "moves": ("m",),
    "help": ("?",),
    "quit": ("exit", "退出"),  # not "q", which is a queen
}


class Quit(Exception):
    """The user asked to stop, or the input ended."""


def prepare_input() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # a stray byte is one more typing slip
    if sys.stdin.isatty():
        with suppress(ImportError):
            import_module("readline")  # gives input() arrow keys, and backspace over Chinese


def read(prompt: str) -> str:
    try:
        text = unicodedata.normalize("NFKC", input(prompt)).strip("\ufeff \t\r")
    except EOFError:
        click.echo()
        raise Quit from None
    if _command(text) == "quit":
        raise Quit
    return text


def _command(text: str) -> str | None:
    return next((name for name, other in COMMANDS.items() if text.lower() in (name, *other)), None)


def ask(prompt: str, understand: Callable[[str], Answer]) -> Answer:
    while True:
        try:
            return understand(read(prompt))
        except CardwiseError as error:
            click.echo(f"Try again: {error}.")


def ask_position(
    given: Sequence[str],
    turn: int,
    landlord: int | None,
    beat: str | None,
    passes: int | None,
    rules: Rules,
) -> Position:
    """Ask for what the command line left out."""
    hands = [doudizhu.parse(hand) for hand in given]
    check_one_deck(*hands)
    three = 2 in (turn, landlord) or passes == 1
    while len(hands) < 2 + three:
        hands.append(ask(f"Hand of seat {len(hands)}: ", lambda text: _hand(text, hands)))
    if len(given) < 2 == len(hands):
        prompt = "Hand of seat 2 (just Enter if there are two): "
        hands += ask(prompt, lambda text: [_hand(text, hands)] if text else [])
    if len(hands) == 3 and landlord is None:
        landlord = ask("Which seat is the landlord (0, 1 or 2)? ", lambda text: _digit(text, 3))
    if len(hands) == 3 and beat is not None and passes is None:
        passes = ask(f"How many have passed on {beat} (0 or 1)? ", lambda text: _digit(text, 2))
    return Position(hands, turn, landlord, beat, passes, rules)


def _hand(text: str, others: list[Hand]) -> Hand:
    hand = doudizhu.parse(text)
    if not 1 <= len(hand) <= MOST_CARDS:
        raise InvalidHandError(f"a hand has 1 to {MOST_CARDS} cards, not {len(hand)}")
    check_one_deck(hand, *others)
    return hand


def _digit(text: str, stop: int) -> int:
    if text not in map(str, range(stop)):
        raise ParseError(f"type a number from 0 to {stop - 1}")
    return int(text)


class Steps:
    """The user types every move, and is shown what wins."""

    def __init__(self, solution: Solution, spinner: Spinner, shortest: bool) -> None:
        self.history, self.spinner, self.shortest = [solution], spinner, shortest

    @property
    def now(self) -> Solution:
        return self.history[-1]

    def run(self) -> None:
        self.say(HELP, *legend(self.now.position))
        self.attempt(self.show)
        while True:
            position = self.now.position
            text = read("undo or quit> " if position.is_over else f"seat {position.turn}> ")
            if position.is_over and not text:
                return
            if text:
                self.attempt(partial(self.obey, text))

    def attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except SolveTimeoutError as error:
            self.say(f"Out of time: {error}.")
        except CardwiseError as error:
            self.say(f"Try again: {error}.")

    def obey(self, text: str) -> None:
        match _command(text):
            case None:
                self.move(text)
                self.show()
            case "undo" if len(self.history) == 1:
                self.say("There is nothing to undo.")
            case "undo":
                self.history.pop()
                self.show()
            case "hint" if not self.now.position.is_over:
                self.advise()
            case "moves" if not self.now.position.is_over:
                self.say(f"Legal moves: {listed(*self.now.position.legal_moves)}")
            case _:
                self.say(HELP)

    def move(self, text: str) -> None:
        before = self.now
        self.history.append(before.after(text))
        if self.now.wins != before.wins:
            self.say(
                f"{move_into(self.now.position)} throws the win away: {before.best_move} wins."
            )

    def show(self) -> None:
        self.show_position()
        if not self.now.position.is_over:
            self.advise()

    def show_position(self) -> None:
        position = self.now.position
        self.say("")
        for seat, hand in enumerate(position.hands):
            self.say(f"  {seat_name(position, seat)}: {spell(hand.counts) or '-'}")
        if position.is_over:
            self.say(f"Game over: {verdict(position.winners)}.")
        elif position.to_beat is not None:
            self.say(f"  to beat: {position.to_beat}")

    def advise(self) -> None:
        now, who = self.now, f"Seat {self.now.position.turn}"
        if now.mover_wins:
            try:
                self.say(f"{who} wins. {winning_moves(now)}")
            except SolveTimeoutError:
                self.say(f"{who} wins by {now.best_move}. There was no time to try every move.")
        else:
            best_try = "" if self.shortest else f" Best try: {now.best_move}"
            self.say(f"{who} loses against best play.{best_try}")
        if self.shortest:
            self.say(optimal_move(now))

    def say(self, *lines: str) -> None:
        self.spinner.echo("\n".join(lines))


class Match(Steps):
    """The user plays one side, and the solver the other. History has only the user's turns."""

    def __init__(
        self, solution: Solution, spinner: Spinner, shortest: bool, seat: int, limits: Limits
    ) -> None:
        super().__init__(solution, spinner, shortest)
        self.seat, self.thinking = seat, attrs.evolve(limits, max_nodes=THINKING_NODES)
        self.slips: list[str | None] = [None]  # for each entry of the history, how the win went

    def run(self) -> None:
        position = self.now.position
        mine = side(position, self.seat == position.landlord)
        outlook = "You can win." if self.is_winning(self.now) else "You lose against best play."
        self.say(f"You play {' and '.join(seat_name(position, s) for s in mine)}. {outlook}")
        self.history[0] = self.answered(self.now)
        super().run()

    def is_winning(self, solution: Solution) -> bool:
        return self.seat in solution.winners

    def move(self, text: str) -> None:
        before, slip = self.now, self.slips[len(self.history) - 1]
        after = before.after(text)
        if after.wins != before.wins:
            move, number = move_into(after.position), len(self.history)
            slip = f"Your move {number}, {move}, threw the win away."
            self.say(f"{slip} Type undo to try again, or play on.")
            slip += f" {winning_moves(before)}"
        self.history.append(self.answered(after))
        self.slips[len(self.history) - 1 :] = [slip]

    def answered(self, solution: Solution) -> Solution:
        while not solution.position.same_side(solution.position.turn, self.seat):
            if (move := self.choose(solution)) is None:
                break
            self.say(f"Solver: {describe(solution.position.turn, move)}.")
            solution = solution.after(move)
        return solution

    def choose(self, solution: Solution) -> Move | None:
        if self.shortest:
            return solution.optimal_move
        try:
            return solution_for(solution.position, self.thinking).optimal_move
        except SolveTimeoutError:
            return solution.best_move

    def show(self) -> None:
        self.show_position()
        if self.now.position.is_over:
            slip = self.slips[len(self.history) - 1]
            self.say("You win!" if self.is_winning(self.now) else f"You lose. {slip or ''}".strip())
