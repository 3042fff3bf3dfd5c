"""Placement: where in a word each of its tokens stands."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from puretok.aligned import Aligned, Span
from puretok.models.base import Segmenter


class Placed:
    """The tokens of a word. Spans count its characters; `counts` are the tokens of each piece."""

    __slots__ = ("counts", "ids", "spans", "tokens")

    def __init__(
        self,
        ids: Sequence[int],
        tokens: Sequence[str],
        spans: Sequence[Span],
        counts: Sequence[int],
    ) -> None:
        self.ids, self.tokens, self.spans, self.counts = ids, tokens, spans, counts

    @classmethod
    def of(cls, ids: Sequence[int], model: Segmenter, spans: Sequence[Span]) -> "Placed":
        """For one piece, whose tokens are the names of their ids."""
        return cls(ids, tuple(map(model.names.__getitem__, ids)), spans, (len(ids),))


@lru_cache(maxsize=1 << 12)
def spans_after_prefix(prefix: int, *lengths: int) -> tuple[Span, ...]:
    """For tokens that spell a prefix and a word. The prefix has the first character's span.

    `spans_after_prefix(1, 1, 2, 1) == ((0, 1), (0, 2), (2, 3))`
    """
    edges = pairwise(accumulate(lengths, initial=-prefix))
    return tuple([(start if start > 0 else 0, end if end > 1 else 1) for start, end in edges])


def place_by_lengths(
    piece: Aligned, model: Segmenter, ids: Sequence[int], lengths: list[int]
) -> Placed:
    starts, ends = piece.starts, piece.ends
    spans = [(starts[a], ends[b - 1]) for a, b in pairwise(accumulate(lengths, initial=0))]
    return Placed.of(ids, model, tuple(spans))


def place(pieces: list[Aligned], model: Segmenter) -> Placed:
    """A span that lies outside its piece is kept in bytes, and marked by `~start`."""
    ids, tokens, spans, counts = [], [], [], []
    for piece in pieces:
        owners = owners_of(piece.text)
        found = model.tokens(piece.text)
        counts.append(len(found))
        start = end = 0
        for id_, token, size in found:
            if size:
                start, end = end, end + size
            ids.append(id_)
            tokens.append(token)
            if end <= len(owners):
                spans.append((piece.starts[owners[start]], piece.ends[owners[end - 1]]))
            else:
                spans.append((~start, end))
    return Placed(tuple(ids), tuple(tokens), tuple(spans), tuple(counts))


def owners_of(text: str) -> Sequence[int]:
    """The index of the character that each byte belongs to."""
    if text.isascii():
        return range(len(text))
    return [index for index, character in enumerate(text) for _ in character.encode()]


def stray_span(text: str, start: int, end: int) -> Span:
    """Quirk: a token that reaches past its word keeps its offsets in bytes of the word.

    They are then taken for bytes of the whole input. This needs BPE with `byte_fallback` and an
    affix, whose bytes are counted although they are not in the text.
    """
    edges = _byte_edges(text)
    if not edges or start >= edges[-1]:
        return start, end
    first = bisect_right(edges, start)
    return first, first + 2 if end > edges[-1] else bisect_right(edges, end)


@lru_cache(maxsize=1)
def _byte_edges(text: str) -> list[int]:
    return list(accumulate(len(character.encode()) for character in text))
