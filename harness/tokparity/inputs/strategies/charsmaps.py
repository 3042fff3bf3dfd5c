"""Small tables for the Precompiled normalizer, in SentencePiece's binary form.

A table is the byte length of a double-array trie, the trie, and the replacements, each ended by
NUL. A node's children sit at `base ^ byte`; if the node ends a key, its value sits at `base`.
"""

import base64
import struct
from collections.abc import Mapping
from functools import lru_cache
from itertools import count, groupby

from hypothesis import strategies as st

_HAS_VALUE, _IS_VALUE, _BLOCK = 1 << 8, 1 << 31, 256

_RULES: tuple[dict[str, str], ...] = (
    {
        "ﬁ": "fi",
        "Ａ": "A",
        "ａ": "a",
        "１": "1",
        "²": "2",
        "…": "...",
        "™": "TM",
        "\U0001d400": "A",
    },
    {"\t": " ", "\n": " ", "\r": " ", "\xa0": " ", "\u3000": " ", "\u200b": " ", "▁": " "},
    {"\x01": "", "\x08": "", "\x7f": "", "\x8f": "", "\ufeff": ""},
    # Keys of several characters, some of which begin with another key.
    {"e\u0301": "é", "ª": "a", "ª\u0301": "á", "ｶ": "カ", "ｶﾞ": "ガ", "\u1112\u1161": "하"},
    # Rules that no published table has: a real NFKC cannot stand in for these.
    {"A": "b", "ab": "c", "\r\n": "\n", "é": "e\u0301", "\u0308": "", "😀": ":)", "中": "a b"},
)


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


@lru_cache
def _table(groups: int) -> str:
    chosen = (rules for bit, rules in enumerate(_RULES) if groups >> bit & 1)
    return compile_charsmap({key: value for rules in chosen for key, value in rules.items()})


def usual_charsmap() -> str:
    """A miniature of the table that T5 and XLM-R carry."""
    return _table(0b01111)


charsmaps = st.integers(1, 2 ** len(_RULES) - 1).map(_table)
