"""The JSON form of a game. `Game` replays what is read here."""

import json
import os
import tempfile
from pathlib import Path
from types import NoneType
from typing import Any, NamedTuple

from cardwise.cards import Card
from cardwise.doudizhu.game.deal import Deal, given_deal, set_table
from cardwise.doudizhu.game.step import Step
from cardwise.doudizhu.rules import Rules, rules_data
from cardwise.errors import CardwiseError, ParseError, SettingError

FORMAT = "cardwise-doudizhu"
VERSION = 1
LONGEST_RECORD = 1_000_000  # characters; a game takes about 3,000

_TYPE_NAMES = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    NoneType: "null",
}


class Record(NamedTuple):
    deal: Deal
    moves: list[tuple[int, str]]
    scores: list[object] | None


def steps_data(steps: tuple[Step, ...]) -> list[dict[str, object]]:
    return [{"seat": step.seat, "action": str(step)} for step in steps]


def encode(deal: Deal, steps: tuple[Step, ...], scores: tuple[int, ...] | None) -> str:
    """A line for each key and each move, so that a record is easy to read and to compare."""
    table = deal.table
    head = {
        "format": FORMAT,
        "version": VERSION,
        "rules": rules_data(table.rules),
        "bidding": table.bidding,
        "first": table.first,
        "landlord": table.landlord,
        "seed": None if table.seed is None else str(table.seed),  # JavaScript would round a number
        "redeals": deal.redeals,
        "hands": deal.hands,
        "kitty": deal.kitty,
        "face_up": deal.face_up,
        "scores": scores,
    }
    dump = json.JSONEncoder(default=str).encode
    lines = [f' "{key}": {dump(value)},' for key, value in head.items()]
    moves = ",\n".join([f"  {json.dumps(move)}" for move in steps_data(steps)])
    return "\n".join(["{", *lines, ' "moves": [', moves, " ]", "}", ""])


def decode(text: str) -> Record:
    data = _parse(text)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ParseError(f'this is no game record: it lacks "format": "{FORMAT}"')
    version = _field(data, "version", int)
    if version != VERSION:
        raise ParseError(f"the record is version {version}, but this cardwise reads {VERSION}")
    moves = [_move(move, number) for number, move in enumerate(_field(data, "moves", list), 1)]
    try:
        deal = _deal(data)
    except CardwiseError as error:
        raise type(error)(f"the record's deal is damaged: {error}") from None
    return Record(deal, moves, _field(data, "scores", list, NoneType))


def read(path: str | os.PathLike[str]) -> str:
    try:
        with open(path, encoding="utf-8-sig") as file:
            return file.read(LONGEST_RECORD + 1)
    except UnicodeDecodeError:
        raise ParseError("this is no game record: it is not UTF-8 text") from None


def write(path: str | os.PathLike[str], text: str) -> None:
    """Replace the file in one step, so that a crash leaves the old record or the new one."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise SettingError(f"cannot save to {path}: it is not an ordinary file")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".cardwise-") as folder:
        draft = Path(folder, target.name)
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)


def _parse(text: str) -> object:
    if not isinstance(text, str):
        raise ParseError(f"a record is JSON text, not {type(text).__name__}")
    if len(text) > LONGEST_RECORD:
        raise ParseError(f"a record is at most {LONGEST_RECORD:,} characters long")
    try:
        return json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        begun = text.count('"seat"', 0, error.pos)
        where = f"line {error.lineno}" + (f", at or just after move {begun}" if begun else "")
        raise ParseError(f"the record is not valid JSON ({where}): {error.msg}") from None
    except (ValueError, RecursionError):
        raise ParseError("the record has a number too long or lists too deep to read") from None


def _field(data: dict[str, object], key: str, *types: type) -> Any:
    """The value under a key; one that may be null may also be left out."""
    value = data.get(key)
    if type(value) not in types:
        raise ParseError(f'"{key}" must be {" or ".join(_TYPE_NAMES[each] for each in types)}')
    return value


def _move(move: object, number: int) -> tuple[int, str]:
    try:
        if not isinstance(move, dict):
            raise ParseError('expected an object with "seat" and "action"')
        return _field(move, "seat", int), _field(move, "action", str)
    except ParseError as error:
        raise ParseError(f"move {number} of the record: {error}") from None


def _deal(data: dict[str, object]) -> Deal:
    rules, seed = _field(data, "rules", dict), _field(data, "seed", str, NoneType)
    if seed is not None and not (seed.isdecimal() and len(seed) < 100):
        raise ParseError('"seed" must be a whole number in quotes, or null')
    table = set_table(
        Rules(_field(rules, "kickers", str), _field(rules, "off", list)),
        _field(data, "bidding", str),
        _field(data, "first", int, NoneType),
        _field(data, "landlord", int, NoneType),
        None if seed is None else int(seed),
    )
    deal = given_deal(table, _field(data, "hands", list), _field(data, "kitty", str))
    shown, redeals = _field(data, "face_up", str, NoneType), _field(data, "redeals", int)
    if not 0 <= redeals < 2**53:
        raise ParseError('"redeals" must be from 0 to 2**53 - 1')
    if shown is None:
        return deal._replace(redeals=redeals)
    face_up = Card.parse(shown)
    holders = [seat for seat, hand in enumerate(deal.hands) if face_up in hand]
    if len(holders) != 1 or (table.first, table.landlord) != (None, None):
        raise ParseError('"face_up" must be in exactly one hand, with "first" and "landlord" null')
    return deal._replace(face_up=face_up, redeals=redeals, first=holders[0])
