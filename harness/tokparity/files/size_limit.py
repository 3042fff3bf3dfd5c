"""The limit on a tokenizer's size. Examining one takes some 25 times its size in memory."""

import os
from pathlib import Path

from tokparity.core.errors import TokparityError
from tokparity.files.reading import reading

TOKENIZER_BYTES = 100_000_000


class TooLargeError(TokparityError):
    pass


def read_tokenizer_bytes(path: Path, name: str) -> bytes:
    """A file that is too large is not read, and a pipe or a device only up to the limit."""
    with reading(path), path.open("rb") as stream:
        check_size(os.fstat(stream.fileno()).st_size, name)
        data = stream.read(TOKENIZER_BYTES + 1)
    check_size(len(data), name)
    return data


def check_text_size(text: str, name: str = "the tokenizer's text") -> None:
    """For a tokenizer that is given as text. It counts as it would in a UTF-8 file."""
    check_size(len(text), name)
    check_size(len(text.encode(errors="surrogatepass")), name)


def check_size(size: int, name: str) -> None:
    if size > TOKENIZER_BYTES:
        raise TooLargeError(
            f"{name} is larger than {TOKENIZER_BYTES / 1e6:g} MB, the limit for a tokenizer. "
            "Check that it is one; if so, save it without indentation or with fewer tokens."
        )
