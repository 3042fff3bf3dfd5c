"""Sets of code points, written as Unicode's data files write them: `U+2E43..U+2E4F`."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

Span: TypeAlias = tuple[int, int]  # both ends included

RANGE_PATTERN = r"^U\+(0*[0-9A-F]{1,5}|10[0-9A-F]{4})(\.\.U\+(0*[0-9A-F]{1,5}|10[0-9A-F]{4}))?$"


def spans_of(ranges: Iterable[str]) -> Iterator[Span]:
    for written in ranges:
        ends = [int(end.removeprefix("U+"), 16) for end in written.split("..")]
        yield min(ends), max(ends)


def ranges_of(spans: Iterable[Span]) -> list[str]:
    """Sorted and joined: `[(0x42, 0x43), (0x41, 0x41)]` -> `["U+0041..U+0043"]`."""
    return [
        f"U+{first:04X}" if first == last else f"U+{first:04X}..U+{last:04X}"
        for first, last in joined(spans)
    ]


def joined(spans: Iterable[Span]) -> list[Span]:
    result: list[Span] = []
    for first, last in sorted(spans):
        if result and first <= result[-1][1] + 1:
            result[-1] = result[-1][0], max(last, result[-1][1])
        else:
            result.append((first, last))
    return result
