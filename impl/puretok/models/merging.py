"""Merging: how BPE runs.

The merge of lowest rank goes first, and of equal ones the leftmost. `_merge` says so with a heap,
in time n log n. `_merge_short` is a quicker way to the same ids for a short word.
"""

import random
import re
from collections.abc import Callable, Sequence
from copy import copy
from functools import cached_property
from heapq import heapify, heappop, heappush
from itertools import chain, pairwise, repeat
from typing import Protocol, Self

from puretok import limits
from puretok.alphabets import BYTE_TOKENS
from puretok.errors import FormatError
from puretok.models.base import ModelToken, Segmenter, byte_length
from puretok.models.seams import seam_pattern
from puretok.schema.kinds import quote

Merge = tuple[str, str]

_NEVER = 2**30 - 1  # The rank of a pair that does not merge.
_SHORT = 40
_GONE = -1


class MergeTable:
    """The rank of each pair of ids, and the id that each rank gives."""

    def __init__(self, vocab: dict[str, int], merges: Sequence[Merge], prefix: str) -> None:
        self.merges = merges
        try:
            self.ranks = {(vocab[a], vocab[b]): rank for rank, (a, b) in enumerate(merges)}
            if prefix:
                self.results = [vocab[a + _without(prefix, b)] for a, b in merges]
            else:
                self.results = [vocab[a + b] for a, b in merges]
        except (KeyError, ValueError):
            raise _first_fault(vocab, merges, prefix) from None


def _without(prefix: str, token: str) -> str:
    """Quirk: as many bytes as the prefix has are dropped, whatever they are."""
    data, size = token.encode(), byte_length(prefix)
    if len(data) < size:
        raise ValueError(token)
    return data[size:].decode()


def _first_fault(vocab: dict[str, int], merges: Sequence[Merge], prefix: str) -> FormatError:
    for rank, (left, right) in enumerate(merges):
        try:
            needed = [left, right, left + _without(prefix, right)]
        except ValueError:
            problem = f"{quote(right)} lacks the continuing_subword_prefix {quote(prefix)}"
            return FormatError(problem, f".merges[{rank}]")
        if missing := [token for token in needed if token not in vocab]:
            problem = (
                f"the merge {quote([left, right])} needs {quote(missing[0])} in the vocabulary"
            )
            return FormatError(problem, f".merges[{rank}]")
    raise AssertionError("every merge is sound")


class _Options(Protocol):
    """Those of a `BPE`."""

    dropout: float | None
    unk_token: str | None
    continuing_subword_prefix: str | None
    end_of_word_suffix: str | None
    fuse_unk: bool
    byte_fallback: bool
    ignore_merges: bool
    _vocab: dict[str, int]


class Merger(Segmenter):
    def __init__(self, model: _Options, table: MergeTable) -> None:
        super().__init__(model._vocab)
        self.table = table
        self.dropout = model.dropout or 0.0
        self.is_random = 0 < self.dropout < 1
        self.prefix = model.continuing_subword_prefix or ""
        self.suffix = model.end_of_word_suffix or ""
        self.unk_token = model.unk_token
        self.fuse_unk = model.fuse_unk
        self.byte_fallback = model.byte_fallback
        self.whole_words = model.ignore_merges and not self.dropout
        self.has_affixes = bool(self.prefix or self.suffix)
        self.can_overrun = self.has_affixes and self.byte_fallback

    def respelled(self, spell: Callable[[str], str]) -> Self:
        """The same ids and merges, with every token and affix spelled another way."""
        twin = copy(self)
        twin.vocab = {spell(token): id_ for token, id_ in self.vocab.items()}
        twin.names = {id_: spell(name) for id_, name in self.names.items()}
        twin.prefix, twin.suffix = spell(self.prefix), spell(self.suffix)
        twin.unk_token = self.unk_token and spell(self.unk_token)
        return twin

    def tokens(self, word: str) -> list[ModelToken]:
        if not word:
            return []
        if self.whole_words and word in self.vocab:
            return [(self.vocab[word], word, byte_length(word))]
        names = self.names
        return [(id_, names[id_], size) for id_, size in self._merge(*self._symbols(word))]

    def ids(self, word: str) -> Sequence[int]:
        if self.whole_words and word in self.vocab:
            return [self.vocab[word]]
        if not 0 < len(word) <= _SHORT or self.dropout:
            return super().ids(word)
        if not self.has_affixes:
            try:
                return self._merge_short(list(map(self.vocab.__getitem__, word)))
            except KeyError:
                pass
        return self._merge_short(self._symbols(word)[0])

    def lengths(self, word: str, ids: Sequence[int]) -> list[int] | None:
        if self.has_affixes or not self.ids_are_unique:
            return None
        unknown = set(word).difference(self.vocab)
        if unknown and not (self._fallback_never_merges and max(unknown).isascii()):
            return None
        lengths = list(map(self._lengths.__getitem__, ids))
        return lengths if sum(lengths) == len(word) else None  # The word may spell out `<0x41>`.

    def stands_for(self, id_: int) -> bytes | None:
        token = self.names[id_]
        if self.has_affixes or not self.ids_are_unique:
            return None
        if self.byte_fallback and not self._fallback_never_merges:
            return None
        if self.unk_token is not None and self.unk_token in token:  # It may have been merged.
            return None
        is_byte = self.byte_fallback and token in BYTE_TOKENS
        return bytes([BYTE_TOKENS.index(token)]) if is_byte else token.encode()

    @cached_property
    def _lengths(self) -> dict[int, int]:
        lengths = dict(zip(self.vocab.values(), map(len, self.vocab), strict=True))
        if self._fallback_never_merges:
            lengths |= {self.vocab[token]: 1 for token in BYTE_TOKENS}
        return lengths

    def seams(self, text: str) -> list[str] | None:
        if self.has_affixes or self.whole_words or self.dropout or not self.ids_are_unique:
            return None
        if not (self._fallback_never_merges or self.vocab.keys() >= set(text)):
            return None
        return self._seam_pattern.findall(text)

    @cached_property
    def _seam_pattern(self) -> re.Pattern[str]:
        return seam_pattern({(a[-1], b[0]) for a, b in self.table.merges if a and b})

    @cached_property
    def _fallback_never_merges(self) -> bool:
        byte_tokens = set(BYTE_TOKENS)
        is_complete = self.byte_fallback and self.vocab.keys() >= byte_tokens
        return is_complete and byte_tokens.isdisjoint(chain.from_iterable(self.table.merges))

    def _symbols(self, word: str) -> tuple[list[int], list[int]]:
        """The ids that merging starts from, and the bytes that each stands for."""
        spellings: Sequence[str] = word
        if self.has_affixes:
            limits.check_growth(len(word) * len(self.prefix), limits.room_for(len(word)))
            spellings = [word[0], *[self.prefix + character for character in word[1:]]]
            spellings[-1] += self.suffix
        sizes = [1] * len(word) if word.isascii() else [len(c.encode()) for c in word]
        try:
            return list(map(self.vocab.__getitem__, spellings)), sizes
        except KeyError:
            symbols = self._symbols_with_unknowns(spellings, sizes)
            return [id_ for id_, _ in symbols], [size for _, size in symbols]

    def _symbols_with_unknowns(
        self, spellings: Sequence[str], sizes: list[int]
    ) -> list[tuple[int, int]]:
        """Quirks: without an unknown token a character vanishes, and later offsets slip back.

        An unknown token waits for the next known character, so fallback bytes overtake it.
        """
        symbols: list[tuple[int, int]] = []
        waiting: list[tuple[int, int]] = []
        for spelling, size in zip(spellings, sizes, strict=True):
            if spelling in self.vocab:
                symbols += [*waiting, (self.vocab[spelling], size)]
                waiting = []
            elif self.byte_fallback and (ids := self.byte_ids(spelling)):
                symbols += zip(ids, repeat(1))  # Quirk: the bytes of the affixes count too.
            elif self.unk_token is not None:
                if waiting and self.fuse_unk:
                    size += waiting.pop()[1]
                symbols += waiting
                waiting = [(self.unknown_id(self.unk_token, spelling), size)]
        return symbols + waiting

    def _merge(self, ids: list[int], sizes: list[int]) -> list[tuple[int, int]]:
        ranks, results, end = self.table.ranks, self.table.results, len(ids)
        before, after = list(range(-1, end)), list(range(1, end + 1))
        # An entry is a rank and a place in one number, which compares faster than a pair.
        queue = [ranks[pair] * end + at for at, pair in enumerate(pairwise(ids)) if pair in ranks]
        heapify(queue)
        dropped = []
        while queue:
            rank, at = divmod(entry := heappop(queue), end)
            if self.dropout and random.random() < self.dropout:
                dropped.append(entry)
                continue
            while dropped:
                heappush(queue, dropped.pop())
            right = after[at]
            if right == end or ranks.get((ids[at], ids[right])) != rank:
                continue  # One of the two has been merged since.
            ids[at], ids[right] = results[rank], _GONE
            sizes[at] += sizes[right]
            following = after[at] = after[right]
            before[following] = at
            if (left := before[at]) >= 0 and (pair := (ids[left], ids[at])) in ranks:
                heappush(queue, ranks[pair] * end + left)
            if following < end and (pair := (ids[at], ids[following])) in ranks:
                heappush(queue, ranks[pair] * end + at)
        return [symbol for symbol in zip(ids, sizes, strict=True) if symbol[0] != _GONE]

    def _merge_short(self, ids: list[int]) -> list[int]:
        rank_of, results = self.table.ranks.get, self.table.results
        ids.append(_GONE)  # It merges with nothing, and stands for both ends of the word.
        ranks = [*map(rank_of, pairwise(ids), repeat(_NEVER)), _NEVER]
        while (rank := min(ranks)) != _NEVER:
            at = ranks.index(rank)
            merged = ids[at] = results[rank]
            del ids[at + 1], ranks[at]
            ranks[at - 1] = rank_of((ids[at - 1], merged), _NEVER)
            ranks[at] = rank_of((merged, ids[at + 1]), _NEVER)
        return ids[:-1]
