"""Scopes that are kinds of text. They serve where a target can be given no other file.

The rarest kinds come first, since the first that a difference needs names it. No character is of
two kinds, so accepting one kind hides no other.
"""

from collections.abc import Callable
from typing import NamedTuple

import regex

from tokparity.findings.witness import Witness
from tokparity.generate.text.hints import hints_of

ADDED_TOKEN = "input:added token"
LONG_WORD = "input:long word"

_HAN = r"\p{Han}\p{Hira}\p{Kana}"
_OF_OTHER_KINDS = rf"a-zA-Z\p{{Hangul}}\p{{Greek}}{_HAN}"


class _Kind(NamedTuple):
    words: str  # completes "gives other ids with ..."
    pattern: str
    plainly: str = "a"  # what takes the place of a match


_KINDS = {
    "input:nul": _Kind("the character U+0000", r"\x00"),  # which ends a string in C
    "input:replacement": _Kind("the character U+FFFD", r"\ufffd"),  # which stands for bad UTF-8
    "input:unassigned": _Kind("some unassigned or private characters", r"[\p{Cn}\p{Co}]"),
    "input:controls": _Kind("some control or format characters", r"(?![\0\t\n\r])[\p{Cc}\p{Cf}]"),
    "input:marks": _Kind("some combining marks", r"\p{M}"),
    "input:hangul": _Kind("Korean letters", r"(?=\p{L})\p{Hangul}"),
    "input:han": _Kind("some Chinese or Japanese characters", rf"(?=\p{{L}})[{_HAN}]"),
    "input:greek": _Kind("some Greek letters", r"(?=\p{L})\p{Greek}"),
    "input:letters": _Kind("some letters beyond ASCII", rf"(?![{_OF_OTHER_KINDS}])\p{{L}}"),
    "input:symbols": _Kind("some symbols beyond ASCII", r"(?![!-~\ufffd])[\p{P}\p{S}]"),
    "input:numbers": _Kind("some digits or numerals", r"\p{N}"),
    "input:punctuation": _Kind("some ASCII punctuation", r"[!-/:-@\[-`{-~]"),
    "input:capitals": _Kind("some capital letters", "[A-Z]"),
    "input:white space": _Kind(
        "white space other than one space between words",
        r"^ +| +\Z| {2,}|(?! )[\t\n\r\p{Z}]",
        "a a",
    ),
    LONG_WORD: _Kind("a long word", r"(\S{16})(?=\S{16})", r"\1 "),
    "input:repeats": _Kind("a character that repeats", r"(.)\1{2,}", r"\1"),
}
TEXT_SCOPES = {
    ADDED_TOKEN: "an added token",
    **{scope: kind.words for scope, kind in _KINDS.items()},
}


def without_text(witness: Witness, scope: str) -> Witness:
    """With plain text in its place, or without the ids of the tokens that hold it."""
    hints = hints_of(witness.tokenizer)
    change = _plain_text(witness.tokenizer, scope)
    if (ids := witness.request.ids) is None:
        return witness.with_texts(change)
    texts = [hints.text_of(token).strip(" ") for token in witness.tokens]
    kept = (id_ for id_, text in zip(ids, texts, strict=True) if change(text) == text)
    return witness.asking(ids=tuple(kept) if witness.request.op != "id_to_token" else ids)


def _plain_text(tokenizer: str, scope: str) -> Callable[[str], str]:
    if scope != ADDED_TOKEN:
        return lambda text: regex.sub(_KINDS[scope].pattern, _KINDS[scope].plainly, text)
    added = sorted(hints_of(tokenizer).added, key=len, reverse=True)

    def without_added(text: str) -> str:
        for token in added:
            text = text.replace(token, "a")
        return text

    return without_added
