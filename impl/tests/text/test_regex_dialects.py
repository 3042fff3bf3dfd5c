"""What patterns mean.

Each row of `regex_answers.jsonl` is a pattern, a text, and that text with every match replaced by a
block: by 0.23.3, then by 1.0.0 as `oniguruma` and as `fancy_regex`. Null is a refusal. The last
item has the letter of each dialect in which puretok declines what the reference accepts.
"""

import json
import random
from pathlib import Path

import pytest
import tokenizers

from puretok.errors import PatternError
from puretok.text.regex import Dialect, compile_pattern

DIALECTS = {"o": Dialect.ONIGURUMA, "m": Dialect.ONIGURUMA_MODE, "f": Dialect.FANCY_REGEX}
ROWS = list(
    map(json.loads, Path(__file__).with_name("regex_answers.jsonl").read_bytes().splitlines())
)


def blocked(source, text, dialect=Dialect.ONIGURUMA):
    for start, end in reversed(compile_pattern(source, dialect).spans(text)):
        text = f"{text[:start]}█{text[end:]}"
    return text


def by_reference(source, text):
    try:
        pattern = tokenizers.Regex(source)
    except Exception:
        return None
    return tokenizers.normalizers.Replace(pattern, "█").normalize_str(text)


@pytest.mark.parametrize(("column", "letter"), list(enumerate(DIALECTS)))
def test_a_dialect_gives_the_recorded_answers(column, letter):
    wrong = []
    for source, text, *answers, declined in ROWS:
        try:
            answer = blocked(source, text, DIALECTS[letter])
        except PatternError as error:
            answer = "by name" if letter in declined and "not support" in str(error) else None
        if answer != ("by name" if letter in declined else answers[column]):
            wrong.append((source, text, answer, answers[column]))
    assert wrong == []


def test_the_record_is_the_installed_references():
    assert [by_reference(*row[:2]) for row in ROWS] == [row[2] for row in ROWS]


ATOMS = [
    r"a",
    r"a",
    r"b",
    r"s",
    r"ß",
    r".",
    r"\s",
    r"\w",
    r"\W",
    r"\p{Lu}",
    r"[ab]",
    r"[^a]",
    r"[a-c&&[^b]]",
    r"[[:alpha:]\d]",
    r"\n",
    r"\R",
    r"\X",
]
TESTS = [
    r"^",
    r"$",
    r"\b",
    r"\B",
    r"\A",
    r"\z",
    r"\Z",
    r"\G",
    r"(?=a)",
    r"(?!b)",
    r"(?<=a)",
    r"(?<!a|bb)",
    r"(?<=a+)",
    r"(?i)",
]
QUANTIFIERS = [
    "",
    "",
    "",
    *["*", "+", "?", "*?", "+?", "??", "*+", "++", "{2}", "{,2}", "{1,2}?", "{2}?", "{1,2}+"],
]


def generated(draw, depth=0):
    def term():
        if (roll := draw.random()) < 0.15:
            return draw.choice(TESTS)
        if roll < 0.3 and depth < 2:
            opening, closing = (
                draw.choice(["(", "(?i:", "(?>"]),
                draw.choice([")", ")*", ")+", ")?"]),
            )
            return opening + generated(draw, depth + 1) + closing
        return draw.choice(ATOMS) + draw.choice(QUANTIFIERS)

    branches = range(draw.randint(1, 3))
    return "|".join("".join(term() for _ in range(draw.randint(1, 3))) for _ in branches)


def test_generated_patterns_mean_what_they_do_to_the_reference():
    draw = random.Random(0)
    for _ in range(300):
        source = generated(draw)
        for _ in range(5):
            text = "".join(draw.choices("aaabbAsS 1\n", k=draw.randint(1, 8)))
            assert blocked(source, text) == by_reference(source, text), (source, text)


def test_an_error_says_what_and_where():
    with pytest.raises(PatternError) as raised:
        compile_pattern(r"a\p{Nope}b")
    assert str(raised.value) == (
        r"unknown property 'Nope', at character 9 of the pattern 'a\\p{Nope}b'"
    )
