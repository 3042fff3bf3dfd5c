"""Any pattern gives matches, a PatternError or a LimitError.

An input is a dialect's number, a pattern, a NUL and a text. Both engines find the same matches.
"""

import json
import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import atheris
from driver import fuzz

with atheris.instrument_imports(include=["puretok.text"]):
    from puretok.errors import LimitError, PatternError
    from puretok.text.codepoints import LAST_ASCII, LAST_CODE_POINT
    from puretok.text.regex import Dialect, Pattern, guarded

SEEDS = Path(__file__).parent.parent / "impl/tests/text/regex_answers.jsonl"
DIALECTS = list(Dialect)


def search(data: bytes) -> None:
    source, _, text = data[1:].decode(errors="ignore").partition("\0")
    with suppress(PatternError, LimitError):
        pattern = Pattern(source, DIALECTS[sum(data[:1]) % len(DIALECTS)])
        spans = pattern.spans(text)
        assert all(0 <= start <= end <= len(text) for start, end in spans)
        assert "".join(pattern.pieces(text)) == text
        searcher = pattern._guarded.searcher(
            text, LAST_ASCII if text.isascii() else LAST_CODE_POINT
        )
        assert list(pattern._scan(text, searcher)) == spans


def seeds() -> Iterator[bytes]:
    for number, line in enumerate(SEEDS.read_bytes().splitlines()):
        source, text, *_ = json.loads(line)
        yield f"{number % len(DIALECTS)}{source}\0{text}".encode()


if __name__ == "__main__":
    warnings.simplefilter("error")
    guarded.SECONDS = 0.1
    fuzz(search, seeds())
