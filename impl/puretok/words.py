"""Words: the pre-tokenizer and the model, with caches between them.

The pre-tokenizer's steps are divided where the pieces are about the size of words. The steps up to
there run on the text. The later ones and the model run once for each distinct word, as what they
do depends on nothing else. A long text that no step cuts is cut at the model's own seams.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from operator import iadd

from puretok import limits
from puretok.aligned import Aligned, Span
from puretok.cache import WordCache
from puretok.models.base import Segmenter
from puretok.placement import Placed, place, stray_span
from puretok.pre_tokenizers.steps import Cut, Edit, Step, split, split_aligned

_LONG_TEXT = 64
_EDITS_ON_WORD = 4  # More could multiply each word, unseen by the limit on the whole text.


class Columns:
    """The tokens of one text, as far as they have been found."""

    __slots__ = ("ids", "offsets", "text", "tokens", "word_ids", "words")

    def __init__(self, text: str) -> None:
        self.text = text
        self.ids: list[int] = []
        self.tokens: list[str] = []
        self.offsets: list[Span] = []
        self.word_ids: list[int] = []
        self.words = 0

    def add_word(self, id_: int, token: str, span: Span) -> None:
        self.ids.append(id_)
        self.tokens.append(token)
        self.offsets.append(span)
        self.word_ids.append(self.words)
        self.words += 1


class Words:
    def __init__(self, steps: list[Step], model: Segmenter) -> None:
        self.is_uncut = not any(isinstance(step, Cut) for step in steps)
        boundary = _boundary(steps)
        self.on_text, self.on_word, self.model = steps[:boundary], steps[boundary:], model
        self.cuts_words = any(isinstance(step, Cut) for step in self.on_word)
        self.ids_of = WordCache(self._ids, len).__getitem__
        self.placed_of = WordCache(self._placed, lambda placed: 2 * len(placed.ids)).__getitem__

    def _seams(self, text: str) -> list[str] | None:
        return self.model.seams(text) if self.is_uncut and len(text) > _LONG_TEXT else None

    def ids(self, text: str, room: int, is_first: bool) -> list[int]:
        if not text:  # Quirk: a piece normalizer can empty it, which WordLevel takes for a word.
            return list(self.model.ids("")) if self.is_uncut else []
        words = split(self.on_text, text, room, is_first)
        if self.is_uncut:
            words = self._seams(words[0]) or words
        return reduce(iadd, map(self.ids_of, words), [])

    def _ids(self, word: str) -> Sequence[int]:
        if not self.on_word:
            return tuple(self.model.ids(word))
        pieces = split(self.on_word, word, limits.room_for(len(word)))
        return tuple(reduce(iadd, map(self.model.ids, pieces), []))

    def _placed(self, word: str) -> Placed:
        pieces = split_aligned(self.on_word, Aligned.of(word), limits.room_for(len(word)))
        known = len(pieces) == 1 and len(word) <= limits.CACHED_WORD and not self.model.is_random
        return place(pieces, self.model, self.ids_of(word) if known else None)

    def align(self, source: Aligned, room: int, columns: Columns) -> None:
        """Add the tokens of some text."""
        if not source.text:
            for id_, token, _ in self.model.tokens("") if self.is_uncut else []:
                columns.add_word(id_, token, (source.origin, source.origin))
            return
        steps = self.on_text
        cut = steps[-1] if steps and isinstance(steps[-1], Cut) else None
        for piece in split_aligned(steps[:-1] if cut else steps, source, room):
            if cut:
                self._number_words(self._add(piece, *cut.located(piece.text), columns), columns)
            elif parts := self._seams(piece.text):
                self._add(piece, parts, list(accumulate(map(len, parts[:-1]), initial=0)), columns)
                columns.word_ids += [columns.words] * (len(columns.ids) - len(columns.word_ids))
                columns.words += 1
            else:
                self._number_words(self._add(piece, [piece.text], [0], columns), columns)

    def _add(
        self, piece: Aligned, words: list[str], positions: list[int], columns: Columns
    ) -> list[Placed]:
        """Add all but the word ids, for words that stand at these positions of a piece."""
        placed = list(map(self._placed if self.model.is_random else self.placed_of, words))
        ids, tokens, starts, ends = columns.ids, columns.tokens, piece.starts, piece.ends
        for each in placed:
            ids += each.ids
            tokens += each.tokens
        located = zip(positions, placed, strict=True)
        if self.model.can_overrun:
            columns.offsets += [
                (starts[at + a], ends[at + b - 1]) if a >= 0 else stray_span(columns.text, ~a, b)
                for at, each in located
                for a, b in each.spans
            ]
        elif isinstance(starts, range):  # The piece stands in the input as it is.
            shifted = zip(map(starts.start.__add__, positions), placed, strict=True)
            columns.offsets += [(at + a, at + b) for at, each in shifted for a, b in each.spans]
        else:
            columns.offsets += [
                (starts[at + a], ends[at + b - 1]) for at, each in located for a, b in each.spans
            ]
        return placed

    def _number_words(self, placed: list[Placed], columns: Columns) -> None:
        if not self.cuts_words:
            numbered = enumerate(placed, columns.words)
            columns.word_ids += [word for word, each in numbered for _ in each.ids]
            columns.words += len(placed)
            return
        for each in placed:
            for count in each.counts:
                columns.word_ids += [columns.words] * count
                columns.words += 1


def _boundary(steps: list[Step]) -> int:
    """How many of the steps run on the text."""
    cuts = {at + 1: step for at, step in enumerate(steps) if isinstance(step, Cut)}
    edits = {at + 1: step for at, step in enumerate(steps) if isinstance(step, Edit)}
    needed = [end for end, edit in edits.items() if edit.first_only]
    least = max(needed + list(edits)[:-_EDITS_ON_WORD], default=0)
    ends = [end for end in cuts if end > least]
    return next((end for end in ends if cuts[end].wordwise), max(ends, default=len(steps)))
