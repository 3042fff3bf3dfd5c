"""The pipeline: a tokenizer's stages, compiled. It never changes, so an `Encoding` can keep it.

    text -> added tokens -> normalizer -> normalized added tokens -> pre-tokenizer -> model
         -> truncation -> post-processor -> padding

Text goes through the first line twice at most. The plain path gives the ids at once. The aligned
path gives the same ids with their tokens, offsets and words, and runs when one of those is read.
Offsets alone often follow from the ids, by tiling.
With a custom normalizer or pre-tokenizer there is only a third, slow one.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache, partial
from typing import Self, TypeVar

from puretok import limits
from puretok.aligned import Aligned, Span
from puretok.alphabets import spelled_bytes
from puretok.custom.normalized import CustomRewrite
from puretok.custom.pre_tokenized import CustomStep, PreTokenizedString
from puretok.decoders.base import run
from puretok.document import Document
from puretok.machinery.tiling import Tiling
from puretok.machinery.window import Details, Later, Sheet, Window, join
from puretok.machinery.words import Columns, Words
from puretok.models.byte_level import on_bytes
from puretok.rewrites import SPELL_BYTES, rewrite, rewrite_aligned
from puretok.rules import Rules
from puretok.schema.component import Component
from puretok.steps import Cut, Edit
from puretok.vocabulary import Vocabulary

T = TypeVar("T")

Input = str | Sequence[str]
"""A text, or its words."""


class Pipeline:
    def __init__(self, document: Document, encode_special_tokens: bool) -> None:
        self.rules = rules = document.rules
        self.model = document.model.compiled(rules)
        self.normalizer = _compiled(document.normalizer, rules) or []
        self.piece_normalizer = _compiled(document.piece_normalizer, rules)
        steps = list(_compiled(document.pre_tokenizer, rules) or [])
        self.framing = _compiled(document.post_processor, rules)
        self.decoder = _compiled(document.decoder, rules)
        self.byte_level = document.byte_level
        if self.byte_level:
            self.model = on_bytes(self.model)
            if steps[-1:] != [Edit(SPELL_BYTES)]:  # as after a ByteLevel that was assigned
                steps.append(Edit(SPELL_BYTES))
        self.all_steps = steps
        self.steps = [step for step in steps if not isinstance(step, CustomStep)]
        self.is_custom = any(
            isinstance(each, CustomRewrite | CustomStep) for each in [*self.normalizer, *steps]
        )
        self.words = Words(self.steps, self.model)
        self.tiling = Tiling.of(self.steps, self.words)
        self.vocabulary = Vocabulary(self.model, document.added_tokens, self.normalizer, rules)
        self.needs_alignment = (
            self.is_custom or self.model.is_random or self._start_needs_alignment()
        )
        self._matcher = cache(self.vocabulary.matcher)
        self._take_settings(document, encode_special_tokens)

    def _take_settings(self, document: Document, encode_special_tokens: bool) -> None:
        self.truncation, self.padding = document.truncation, document.padding
        self.raw_tokens = self._matcher(False, encode_special_tokens)
        self.normalized_tokens = self._matcher(True, encode_special_tokens)

    def with_settings(self, document: Document, encode_special_tokens: bool) -> Self:
        """A twin that shares the stages and their caches. Settings may change at every call."""
        twin = copy(self)
        twin._take_settings(document, encode_special_tokens)
        return twin

    def _start_needs_alignment(self) -> bool:
        """Whether a step asks where the input starts, after something that may have moved that."""
        moved = bool(self.normalizer)
        for step in self.steps:
            if moved and isinstance(step, Edit) and step.first_only:
                return True
            moved = moved or isinstance(step, Cut)
        return False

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
                    piece, is_first = normal[first:last], start == first == 0
                    if self.piece_normalizer:
                        piece = rewrite(self.piece_normalizer.of(is_first), piece, room)
                    ids += self.words.ids(piece, room, is_first)
                else:
                    ids.append(id_)
            room -= len(normal)
        return ids

    def aligned(self, text: str) -> Columns:
        if self.is_custom:
            return self._through_custom_code(text)
        columns = Columns(text)
        for piece, id_, room in self._pieces(text):
            if id_ is None:
                self.words.align(piece, room, columns)
            else:
                columns.add_word((id_, piece.text, (piece.starts[0], piece.ends[-1])))
        return columns

    def tiled(self, text: str, ids: list[int]) -> list[Span] | None:
        """The offsets of the aligned path, where the text's ids are enough to tell them."""
        offsets: list[Span] = []
        pieces = list(self._pieces(text)) if self.tiling else []
        for piece, id_, room in pieces:
            if id_ is not None:
                offsets.append((piece.starts[0], piece.ends[-1]))
            elif self.tiling and piece.text:
                offsets += self.tiling.offsets(piece, room, ids if len(pieces) == 1 else None) or ()
        return offsets if len(offsets) == len(ids) else None

    def _pieces(self, text: str) -> Iterator[tuple[Aligned, int | None, int]]:
        """Each added token with its id, and each piece between them with the room that it has."""
        room, added = limits.room_for(len(text)), 0
        for start, end, id_ in self.raw_tokens.split(text):
            source = Aligned.of(text[start:end], start)
            if id_ is None:
                if self.needs_alignment:  # Then no plain pass has refused too much growth, quickly.
                    rewrite(self.normalizer, source.text, room)
                source = rewrite_aligned(self.normalizer, source, room)
                stretches = self.normalized_tokens.split(source.text)
            else:
                stretches = [(0, end - start, id_)]
            for first, last, id_ in stretches:
                piece = source.slice(first, last)
                if id_ is not None:
                    limits.check_added(added := added + last - first)
                elif self.piece_normalizer:
                    rewrites = self.piece_normalizer.of(start == first == 0)
                    piece = rewrite_aligned(rewrites, piece, room)
                yield piece, id_, room
                room -= last - first if id_ is None else 0

    def _through_custom_code(self, text: str) -> Columns:
        """Such code sees the whole text, and may change its answers, so nothing is cached."""
        whole, columns = PreTokenizedString(text), Columns(text)
        whole._cut_out(self.raw_tokens)
        whole.normalize(lambda string: string._rewrite(*self.normalizer))
        whole._cut_out(self.normalized_tokens)
        if self.piece_normalizer:
            for index, (string, tokens) in enumerate(whole._splits):
                if tokens is None:
                    string._rewrite(*self.piece_normalizer.of(index == 0))
        whole._run(self.all_steps)
        whole.tokenize(self.words.model.located)
        for word in whole._words():
            columns.add_word(*word)
        return columns

    def _sheet(self, text: str) -> Sheet:
        if self.needs_alignment:
            columns = self.aligned(text)
            return Sheet(columns.ids, _details(columns))
        return Sheet(ids := self.plain_ids(text), partial(self._details_of, text, ids))

    def _details_of(self, text: str, ids: list[int]) -> Details:
        columns = cache(partial(self.aligned, text))
        return Details(
            Later(lambda: columns().tokens),
            Later(lambda: self.tiled(text, ids) or columns().offsets),
            Later(lambda: columns().word_ids),
        )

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
            parts = self.truncation.apply(parts, reserved, self.rules.strict_truncation)
        if self.framing:
            window = self.framing.apply(parts, add_special_tokens)
        elif len(parts) > 1:
            window = join([part.as_sequence(index) for index, part in enumerate(parts)])
        else:
            window = parts[0]
        if self.rules.tokens_by_id:
            window = window.throughout(self._named_by_id)
        return self.padding.apply([window])[0] if self.padding else window

    def _named_by_id(self, window: Window) -> Window:
        def details() -> Details:
            tokens = [self.vocabulary.names.get(id_, "") for id_ in window.ids()]
            return window.details()._replace(tokens=tokens)

        return window.with_details(details)

    def special_tokens_added(self, is_pair: bool) -> int:
        return self.framing.added(is_pair) if self.framing else 0

    def decode(self, ids: Sequence[int], skip_special_tokens: bool) -> str:
        """Unknown ids are skipped."""
        names = self.vocabulary.names
        skipped = self.vocabulary.special_ids if skip_special_tokens else ()
        kept = [id_ for id_ in ids if id_ in names and id_ not in skipped]
        if self.byte_level:  # Quirk: the decoder is not asked.
            return b"".join(map(self._bytes_of, kept)).decode(errors="replace")
        tokens = [names[id_] for id_ in kept]
        return " ".join(tokens) if self.decoder is None else run(self.decoder, tokens)

    def _bytes_of(self, id_: int) -> bytes:
        """Quirk: where an added token and the model have the same id, the model's token wins."""
        if id_ in self.model.names:
            return spelled_bytes(self.model.names[id_]) or b""
        return self.vocabulary.names[id_].encode()


def _compiled(component: Component[T] | None, rules: Rules) -> T | None:
    return None if component is None else component.compiled(rules)


def _details(columns: Columns) -> Details:
    tokens, word_ids = Later(lambda: columns.tokens), Later(lambda: columns.word_ids)
    return Details(tokens, columns.offsets, word_ids)


def _details_of_words(sheets: list[Sheet]) -> Details:
    """Each given word is one word, however it is split. Its offsets count from its own start."""
    words = [sheet.details() for sheet in sheets]
    return Details(
        [token for word in words for token in word.tokens],
        [span for word in words for span in word.offsets],
        [index for index, word in enumerate(words) for _ in word.tokens],
    )
