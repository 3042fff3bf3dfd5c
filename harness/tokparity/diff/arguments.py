"""From what was typed to the one request that `diff` is about."""

import re
import sys

from tokparity.errors import TokparityError
from tokparity.targets.protocol import Request
from tokparity.visible import quoted

_ESCAPE = re.compile(r"\\(x[0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8}|.?)", re.DOTALL)
_NAMED = {"n": "\n", "r": "\r", "t": "\t", "\\": "\\", '"': '"', "'": "'"}


def request(text: str | None, pair: str | None, ids: str | None, *, escapes: bool) -> Request:
    if ids is not None:
        if text is not None or pair is not None:
            raise TokparityError("give a text to encode or --ids to decode, not both.")
        return Request("decode", ids=_ids(ids))
    if text is None:
        raise TokparityError('give a text, as in `tokparity diff FILE "Hello"`, or --ids 1,2,3.')
    second = None if pair is None else _text(pair, escapes)
    return Request("encode", text=_text(text, escapes), pair=second)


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


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    if code in _NAMED:
        return _NAMED[code]
    if len(code) > 1 and int(code[1:], 16) <= sys.maxunicode:
        return chr(int(code[1:], 16))
    raise TokparityError(
        rf"{match[0]} is no escape. Use \n, \r, \t, \xNN, \uNNNN, \UNNNNNNNN, or \\ for itself."
    )
