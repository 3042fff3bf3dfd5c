"""Counts of neighbouring symbols, kept up to date as pairs are merged.

A symbol is the character whose code is its token's id. So a word is a string, a pair is a string of
two, merging is `split` and `join`, and pairs compare as their ids do.
"""

import heapq
import sys
from collections import defaultdict
from collections.abc import Callable
from operator import add, mul
from typing import Any

from puretok import limits


class Symbols:
    """The vocabulary as it grows."""

    def __init__(self) -> None:
        self._of_token: dict[str, str] = {}
        self._tokens: list[str] = []
        self._letters: list[int] = []

    def __len__(self) -> int:
        return len(self._tokens)

    def __contains__(self, token: str) -> bool:
        return token in self._of_token

    def add(self, token: str, letters: int = 1) -> str:
        """The token's symbol, which is new if the token is."""
        if token not in self._of_token:
            limits.check(len(self), sys.maxunicode, "trained tokens", "Lower `vocab_size`.")
            self._of_token[token] = chr(len(self))
            self._tokens.append(token)
            self._letters.append(letters)
        symbol = self._of_token[token]
        self._letters[ord(symbol)] = letters  # A merge may arrive at a special token.
        return symbol

    def token(self, symbol: str) -> str:
        return self._tokens[ord(symbol)]

    def letters(self, pair: str) -> int:
        """How many letters of the text a pair covers."""
        return self._letters[ord(pair[0])] + self._letters[ord(pair[1])]

    def last_first(self, pair: str) -> list[int]:
        """A key that puts pairs in the reverse order of their tokens' texts."""
        return [code for symbol in pair for code in (*[-ord(c) for c in self.token(symbol)], 1)]

    def vocab(self) -> dict[str, int]:
        return {token: id_ for id_, token in enumerate(self._tokens)}


class PairCounts:
    def __init__(
        self, words: list[str], weights: list[int], order: Callable[[str], Any] = str
    ) -> None:
        """Of equally common pairs, the first in `order` wins: by default, that of the ids."""
        self._words, self._weights, self._order = words, weights, order
        self.length = sum(map(mul, map(len, words), weights))
        """How many symbols the corpus has."""
        self._counts: defaultdict[str, int] = defaultdict(int)
        self._homes: defaultdict[str, set[int]] = defaultdict(set)
        """For each pair, the words that have it, and some that had it once."""
        for index, (word, weight) in enumerate(zip(words, weights, strict=True)):
            for pair in map(add, word, word[1:]):
                self._counts[pair] += weight
                self._homes[pair].add(index)
        self._queue = [(-count, order(pair), pair) for pair, count in self._counts.items()]
        heapq.heapify(self._queue)

    def offer(self, pair: str) -> None:
        """Let a new pair compete."""
        heapq.heappush(self._queue, (-self._counts[pair], self._order(pair), pair))

    def pop(self, at_least: int) -> str | None:
        """The commonest pair, if it is common enough."""
        while self._queue:
            queued, _, pair = heapq.heappop(self._queue)
            count = self._counts[pair]
            if count <= 0:
                continue
            if count == -queued:
                return pair if count >= at_least else None
            self.offer(pair)  # Its count has fallen since it was queued.
        return None

    def merge(self, pair: str, merged: str) -> set[str]:
        """Replace the pair everywhere, from left to right. Gives the pairs that this makes."""
        counts, homes, (left, right) = self._counts, self._homes, (pair[0], pair[1])
        made = set()
        for index in homes.pop(pair, ()):
            parts, weight = self._words[index].split(pair), self._weights[index]
            self._words[index] = merged.join(parts)
            self.length -= (len(parts) - 1) * weight
            for at in range(1, len(parts)):
                # Where the pair stands twice in a row, the one before is merged already.
                before = parts[at - 1][-1:] or (merged if at > 1 else "")
                after = parts[at][:1] or (left if at < len(parts) - 1 else "")
                for old, new in (before + left, before + merged), (right + after, merged + after):
                    if len(new) == 2:
                        counts[old] -= weight
                        counts[new] += weight
                        homes[new].add(index)
                        made.add(new)
        counts[pair] = 0
        return made
