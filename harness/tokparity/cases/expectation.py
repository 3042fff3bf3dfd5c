"""An outcome as a case file holds it.

Five of an encoding's nine fields say nothing in most cases. Wherever `word_ids` is recorded, they
are left out while they have their usual values, and null marks one that the reference lacks.
Padding is a count. A batch is a list of encodings, where the protocol has a list for each field.
"""

from typing import Any

from tokparity.cases.padding import PAD, with_padding, without_padding
from tokparity.core.protocol import ENCODING_FIELDS, FIELDS, Operation, Outcome

_USUAL_ITEM = {"type_ids": 0, "attention_mask": 1, "special_tokens_mask": 0, "sequence_ids": 0}


def to_expectation(operation: Operation, outcome: Outcome) -> Any:
    """None if the outcome is no answer: a panic, say."""
    if outcome.kind != "value":
        return "refused" if outcome.kind == "refusal" else None
    if operation == "load":
        return "loads"
    if operation == "encode_batch":
        rows = zip(*outcome.value.values(), strict=True)
        return [_shortened(dict(zip(outcome.value, row, strict=True))) for row in rows]
    return _shortened(outcome.value) if operation == "encode" else outcome.value


def to_outcome(operation: Operation, expectation: Any) -> Outcome:
    if isinstance(expectation, str):
        return Outcome("refusal" if expectation == "refused" else "value")
    if isinstance(expectation, list):
        rows = [_in_full(encoding) for encoding in expectation]
        names = [name for name in ENCODING_FIELDS if all(name in row for row in rows)]
        return Outcome(value={name: [row[name] for row in rows] for name in names})
    return Outcome(value=_in_full(expectation) if operation == "encode" else expectation)


def _usual(encoding: dict[str, Any]) -> dict[str, Any]:
    if not isinstance(words := encoding.get("word_ids"), list):
        return {}
    return {name: [item] * len(words) for name, item in _USUAL_ITEM.items()} | {"overflowing": []}


def _shortened(encoding: dict[str, Any]) -> dict[str, Any]:
    encoding, pad = without_padding(encoding)
    usual = _usual(encoding)
    short: dict[str, Any] = {
        name: encoding.get(name)
        for name in FIELDS["encode"]
        if encoding.get(name) != usual.get(name)
    }
    if short.get("overflowing"):
        # A window keeps to the fields that were chosen for its encoding.
        windows = ({k: v for k, v in it.items() if k in encoding} for it in short["overflowing"])
        short["overflowing"] = list(map(_shortened, windows))
    return short | {PAD: pad} if pad else short


def _in_full(encoding: Any) -> Any:
    if not isinstance(encoding, dict):
        return encoding
    given = _usual(encoding) | encoding
    full = {name: given[name] for name in FIELDS["encode"] if given.get(name) is not None}
    if isinstance(full.get("overflowing"), list):
        full["overflowing"] = [_in_full(window) for window in full["overflowing"]]
    return with_padding(full, encoding[PAD]) if PAD in encoding else full
