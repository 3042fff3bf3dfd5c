"""JSON text, read as strictly as the reference reads it, and written with the same bytes.

Refused: a byte order mark, `NaN`, a lone surrogate and deep nesting. Of a repeated key the last
value wins, but the object remembers the others, as some places refuse them.
"""

import json
import re
from collections.abc import Iterator
from json.encoder import encode_basestring
from typing import Any, NoReturn

from puretok import limits
from puretok.errors import FormatError, LimitError
from puretok.schema import diagnosis
from puretok.schema.numbers import read_float, read_integer, write_float

Json = Any

_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


class RepeatedKeys(dict[str, Json]):
    """An object in which some key occurs more than once."""

    def __init__(self, pairs: list[tuple[str, Json]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


_CONTAINERS = frozenset([list, dict, RepeatedKeys])


def pairs_of(value: dict[str, Json]) -> list[tuple[str, Json]]:
    """Every key and value as written, repeats included."""
    return value.pairs if isinstance(value, RepeatedKeys) else list(value.items())


def refuse_repeats(value: Json, keys: list[str]) -> None:
    if isinstance(value, RepeatedKeys):
        written = [key for key, _ in value.pairs]
        for key in keys:
            if written.count(key) > 1:
                raise FormatError("this key is repeated; keep one").within(key)


def check_size(size: int, unit: str = "bytes") -> None:
    limits.check(size, limits.FILE_SIZE, f"{unit} of JSON", "Is this really a tokenizer file?")


def decode(data: bytes) -> str:
    check_size(len(data))
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        raise FormatError(diagnosis.of_bytes(data, error)) from None


def parse(text: str) -> Json:
    check_size(len(text), "characters")
    try:
        value = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise FormatError(diagnosis.of_text(text, error)) from None
    except RecursionError:
        _refuse_nesting()
    _check_nesting(value)
    _refuse_surrogates(text)
    if _SURROGATE_ESCAPE.search(text):
        _refuse_surrogates("".join(_strings(value)))
    return value


def _object(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    value = dict(pairs)
    return value if len(value) == len(pairs) else RepeatedKeys(pairs)


def _refuse_constant(name: str) -> NoReturn:
    raise FormatError(f"{name} is not JSON; write a finite number")


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object,
    parse_float=read_float,
    parse_int=read_integer,
    parse_constant=_refuse_constant,
)


def _refuse_nesting() -> NoReturn:
    raise LimitError(f"JSON is nested past the limit of {limits.NESTING} levels.") from None


def _check_nesting(value: Json) -> None:
    level = [[value]]
    for _ in range(limits.NESTING + 1):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if type(child) in _CONTAINERS
        ]
        if not level:
            return
    _refuse_nesting()


def _strings(value: Json) -> Iterator[str]:
    pending = [value]
    while pending:
        value = pending.pop()
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict):
            pending += pairs_of(value)
        elif isinstance(value, list | tuple):
            pending += value


def _refuse_surrogates(text: str) -> None:
    try:
        text.encode()
    except UnicodeEncodeError as error:
        half = ord(text[error.start])
        raise FormatError(f"a string holds \\u{half:x}, half of a surrogate pair") from None


def sort_keys(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: sort_keys(value[key]) for key in sorted(value)}
    return list(map(sort_keys, value)) if isinstance(value, list) else value


def dump(value: Json, pretty: bool = False) -> str:
    return _dump(value, "\n" if pretty else "")


def _dump(value: Json, margin: str) -> str:
    if isinstance(value, str):
        return encode_basestring(value)
    if type(value) is int:
        return str(value)
    if isinstance(value, float):
        return write_float(value)
    if not value or value is True:
        return json.dumps(value)
    inner = margin and margin + "  "
    if isinstance(value, dict):
        colon = ": " if margin else ":"
        items = [encode_basestring(key) + colon + _dump(item, inner) for key, item in value.items()]
        return "{" + inner + f",{inner}".join(items) + margin + "}"
    return "[" + inner + f",{inner}".join([_dump(item, inner) for item in value]) + margin + "]"
