"""The pinned parts of the Unicode Character Database.

`tables/` has one file for each Unicode version, written by `scripts/build_unicode_tables.py`.
A file is read when first needed, and each table in it is unpacked when first needed.

- A set is named `property=value` (`is=Name` if binary), and lists the steps between its edges.
- A mapping lists rows of hexadecimal numbers: a code point, then what it maps to.
- `aliases:NAME` lists the other names of a set.
"""

import json
from functools import cache
from itertools import accumulate
from pathlib import Path

from puretok.text.codepoints import CodePointSet, union


@cache
def _tables(version: int) -> dict[str, str]:
    path = Path(__file__).with_name("tables") / f"unicode-{version}.json"
    tables: dict[str, str] = json.loads(path.read_bytes())["tables"]
    return tables


@cache
def members(version: int, *names: str) -> CodePointSet:
    """The union of the named sets: `members(16, "gc=Letter", "sc=Han")`."""
    packed = (_tables(version)[name] for name in names)
    return union(CodePointSet.from_edges(accumulate(map(int, steps.split()))) for steps in packed)


@cache
def mapping(version: int, name: str) -> dict[str, str]:
    """A mapping from characters to text. It is shared: do not change it."""
    rows = (row.split() for row in _tables(version)[name].split(","))
    texts = ("".join([chr(int(number, 16)) for number in row]) for row in rows)
    return {text[0]: text[1:] for text in texts}


def values(version: int, property_name: str) -> list[str]:
    """The values that a property takes: `values(9, "sc")` are the scripts."""
    prefix = f"{property_name}="
    return [name.removeprefix(prefix) for name in _tables(version) if name.startswith(prefix)]


def aliases(version: int, name: str) -> list[str]:
    return _tables(version).get(f"aliases:{name}", "").split()
