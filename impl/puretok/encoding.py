"""Encoding: the result of `encode`. Each field is a fresh list, worked out when it is read."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from puretok.aligned import Span
from puretok.machinery.window import (
    ATTENTION,
    EMPTY,
    OFFSETS,
    SPECIAL,
    TOKENS,
    TYPE_ID,
    WORD_IDS,
    Details,
    Sheet,
    Window,
    join,
)
from puretok.padding import Padding
from puretok.schema.keywords import lenient, warn_renamed
from puretok.schema.kinds import BOOLEAN, DIRECTION, SIZE, instance_of
from puretok.truncation import truncate


class Encoding:
    __slots__ = ("__dict__", "_window")

    def __init__(self) -> None:
        self._window = EMPTY

    @property
    def ids(self) -> list[int]:
        return self._window.ids()

    @property
    def tokens(self) -> list[str]:
        return self._window.detail(TOKENS)

    @property
    def offsets(self) -> list[Span]:
        """The span of each token in its sequence, in characters."""
        return self._window.detail(OFFSETS)

    @property
    def word_ids(self) -> list[int | None]:
        return self._window.detail(WORD_IDS)

    @property
    def words(self) -> list[int | None]:
        warn_renamed("Encoding.words", "word_ids")
        return self.word_ids

    @property
    def type_ids(self) -> list[int]:
        return self._window.flags(TYPE_ID)

    @property
    def special_tokens_mask(self) -> list[int]:
        """1 for what the post-processor or padding added. Special tokens in the text have 0."""
        return self._window.flags(SPECIAL)

    @property
    def attention_mask(self) -> list[int]:
        return self._window.flags(ATTENTION)

    @property
    def n_sequences(self) -> int:
        return len(self._window.sequences) or 1

    @property
    def sequence_ids(self) -> list[int | None]:
        ids: list[int | None] = [None] * len(self)
        for sequence_id in range(self.n_sequences):
            start, end = self._tokens_of(sequence_id)
            ids[start:end] = [sequence_id] * (end - start)
        return ids

    @property
    def overflowing(self) -> list["Encoding"]:
        """What truncation cut off."""
        return list(map(encoding_of, self._window.overflowing()))

    def __len__(self) -> int:
        return self._window.size

    def __repr__(self) -> str:
        fields = "ids, type_ids, tokens, offsets, attention_mask, special_tokens_mask, overflowing"
        return f"Encoding(num_tokens={len(self)}, attributes=[{fields}])"

    def _tokens_of(self, sequence_id: int) -> Span:
        """Quirk: a sequence that the encoding does not have spans all of it."""
        return self._window.sequences.get(SIZE.accept(sequence_id), (0, len(self)))

    def token_to_sequence(self, token_index: int) -> int | None:
        # Quirk: the index after the last token still belongs to a lone sequence.
        sequences = self._window.sequences or {0: (0, len(self) + 1)}
        index = SIZE.accept(token_index)
        return next((id_ for id_, (start, end) in sequences.items() if start <= index < end), None)

    def _detail_at(self, field: int, index: int) -> Any:
        if self.token_to_sequence(index) is None or index >= len(self):
            return None
        return self._window.slice(index, index + 1).detail(field)[0]

    def token_to_chars(self, token_index: int) -> Span | None:
        span: Span | None = self._detail_at(OFFSETS, token_index)
        return span

    def token_to_word(self, token_index: int) -> int | None:
        word: int | None = self._detail_at(WORD_IDS, token_index)
        return word

    def word_to_tokens(self, word_index: int, sequence_index: int = 0) -> Span | None:
        word_index, words, found = SIZE.accept(word_index), self.word_ids, []
        for index in range(*self._tokens_of(sequence_index)):
            if (word := words[index]) == word_index:
                found.append(index)
            elif word is not None and word > word_index:
                break
        return (found[0], found[-1] + 1) if found else None

    def word_to_chars(self, word_index: int, sequence_index: int = 0) -> Span | None:
        if (tokens := self.word_to_tokens(word_index, sequence_index)) is None:
            return None
        offsets = self.offsets
        return offsets[tokens[0]][0], offsets[tokens[1] - 1][1]

    def char_to_token(self, char_pos: int, sequence_index: int = 0) -> int | None:
        position, offsets = SIZE.accept(char_pos), self.offsets
        indexes = range(*self._tokens_of(sequence_index))
        return next((i for i in indexes if offsets[i][0] <= position < offsets[i][1]), None)

    def char_to_word(self, char_pos: int, sequence_index: int = 0) -> int | None:
        token = self.char_to_token(char_pos, sequence_index)
        return None if token is None else self.token_to_word(token)

    def set_sequence_id(self, sequence_id: int) -> None:
        self._window = self._window.as_sequence(SIZE.accept(sequence_id))

    @staticmethod
    def merge(encodings: Iterable["Encoding"], growing_offsets: bool = True) -> "Encoding":
        """One after another. With `growing_offsets`, each one's offsets go on from the last's."""
        return encoding_of(join(list(map(window_of, encodings)), BOOLEAN.accept(growing_offsets)))

    @lenient
    def pad(
        self,
        length: int,
        direction: str = "right",
        pad_id: int = 0,
        pad_type_id: int = 0,
        pad_token: str = "[PAD]",
    ) -> None:
        padding = Padding(SIZE.accept(length), direction, None, pad_id, pad_type_id, pad_token)
        [self._window] = padding.apply([self._window])

    def truncate(self, max_length: int, stride: int = 0, direction: str = "right") -> None:
        length, stride = SIZE.accept(max_length), SIZE.accept(stride)
        self._window = truncate(self._window, length, stride, DIRECTION.accept(direction))

    def __reduce__(self) -> tuple[Any, ...]:
        window = self._window
        flags = zip(self.type_ids, self.special_tokens_mask, self.attention_mask, strict=True)
        runs = [(len(list(run)), *shared) for shared, run in groupby(flags)]
        return _restore, (self.ids, window.details(), runs, window.sequences, self.overflowing)


def _restore(
    ids: list[int],
    details: Details,
    counted_flags: list[tuple[int, int, int, int]],
    sequences: dict[int, Span],
    overflowing: list[Encoding],
) -> Encoding:
    sheet, runs, start = Sheet(ids, details), [], 0
    for count, type_id, special, attention in counted_flags:
        runs.append((sheet, start, start + count, type_id, special, attention))
        start += count
    overflow = list(map(window_of, overflowing))
    return encoding_of(Window(runs, len(ids), sequences, overflow.copy if overflow else None))


def encoding_of(window: Window) -> Encoding:
    encoding = Encoding()
    encoding._window = window
    return encoding


def window_of(encoding: Encoding) -> Window:
    return instance_of(Encoding, encoding)._window
