"""Everything that cardwise raises on purpose."""

import enum

__all__ = [
    "CardwiseError",
    "IllegalMoveError",
    "InvalidHandError",
    "ParseError",
    "Reason",
    "SettingError",
    "SolveTimeoutError",
]


class CardwiseError(Exception):
    """The base of every cardwise error."""


class ParseError(CardwiseError, ValueError):
    """Text that cannot be read, or that could mean two things."""


class InvalidHandError(CardwiseError, ValueError):
    """Cards that cannot exist together, or too many or too few for the game."""


class SettingError(CardwiseError, ValueError):
    """An argument other than cards is missing, out of range or at odds with another."""


class Reason(enum.Enum):
    """Why a move is illegal."""

    OUT_OF_TURN = "out of turn"
    NOT_HELD = "cards not held"
    NOT_A_PLAY = "no valid play"
    AMBIGUOUS = "several readings"
    TOO_LOW = "too low"
    WRONG_KIND = "wrong kind"
    PASS_ON_LEAD = "pass on the lead"
    GAME_OVER = "game over"


class IllegalMoveError(CardwiseError, ValueError):
    """A move that the rules forbid."""

    reason: Reason
    """Which rule the move breaks."""

    def __init__(self, message: str, reason: Reason) -> None:
        super().__init__(message)
        self.reason = reason

    def __reduce__(self) -> tuple[type["IllegalMoveError"], tuple[str, Reason]]:
        return type(self), (str(self), self.reason)


class SolveTimeoutError(CardwiseError, TimeoutError):
    """The solver ran out of time or nodes before it had a proof."""
