"""Words: the pre-tokenizer and the model, with a cache between them.

The pre-tokenizer's steps are divided where the pieces are about the size of words. The steps up to
there run on the text. The later ones and the model run once for each distinct word, as what they
do depends on nothing else.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from operator import iadd

from puretok import limits
from puretok.aligned import Aligned, Span
from puretok.cache import WordCache
from puretok.models.base import Segmenter
from puretok.pre_tokenizers.steps import Cut, Edit, Step, split, split_aligned

Row = tuple[int, str, Span, int]
"""A token of the text: its id, text, offsets and word."""

_Placed = tuple[int, str, int, int, int]
"""A token of a word: its id and text, its first and last character, and which piece it is in."""


class _PlacedTokens(list[_Placed]):
    __slots__ = ("pieces",)
    pieces: int


class Words:
    def __init__(self, steps: list[Step], model: Segmenter) -> None:
        boundary = _boundary(steps)
        self.on_text, self.on_word, self.model = steps[:boundary], steps[boundary:], model
        self._keeps_empty_text = not any(isinstance(step, Cut) for step in steps)
        self.ids_of = WordCache(self._ids).__getitem__
        self.tokens_of = self._tokens if model.is_random else WordCache(self._tokens).__getitem__

    def ids(self, text: str, room: int, is_first: bool) -> list[int]:
        if not text:
            return list(self.model.ids("")) if self._keeps_empty_text else []
        return reduce(iadd, map(self.ids_of, split(self.on_text, text, room, is_first)), [])

    def _ids(self, word: str) -> Sequence[int]:
        pieces = split(self.on_word, word, limits.room_for(len(word))) if self.on_word else [word]
        if len(pieces) == 1:
            return tuple(self.model.ids(pieces[0]))
        return tuple([id_ for piece in pieces for id_ in self.model.ids(piece)])

    def align(self, source: Aligned, room: int, word: int, rows: list[Row], original: str) -> int:
        """Append the tokens of some text, counting its words from `word`. Gives the next word."""
        if not source.text:
            # Quirk: a piece normalizer can empty the text, which WordLevel takes for a word.
            found = self.model.tokens("") if self._keeps_empty_text else []
            rows += [(id_, value, (source.origin, source.origin), word) for id_, value, _ in found]
            return word + len(found)
        steps, tokens_of, append = self.on_text, self.tokens_of, rows.append
        last_cut = steps[-1] if steps and isinstance(steps[-1], Cut) else None
        for piece in split_aligned(steps[:-1] if last_cut else steps, source, room):
            text, starts, ends = piece.text, piece.starts, piece.ends
            for at, end in last_cut.spans(text) if last_cut else [(0, len(text))]:
                tokens = tokens_of(text[at:end])
                for id_, value, first, last, part in tokens:
                    if first >= 0:
                        append((id_, value, (starts[at + first], ends[at + last]), word + part))
                    else:
                        append((id_, value, _stray_span(original, ~first, last), word + part))
                word += tokens.pieces
        return word

    def _tokens(self, word: str) -> _PlacedTokens:
        pieces = split_aligned(self.on_word, Aligned.of(word), limits.room_for(len(word)))
        placed = _PlacedTokens()
        placed.pieces = len(pieces)
        for part, piece in enumerate(pieces):
            starts, ends = _by_byte(piece)
            start = end = 0
            for id_, value, size in self.model.tokens(piece.text):
                if size:
                    start, end = end, end + size
                if end <= len(ends):
                    placed.append((id_, value, starts[start], ends[end - 1] - 1, part))
                else:
                    placed.append((id_, value, ~start, end, part))
        return placed


def _boundary(steps: list[Step]) -> int:
    """How many of the steps run on the text."""
    start = max(
        (at + 1 for at, step in enumerate(steps) if isinstance(step, Edit) and step.first_only),
        default=0,
    )
    cuts = {at + 1: step for at, step in enumerate(steps) if isinstance(step, Cut) and at >= start}
    return next((end for end, cut in cuts.items() if cut.wordwise), max(cuts, default=start))


def _by_byte(piece: Aligned) -> tuple[Sequence[int], Sequence[int]]:
    """The spans of a piece for each byte, which is what models count in."""
    if piece.text.isascii():
        return piece.starts, piece.ends
    owners = [index for index, character in enumerate(piece.text) for _ in character.encode()]
    return [piece.starts[i] for i in owners], [piece.ends[i] for i in owners]


def _stray_span(original: str, start: int, end: int) -> Span:
    """Quirk: a token that reaches past its word keeps its offsets in bytes of the word.

    They are then taken for bytes of the whole input. This needs BPE with `byte_fallback` and an
    affix, whose bytes are counted although they are not in the text.
    """
    edges = list(accumulate(len(character.encode()) for character in original[: end + 1]))
    if start >= edges[-1]:
        return start, end
    first = bisect_right(edges, start)
    if end > edges[-1]:
        return first, first + 2
    return first, bisect_right(edges, end)
