"""Two outcomes, lined up around the first item in which they differ.

Nested values are entered down to that item, and a long one is cut to a window around it. All text
that comes out of here is already visible. An outcome may hold any JSON, since a target wrote it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from rich.cells import cell_len, set_cell_size

from tokparity.core.compare import OUTCOME_FIELD, compare
from tokparity.core.protocol import ENCODING_FIELDS, Outcome, Request
from tokparity.core.visible import quoted, visible
from tokparity.core.words import clip, show

_CHARACTERS_PER_ITEM = 8
_ITEM_CHARACTERS = 40
_MESSAGE_CHARACTERS = 160
_ABSENT = object()
_VERBS = {
    "refusal": "refuses",
    "unsupported": "does not support this",
    "panic": "panics",
    "crash": "crashes",
    "timeout": "hangs",
}


class Cell(NamedTuple):
    value: str
    token: str = ""  # quoted: the token that the value belongs to
    differs: bool = False

    def __str__(self) -> str:
        return f"{self.value} {self.token}".rstrip() if self.token else self.value


_MORE = Cell("…")


@dataclass(frozen=True)
class SideBySide:
    path: str  # of what is shown: `ids`, `overflowing[1].offsets`; empty for whole outcomes
    shape: Literal["items", "text", "whole"]
    expected: list[Cell]
    actual: list[Cell]
    index: int = 0  # of the first differing item or character
    column: int = 0  # of the cell that holds it
    code_points: str = ""  # of the characters that differ there, if they may look alike

    def lines(self, reference: str = "reference", target: str = "target") -> list[str]:
        """A labelled line for each side, and under them a caret at the first difference."""
        width = max(cell_len(reference), cell_len(target)) + 2
        rows = [[str(cell) for cell in side] for side in (self.expected, self.actual)]
        opening, between, closing = _PUNCTUATION[self.shape]
        for column in range(self.column):  # the same value may have two spellings as a token
            widest = max(cell_len(row[column]) for row in rows)
            for row in rows:
                row[column] = set_cell_size(row[column], widest)
        lead = f"{self.path} {opening}".lstrip()
        lines = [
            set_cell_size(label, width) + lead + between.join(row) + closing
            for label, row in zip((reference, target), rows, strict=True)
        ]
        note = f" ({self.code_points})" * bool(self.code_points)
        if self.shape == "whole":
            return lines
        indent = width + cell_len(lead + between.join([*rows[0][: self.column], ""]))
        unit = "item" if self.shape == "items" else "character"
        caret = f"^ {unit} {self.index:,}" if self.index else "^"
        return [*lines, " " * indent + caret + note]


_PUNCTUATION = {"items": ("[", ", ", "]"), "text": ('"', "", '"'), "whole": ("", "", "")}


def line_up(
    expected: Outcome,
    actual: Outcome,
    field: str = "",
    *,
    context: int = 3,
    vocabulary: Mapping[int, str] | None = None,
) -> SideBySide:
    """Show `field` (by default the first that differs), with `context` items around the place.

    `vocabulary` names the ids of a side that gives no tokens.
    """
    if field in ("", OUTCOME_FIELD):
        shared = [name for name in expected.value if name in actual.value]
        field = next((n for n in shared if expected.value[n] != actual.value[n]), "")
    if not (field in expected.value and field in actual.value):
        left, right = (Cell(describe_outcome(side), differs=True) for side in (expected, actual))
        return SideBySide("", "whole", [left], [right])
    return _Walk(context, vocabulary or {}).fields("", field, expected.value, actual.value)


def describe_outcome(outcome: Outcome) -> str:
    """One line: `refuses: no such model`, `loads it`, `ids [5, 6]`."""
    if outcome.kind != "value":
        message = clip(" ".join(outcome.message.split("\n")), _MESSAGE_CHARACTERS)
        return _VERBS[outcome.kind] + (f": {message}" if message else "")
    if not outcome.value:
        return "loads it"
    name = "ids" if "ids" in outcome.value else next(iter(outcome.value))
    return f"{clip(name, _ITEM_CHARACTERS)} {_literal(outcome.value[name], _MESSAGE_CHARACTERS)}"


class _Value(NamedTuple):
    content: Any
    tokens: Any = None  # nested as `content` is

    def item(self, index: int) -> "_Value":
        has_token = isinstance(self.tokens, list) and index < len(self.tokens)
        return _Value(self.content[index], self.tokens[index] if has_token else None)


@dataclass(frozen=True)
class _Walk:
    context: int
    vocabulary: Mapping[int, str]

    def fields(self, path: str, field: str, *sides: dict[str, Any]) -> SideBySide:
        per_token = field in ENCODING_FIELDS and field not in ("tokens", "overflowing")
        left, right = (_Value(s[field], s.get("tokens") if per_token else None) for s in sides)
        return self._values(path + clip(field, _ITEM_CHARACTERS), field, left, right)

    def _values(self, path: str, field: str, left: _Value, right: _Value) -> SideBySide:
        match left.content, right.content:
            case list(), list():
                return self._lists(path, field, left, right)
            case str(), str():
                return self._texts(path, left.content, right.content)
            case dict(), dict() if left.content != right.content:
                return self._objects(path, field, left.content, right.content)
        cells = (Cell(_literal(v.content, _MESSAGE_CHARACTERS), "", True) for v in (left, right))
        return SideBySide(path, "whole", [next(cells)], [next(cells)])

    def _objects(
        self, path: str, field: str, left: dict[str, Any], right: dict[str, Any]
    ) -> SideBySide:
        if field == "overflowing" and (inner := _differing_field(left, right)):
            return self.fields(f"{path}.", inner, left, right)
        key = next(k for k in left | right if left.get(k, _ABSENT) != right.get(k, _ABSENT))
        one, other = (_Value(side.get(key, _ABSENT)) for side in (left, right))
        return self._values(f"{path}[{quoted(key, _ITEM_CHARACTERS)}]", "", one, other)

    def _lists(self, path: str, field: str, left: _Value, right: _Value) -> SideBySide:
        start, tail = _common_ends(left.content, right.content, field)
        if start < min(len(left.content), len(right.content)):
            one, other = left.item(start), right.item(start)
            if _is_nested(one.content, field) and _is_nested(other.content, field):
                return self._values(f"{path}[{start}]", field, one, other)
        first, last = max(0, start - self.context), start + 2 * self.context

        def window(side: _Value) -> list[Cell]:
            size = len(side.content)
            shared = side if side.tokens else left if left.tokens else right
            cells = [
                self._cell((shared if i < start else side).item(i), field, start <= i < size - tail)
                for i in range(first, min(last, size))
            ]
            return [_MORE] * (first > 0) + cells + [_MORE] * (last < size)

        items = [side.item(start) for side in (left, right) if start < len(side.content)]
        texts = [self._token(item, field) or item.content for item in items]
        column = start - first + (first > 0)
        return SideBySide(
            path, "items", window(left), window(right), start, column, _tell_apart(texts)
        )

    def _token(self, item: _Value, field: str) -> Any:
        if item.tokens is None and field == "ids" and isinstance(item.content, int):
            return self.vocabulary.get(item.content)
        return item.tokens

    def _cell(self, item: _Value, field: str, differs: bool) -> Cell:
        token = self._token(item, field)
        label = quoted(token, _ITEM_CHARACTERS) if isinstance(token, str) else ""
        return Cell(_literal(item.content, _ITEM_CHARACTERS), label, differs)

    def _texts(self, path: str, left: str, right: str) -> SideBySide:
        start, tail = _common_ends(left, right)
        reach = self.context * _CHARACTERS_PER_ITEM
        first, last = max(0, start - reach), start + 2 * reach

        def window(text: str) -> list[Cell]:
            end = min(len(text) - tail, last)
            parts = text[first:start], text[start:end], text[end:last]
            before, middle, after = (quoted(part)[1:-1] for part in parts)
            return [
                Cell("…" * (first > 0) + before),
                Cell(middle, differs=True),
                Cell(after + "…" * (last < len(text))),
            ]

        code_points = _tell_apart([left[start : start + 1], right[start : start + 1]])
        return SideBySide(path, "text", window(left), window(right), start, 1, code_points)


def _tell_apart(texts: Sequence[Any]) -> str:
    """`U+0430 against U+0061`. Any two characters may look alike, unless both are ASCII."""
    match texts:
        case [str(left), str(right)] if len(left) == len(right) and left != right:
            pair = next(pair for pair in zip(left, right, strict=True) if pair[0] != pair[1])
            if not "".join(pair).isascii() and all(visible(c) == c for c in pair):
                return " against ".join(f"U+{ord(character):04X}" for character in pair)
    return ""


def _common_ends(left: Sequence[Any], right: Sequence[Any], field: str = "") -> tuple[int, int]:
    """How many items match at the start, and how many of the rest match at the end."""

    def matching(one: Sequence[Any], other: Sequence[Any]) -> int:
        pairs = enumerate(zip_longest(one, other, fillvalue=_ABSENT))
        return next((index for index, (a, b) in pairs if _differ(a, b, field)), len(one))

    start = matching(left, right)
    return start, matching(left[start:][::-1], right[start:][::-1])


def _differ(left: Any, right: Any, field: str) -> bool:
    if field == "overflowing":  # a window may lack fields that the other side's has
        return bool(_differing_field({field: left}, {field: right}))
    return bool(left != right)


def _differing_field(left: dict[str, Any], right: dict[str, Any]) -> str:
    return compare(Request("encode"), Outcome(value=left), Outcome(value=right)).field


def _is_nested(item: Any, field: str) -> bool:
    if not isinstance(item, list):
        return isinstance(item, dict)
    is_span = field.endswith("offsets") and bool(item) and not isinstance(item[0], list)
    return not is_span


def _literal(value: Any, limit: int) -> str:
    return "is absent" if value is _ABSENT else show(value, limit)
