"""Reading an encoding's fields, when an implementation may have only some of them.

A field that is missing, `None` or raises is one that the implementation lacks, unless plain text
or an earlier request does give it: then it is a fault on this input.
"""

import contextlib
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from .base import Panic, Value
from .probing import call, part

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
_LOOK_UPS_IN_A_TEXT = ("char_to_token", "char_to_word", "word_to_tokens", "word_to_chars")
_LOOK_UPS_OF_A_TOKEN = ("token_to_chars", "token_to_word", "token_to_sequence")


class FieldReader:
    def __init__(self, plain_encodings: Iterable[Callable[[], Any]]) -> None:
        self._plain_encodings = tuple(plain_encodings)
        self._lacking: set[str] = set()  # threads may add to it
        self._has_given_them = False

    def read(self, encoding: Any, wanted: Collection[str] | None = None) -> Value:
        value = {}
        for name in self._among(wanted):
            try:
                field = getattr(encoding, name)
                value[name] = field if type(field) is list else _as_list(field)
            except Exception as error:
                if name in self._lacking:
                    continue
                if name == "ids" or self._has_given_them or self._is_usually_given(name):
                    raise Panic(f"reading .{name}: {type(error).__name__}: {error}") from error
                self._lacking.add(name)
        self._has_given_them |= not wanted
        if value.get("overflowing"):
            value["overflowing"] = [self.read(window) for window in value["overflowing"]]
        return value

    def read_batch(self, encodings: Iterable[Any], wanted: Collection[str] | None = None) -> Value:
        values = [self.read(encoding, wanted) for encoding in encodings]
        return {name: [value[name] for value in values] for name in self._among(wanted)}

    def positions(self, encoding: Any, count: int, is_pair: bool) -> Value:
        """Each look-up that the implementation has, for every index below `count`."""
        value: Value = {}
        for name in (*_LOOK_UPS_IN_A_TEXT, *_LOOK_UPS_OF_A_TOKEN):
            try:
                value[name] = _looked_up(encoding, name, count, is_pair)
            except NotImplementedError:
                continue
            except Exception:
                if self._usually_gives(lambda plain: _looked_up(plain, name, 1, False)):  # noqa: B023
                    raise
        if not value:
            raise NotImplementedError("its encodings have no look-ups of positions")
        return value

    def _among(self, wanted: Collection[str] | None) -> Sequence[str]:
        if not (wanted or self._lacking):
            return FIELDS
        return [name for name in FIELDS if name in (wanted or FIELDS) and name not in self._lacking]

    def _is_usually_given(self, name: str) -> bool:
        return self._usually_gives(lambda plain: _as_list(getattr(plain, name)))

    def _usually_gives(self, read: Callable[[Any], object]) -> bool:
        for encode in self._plain_encodings:
            with contextlib.suppress(BaseException):
                read(encode())
                return True
        return False


def _looked_up(encoding: Any, name: str, count: int, is_pair: bool) -> list[Any]:
    look_up = part(encoding, name)
    if name in _LOOK_UPS_OF_A_TOKEN:
        return list(map(look_up, range(count)))
    texts: list[dict[str, int]] = [{}, {"sequence_index": 1}] if is_pair else [{}]
    return [[call(look_up, at, **text) for at in range(count)] for text in texts]


def _as_list(field: Any) -> list[Any]:
    if field is None or isinstance(field, str | bytes | dict):
        raise TypeError(f"expected a list, not {type(field).__name__}")
    return list(field)
