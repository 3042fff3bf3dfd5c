"""Text that a regular expression matches, or just fails to.

The pattern is read loosely, as a row of atoms, so any dialect will do and nothing is refused.
A sample that misses is as useful as one that hits: both lie near an edge of the pattern.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from tokparity.generate.text import awkward

_CODE = r"\\x\{[0-9a-fA-F]{1,6}\}|\\x[0-9a-fA-F]{2}|\\u[0-9a-fA-F]{4}"
_MEMBER = rf"\[:\^?\w+:\]|\\[pP]\{{[^}}]*\}}|{_CODE}|\\.|."
_ATOM = re.compile(
    rf"""(?P<cut>\|)
      | \(\?(?:<?[=!]|>|<\w+>|[\w-]*[:)]) | [()^$] | \\[bBAzZGK]
      | (?:\[\^?(?P<members>(?:\[:\^?\w+:\]|\\.|[^\]])+)\]+ | (?P<single>{_MEMBER}))
        (?:(?P<repeat>[*+?]|\{{[\d,]+\}})[?+]?)?""",
    re.VERBOSE | re.DOTALL,
)
_MEMBERS = re.compile(rf"({_MEMBER})(?:-({_MEMBER}))?", re.DOTALL)

_LETTERS = (*"abcAZ" * 4, *"éßİǅʰ中ж\U00010400")
_DIGITS = (*"0123456789" * 2, *"²½٣Ⅷ\U0001d7d8")
_BLANKS = (*" " * 24, *"\n\t\r" * 6, *awkward.SPACES)
_OTHERS = (*"a1 \n_.-!+$é中😀\r\u0301\u200d\u2028",)
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "f": "\f", "v": "\v", "e": "\x1b", "a": "\a"}
_CLASSES = {"d": _DIGITS, "s": _BLANKS, "w": (*_LETTERS, *"_1²\u0301\u200d"), "h": (*"0aFg \t",)}
_CATEGORIES = {
    "L": _LETTERS,
    "M": awkward.MARKS,
    "N": _DIGITS,
    "P": (*awkward.PUNCTUATION, *awkward.SYMBOLS),
    "S": (*"+$<^|~€©😀",),
    "Z": _BLANKS,
    "H": (*"中のカ々、ー가",),  # Han, Hiragana, Hangul
}
_MOST_REPEATS = 600


@lru_cache(maxsize=512)
def samples_of(pattern: str) -> tuple[str, ...]:
    """A few for each alternative, and the same ones every time."""
    rng = Random(pattern)
    rows = list(_rows(pattern))
    samples = (
        "".join("".join(rng.choices(members, k=rng.choice(counts))) for members, counts in row)
        for row in rows * max(2, 8 // len(rows))
    )
    return tuple(filter(None, dict.fromkeys(samples)))


def _rows(pattern: str) -> Iterator[list[tuple[Sequence[str], Sequence[int]]]]:
    row: list[tuple[Sequence[str], Sequence[int]]] = []
    for atom in _ATOM.finditer(pattern):
        if atom["cut"]:
            yield row
            row = []
        elif atom["members"]:
            row.append((_class(atom["members"], atom[0][1] == "^"), _counts(atom["repeat"])))
        elif atom["single"]:
            members = _OTHERS if atom["single"] == "." else _members(atom["single"])
            row.append((members, _counts(atom["repeat"])))
    yield row


def _class(body: str, negated: bool) -> Sequence[str]:
    members = list(_OTHERS * 4 if negated else ())
    for first, last in _MEMBERS.findall(body):
        members += _members(first)[:: 8 if negated else 1]
        if last:
            low, high = ord(_members(first)[0][0]), ord(_members(last)[0][0])
            members += map(_character, (low - 1, (low + high) // 2, high, high, high + 1))
    return members


def _members(atom: str) -> Sequence[str]:
    if len(atom) == 1:
        return (atom,)
    if atom.startswith("[:"):
        return _OTHERS + _DIGITS[-6:]
    letter, rest = atom[1], atom[2:].strip("{}")
    if letter in "xu" and rest:
        return (_character(int(rest, 16)),)
    if letter == "p":
        return _CATEGORIES.get(rest[:1], _OTHERS + awkward.SCRIPTS)
    return _CLASSES.get(letter) or (
        _OTHERS if letter in "PDSWHRX" else _ESCAPES.get(letter, letter)
    )


def _counts(repeat: str | None) -> Sequence[int]:
    if repeat is None:
        return (1,)
    bounds = [min(int(bound[:9]), _MOST_REPEATS) for bound in re.findall(r"\d+", repeat)]
    near = [max(0, bound + step) for bound in bounds for step in (-1, 0, 0, 1)]
    return near or {"?": (0, 1), "+": (1, 1, 2, 3)}.get(repeat, (0, 1, 2))


def _character(code: int) -> str:
    return chr(code) if 0 <= code < 0xD800 or 0xE000 <= code <= 0x10FFFF else "\ufffd"
