"""Building a table for the Precompiled normalizer, in SentencePiece's binary form.

A table is the byte length of a double-array trie, the trie, and the replacements, each ended by
NUL. A node's children sit at `base ^ byte`; if the node ends a key, its value sits at `base`.
"""

import base64
import struct
from collections.abc import Mapping
from itertools import count, groupby

_HAS_VALUE, _IS_VALUE, _BLOCK = 1 << 8, 1 << 31, 256


def compile_charsmap(rules: Mapping[str, str]) -> str:
    """The value of `precompiled_charsmap` that replaces each key by its value."""
    replacements, entries = b"", []
    for key, value in rules.items():
        entries.append((key.encode() + b"\0", len(replacements)))
        replacements += value.encode() + b"\0"
    units = {0: 0}
    _place(sorted(entries), 0, units, set())
    size = (max(units) // _BLOCK + 1) * _BLOCK
    trie = struct.pack(f"<I{size}I", 4 * size, *(units.get(index, 0) for index in range(size)))
    return base64.b64encode(trie + replacements).decode()


def _place(
    entries: list[tuple[bytes, int]], node: int, units: dict[int, int], bases: set[int]
) -> None:
    children = {
        byte: [(key[1:], value) for key, value in group]
        for byte, group in groupby(entries, lambda entry: entry[0][0])
    }
    base = next(
        base
        for base in count(_BLOCK)
        if base not in bases and not any(base ^ byte in units for byte in children)
    )
    bases.add(base)
    units[node] |= (node ^ base) << 10
    if ended := children.pop(0, None):
        units[node] |= _HAS_VALUE
        units[base] = _IS_VALUE | ended[0][1]
    units.update({base ^ byte: byte for byte in children})
    for byte, rest in children.items():
        _place(rest, base ^ byte, units, bases)
