"""Reading the text files that users give us: tokenizers, cases and corpora.

UTF-8, UTF-16 and UTF-32 are read, since a file shows which of them it is. Any other encoding
would be a guess, so it is an error. A byte-order mark is dropped; nothing else changes, line ends
included.
"""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from tokparity.errors import TokparityError

_MARKS = {  # UTF-32's mark begins with UTF-16's, so it comes first
    codecs.BOM_UTF32_LE: "UTF-32-LE",
    codecs.BOM_UTF32_BE: "UTF-32-BE",
    codecs.BOM_UTF16_LE: "UTF-16-LE",
    codecs.BOM_UTF16_BE: "UTF-16-BE",
    codecs.BOM_UTF8: "UTF-8",
}
# Without a mark, a wide encoding shows in the zero bytes of its first characters.
_UNMARKED = {
    re.compile(rb"(?:[\t-~]\0\0\0){2}"): "UTF-32-LE",
    re.compile(rb"(?:\0\0\0[\t-~]){2}"): "UTF-32-BE",
    re.compile(rb"(?:[\t-~]\0){4}"): "UTF-16-LE",
    re.compile(rb"(?:\0[\t-~]){4}"): "UTF-16-BE",
}
_BINARY = {
    re.compile(rb"\x1f\x8b"): "a gzip archive, not text. Unpack it first.",
    re.compile(rb"PK\x03\x04"): "a zip archive, not text. Unpack it first.",
    re.compile(rb"\x28\xb5\x2f\xfd"): "a Zstandard archive, not text. Unpack it first.",
    re.compile(rb"PAR1\x15"): "a Parquet table, not text. Export its text as JSON Lines.",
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
    try:
        return path.read_bytes()
    except FileNotFoundError:
        raise TokparityError(f"{path} does not exist. Check the path.") from None
    except IsADirectoryError:
        raise TokparityError(f"{path} is a folder. Name a file in it.") from None
    except OSError as error:
        raise TokparityError(f"cannot read {path}: {error.strerror}.") from None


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
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return mark, encoding
    return b"", next((name for start, name in _UNMARKED.items() if start.match(data)), "UTF-8")
