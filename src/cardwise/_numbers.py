"""Checks on the counts and seeds that callers give, which may be NumPy's integers."""

from __future__ import annotations

import operator
from typing import TYPE_CHECKING

from cardwise.errors import SettingError

if TYPE_CHECKING:
    import random


def whole_number(name: str, value: object, least: int = 0, most: int | None = None) -> int:
    number = operator.index(value) if hasattr(value, "__index__") else least - 1
    if most is not None and not least <= number <= most:
        raise SettingError(f"{name} must be a whole number from {least} to {most:,}")
    if number < least:
        raise SettingError(f"{name} must be a whole number, {least} or more, not {value!r}")
    return number


def seeded(seed: object) -> random.Random:
    """Random itself refuses NumPy's integers, and takes -7 for 7."""
    from random import Random  # slow to import, and many programs never need it

    return Random(None if seed is None else whole_number("seed", seed))
