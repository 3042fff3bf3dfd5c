"""The Unicode version that each side fits, from the ages of the code points on which they differ.

The older side is the one that treats those code points most like an unassigned one.
"""

import json
from bisect import bisect_right
from collections import Counter
from functools import cache
from pathlib import Path

import regex

from tokparity.core.protocol import Outcome
from tokparity.findings.code_points import members
from tokparity.findings.reduction.reducer import Reducer

_AGES = Path(__file__).parents[1] / "unicode_ages.json"
_KINDS = tuple(regex.compile(rf"\p{{{major}}}") for major in "LMNPSZC")
_NEVER_ASSIGNED = {2: "\u03a2", 3: "\ufddf", 4: "\U0001fffe"}  # by length in UTF-8
_LAST_VERSION_THAT_ALL_HAVE = "6.0"
_FEWEST = 3  # code points: fewer are a slip in a table, not its version
_TELLING_SHARE = 0.05


def fit_versions(reducer: Reducer, character: str, ranges: list[str]) -> str:
    """`the reference fits Unicode 8.0, and the target 16.0 or later`, or "" if age is no cause."""
    versions = _versions()
    codes = members(ranges)
    gap = _versions_that_differ(codes)
    if len(codes) < _FEWEST or not gap or gap[0] <= versions.index(_LAST_VERSION_THAT_ALL_HAVE):
        return ""
    older, newer = versions[gap[0] - 1], versions[gap[-1]]
    unassigned = _NEVER_ASSIGNED[len(character.encode())]
    blank = reducer.comparer.replay(
        reducer.witness.with_texts(lambda text: text.replace(character, unassigned))
    )
    reference = _likeness(reducer.comparison.expected, blank.expected)
    target = _likeness(reducer.comparison.actual, blank.actual)
    if reference == target:
        return f"One side fits Unicode {older}, and the other {newer} or later."
    old_side, new_side = ("reference", "target") if reference > target else ("target", "reference")
    return f"The {old_side} fits Unicode {older}, and the {new_side} {newer} or later."


def _versions_that_differ(codes: set[int]) -> list[int]:
    """Those that added a fair share of the differing kind. A few old characters changed kind."""
    kind = max(_KINDS, key=lambda kind: sum(bool(kind.match(chr(code))) for code in codes))
    differing = Counter(_age(code) for code in codes if kind.match(chr(code)))
    added: Counter[int | None] = Counter()
    for first, last, age in _spans():
        if age in differing:
            added[age] += len(kind.findall("".join(map(chr, range(first, last + 1)))))
    return sorted(
        age
        for age, count in differing.items()
        if age is not None and count >= _TELLING_SHARE * added[age]
    )


def _likeness(one: Outcome, other: Outcome) -> float:
    ours, theirs = (next(iter(outcome.value.values()), "") for outcome in (one, other))
    if not isinstance(ours, list | str) or not isinstance(theirs, list | str):
        return 0
    same = sum(a == b for a, b in zip(ours, theirs, strict=False))
    return same / max(1, len(ours)) + (len(ours) == len(theirs))


def _age(code: int) -> int | None:
    spans = _spans()
    _, last, age = spans[bisect_right(spans, code, key=lambda span: span[0]) - 1]
    return age if code <= last else None


@cache
def _table() -> dict[str, list[list[int]]]:
    table: dict[str, list[list[int]]] = json.loads(_AGES.read_text(encoding="utf-8"))
    return table


def _versions() -> list[str]:
    return list(_table())


@cache
def _spans() -> list[tuple[int, int, int]]:
    return sorted(
        (first, last, age) for age, spans in enumerate(_table().values()) for first, last in spans
    )
