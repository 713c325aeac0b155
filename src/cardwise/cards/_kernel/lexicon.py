# cython: auto_pickle=False
"""A dialect's words as flat tables: a trie that the tokenizer walks a character at a time."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from cardwise.cards._kernel.spellings import DIALECTS, RANK, Dialect, Token

_FULL_WIDTH = ord("Ａ") - ord("A")
built: dict[str, Lexicon] = {}


class Lexicon:
    """The tables for one dialect.

    ``columns`` maps a character to its column, and ``steps[state << 8 | column]`` is the next
    state, or 0. ``tokens`` and ``lone_tokens`` give ``kind << 8 | value`` for a state that ends
    a word. ``short_tokens[column << 8 | next column]`` spares the walk for a word of one
    character, and is 0 if a longer one may start there. ``glued`` marks the columns of digits
    and rank letters. ``numbers`` holds one more than each integer's rank position.
    """

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        spellings = [word.lower() for word in [*dialect.words, *dialect.alone]]
        alphabet = {char: column for column, char in enumerate(sorted(set("".join(spellings))), 1)}
        prefixes = sorted({word[:end] for word in spellings for end in range(len(word) + 1)})
        states = {prefix: state for state, prefix in enumerate(prefixes)}
        self.problems: list[str] = []
        self.columns = _columns(alphabet)
        self.steps = _steps(states, alphabet)
        self.tokens = _tokens(dialect.words, states, self.problems)
        self.lone_tokens = _tokens(dialect.alone, states, self.problems)
        self.short_tokens = _short_tokens(dialect, alphabet, self.tokens, states)
        self.glued = _glued(dialect, alphabet)
        self.numbers = bytes([dialect.numbers.get(number, -1) + 1 for number in range(32)])


def lexicon(name: str) -> Lexicon:
    """The tables of a named dialect, built on first use."""
    if name not in built:
        built[name] = Lexicon(DIALECTS[name]())
    return built[name]


def _columns(alphabet: dict[str, int]) -> bytes:
    columns = bytearray(0x10000)
    for char, column in alphabet.items():
        columns[ord(char)] = column
        if "!" <= char <= "~":
            for point in (ord(char), ord(char.upper())):
                columns[point] = columns[point + _FULL_WIDTH] = column
    return bytes(columns)


def _steps(states: dict[str, int], alphabet: dict[str, int]) -> array[int]:
    steps = array("H", [0]) * (len(states) << 8)
    for prefix, state in states.items():
        if prefix:
            last = len(prefix) - 1
            steps[states[prefix[:last]] << 8 | alphabet[prefix[last]]] = state
    return steps


def _tokens(words: dict[str, Token], states: dict[str, int], problems: list[str]) -> array[int]:
    tokens = array("H", [0]) * len(states)
    for word, (kind, value) in words.items():
        if isinstance(value, str):
            problems.append(value)
            value = len(problems) - 1
        tokens[states[word.lower()]] = kind << 8 | value
    return tokens


def _short_tokens(
    dialect: Dialect, alphabet: dict[str, int], tokens: Sequence[int], states: dict[str, int]
) -> array[int]:
    short = array("H", [0]) * 256
    for char in alphabet:
        settled = char in states and char not in dialect.alone
        short += array("H", [tokens[states[char]] if settled else 0]) * 256
    for prefix in states:
        if len(prefix) == 2:
            short[alphabet[prefix[0]] << 8 | alphabet[prefix[1]]] = 0
    return short


def _glued(dialect: Dialect, alphabet: dict[str, int]) -> bytes:
    glued = bytearray(256)
    for word, (kind, _) in dialect.words.items():
        if len(word) == 1 and word.isascii() and (kind == RANK or word.isdigit()):
            glued[alphabet[word.lower()]] = 1
    return bytes(glued)
