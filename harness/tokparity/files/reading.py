"""Reading the text files that users give us: tokenizers, cases and corpora.

UTF-8, UTF-16 and UTF-32 are read, since a file shows which of them it is. Any other encoding
would be a guess, so it is an error. A byte-order mark is dropped; nothing else changes, line ends
included.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import chardet

from tokparity.core.errors import TokparityError

FILE_NAME = "tokenizer.json"
HEAD = 4096
"""This many of a file's first bytes tell what it is."""

# UTF-32's mark begins with UTF-16's, so it comes first.
_UNICODE = ("UTF-32-LE", "UTF-32-BE", "UTF-16-LE", "UTF-16-BE", "UTF-8")
_ASCII = re.compile(r"[\t-~]+")
_WORD = re.compile(rb"[a-z]{2}")
_BINARY = {
    re.compile(rb"\x1f\x8b"): "a gzip archive, not text. Unpack it first.",
    re.compile(rb"BZh[1-9]1AY&SY"): "a bzip2 archive, not text. Unpack it first.",
    re.compile(rb"\xfd7zXZ\0"): "an xz archive, not text. Unpack it first.",
    re.compile(rb"(?s).{257}ustar(?:\x0000|  \0)"): "a tar archive, not text. Unpack it first.",
    re.compile(
        rb"(?s)PK\x03\x04.{26}.{0,2000}?xl/"
    ): "an Excel workbook, not text. Save it as CSV.",
    re.compile(rb"PK\x03\x04"): "a zip archive, not text. Unpack it first.",
    re.compile(rb"\x28\xb5\x2f\xfd"): "a Zstandard archive, not text. Unpack it first.",
    re.compile(rb"PAR1\x15"): "a Parquet table, not text. As a corpus, name it *.parquet.",
    re.compile(rb"GGUF[\1-\7]\0"): "a GGUF model, not text. Use the model's tokenizer.json.",
    re.compile(rb'(?s).{4}\0{4}\{"'): "a safetensors file, not text. Use the tokenizer.json.",
    re.compile(rb"(?s)\n.\n.<\w+>\x15"): (
        "a SentencePiece model, not text. Use the model's tokenizer.json, "
        "which `transformers` writes with `save_pretrained`."
    ),
}
# What a failed download leaves in a file's place.
LFS_POINTER = re.compile(r"\s*version https://git-lfs")
HTML_PAGE = re.compile(r"(?is)\s*(?:<[?!].{0,500}?>\s*)?<(?:!doctype html|html|head|body)\b")


class NotTextError(TokparityError):
    """The bytes are not text in an encoding that can be told from them."""


class Decoded(NamedTuple):
    text: str
    encoding: str  # `UTF-8`, `UTF-16-LE`
    marked: bool  # it began with a byte-order mark


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path)).text


def read_bytes(path: Path) -> bytes:
    with reading(path):
        return path.read_bytes()


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns the system's errors into ones that name the file."""
    try:
        yield
    except FileNotFoundError:
        raise TokparityError(f"{path} does not exist. Check the path.") from None
    except IsADirectoryError:
        raise TokparityError(f"{path} is a folder. Name a file in it.") from None
    except OSError as error:
        raise TokparityError(f"cannot read {path}: {error.strerror or error}.") from None


def files_below(folder: Path, *, skip: str) -> Iterator[Path]:
    """In order, without hidden entries and the folders named `skip`."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(f for f in folders if not f.startswith(".") and f != skip)
        yield from (Path(parent, name) for name in sorted(files) if not name.startswith("."))


def decode(data: bytes, name: str) -> Decoded:
    """The text of a file, which errors call `name`."""
    refuse_binary(data, name)
    mark, encoding = detect_encoding(data)
    body = data[len(mark) :]
    try:
        return Decoded(body.decode(encoding), encoding, bool(mark))
    except UnicodeDecodeError as error:
        line = body[: error.start].decode(encoding).count("\n") + 1
        if error.reason in ("unexpected end of data", "truncated data"):
            raise NotTextError(
                f"{name} is cut off in the middle of a character, on line {line}. "
                "Download or copy the whole file again."
            ) from None
        raise NotTextError(
            f"{name} is not {encoding} text: line {line} has the byte 0x{body[error.start]:02X}. "
            "Save it as UTF-8, or convert it, as in `iconv -f windows-1252 -t utf-8`."
        ) from None


def refuse_binary(head: bytes, name: str) -> None:
    for signature, description in _BINARY.items():
        if signature.match(head):
            raise NotTextError(f"{name} is {description}")


def refuse_lfs_pointer(head: str, name: str) -> None:
    if LFS_POINTER.match(head):
        raise TokparityError(
            f"{name} is a Git LFS pointer, not the file that it stands for. "
            "Run `git lfs pull` in its repository."
        )


def detect_encoding(data: bytes) -> tuple[bytes, str]:
    """The byte-order mark, which may be empty, and the encoding."""
    for encoding in _UNICODE:
        if data.startswith(mark := "\ufeff".encode(encoding)):
            return mark, encoding
    for encoding in _UNICODE[:-1]:  # chardet needs more to go on than a few letters
        if len(data) >= 8 and _ASCII.fullmatch(data[:8].decode(encoding, "replace")):
            return b"", encoding
    head = data[:HEAD]
    if _WORD.search(head) and "\ufffd" not in head.decode(errors="replace")[:-1]:
        return b"", "UTF-8"  # chardet would take `name\0size\0` for Chinese in UTF-16
    found = chardet.detect(head, include_encodings=_UNICODE, no_match_encoding=None)
    return b"", (found["encoding"] or "UTF-8").upper()
