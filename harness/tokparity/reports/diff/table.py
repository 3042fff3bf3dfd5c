"""Tokens in rows, the two sides beside each other.

Rows are matched by id, so one extra token does not put all later ones out of step. A long table is
cut to its start, or to the rows around its first difference.
"""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, NamedTuple, TypeAlias

from rich.cells import cell_len, set_cell_size

from tokparity.core.words import show

Value: TypeAlias = Mapping[str, Any]

HEADINGS = {
    "ids": "id",
    "tokens": "token",
    "pieces": "piece",
    "offsets": "offsets",
    "piece_offsets": "offsets",
    "type_ids": "type",
    "attention_mask": "attention",
    "special_tokens_mask": "special",
    "word_ids": "word",
    "sequence_ids": "sequence",
}
_ALWAYS_SHOWN = ("ids", "tokens", "pieces", "offsets", "piece_offsets")
_ROWS = 30
_ROWS_BEFORE = 5
_CELL_CHARACTERS = 30


class _Row(NamedTuple):
    left: int | None  # an index into the reference's tokens
    right: int | None


def is_tabular(value: Value) -> bool:
    """A target may answer with any JSON at all."""
    columns = [value[name] for name in HEADINGS if name in value]
    return bool(columns) and all(isinstance(column, list) for column in columns)


def single(value: Value, vocabulary: Mapping[int, str]) -> list[str]:
    named = _with_tokens(value, vocabulary)
    fields = [name for name in HEADINGS if name in named]
    size = _size(value)
    rows = [[HEADINGS[name] for name in fields]]
    rows += (_cells(named, fields, index) for index in range(min(size, _ROWS)))
    return _aligned(rows) + _more(size - _ROWS) if size else ["no tokens"]


def side_by_side(
    titles: Sequence[str], expected: Value, actual: Value, vocabulary: Mapping[int, str]
) -> list[str]:
    """`>` marks the first row that differs, and `!` the later ones."""
    differing = [n for n in HEADINGS if n in expected and n in actual and expected[n] != actual[n]]
    rows = list(_match(expected, actual))
    differs = [any(_differ(expected, actual, name, row) for name in differing) for row in rows]
    first = differs.index(True) if any(differs) else 0
    start = max(0, first - _ROWS_BEFORE) if len(rows) > _ROWS else 0
    shown = range(start, min(len(rows), start + _ROWS))
    # A column whose only fault is to be out of step with the ids would be noise.
    paired = [row for row in rows if None not in row]
    at_fault = {n for n in differing if any(_differ(expected, actual, n, row) for row in paired)}
    halves = []
    for side, (title, value) in enumerate(zip(titles, (expected, actual), strict=True)):
        named = _with_tokens(value, vocabulary)
        fields = [n for n in HEADINGS if n in named and (n in _ALWAYS_SHOWN or n in at_fault)]
        body = [_cells(named, fields, rows[index][side]) for index in shown]
        halves.append([title, *_aligned([[HEADINGS[name] for name in fields], *body])])
    marks = [" ", " ", *(" " if not differs[i] else ">" if i == first else "!" for i in shown)]
    lines = _aligned([[m, a, "│", b] for m, a, b in zip(marks, *halves, strict=True)], gap=" ")
    skipped = [f"  … {start:,} alike"] if start else []
    return lines[:2] + skipped + lines[2:] + [f"  {line}" for line in _more(len(rows) - shown.stop)]


def _with_tokens(value: Value, vocabulary: Mapping[int, str]) -> Value:
    if "tokens" in value or "ids" not in value:
        return value
    tokens = [vocabulary.get(id_) if isinstance(id_, int) else None for id_ in value["ids"]]
    return {**value, "tokens": tokens}


def _size(value: Value) -> int:
    return max(len(value[name]) for name in HEADINGS if name in value)


def _match(expected: Value, actual: Value) -> Iterator[_Row]:
    key = next((name for name in HEADINGS if name in expected and name in actual), "")
    left, right = ([*map(repr, side.get(key, ()))] for side in (expected, actual))
    same = next((i for i, (a, b) in enumerate(zip_longest(left, right)) if a != b), len(left))
    yield from (_Row(index, index) for index in range(same))
    # Matching is quadratic, so it looks no further than could be shown.
    reach = slice(same, same + 10 * _ROWS)
    matcher = SequenceMatcher(None, left[reach], right[reach], autojunk=False)
    spans = [opcode[1:] for opcode in matcher.get_opcodes()]
    ends = len(left[reach]), _size(expected) - same, len(right[reach]), _size(actual) - same
    for a, b, c, d in (*spans, ends):
        pairs = zip_longest(range(same + a, same + b), range(same + c, same + d))
        yield from (_Row(*pair) for pair in pairs)


def _differ(expected: Value, actual: Value, name: str, row: _Row) -> bool:
    return _item(expected, name, row.left) != _item(actual, name, row.right)


def _item(value: Value, name: str, index: int | None) -> list[Any]:
    """In a list, which is empty where the side has none."""
    return [] if index is None else list(value[name][index : index + 1])


def _cells(value: Value, fields: Sequence[str], index: int | None) -> list[str]:
    return ["".join(map(_cell, _item(value, name, index))) for name in fields]


def _cell(item: Any) -> str:
    match item:
        case None:
            return "-"
        case [int(start), int(end)]:
            return f"{start}:{end}"
    return show(item, _CELL_CHARACTERS)


def _aligned(rows: list[list[str]], gap: str = "  ") -> list[str]:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return [gap.join(map(set_cell_size, row, widths)).rstrip() for row in rows]


def _more(count: int) -> list[str]:
    return [f"… {count:,} more"] if count > 0 else []
