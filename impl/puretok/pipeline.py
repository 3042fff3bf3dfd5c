"""The pipeline: a tokenizer's stages, compiled. It never changes, so an `Encoding` can keep it.

    text -> added tokens -> normalizer -> normalized added tokens -> pre-tokenizer -> model
         -> truncation -> post-processor -> padding

Text goes through the first line twice at most. The plain path gives the ids at once. The aligned
path gives the same ids with their tokens, offsets and words, and runs when one of those is read.
"""

from collections.abc import Sequence
from functools import cached_property, partial

from puretok import limits
from puretok.added.matcher import Matcher
from puretok.aligned import Aligned
from puretok.decoders.base import run
from puretok.document import Document
from puretok.pre_tokenizers.steps import Cut, Edit
from puretok.rewrites import rewrite, rewrite_aligned
from puretok.window import Details, Sheet, Window, join
from puretok.words import Row, Words

Input = str | Sequence[str]
"""A text, or its words."""


class Pipeline:
    def __init__(self, document: Document, encode_special_tokens: bool) -> None:
        rules = document.rules
        self.added = document.added_tokens
        self.model = document.model.compiled(rules)
        self.normalizer = document.normalizer.compiled(rules) if document.normalizer else []
        self.steps = document.pre_tokenizer.compiled(rules) if document.pre_tokenizer else []
        self.truncation, self.padding = document.truncation, document.padding
        self.framing = document.post_processor and document.post_processor.compiled(rules)
        self.decoder = document.decoder and document.decoder.compiled(rules)
        self.words = Words(self.steps, self.model)
        self.added_names = {
            id_: self.normalize(entry.content) if entry.normalized else entry.content
            for id_, entry in self.added.entries.items()
        }
        ignored = self.added.special if encode_special_tokens else frozenset()
        entries = self.added.entries.items()
        self.raw_tokens, self.normalized_tokens = (
            Matcher(
                {self.added_names[i]: (i, e) for i, e in entries if e.normalized == normalized},
                ignored,
                rules,
            )
            for normalized in (False, True)
        )
        self.needs_alignment = self.model.is_random or self._start_needs_alignment()

    def _start_needs_alignment(self) -> bool:
        """Whether a step asks where the input starts, after something that may have moved that."""
        moved = bool(self.normalizer)
        for step in self.steps:
            if moved and isinstance(step, Edit) and step.first_only:
                return True
            moved = moved or isinstance(step, Cut)
        return False

    def normalize(self, text: str) -> str:
        return rewrite(self.normalizer, text, limits.room_for(len(text)))

    def plain_ids(self, text: str) -> list[int]:
        ids: list[int] = []
        room = limits.room_for(len(text))
        for start, end, id_ in self.raw_tokens.split(text):
            if id_ is not None:
                ids.append(id_)
                continue
            normal = rewrite(self.normalizer, text[start:end], room)
            for first, last, id_ in self.normalized_tokens.split(normal):
                if id_ is None:
                    ids += self.words.ids(normal[first:last], room, start == first == 0)
                else:
                    ids.append(id_)
            room -= len(normal)
        return ids

    def aligned_rows(self, text: str) -> list[Row]:
        rows: list[Row] = []
        word, room = 0, limits.room_for(len(text))
        for start, end, id_ in self.raw_tokens.split(text):
            source = Aligned.of(text[start:end], start)
            if id_ is None:
                source = rewrite_aligned(self.normalizer, source, room)
                stretches = self.normalized_tokens.split(source.text)
            else:
                stretches = [(0, end - start, id_)]
            for first, last, id_ in stretches:
                if id_ is None:
                    word = self.words.align(source.slice(first, last), room, word, rows, text)
                else:
                    span = source.starts[first], source.ends[last - 1]
                    rows.append((id_, source.text[first:last], span, word))
                    word += 1
                room -= last - first  # Added tokens can overlap, and so repeat the text.
                limits.check_growth(-room, 0)
        return rows

    def _sheet(self, text: str) -> Sheet:
        if self.needs_alignment:
            rows = self.aligned_rows(text)
            return Sheet([row[0] for row in rows], _details(rows))
        return Sheet(self.plain_ids(text), lambda: _details(self.aligned_rows(text)))

    def _sequence(self, sequence: Input, type_id: int) -> Window:
        if isinstance(sequence, str):
            return Window.of(self._sheet(sequence), type_id)
        sheets = list(map(self._sheet, sequence))
        ids = [id_ for sheet in sheets for id_ in sheet.ids]
        return Window.of(Sheet(ids, partial(_details_of_words, sheets)), type_id)

    def encode(self, sequences: Sequence[Input], add_special_tokens: bool) -> Window:
        windows = [self._sequence(sequence, index) for index, sequence in enumerate(sequences)]
        return self.post_process(windows, add_special_tokens)

    def post_process(self, parts: list[Window], add_special_tokens: bool) -> Window:
        if self.truncation:
            reserved = self.special_tokens_added(len(parts) > 1) if add_special_tokens else 0
            parts = self.truncation.apply(parts, reserved)
        if self.framing:
            window = self.framing.apply(parts, add_special_tokens)
        elif len(parts) > 1:
            window = join([part.as_sequence(index) for index, part in enumerate(parts)])
        else:
            window = parts[0]
        return self.padding.apply([window])[0] if self.padding else window

    def special_tokens_added(self, is_pair: bool) -> int:
        return self.framing.added(is_pair) if self.framing else 0

    @cached_property
    def names(self) -> dict[int, str]:
        """The token of each id. Quirk: an added token has the form that the normalizer gives it."""
        return self.model.names | self.added_names

    def decode(self, ids: Sequence[int], skip_special_tokens: bool) -> str:
        """Unknown ids are skipped. Quirk: a token is special by its text, not by its id."""
        skipped = self.added.special if skip_special_tokens else ()
        tokens = [t for t in map(self.names.get, ids) if t is not None and t not in skipped]
        return " ".join(tokens) if self.decoder is None else run(self.decoder, tokens)


def _details(rows: list[Row]) -> Details:
    if not rows:
        return Details((), (), ())
    _, tokens, offsets, words = zip(*rows, strict=True)
    return Details(tokens, offsets, words)


def _details_of_words(sheets: list[Sheet]) -> Details:
    """Each given word is one word, however it is split. Its offsets count from its own start."""
    words = [sheet.details() for sheet in sheets]
    return Details(
        [token for word in words for token in word.tokens],
        [span for word in words for span in word.offsets],
        [index for index, word in enumerate(words) for _ in word.tokens],
    )
