"""The phrases that reviews, trees, notebooks and commands share."""

from cardwise.doudizhu.play import PASS, Move
from cardwise.doudizhu.position import Position


def seat_name(position: Position, seat: int, form: str = " ({})") -> str:
    """The seat, and with three hands its role."""
    role = "landlord" if seat == position.landlord else "peasant"
    return f"seat {seat}" + form.format(role) * (len(position.hands) == 3)


def describe(seat: int, *moves: Move) -> str:
    """A pass, or one or more plays."""
    return f"seat {seat} passes" if moves[0] is PASS else f"seat {seat} plays {listed(*moves)}"


def listed(*moves: Move) -> str:
    return ", ".join(map(str, moves))


def verdict(winners: tuple[int, ...]) -> str:
    seats = " and ".join(map(str, winners))
    return f"seat {seats} wins" if len(winners) == 1 else f"seats {seats} win"
