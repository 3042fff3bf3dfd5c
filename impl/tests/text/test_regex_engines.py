"""How patterns are run: on which engine, and within which limits."""

import pickle
import random
import re
from contextlib import nullcontext
from itertools import pairwise
from types import SimpleNamespace

import pytest

from puretok.errors import LimitError
from puretok.text.codepoints import LAST_CODE_POINT, CodePointSet
from puretok.text.regex import Dialect, compile_pattern, guarded, pattern_of

GPT_2 = r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"
LLAMA_3 = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
ORDINARY = [GPT_2, LLAMA_3, r"(?:\p{L}\p{M}*)+", r"\s+$", r"(.)\1*", r"\d{1,3}(?=(?:\d{3})*\b)"]


@pytest.mark.parametrize("source", [*ORDINARY, r"\s*\n|\s{2}|a+b|\S", "a*", r"\b|a", r"(a)\1"])
def test_every_way_of_searching_finds_the_same(source):
    pattern, draw = compile_pattern(source), random.Random(0)
    for _ in range(100):
        text = "".join(draw.choices("aab's  \n1é\u0301😀", k=draw.randrange(12)))
        spans = pattern.spans(text)
        assert list(pattern._scan(text, pattern._guarded.searcher(text, LAST_CODE_POINT))) == spans
        assert pattern.findall(text) == [text[start:end] for start, end in spans]
        cuts = sorted({0, len(text), *(cut for span in spans for cut in span)})
        assert pattern.pieces(text) == [text[a:b] for a, b in pairwise(cuts)]


@pytest.mark.parametrize("source", ORDINARY)
def test_ordinary_patterns_stay_on_the_fast_engine(source):
    text = ("It's 1234 words,\n" * 50 + " " * 100) * 200
    assert compile_pattern(source)._fast_engine(text)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("(a+)+$", "a" * 40),
        ("(a|aa)*b", "a" * 60),
        ("(a|a){40}b", "a" * 40),
        ("a?" * 40 + "a" * 40, "a" * 40),
        ("(?=(a*)*b)", "a" * 40),
        ("(?<=(a|a){40})", "a" * 40),
        ("(?:(){50000}){50000}", "a"),
        ("a*a*a*a*b", "a" * 1000),
        (r"(a)\1*b", "a" * 100_000),
        ("(?=a*)a", "a" * 100_000),
        (r"\s+$", " " * 100_000),
        (r"\Z", "\n" * 100_000),
    ],
    ids=lambda value: value[:20],
)
def test_what_could_be_slow_is_kept_from_the_engine_that_cannot_be_stopped(source, text):
    assert compile_pattern(source, Dialect.ONIGURUMA_MODE)._fast_engine(text) is None


@pytest.mark.parametrize(
    ("source", "matches"), [(LLAMA_3, 2), (r"\s+$", 0), (r"\s*\n|\s{10}|\s+(?!\S)", 20_000)]
)
def test_a_long_run_is_answered(source, matches):
    assert len(compile_pattern(source).spans(" " * 200_000 + "x")) == matches


def test_endless_backtracking_is_stopped(monkeypatch):
    monkeypatch.setattr(guarded, "SECONDS", 0.05)
    with pytest.raises(LimitError, match=r"backtracks for more than .* text of 62 characters"):
        compile_pattern(r"(a|aa|a)*\1b").spans("a" * 60 + "cb")


@pytest.mark.parametrize(("needed", "is_answered"), [(1.9, True), (9.0, False)])
def test_the_time_of_other_threads_is_not_counted(needed, is_answered, monkeypatch):
    class Crowded:
        """A search on a pretended clock, while other threads take three quarters of the time."""

        spent = 0.0

        def search(self, text, position, timeout):
            self.spent += min(needed, timeout / 4)
            if needed > timeout / 4:
                raise TimeoutError
            return re.match("a", text)

    engine, crowded = compile_pattern(r"\Ga")._guarded, Crowded()
    monkeypatch.setattr(guarded, "time", SimpleNamespace(thread_time=lambda: crowded.spent))
    monkeypatch.setattr(engine, "_compile", lambda *_, **__: [crowded])
    with nullcontext() if is_answered else pytest.raises(LimitError):
        assert engine.searcher("a", LAST_CODE_POINT)(0, True) == (0, 1)
    assert crowded.spent < 4 * guarded.SECONDS


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("a" * 200_001, "200,000 characters"),
        (r"\w" * 1001, "1,000 classes"),
        ("(" * 5000, "100 levels"),
        ("[" * 500, "100 levels"),
        ("(a|b" * 60 + ")*" * 60, "100 levels"),
    ],
    ids=lambda value: value[:20],
)
@pytest.mark.parametrize("dialect", Dialect)
def test_a_pattern_past_a_limit_is_refused(source, problem, dialect):
    with pytest.raises(LimitError, match=problem):
        compile_pattern(source, dialect)


def test_counts_that_would_fill_the_memory_are_refused():
    with pytest.raises(LimitError, match="repeat counts"):
        compile_pattern(r"\G\b(?:\w{1000}){1000}").spans("a")


def test_a_pattern_is_shared_and_pickles():
    pattern = compile_pattern("a+", Dialect.FANCY_REGEX)
    assert pickle.loads(pickle.dumps(pattern)).findall("baa") == ["aa"]
    assert pattern is compile_pattern("a+", Dialect.FANCY_REGEX)
    assert repr(pattern) == "compile_pattern('a+', Dialect.FANCY_REGEX)"


def test_a_set_makes_a_pattern():
    members = CodePointSet.of("a]😀")
    assert pattern_of(members).findall("a]b😀") == ["a", "]", "😀"]
    assert pattern_of(members, run=True).findall("a]b😀") == ["a]", "😀"]
    assert pattern_of(CodePointSet()).findall("ab") == []
