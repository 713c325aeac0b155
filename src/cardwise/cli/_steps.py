"""``cardwise solve --interactive`` and ``--play``: a game at the prompt, move by move."""

from collections.abc import Callable
from functools import partial

import attrs

from cardwise.cli._output import can_show
from cardwise.cli._prompts import command_in, read
from cardwise.cli._report import legend, optimal_move, winning_moves
from cardwise.cli._solving import Spinner
from cardwise.doudizhu import Move, Solution
from cardwise.doudizhu.play import spell
from cardwise.doudizhu.position import move_into, side
from cardwise.doudizhu.searcher import Limits
from cardwise.doudizhu.solver import solution_for
from cardwise.doudizhu.wording import describe, listed, seat_name, verdict
from cardwise.errors import CardwiseError, SolveTimeoutError

THINKING_NODES = 3_000_000  # what the opponent may spend on finding its very best move


def _help() -> str:
    chinese = " (过, 不要)" * can_show("过不要")
    return f"Type the cards played, or pass{chinese}. Also: undo, hint, moves, help, quit."


class Steps:
    """The user types every move, and is shown what wins."""

    def __init__(self, solution: Solution, spinner: Spinner, shortest: bool) -> None:
        self.history, self.spinner, self.shortest = [solution], spinner, shortest

    @property
    def now(self) -> Solution:
        return self.history[-1]

    def run(self) -> None:
        self.say(_help(), *legend(self.now.position))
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
        match command_in(text):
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
                self.say(_help())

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
