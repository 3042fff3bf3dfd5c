"""Writing YAML for a reviewer: short things on one line, and every odd character escaped.

PyYAML's own emitter leaves combining marks raw and spells some characters as a regex would
(`\\b`, `\\P`), which the reader refuses.
"""

import re
import unicodedata
from typing import Any

import msgspec

from tokparity.core.visible import quoted, visible
from tokparity.files.yaml_io.scalars import VERBATIM_KEYS, reads_as_string

WIDTH = 100
_LONGEST_SIMPLE_KEY = 250  # parsers look no further than 1,024 bytes for a key's colon
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
_WORD = re.compile(r"[A-Za-z_](?:[A-Za-z0-9_./-]|:(?=[A-Za-z0-9]))*")


def dump_yaml(value: Any, indent: int = 0) -> str:
    """A mapping or a list, or a msgspec value that stands for one, as lines of YAML."""
    data = msgspec.to_builtins(value, str_keys=True)
    if not _is_collection(data) or not data:
        return " " * indent + flow(data) + "\n"
    return "".join(line + "\n" for line in _block(data, " " * indent))


def flow(value: Any, *, bare: bool = False) -> str:
    """The value on one line. With `bare`, a string that is a plain word goes unquoted."""
    if isinstance(value, dict):
        return "{" + ", ".join(_items(value)) + "}"
    if _is_collection(value):
        return "[" + ", ".join(_items(value)) + "]"
    if isinstance(value, str):
        return _string(value, bare)
    if isinstance(value, float):  # YAML 1.1 takes `1e-05` for a string
        return re.sub(r"^(-?\d+)e", r"\1.0e", repr(value))
    return msgspec.json.encode(value).decode()


def _block(collection: Any, margin: str) -> list[str]:
    lines = []
    if isinstance(collection, dict):
        for key, value in collection.items():
            head = margin + _key(key, f"\n{margin}")
            lines += _entry(head, value, margin + "  ", bare=key not in VERBATIM_KEYS)
        return lines
    for item in collection:
        if _is_record(item) or (
            isinstance(item, dict) and item and not _fits(f"{margin}- {flow(item)}")
        ):
            first, *rest = _block(item, margin + "  ")
            lines += [f"{margin}- {first.lstrip(' ')}", *rest]
        else:
            lines += _entry(f"{margin}-", item, margin + "  ", bare=False)
    return lines


def _entry(head: str, value: Any, margin: str, *, bare: bool) -> list[str]:
    line = f"{head} {flow(value, bare=bare)}"
    if not _is_collection(value) or not value or (_fits(line) and not any(map(_is_record, value))):
        return [line]
    if not _is_flat(value):
        return [head, *_block(value, margin)]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    first, *rest = _items(value)
    lines = [f"{head} {opening}{first}"]
    for item in rest:
        if _fits(f"{lines[-1]}, {item},"):
            lines[-1] += f", {item}"
        else:
            lines[-1] += ","
            lines.append(margin + item)
    lines[-1] += closing
    return lines


def _is_record(item: Any) -> bool:
    """An entry that people cite by name, and edit: it gets a line for each key, however short."""
    return isinstance(item, dict) and isinstance(item.get("id"), str)


def _is_flat(collection: Any) -> bool:
    """Whether it reads best as a paragraph: a vocabulary, ids or offsets."""
    if isinstance(collection, dict):
        return all(isinstance(value, int) for value in collection.values())
    return not any(
        isinstance(item, dict) or (_is_collection(item) and any(map(_is_collection, item)))
        for item in collection
    )


def _items(collection: Any) -> list[str]:
    if isinstance(collection, dict):
        return [
            f"{_key(key, ' ')} {flow(value, bare=key not in VERBATIM_KEYS)}"
            for key, value in collection.items()
        ]
    return [flow(item) for item in collection]


def _key(key: str, gap: str) -> str:
    written = _string(key, bare=True)
    return f"{written}:" if len(written) <= _LONGEST_SIMPLE_KEY else f"? {written}{gap}:"


def _string(text: str, bare: bool) -> str:
    if bare and _WORD.fullmatch(text) and reads_as_string(text):
        return text
    if not unicodedata.is_normalized("NFC", visible(text)):
        # It looks like its normal form, which is also what some editors would save.
        return _NOT_ASCII.sub(lambda found: _escaped(found[0]), quoted(text))
    if ("\\" in text or '"' in text) and visible(text) == text:
        return "'" + text.replace("'", "''") + "'"
    return quoted(text)


def _escaped(character: str) -> str:
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def _is_collection(value: Any) -> bool:
    return isinstance(value, dict | list | tuple)


def _fits(line: str) -> bool:
    return len(line) <= WIDTH
