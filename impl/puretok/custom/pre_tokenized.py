"""PreTokenizedString: a text as a list of splits, each of which may already have its tokens."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from functools import partial
from itertools import accumulate, pairwise
from typing import Any, NamedTuple, TypeVar

from puretok import limits
from puretok.added.matcher import Matcher
from puretok.aliases import OffsetReferential, OffsetType
from puretok.aligned import Span
from puretok.custom.normalized import NormalizedString, function
from puretok.encoding import Encoding, encoding_of
from puretok.errors import EncodeError
from puretok.machinery.placement import owners_of, stray_span
from puretok.machinery.window import Details, Sheet, Window
from puretok.models.base import Token, byte_length
from puretok.schema.kinds import ID, Choice, Nullable, instance_of
from puretok.steps import Cut, Step

T = TypeVar("T")

_REFERENTIAL, _UNIT = Choice("original", "normalized"), Choice("byte", "char")


class CustomStep(NamedTuple):
    """Calls an object's `pre_tokenize`. Unlike other steps, it sees all the pieces at once."""

    code: Any


Steps = Sequence[Step | CustomStep]


class _Split(NamedTuple):
    string: NormalizedString
    tokens: list[Token] | None = None


class PreTokenizedString:
    """What has tokens is left alone by `split`, `normalize` and `tokenize`."""

    def __init__(self, s: str) -> None:
        self._splits = [_Split(NormalizedString(s))]
        self._text = s

    def _divide(self, parts_of: Callable[[int, NormalizedString], Iterable[_Split]]) -> None:
        self._splits = [
            part
            for index, split in enumerate(self._splits)
            for part in (parts_of(index, split.string) if split.tokens is None else [split])
            if part.tokens is not None or part.string.normalized
        ]

    def _open_strings(self) -> list[NormalizedString]:
        return [string for string, tokens in self._splits if tokens is None]

    def split(self, func: Callable[[int, NormalizedString], Iterable[NormalizedString]]) -> None:
        """Replace each split by the parts that `func` gives for its index and text."""
        function(func)

        def parts_of(index: int, string: NormalizedString) -> list[_Split]:
            return [_Split(copy(part)) for part in _list_of(NormalizedString, func(index, string))]

        self._divide(parts_of)

    def normalize(self, func: Callable[[NormalizedString], object]) -> None:
        list(map(function(func), self._open_strings()))

    def tokenize(self, func: Callable[[str], Iterable[Token]]) -> None:
        """The offsets of the tokens count bytes of their split."""
        function(func)
        self._splits = [
            _Split(string, _list_of(Token, func(string.normalized)) if tokens is None else tokens)
            for string, tokens in self._splits
        ]

    def get_splits(
        self,
        offset_referential: str | OffsetReferential = "original",
        offset_type: str | OffsetType = "char",
    ) -> list[tuple[str, Span, list[Token] | None]]:
        spans = [split.string._span for split in self._splits]
        if _REFERENTIAL.accept(offset_referential) == "normalized":
            sizes = [byte_length(split.string.normalized) for split in self._splits]
            spans = list(pairwise(accumulate(sizes, initial=0)))
        if _UNIT.accept(offset_type) == "char":  # Quirk: always characters of the original.
            spans = [stray_span(self._text, *span) for span in spans]
        return [
            (string.normalized, span, tokens and list(tokens))
            for (string, tokens), span in zip(self._splits, spans, strict=True)
        ]

    def to_encoding(self, type_id: int = 0, word_idx: int | None = None) -> Encoding:
        """Each split is a word, unless `word_idx` names one for all."""
        word_idx = Nullable(ID).accept(word_idx)
        ids, tokens, offsets, words = [], [], [], []
        for index, word in enumerate(self._words()):
            for id_, token, span in word:
                ids.append(id_)
                tokens.append(token)
                offsets.append(span)
                words.append(index if word_idx is None else word_idx)
        sheet = Sheet(ids, Details(tokens, offsets, words))
        return encoding_of(Window.of(sheet, ID.accept(type_id)))

    def _words(self) -> Iterator[list[Token]]:
        """The tokens of each split, with offsets in characters of the input."""
        for string, tokens in self._splits:
            if tokens is None:
                raise EncodeError("a split has no tokens yet; call `tokenize` first")
            owners = [*owners_of(string.normalized), len(string.normalized)]
            word = []
            for id_, value, (start, end) in tokens:
                if start <= end < len(owners):
                    first = owners[start]
                    start, end = string._source(
                        first, owners[end - 1] + 1 if start < end else first
                    )
                word.append(Token(id_, value, stray_span(self._text, start, end)))
            yield word

    def _cut_out(self, added: Matcher) -> None:
        """Make a split of each added token."""

        def parts_of(_: int, string: NormalizedString) -> Iterator[_Split]:
            for start, end, id_ in added.split(string.normalized):
                text = (part := string._part(start, end)).normalized
                yield _Split(
                    part, None if id_ is None else [Token(id_, text, (0, byte_length(text)))]
                )

        self._divide(parts_of)

    def _run(self, steps: Steps) -> None:
        room = limits.room_for(len(self._text))
        for step in steps:
            if isinstance(step, CustomStep):
                step.code.pre_tokenize(self)
            else:
                self._divide(partial(_parts, step))
                limits.check_growth(
                    sum(len(each.normalized) for each in self._open_strings()), room
                )


def _parts(step: Step, _: int, string: NormalizedString) -> list[_Split]:
    if not string.normalized:
        return []
    if isinstance(step, Cut):
        return [_Split(string._part(*span)) for span in step.spans(string.normalized)]
    if not (step.first_only and string._span[0]):
        string._rewrite(step.rewrite)
    return [_Split(string)]


def _list_of(cls: type[T], values: Iterable[T]) -> list[T]:
    if not isinstance(values, Iterable):
        raise TypeError(f"expected a list of {cls.__name__}, got {values!r:.60}")
    return [instance_of(cls, value) for value in values]
