"""Fuzz patterns with atheris: `python fuzz/regex_translator.py CORPUS -max_total_time=300`.

An input is a dialect's number, a pattern, a NUL and a text. It gives matches, a PatternError or a
LimitError, and both engines find the same matches. An empty CORPUS folder is seeded from the tests.
"""

import json
import sys
import warnings
from contextlib import suppress
from pathlib import Path

import atheris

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


def seed(corpus: Path) -> None:
    corpus.mkdir(exist_ok=True)
    if not any(corpus.iterdir()):
        for number, line in enumerate(SEEDS.read_bytes().splitlines()):
            source, text, *_ = json.loads(line)
            (corpus / str(number)).write_bytes(f"{number % len(DIALECTS)}{source}\0{text}".encode())


if __name__ == "__main__":
    warnings.simplefilter("error")
    guarded.SECONDS = 0.1
    seed(Path(sys.argv[1]))
    atheris.Setup(sys.argv, search)
    atheris.Fuzz()
