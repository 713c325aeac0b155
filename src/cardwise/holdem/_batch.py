"""Many hands at once, as NumPy arrays."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NoReturn

from cardwise.cards import CardsLike, Hand
from cardwise.errors import CardwiseError, InvalidHandError
from cardwise.holdem._cards import check_list, parse
from cardwise.holdem._classify import index_rows
from cardwise.holdem._kernel.evaluator import rate_bytes, rate_words

if TYPE_CHECKING:
    import numpy as np
    import numpy.typing as npt

_SHAPE = "an array of hands has the shape (n, 5), (n, 6) or (n, 7)"


def strengths(hands: npt.ArrayLike) -> npt.NDArray[np.int16]:
    """The :attr:`Combo.strength` of each row of five, six or seven card indexes.

    An index is :attr:`cardwise.Card.index`, from 0 to 51. Contiguous arrays of ``uint8`` or
    ``int64`` are read in place, and other integers are copied first.

    Raises:
        InvalidHandError: For a wrong shape or type, an index out of range, or a repeat in a row.

    >>> rows = holdem.indexes(["As Ks Qs Js Ts", "7h 5d 4d 3c 2c"])
    >>> holdem.strengths(rows)
    array([7462,    1], dtype=int16)
    """
    _need_numpy()
    import numpy as np

    try:
        rows = np.asarray(hands)
    except ValueError as error:
        raise InvalidHandError(f"{_SHAPE}, but these rows differ in length") from error
    if rows.dtype.kind not in "iu":
        raise InvalidHandError(
            f"card indexes are integers, not {rows.dtype.name}; holdem.indexes reads cards"
        )
    if rows.ndim != 2 or not 5 <= rows.shape[1] <= 7:
        raise InvalidHandError(f"{_SHAPE}, not {rows.shape}")
    # Neither cast can bring a bad index into range.
    rate, dtype = (rate_bytes, np.uint8) if rows.itemsize == 1 else (rate_words, np.int64)
    cards = np.require(rows, dtype, ["C", "A"]).reshape(-1)
    result = np.empty(len(rows), np.int16)
    bad = rate(cards.data, rows.shape[1], result.data)
    if bad >= 0:
        _refuse(rows[bad].tolist(), bad)
    return result


def indexes(hands: Iterable[CardsLike]) -> npt.NDArray[np.uint8]:
    """A row of card indexes for each hand, in rising order. The hands must be of one size.

    >>> holdem.indexes(["3♥ 3♠", "2♣ A♠"])
    array([[ 0,  1],
           [45, 51]], dtype=uint8)
    """
    _need_numpy()
    import numpy as np

    check_list(hands)
    rows, count, width = index_rows(hands)
    return np.frombuffer(rows, np.uint8).reshape(count, width)


def _need_numpy() -> None:
    try:
        import numpy  # noqa: F401
    except ImportError as error:
        raise ImportError("arrays of hands need NumPy: pip install 'cardwise[numpy]'") from error


def _refuse(row: list[int], number: int) -> NoReturn:
    for index in row:
        if not 0 <= index < 52:
            raise InvalidHandError(f"row {number}: a card index is from 0 to 51, not {index}")
    try:
        parse([card for index in row for card in Hand.from_mask(1 << index)])
    except CardwiseError as error:
        raise InvalidHandError(f"row {number}, {row}: {error}") from None
    raise InvalidHandError(f"row {number} changed while it was being read")
