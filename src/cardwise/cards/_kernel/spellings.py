"""What each piece of card text means, in each dialect. The tokenizer is driven by these tables."""

from typing import NamedTuple

# The kinds of token. A token is a kind and a value: a position, a count or a problem's text.
UNKNOWN, SPACE, RANK, SUIT, COUNT, BOMB, BOTH_JOKERS, JOKER_WORD, HYPHEN, PROBLEM = range(10)
Token = tuple[int, int | str]

LETTERS = "3456789TJQKA2BR"
TEN, ACE, TWO, SMALL_JOKER, BIG_JOKER = map(LETTERS.index, "TA2BR")

WHICH_JOKER = "which joker? Write B or 小王 for the small one, R or 大王 for the big one"
_ONE = "1 is an ace to some and a ten to others; write A or 10"
_HIGH = "tools number 2s and jokers differently; write 2, B or R, or use the DOUZERO notation"
_DOUZERO_JOKERS = "20 and 30 standing alone are DouZero's jokers, and " + _HIGH
_X = (
    "X is the small joker in some tools and the big one in others, and is no suit; "
    "write B (small) or R (big), or use the DOUZERO notation"
)
_JOKER_OR_JACK = (
    "BJ or RJ standing alone is a joker in some tools; "
    "write B or R for a joker, and put a space before a jack"
)
_FACE = "a face is a whole number from 1 to 13, set apart from the next"


class Dialect(NamedTuple):
    """One way to read cards. Letters match in either case, and in full width."""

    words: dict[str, Token]
    alone: dict[str, Token]  # only where no digit or rank letter touches them
    numbers: dict[int, int]  # the rank position of each integer
    number_help: str


def _each(spellings: str, kind: int, value: int | str = 0) -> dict[str, Token]:
    return dict.fromkeys(spellings.split("|"), (kind, value))


def _counts() -> dict[str, Token]:
    words = _each("单|單|单张|單張", COUNT, 1) | _each("对|對|一对|一對|对子|對子", COUNT, 2)
    numerals = ["1一", "2二两兩", "3三", "4四", "5五", "6六", "7七", "8八", "9九"]
    for count, spellings in enumerate(numerals, 1):
        words |= {numeral + unit: (COUNT, count) for numeral in spellings for unit in "个個张張"}
    return words


def _common() -> dict[str, Token]:
    """The words of every dialect, which leaves out digits and the letters in dispute."""
    blanks = " \t\n\r\v\f\x85\xa0\u2002\u2003\u2009\u200b\u2028\u2029\u202f\u3000\ufeff\ufe0e\ufe0f"
    return {
        **dict.fromkeys(blanks + ",;|/+_'\"()[]{}、。‘’“”【】带帶", (SPACE, 0)),
        **{letter: (RANK, LETTERS.index(letter)) for letter in "TJQKA"},
        **_each("☽|☾|小王|小鬼|small joker|little joker|black joker", RANK, SMALL_JOKER),
        **_each("☀|☼|大王|大鬼|big joker|red joker", RANK, BIG_JOKER),
        **_each("王炸|双王|雙王|大小王|火箭|对王|對王|一对王|一對王", BOTH_JOKERS),
        **_each("joker", JOKER_WORD),
        **_each("王|鬼", PROBLEM, WHICH_JOKER),
        **_each("炸|炸弹|炸彈", BOMB),
        **_counts(),
    }


def _suits() -> dict[str, Token]:
    return {
        **_each("h|♥|♡|❤|红桃|紅桃|红心|紅心", SUIT, 0),
        **_each("s|♠|♤|黑桃", SUIT, 1),
        **_each("d|♦|♢|方块|方塊|方片", SUIT, 2),
        **_each("c|♣|♧|梅花|草花", SUIT, 3),
        **_each("?", SUIT, 4),
    }


def _numbers(low: int, high: int) -> dict[int, int]:
    """The usual numbering: 11 to 13 are J, Q and K, and the ace is 1 or 14."""
    return {number: (number - 3) % 13 for number in range(low, high + 1)}


def _spelled(numbers: dict[int, int]) -> dict[str, Token]:
    return {str(number): (RANK, rank) for number, rank in numbers.items()}


def standard() -> Dialect:
    """Everything that has one meaning; the rest is refused with its cause."""
    words = {
        **_common(),
        **_suits(),
        **_spelled(_numbers(2, 10)),
        **_each("0", RANK, TEN),
        **_each("B", RANK, SMALL_JOKER),
        **_each("R", RANK, BIG_JOKER),
        **_each("-|–|—", HYPHEN),
        **_each("1", PROBLEM, _ONE),
        **_each("X", PROBLEM, _X),
    }
    alone = {
        **_spelled(_numbers(11, 14)),
        **_each("1", PROBLEM, _ONE),
        **_each("15|16|17", PROBLEM, _HIGH),
        **_each("20|30", PROBLEM, _DOUZERO_JOKERS),
        **_each("BJ|RJ", PROBLEM, _JOKER_OR_JACK),
    }
    return Dialect(words, alone, _numbers(2, 14), "a card's number is 2 to 14")


def faces() -> Dialect:
    """Each number is one face, from 1 (the ace) to 13."""
    words = standard().words | _each("0|1|2|3|4|5|6|7|8|9|10|-|–|—|.", PROBLEM, _FACE)
    return Dialect(words, _spelled(_numbers(1, 13)), _numbers(1, 13), _FACE)


def rlcard() -> Dialect:
    """RLCard names its joker cards BJ and RJ, and writes them B and R in a hand."""
    base = standard()
    jokers = _each("BJ", RANK, SMALL_JOKER) | _each("RJ", RANK, BIG_JOKER)
    return base._replace(alone=base.alone | jokers)


def douzero() -> Dialect:
    """X and D are the jokers, so there are no suits; 17, 20 and 30 are the 2 and the jokers."""
    high = {17: TWO, 20: SMALL_JOKER, 30: BIG_JOKER}
    number_help = "DouZero's numbers are 3 to 14, 17, 20 and 30"
    words = {
        **_common(),
        **_spelled(_numbers(2, 10)),
        **_each("X", RANK, SMALL_JOKER),
        **_each("D", RANK, BIG_JOKER),
        **_each("0|1", PROBLEM, number_help),
    }
    return Dialect(words, _spelled(_numbers(11, 14) | high), _numbers(3, 14) | high, number_help)


DIALECTS = {"standard": standard, "faces": faces, "rlcard": rlcard, "douzero": douzero}
