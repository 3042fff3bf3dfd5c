"""Any Precompiled table gives text, a FormatError or an EncodeError.

An input is a few bytes of text, then a table. The plain and the aligned path agree, and
offsets stay in the text.
"""

import base64
from collections.abc import Iterator
from contextlib import suppress

import atheris
from driver import fuzz

from tokparity.format.charsmap import compile_charsmap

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


def seeds() -> Iterator[bytes]:
    for rules in SEEDS:
        text = "".join(rules).encode().ljust(TEXT_BYTES)[:TEXT_BYTES]
        yield text + base64.b64decode(compile_charsmap(rules))


if __name__ == "__main__":
    fuzz(apply, seeds())
