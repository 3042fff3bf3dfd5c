"""Tiling: offsets from the ids, without looking at the words again.

In most pipelines the tokens of a piece lie end to end, over all of it or all but its white space:

    "hé  x"     ids 7 9 4     sizes 1 2 1     edges 0 1 3 4     offsets (0, 1) (1, 2) (4, 5)

A token's size, in bytes of the piece, follows from its id. Where it does not, as for a word that
spells out `<0x41>`, it comes out too small. So if the sizes add up to the piece, each is right.
"""

import re
from collections.abc import Sequence
from functools import cache, reduce
from itertools import accumulate, compress, pairwise, takewhile
from operator import iadd
from typing import Self

from puretok.aligned import Aligned, Span
from puretok.alphabets import SPACES
from puretok.machinery.cache import WordCache
from puretok.machinery.words import Words
from puretok.models.base import Segmenter
from puretok.rewrites import SPELL_BYTES, Prefix, Substitute
from puretok.steps import DropsSpaces, Edit, Partition, Step, split_aligned

_UNKNOWN = -(2**62)  # No sum with it in comes out right.
_WIDE_SPACE = re.compile(f"[{''.join(c for c in SPACES if not c.isascii())}]")
_IS_KEPT = bytes(chr(byte) not in SPACES or byte > 0x7F for byte in range(256))
_STARTS_CHARACTER = bytes(not 0x80 <= byte < 0xC0 for byte in range(256))


class Tiling:
    @classmethod
    def of(cls, steps: list[Step], words: Words) -> Self | None:
        """None if the steps may lose other text than white space, or add more than a mark."""
        leading = list(takewhile(lambda s: isinstance(s, Edit) and not _spells(s), steps))
        rest = [step for step in steps[len(leading) :] if not isinstance(step, Partition)]
        cuts = list(takewhile(lambda step: isinstance(step, DropsSpaces), rest))
        match rest[len(cuts) :]:
            case []:
                return cls(words, leading, bool(cuts), False, "")
            case [step] if _spells(step):
                return cls(words, leading, bool(cuts), True, "")
            case [Edit(Substitute(string=" ", content=mark)), Edit(Prefix() as prefix, False)] if (
                cuts and prefix.prefix == mark and _is_a_token(mark, words.model)
            ):
                return cls(words, leading, True, False, mark)
        return None

    def __init__(
        self, words: Words, leading: list[Step], drops_spaces: bool, is_spelled: bool, mark: str
    ) -> None:
        """`mark` is put before each word, and takes none of its bytes."""
        self.words, self.leading, self.drops_spaces = words, leading, drops_spaces
        self.is_spelled, self.mark = is_spelled, mark
        self.size_of = cache(self._size)
        self.sizes_in = WordCache(self._sizes, len).__getitem__

    def offsets(self, piece: Aligned, room: int, ids: Sequence[int] | None) -> list[Span] | None:
        """`ids` are the piece's, if they are at hand. None if its tokens do not tile it."""
        sizes = None if ids is None else list(map(self.size_of, ids))
        if sizes is None or sum(sizes) < 0:
            words = self.words.cut(piece.text, room, not piece.starts[0])
            sizes = reduce(iadd, map(self.sizes_in, words), [])
        (piece,) = split_aligned(self.leading, piece, room)
        owners, edges = self._owners(piece.text), list(accumulate(sizes, initial=0))
        if edges[-1] != len(owners):
            return None
        # A lone mark has no size, and takes the span of the character after it.
        starts, ends = piece.starts, piece.ends
        if starts == range(len(piece.text)):  # It stands in the input as it is, from the start.
            if isinstance(owners, range):
                return list(pairwise(edges))
            return [(owners[a], owners[b - (b > a)] + 1) for a, b in pairwise(edges)]
        return [(starts[owners[a]], ends[owners[b - (b > a)]]) for a, b in pairwise(edges)]

    def _owners(self, text: str) -> Sequence[int]:
        """For each byte that is kept, the index of its character."""
        if text.isascii():
            data, owners = text.encode(), range(len(text))
            return list(compress(owners, data.translate(_IS_KEPT))) if self.drops_spaces else owners
        data = (_WIDE_SPACE.sub(" ", text) if self.drops_spaces else text).encode()
        counted = accumulate(data[1:].translate(_STARTS_CHARACTER), initial=0)
        return list(compress(counted, data.translate(_IS_KEPT)) if self.drops_spaces else counted)

    def _size(self, id_: int) -> int:
        data = self.words.model.stands_for(id_)
        if data is None or (self.is_spelled and data != self.words.model.names[id_].encode()):
            return _UNKNOWN
        if self.is_spelled:
            return len(data.decode())
        return len(data.removeprefix(self.mark.encode()))

    def _sizes(self, word: str) -> Sequence[int]:
        """An unknown token has no size of its own, so it takes a run of the model."""
        sizes = tuple(map(self.size_of, self.words.ids_of(word)))
        if sum(sizes) >= 0 or self.is_spelled or not self.words.model.unknowns_tile:
            return sizes
        spans = zip(sizes, self.words.placed_of(word).spans, strict=True)
        return tuple([size if size >= 0 else len(word[a:b].encode()) for size, (a, b) in spans])


def _spells(step: Step) -> bool:
    return step == Edit(SPELL_BYTES)


def _is_a_token(text: str, model: Segmenter) -> bool:
    return text in model.vocab and model.stands_for(model.vocab[text]) is not None
