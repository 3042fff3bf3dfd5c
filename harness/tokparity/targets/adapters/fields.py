"""Reading an encoding's fields, when an implementation may have only some of them.

A field that is missing, `None` or raises is one that the implementation lacks, unless plain text
or an earlier request does give it: then it is a fault on this input.
"""

import contextlib
from collections.abc import Callable, Iterable
from typing import Any

from .base import Panic, Value

# `ids` comes first: an implementation may take a faster path while nothing else has been read.
FIELDS = (
    "ids",
    "tokens",
    "offsets",
    "type_ids",
    "attention_mask",
    "special_tokens_mask",
    "word_ids",
    "sequence_ids",
    "overflowing",
)


class FieldReader:
    def __init__(self, plain_encodings: Iterable[Callable[[], Any]]) -> None:
        self._plain_encodings = tuple(plain_encodings)
        self._fields: tuple[str, ...] = FIELDS
        self._has_given_them = False

    def read(self, encoding: Any) -> Value:
        value = {}
        for name in self._fields:
            try:
                field = getattr(encoding, name)
                value[name] = field if type(field) is list else _as_list(field)
            except Exception as error:
                if name == "ids" or self._has_given_them or self._is_usually_given(name):
                    raise Panic(f"reading .{name}: {type(error).__name__}: {error}") from error
                self._fields = tuple(other for other in self._fields if other != name)
        self._has_given_them = True
        if value.get("overflowing"):
            value["overflowing"] = [self.read(window) for window in value["overflowing"]]
        return value

    def read_batch(self, encodings: Iterable[Any]) -> Value:
        values = [self.read(encoding) for encoding in encodings]
        return {name: [value[name] for value in values] for name in self._fields}

    def _is_usually_given(self, name: str) -> bool:
        for encode in self._plain_encodings:
            with contextlib.suppress(BaseException):
                _as_list(getattr(encode(), name))
                return True
        return False


def _as_list(field: Any) -> list[Any]:
    if field is None or isinstance(field, str | bytes | dict):
        raise TypeError(f"expected a list, not {type(field).__name__}")
    return list(field)
