"""Bounded caches that fill themselves, so that a hit is one dictionary look-up."""

from collections.abc import Callable
from typing import TypeVar

from puretok import limits

V = TypeVar("V")


class WordCache(dict[str, V]):
    """What `compute` gives for each word. Threads may share it: a race only computes twice."""

    __slots__ = ("_compute", "_size", "_weigh")

    def __init__(self, compute: Callable[[str], V], weigh: Callable[[V], int]) -> None:
        self._compute, self._weigh = compute, weigh
        self._size = 0

    def __missing__(self, word: str) -> V:
        value = self._compute(word)
        if len(word) <= limits.CACHED_WORD:
            if self._size > limits.CACHE_SIZE:
                self.clear()
                self._size = 0
            self._size += len(word) + self._weigh(value)
            self[word] = value
        return value


class CharacterTable(dict[int, str]):
    """A table for `str.translate` that learns each character when it first meets it."""

    def __init__(self, replace: Callable[[str], str]) -> None:
        self._replace = replace

    def __missing__(self, code: int) -> str:
        if len(self) >= limits.CACHED_CHARACTERS:
            self.clear()
        replacement = self[code] = self._replace(chr(code))
        return replacement
