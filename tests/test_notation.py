from pathlib import Path

import pytest

from cardwise import Hand, ParseError

LINES = (Path(__file__).parent / "data/notation.tsv").read_text(encoding="utf-8").splitlines()
ROWS = [
    (text.replace(r"\t", "\t").replace(r"\r", "\r").replace(r"\n", "\n"), expected)
    for text, expected in (line.split("\t") for line in LINES[3:])
]


@pytest.mark.parametrize(("text", "expected"), ROWS)
def test_table(text, expected):
    if expected.startswith("error"):
        with pytest.raises(ParseError) as e:
            Hand(text)
        print(e.value)
    else:
        assert sorted(map(str, Hand(text))) == sorted(
            expected.split() if " " in expected else expected
        )
