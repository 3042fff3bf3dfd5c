"""Sets of code points.

A set is immutable and hashable. It is stored as its edges: the sorted code points at which
membership flips, so that a code point is in the set if an odd number of edges lie at or below it.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import Self

LAST_ASCII = 0x7F
LAST_BMP = 0xFFFF
LAST_CODE_POINT = 0x10FFFF


class CodePointSet:
    """A set of code points, made from inclusive ranges: `CodePointSet([(0x30, 0x39)])`."""

    __slots__ = ("_edges",)

    def __init__(self, ranges: Iterable[tuple[int, int]] = ()) -> None:
        edges: list[int] = []
        for first, last in sorted(ranges):
            if edges and first <= edges[-1]:
                edges[-1] = max(edges[-1], last + 1)
            else:
                edges += first, last + 1
        self._edges = tuple(edges)

    @classmethod
    def of(cls, characters: Iterable[str]) -> Self:
        return cls((code, code) for code in map(ord, characters))

    @classmethod
    def from_edges(cls, edges: Iterable[int]) -> Self:
        made = cls()
        made._edges = tuple(edges)
        return made

    @property
    def ranges(self) -> list[tuple[int, int]]:
        """The inclusive ranges, in order."""
        pairs = zip(self._edges[::2], self._edges[1::2], strict=True)
        return [(start, stop - 1) for start, stop in pairs]

    def __contains__(self, character: str) -> bool:
        return bisect_right(self._edges, ord(character)) % 2 == 1

    def __iter__(self) -> Iterator[str]:
        return (chr(code) for first, last in self.ranges for code in range(first, last + 1))

    def __len__(self) -> int:
        return sum(self._edges[1::2]) - sum(self._edges[::2])

    def __bool__(self) -> bool:
        return bool(self._edges)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CodePointSet) and self._edges == other._edges

    def __hash__(self) -> int:
        return hash(self._edges)

    def __or__(self, other: "CodePointSet") -> "CodePointSet":
        small, large = sorted((self._edges, other._edges), key=len)
        edges = list(large)
        for start, stop in zip(small[::2], small[1::2], strict=True):
            left, right = bisect_left(edges, start), bisect_right(edges, stop)
            # The range swallows the edges inside it. Its own count where they fall in a gap.
            edges[left:right] = (start, stop)[left % 2 : 2 - right % 2]
        return CodePointSet.from_edges(edges)

    def __invert__(self) -> "CodePointSet":
        edges, end = self._edges, LAST_CODE_POINT + 1
        edges = edges[1:] if edges[:1] == (0,) else (0, *edges)
        return CodePointSet.from_edges(edges[:-1] if edges[-1:] == (end,) else (*edges, end))

    def __and__(self, other: "CodePointSet") -> "CodePointSet":
        return ~(~self | ~other)

    def __sub__(self, other: "CodePointSet") -> "CodePointSet":
        return ~(~self | other)

    def __xor__(self, other: "CodePointSet") -> "CodePointSet":
        return CodePointSet.from_edges(sorted(set(self._edges) ^ set(other._edges)))

    def __repr__(self) -> str:
        ranges = ", ".join(f"(0x{first:X}, 0x{last:X})" for first, last in self.ranges)
        return f"CodePointSet([{ranges}])"

    def character_class(self, highest: int = LAST_CODE_POINT) -> str:
        """The set in the syntax of `re` and `regex`, for text with nothing above `highest`.

        `re` looks a character of the BMP up in a bitmap, but tries astral ranges one by one, so
        leaving them out makes it several times faster.
        """
        alphabet = CodePointSet([(0, highest)])
        inside, outside = self & alphabet, alphabet - self
        if not inside or not outside:
            return r"[\s\S]" if inside else r"[^\s\S]"
        # Compiling takes a step for each member in the BMP: spell the smaller side.
        bmp = CodePointSet([(0, LAST_BMP)])
        if len(outside & bmp) < len(inside & bmp):
            return f"[^{_spell(outside)}]"
        return f"[{_spell(inside)}]"


ASTRAL = CodePointSet([(LAST_BMP + 1, LAST_CODE_POINT)])
"""Where a class may match too much, taking all of these in makes it quick for `re`."""


def union(sets: Iterable[CodePointSet]) -> CodePointSet:
    result = CodePointSet()
    for each in sets:
        result |= each
    return result


def _spell(members: CodePointSet) -> str:
    return "".join(
        _escape(first) if first == last else f"{_escape(first)}-{_escape(last)}"
        for first, last in members.ranges
    )


def _escape(code: int) -> str:
    character = chr(code)
    return character if code > LAST_ASCII or character.isalnum() else f"\\x{code:02x}"
