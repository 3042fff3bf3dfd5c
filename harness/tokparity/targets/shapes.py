"""The shape that each field of an answer must have.

Python holds `1.0` and `True` equal to `1`, and a field that one side leaves out is not compared. So
without this check, a worker could agree with the reference by giving floats, or no ids at all.
"""

from types import GenericAlias
from typing import Any, TypedDict

import msgspec

from tokparity.core.protocol import FIELDS, Operation


class _Encoding(TypedDict, total=False):
    ids: list[int]
    tokens: list[str]
    offsets: list[tuple[int, int]]
    type_ids: list[int]
    attention_mask: list[int]
    special_tokens_mask: list[int]
    word_ids: list[int | None]
    sequence_ids: list[int | None]
    overflowing: "list[_Encoding]"


_Index = int | None
_Span = tuple[int, int] | None


class _WithPositions(_Encoding, total=False):
    char_to_token: list[list[_Index]]
    char_to_word: list[list[_Index]]
    word_to_tokens: list[list[_Span]]
    word_to_chars: list[list[_Span]]
    token_to_chars: list[_Span]
    token_to_word: list[_Index]
    token_to_sequence: list[_Index]


_OF_ENCODING = _Encoding.__annotations__ | {"overflowing": list[_Encoding]}
_OF_BATCH = {name: GenericAlias(list, shape) for name, shape in _OF_ENCODING.items()}
_Batch = TypedDict("_Batch", _OF_BATCH, total=False)  # type: ignore[misc]
_Other = TypedDict(
    "_Other",
    {
        "text": str,
        "texts": list[str],
        "chunks": list[str | None],
        "id": int | None,
        "token": str | None,
        "size": int,
        "vocab": dict[str, int],
        "added_tokens": list[dict[str, Any]],
        "special_count": tuple[int, int],
        "settings": dict[str, dict[str, Any] | None],
        "number_added": int,
        "normalized": str,
        "pieces": list[str],
        "piece_offsets": list[tuple[int, int]],
        "saved_1.0": dict[str, Any],
        "saved_2.0": dict[str, Any],
    },
    total=False,
)
_SHAPES: dict[Operation, Any] = {"encode": _WithPositions, "encode_batch": _Batch}


def fault_in(operation: Operation, value: dict[str, Any]) -> str:
    """What is wrong with this answer, or "". The first field is the answer, and must be there."""
    fields = FIELDS[operation]
    if fields and fields[0] not in value and "saved_2.0" not in value:
        cure = f'Write {{"value": {{"{fields[0]}": ...}}}}, or {{"kind": "unsupported"}}'
        return f"answered {operation} without `{fields[0]}`. {cure}"
    try:
        msgspec.convert(value, _SHAPES.get(operation, _Other))
    except msgspec.ValidationError as error:
        return f"answered {operation} in the wrong shape: {error}"
    return ""
