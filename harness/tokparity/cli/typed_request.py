"""The arguments that `diff` and `case add` share, and the one request that they spell."""

import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tokparity.core.errors import TokparityError
from tokparity.core.visible import quoted

if TYPE_CHECKING:
    from tokparity.core.protocol import Request

Tokenizer = Annotated[
    str,
    typer.Argument(
        metavar="TOKENIZER", help="A file, a model's folder, hub:owner/name or fixture:NAME."
    ),
]
Text = Annotated[
    str | None,
    typer.Argument(metavar="TEXT", help="What to encode. Put -- before it if it starts with -."),
]
SecondText = Annotated[
    str | None, typer.Option(metavar="TEXT", help="A second text, to encode the two as a pair.")
]
Ids = Annotated[
    str | None, typer.Option("--ids", metavar="IDS", help="Decode these instead: 101,7592,102.")
]
Escapes = Annotated[
    bool, typer.Option("--escapes", help=r"Read \n and \u0301 in the texts, as reports write them.")
]
Reference = Annotated[
    str | None,
    typer.Option(metavar="T", help="By default tokenizers, or tokenizers==1.0.1 for format 2.0."),
]

_ESCAPE = re.compile(r"\\(x[0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8}|.?)", re.DOTALL)
_LARGEST_TOKENIZER = 1 << 28
_NAMED = {"n": "\n", "r": "\r", "t": "\t", "\\": "\\", '"': '"', "'": "'"}


def typed_request(
    text: str | None, pair: str | None, ids: str | None, *, escapes: bool
) -> "Request":
    from tokparity.core.protocol import Request

    if ids is not None:
        if text is not None or pair is not None:
            raise TokparityError("give a text to encode or --ids to decode, not both.")
        return Request("decode", ids=_ids(ids))
    if text is None:
        raise TokparityError("give a text after the tokenizer, or --ids 1,2,3.")
    for typed in (text, pair):
        if typed and _names_a_tokenizer(typed):
            spelt = _escape(typed[0]) + typed[1:].replace("\\", "\\\\")
            raise TokparityError(
                f"{typed} seems to name a tokenizer, where a text to encode belongs. This "
                "command takes one tokenizer; `tokparity diff OLD --against NEW` compares two. To "
                f"encode that very string, write it as --escapes {shlex.quote(spelt)}"
            )
    second = None if pair is None else _text(pair, escapes)
    return Request("encode", text=_text(text, escapes), pair=second)


def _names_a_tokenizer(typed: str) -> bool:
    """Many a word names a folder, so it must hold a tokenizer.json or be written as a path."""
    from tokparity.files.reading import FILE_NAME
    from tokparity.files.unwrap import unwrap

    if re.fullmatch(r"(?:hub|fixture):\S+", typed):
        return True
    with suppress(OSError, ValueError, RuntimeError):  # most texts cannot be paths at all
        path = Path(typed).expanduser()
        if path.is_dir():
            return (path / FILE_NAME).is_file() or bool(re.search(r"\w/|/\w", typed))
        if path.is_file():
            return path.suffix.lower() in (".json", ".gguf", ".model") or (
                path.stat().st_size < _LARGEST_TOKENIZER
                and isinstance(unwrap(path.read_bytes()).members.get("model"), dict)
            )
    return False


def _ids(typed: str) -> tuple[int, ...]:
    """`1,2`, `1 2` and `[1, 2]` alike."""
    words = typed.strip().strip("[]()").replace(",", " ").split()
    for word in words:
        if not re.fullmatch("[0-9]{1,10}", word) or int(word) >= 2**32:
            raise TokparityError(
                f"--ids takes whole numbers from 0 to {2**32 - 1}, as in 1,2,3, "
                f"and {quoted(word, 30)} is none."
            )
    return tuple(map(int, words))


def _text(typed: str, escapes: bool) -> str:
    text = _ESCAPE.sub(_unescape, typed) if escapes else typed
    try:  # this joins the surrogate pairs that JSON writes, and stops at half of one
        return text.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError:
        raise TokparityError(
            f"{quoted(text, 60)} is not Unicode text: it holds a lone surrogate, or bytes that "
            r"are not UTF-8. With --escapes, any character can be written as \u00e9 or \U0001f642."
        ) from None


def _escape(character: str) -> str:
    return f"\\x{ord(character):02x}" if character.isascii() else f"\\U{ord(character):08x}"


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    if code in _NAMED:
        return _NAMED[code]
    if len(code) > 1 and int(code[1:], 16) <= sys.maxunicode:
        return chr(int(code[1:], 16))
    raise TokparityError(
        rf"{match[0]} is no escape. Use \n, \r, \t, \xNN, \uNNNN, \UNNNNNNNN, or \\ for itself."
    )
