"""Padding as a count, where an encoding would repeat it in every field.

    {ids: [101, 102, 0, 0, 0, ...], tokens: ["[CLS]", "[SEP]", "[PAD]", "[PAD]", "[PAD]", ...]}
    {ids: [101, 102], tokens: ["[CLS]", "[SEP]"], pad: {right: 510, ids: 0, tokens: "[PAD]"}}

`pad` gives the repeated item of each field, but for those that padding usually has.
"""

from itertools import takewhile
from typing import Any

from tokparity.core.protocol import ENCODING_FIELDS

PAD = "pad"
PAD_FORM = 'pad: {right: 120, ids: 0, tokens: "[PAD]"}'

_SIDES = ("right", "left")
_COLUMNS = tuple(name for name in ENCODING_FIELDS if name != "overflowing")
_USUAL_ITEM = {
    "offsets": [0, 0],
    "type_ids": 0,
    "attention_mask": 0,
    "special_tokens_mask": 1,
    "word_ids": None,
    "sequence_ids": None,
}
_FEWEST, _MOST = 8, 2**20  # fewer read better in full, and more would not fit in memory


def without_padding(encoding: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The rest of the encoding, and its `pad`, which is empty if there is little padding."""
    columns = {name: encoding[name] for name in _COLUMNS if name in encoding}
    if len({len(column) for column in columns.values()}) != 1:
        return encoding, {}
    rows = list(zip(*columns.values(), strict=True))
    runs = {"right": _run(rows[::-1]), "left": _run(rows)}
    side = max(runs, key=runs.__getitem__)
    if (number := min(runs[side], _MOST)) < _FEWEST:
        return encoding, {}
    items = dict(zip(columns, rows[-1 if side == "right" else 0], strict=True))
    if items.get("attention_mask"):  # a token that the text repeats
        return encoding, {}
    kept = slice(-number) if side == "right" else slice(number, None)
    unusual = {name: item for name, item in items.items() if item != _USUAL_ITEM.get(name)}
    return encoding | {name: it[kept] for name, it in columns.items()}, {side: number} | unusual


def with_padding(encoding: dict[str, Any], pad: dict[str, Any]) -> dict[str, Any]:
    left, right, items = pad.get("left", 0), pad.get("right", 0), _USUAL_ITEM | pad
    return encoding | {
        name: [items[name]] * left + encoding[name] + [items[name]] * right
        for name in _COLUMNS
        if isinstance(encoding.get(name), list)
    }


def has_sound_padding(encoding: object) -> bool:
    """In its overflow too."""
    if not isinstance(encoding, dict):
        return True
    windows = encoding.get("overflowing")
    if isinstance(windows, list) and not all(map(has_sound_padding, windows)):
        return False
    if not isinstance(pad := encoding.get(PAD), dict):
        return PAD not in encoding
    counts = [pad[side] for side in _SIDES if side in pad]
    needed = {name for name in _COLUMNS if name in encoding} - _USUAL_ITEM.keys()
    is_counted = len(counts) == 1 and type(counts[0]) is int and 0 <= counts[0] <= _MOST
    return is_counted and needed <= pad.keys() <= {*_SIDES, *_COLUMNS}


def _run(rows: list[tuple[Any, ...]]) -> int:
    return sum(1 for _ in takewhile(lambda row: row == rows[0], rows))
