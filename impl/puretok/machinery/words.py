"""Words: the pre-tokenizer and the model, with caches between them.

The pre-tokenizer's steps are divided where the pieces are about the size of words. The steps up to
there run on the text. The later ones and the model run once for each distinct word, as what they
do depends on nothing else. A long text that no step cuts is cut at the model's own seams.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, takewhile
from operator import iadd

from puretok import limits
from puretok.aligned import Aligned, Span
from puretok.machinery.cache import WordCache
from puretok.machinery.placement import (
    Placed,
    place,
    place_by_lengths,
    spans_after_prefix,
    stray_span,
)
from puretok.models.base import Segmenter
from puretok.rewrites import SPELL_BYTES
from puretok.steps import Cut, Edit, Partition, Step, split, split_aligned

_LONG_TEXT = 64
_EDITS_ON_WORD = 4  # More could multiply each word, unseen by the limit on the whole text.


class Columns:
    """The tokens of one text, as far as they have been found.

    Only the offsets are laid out at once. The other columns are gathered when they are read.
    """

    __slots__ = ("offsets", "stretches", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self.offsets: list[Span] = []
        self.stretches: list[tuple[list[Placed], bool]] = []  # and whether all are one word

    def add_word(self, *tokens: tuple[int, str, Span]) -> None:
        ids, texts, spans = zip(*tokens, strict=True) if tokens else ((), (), ())
        self.offsets += spans
        self.stretches.append(([Placed(ids, texts, spans, (len(ids),))], False))

    @property
    def ids(self) -> list[int]:
        return [id_ for placed, _ in self.stretches for each in placed for id_ in each.ids]

    @property
    def tokens(self) -> list[str]:
        return [token for placed, _ in self.stretches for each in placed for token in each.tokens]

    @property
    def word_ids(self) -> list[int | None]:
        counts: list[int] = []
        for placed, is_one_word in self.stretches:
            found = [count for each in placed for count in each.counts]
            counts += [sum(found)] if is_one_word else found
        return [word for word, count in enumerate(counts) for _ in range(count)]


class Words:
    def __init__(self, steps: list[Step], model: Segmenter) -> None:
        self.is_uncut = not any(isinstance(step, Cut) for step in steps)
        boundary = _boundary(steps)
        self.on_text, self.on_word, self.model = steps[:boundary], steps[boundary:], model
        # On a word the edits usually come first, and need no list of pieces.
        leading = takewhile(lambda step: isinstance(step, Edit), self.on_word)
        self.edits = [step.rewrite for step in leading if isinstance(step, Edit)]
        self.after_edits = self.on_word[len(self.edits) :]
        self.loses_nothing = all(isinstance(step, Partition) for step in self.after_edits)
        self.only_prefixes = SPELL_BYTES not in self.edits  # No other edit lengthens a character.
        self.ids_of = WordCache(self._ids, len).__getitem__
        self.placed_of = WordCache(self._placed, lambda placed: 2 * len(placed.ids)).__getitem__

    def _seams(self, text: str) -> list[str] | None:
        return self.model.seams(text) if self.is_uncut and len(text) > _LONG_TEXT else None

    def ids(self, text: str, room: int, is_first: bool) -> list[int]:
        if not text:  # Quirk: a piece normalizer can empty it, which WordLevel takes for a word.
            return list(self.model.ids("")) if self.is_uncut else []
        return reduce(iadd, map(self.ids_of, self.cut(text, room, is_first)), [])

    def cut(self, text: str, room: int, is_first: bool) -> list[str]:
        words = split(self.on_text, text, room, is_first)
        return (self._seams(words[0]) if self.is_uncut else None) or words

    def _pieces(self, word: str) -> list[str]:
        room = limits.room_for(len(word))
        for edit in self.edits:
            word = edit.plain(word, room)
        return split(self.after_edits, word, room) if self.after_edits else [word]

    def _ids(self, word: str) -> Sequence[int]:
        pieces = self._pieces(word) if self.on_word else [word]
        if len(pieces) == 1:
            return tuple(self.model.ids(pieces[0]))
        return tuple(reduce(iadd, map(self.model.ids, pieces), []))

    def _placed(self, word: str) -> Placed:
        """A lone piece has the word's ids, whose lengths often spare a second run of the model."""
        model, known = self.model, None
        if len(word) <= limits.CACHED_WORD and not model.is_random:
            pieces = self._pieces(word)
            if len(pieces) == 1 and (ids := self.ids_of(word)):
                lengths, growth = model.lengths(pieces[0], ids), len(pieces[0]) - len(word)
                if lengths and self.loses_nothing and (self.only_prefixes or not growth):
                    return Placed.of(ids, model, spans_after_prefix(growth, *lengths))
                known = (ids, lengths) if lengths else None
        aligned = split_aligned(self.on_word, Aligned.of(word), limits.room_for(len(word)))
        return place_by_lengths(aligned[0], model, *known) if known else place(aligned, model)

    def align(self, source: Aligned, room: int, columns: Columns) -> None:
        """Add the tokens of some text."""
        if not source.text:
            for id_, token, _ in self.model.tokens("") if self.is_uncut else []:
                columns.add_word((id_, token, (source.origin, source.origin)))
            return
        steps = self.on_text
        cut = steps[-1] if steps and isinstance(steps[-1], Cut) else None
        for piece in split_aligned(steps[:-1] if cut else steps, source, room):
            if cut:
                words, positions = cut.located(piece.text)
            else:
                words = self._seams(piece.text) or [piece.text]
                positions = list(accumulate(map(len, words[:-1]), initial=0))
            placed = list(map(self._placed if self.model.is_random else self.placed_of, words))
            columns.stretches.append((placed, not cut and len(words) > 1))
            columns.offsets += self._offsets(piece, placed, positions, columns.text)

    def _offsets(
        self, piece: Aligned, placed: list[Placed], positions: list[int], text: str
    ) -> list[Span]:
        """For words that stand at these positions of a piece of the text."""
        starts, ends = piece.starts, piece.ends
        located = zip(positions, placed, strict=True)
        if self.model.can_overrun:
            return [
                (starts[at + a], ends[at + b - 1]) if a >= 0 else stray_span(text, ~a, b)
                for at, each in located
                for a, b in each.spans
            ]
        if isinstance(starts, range):  # The piece stands in the input as it is.
            if starts.start:
                located = zip(map(starts.start.__add__, positions), placed, strict=True)
            return [(at + a, at + b) for at, each in located for a, b in each.spans]
        return [(starts[at + a], ends[at + b - 1]) for at, each in located for a, b in each.spans]


def _boundary(steps: list[Step]) -> int:
    """How many of the steps run on the text."""
    cuts = {at + 1: step for at, step in enumerate(steps) if isinstance(step, Cut)}
    edits = {at + 1: step for at, step in enumerate(steps) if isinstance(step, Edit)}
    needed = [end for end, edit in edits.items() if edit.first_only]
    least = max(needed + list(edits)[:-_EDITS_ON_WORD], default=0)
    ends = [end for end in cuts if end > least]
    return next((end for end in ends if cuts[end].wordwise), max(ends, default=len(steps)))
