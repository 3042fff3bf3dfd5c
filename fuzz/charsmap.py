"""Fuzz Precompiled's table with atheris: `python fuzz/charsmap.py CORPUS -max_total_time=300`.

An input is a few bytes of text, then a table. It gives text, a FormatError or an EncodeError. The
plain and the aligned path agree, and offsets stay in the text. An empty CORPUS folder is seeded.
"""

import base64
import sys
from contextlib import suppress
from pathlib import Path

import atheris

from tokparity.inputs.charsmap import compile_charsmap

with atheris.instrument_imports(include=["puretok.text"]):
    from puretok.errors import EncodeError, FormatError
    from puretok.text.charsmap import CharsMap

TEXT_BYTES = 16
SEEDS = [
    {"a": "b"},
    {"a": "", "b": "xyz", "\r\n": " "},
    {"ª": "a", "e\u0301": "é", "ﬁ": "fi", "😀": ":)", "\u0600a": ""},
]


def apply(data: bytes) -> None:
    text = data[:TEXT_BYTES].decode(errors="ignore")
    with suppress(FormatError, EncodeError):
        mapping = CharsMap(data[TEXT_BYTES:])
        result, sources = mapping.apply_aligned(text)
        assert mapping.apply(text) == result
        assert len(sources) == len(result)
        assert list(sources) == sorted(sources)
        assert all(0 <= source < len(text) for source in sources)


def seed(corpus: Path) -> None:
    corpus.mkdir(exist_ok=True)
    if not any(corpus.iterdir()):
        for number, rules in enumerate(SEEDS):
            text = "".join(rules).encode().ljust(TEXT_BYTES)[:TEXT_BYTES]
            (corpus / str(number)).write_bytes(text + base64.b64decode(compile_charsmap(rules)))


if __name__ == "__main__":
    seed(Path(sys.argv[1]))
    atheris.Setup(sys.argv, apply)
    atheris.Fuzz()
