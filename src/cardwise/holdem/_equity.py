"""Each player's share of the pot over the deals still possible."""

import math
import os
from collections.abc import Iterable, Mapping

from cardwise._numbers import whole_number
from cardwise.cards import CardsLike, Hand, check_one_deck
from cardwise.errors import InvalidHandError, SettingError
from cardwise.holdem._cards import list_players, parse
from cardwise.holdem._kernel.exact import Enumeration
from cardwise.holdem._kernel.sampling import Sampler
from cardwise.holdem._ranges import Range, holes_of
from cardwise.holdem._results import Equity

_QUICK = 0.5e9  # nanoseconds, as estimated from the input, so that no clock sways the result
_SLOWEST = 3600e9  # this also keeps the number of deals within 63 bits
_MOST_SAMPLES = 10**10
_BATCH = 1 << 16  # deals between chances to handle Ctrl-C
_PATIENCE = 10**6  # deals that may all clash before we give up


def equity(
    players: Iterable[CardsLike | Range],
    board: CardsLike | None = None,
    dead: CardsLike | None = None,
    *,
    exact: bool | None = None,
    samples: int = 1_000_000,
    seed: int | None = None,
) -> Equity:
    """Each player's expected share of the pot, if all stay in to the river.

    Args:
        players: 2 to 9, each two cards or a range, such as ``"QQ+, AKs"`` or ``"random"``.
        board: Up to five cards that are on the table already.
        dead: Cards that are out of the deck.
        exact: True to count every deal, False to sample. By default it counts if that should take
            under about half a second.
        samples: How many deals to sample, if it samples.
        seed: The same seed gives the same samples. By default it picks one, and reports it.

    Raises:
        InvalidHandError: If the cards and ranges allow no deal.
        SettingError: If an exact count is asked for that would take over an hour or so.

    >>> holdem.equity(["As Ks", "Qd Qc"]).shares
    (0.46214457..., 0.53785542...)
    >>> result = holdem.equity(["As Ks", "random", "random"], seed=7)
    >>> result.exact, round(result.shares[0], 2), round(result.standard_errors[0], 4)
    (False, 0.51, 0.0005)
    """
    if exact not in (None, True, False):
        raise SettingError("exact must be True, False or None")
    samples = whole_number("samples", samples, 2, _MOST_SAMPLES)
    seed = None if seed is None else whole_number("seed", seed, 0, 2**64 - 1)
    table, out = parse("" if board is None else board), parse("" if dead is None else dead)
    ranges = _ranges(list_players(players, 2, 9), table, out)
    if exact or exact is None:
        enumeration = Enumeration(ranges, table.mask, out.mask, _poll)
        cost = enumeration.cost()
        if cost <= (_SLOWEST if exact else _QUICK):
            return _count(enumeration, len(ranges))
        if exact:
            raise SettingError("an exact count would take too long: sample, or narrow the ranges")
    if seed is None:
        seed = int.from_bytes(os.urandom(4))
    return _sample(Sampler(ranges, table.mask, out.mask, seed), len(ranges), samples, seed)


def _ranges(players: list[CardsLike | Range], board: Hand, dead: Hand) -> list[frozenset[int]]:
    """The hands that each player may hold, once the known cards are seen to fit one deck."""
    if len(board) > 5:
        raise InvalidHandError(f"a board has at most 5 cards, not {len(board)}")
    ranges = [holes_of(player) for player in players]
    known = [hole for holes in ranges if len(holes) == 1 for hole in holes]
    check_one_deck(board, dead, *map(Hand.from_mask, known))
    if len(dead) + 2 * len(ranges) + 5 > 52:
        raise InvalidHandError(
            f"{len(dead)} dead cards leave too few for {len(ranges)} players and a board"
        )
    taken = board.mask | dead.mask | sum(known)
    for player, holes in zip(players, ranges, strict=True):
        if len(holes) > 1 and all(hole & taken for hole in holes):
            raise InvalidHandError(f"the known cards leave no hand of {str(player)[:40]!r}")
    return ranges


def _poll() -> None:
    """Entering a Python function is what lets the interpreter raise KeyboardInterrupt."""


def _count(enumeration: Enumeration, players: int) -> Equity:
    counts = enumeration.run()
    if not counts:
        raise InvalidHandError("the ranges allow no deal: some card would be in two hands")
    shares, wins, ties = _chances(counts, players)
    return Equity(shares, wins, ties, True, sum(counts.values()), (0.0,) * players, None)


def _sample(sampler: Sampler, players: int, samples: int, seed: int) -> Equity:
    dealt = tries = 0
    while dealt < samples:
        if tries > _PATIENCE + 100 * dealt:
            raise InvalidHandError(
                "the ranges allow no deal, or too few to sample: "
                "nearly always some card would be in two hands"
            )
        batch = min(samples - dealt, _BATCH)
        dealt += sampler.run(batch)
        tries += batch
    weights, squares = sampler.totals()
    shares, wins, ties = _chances(weights, players)
    errors = tuple(  # of a weighted mean
        math.sqrt(sum(w * (_part(winners, seat) - share) ** 2 for winners, w in squares.items()))
        / sum(weights.values())
        for seat, share in enumerate(shares)
    )
    return Equity(shares, wins, ties, False, dealt, errors, seed)


def _part(winners: int, seat: int) -> float:
    return (winners >> seat & 1) / winners.bit_count()


def _chances(weights: Mapping[int, float], players: int) -> list[tuple[float, ...]]:
    """Shares, wins and ties, from the weight of the deals that each set of winners takes."""
    shares, wins, ties = [0.0] * players, [0.0] * players, [0.0] * players
    for winners, weight in weights.items():
        for seat in range(players):
            if part := _part(winners, seat):
                shares[seat] += part * weight
                (wins if part == 1 else ties)[seat] += weight
    total = sum(weights.values())
    return [tuple([weight / total for weight in row]) for row in (shares, wins, ties)]
