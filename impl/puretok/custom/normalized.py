"""NormalizedString: text that is edited in place, and knows where each character came from."""

import operator
from collections.abc import Callable
from copy import copy
from itertools import accumulate
from typing import Any, Self, TypeVar

from puretok import limits
from puretok.aliases import SplitDelimiterBehavior
from puretok.aligned import Aligned, Span
from puretok.errors import PuretokError
from puretok.patterns import PATTERN, Regex, finder_of
from puretok.rewrites import (
    MapCharacters,
    Prefix,
    Rewrite,
    Substitute,
    Trim,
    lowercase,
    normal_form,
    rewrite_aligned,
)
from puretok.rules import FORMAT_1
from puretok.schema.kinds import BOOLEAN, TEXT
from puretok.steps import BEHAVIOR, delimit
from puretok.text.unicode import uppercase

F = TypeVar("F")

Range = int | tuple[int, int] | slice

_UNICODE = FORMAT_1.unicode
_UPPERCASE = MapCharacters(uppercase)


class NormalizedString:
    """Here spans count bytes of the input, since a caller may ask for those."""

    def __init__(self, sequence: str) -> None:
        self._input = TEXT.accept(sequence).encode()
        edges = list(accumulate((len(each.encode()) for each in sequence), initial=0))
        self._aligned = Aligned(sequence, edges[:-1], edges[1:], 0)
        self._span = 0, len(self._input)  # The part of the input that this one stands for.

    @property
    def normalized(self) -> str:
        return self._aligned.text

    @property
    def original(self) -> str:
        return self._input[self._span[0] : self._span[1]].decode()

    def __str__(self) -> str:
        return self.normalized

    def __repr__(self) -> str:
        return f'NormalizedString(original="{self.original}", normalized="{self.normalized}")'

    # Editing

    def _rewrite(self, *rewrites: Rewrite) -> None:
        room = limits.room_for(max(len(self._input), len(self.normalized)))
        for each in rewrites:
            if isinstance(each, CustomRewrite):
                each.code.normalize(self)
            else:
                self._aligned = rewrite_aligned([each], self._aligned, room)

    def nfc(self) -> None:
        self._rewrite(normal_form("NFC", _UNICODE))

    def nfd(self) -> None:
        self._rewrite(normal_form("NFD", _UNICODE))

    def nfkc(self) -> None:
        self._rewrite(normal_form("NFKC", _UNICODE))

    def nfkd(self) -> None:
        self._rewrite(normal_form("NFKD", _UNICODE))

    def lowercase(self) -> None:
        self._rewrite(lowercase(_UNICODE))

    def uppercase(self) -> None:
        self._rewrite(_UPPERCASE)

    def lstrip(self) -> None:
        self._rewrite(Trim(left=True, right=False))

    def rstrip(self) -> None:
        self._rewrite(Trim(left=False, right=True))

    def strip(self) -> None:
        self._rewrite(Trim(left=True, right=True))

    def replace(self, pattern: str | Regex, content: str) -> None:
        """Quirk: unlike in the Replace normalizer, the empty string is found nowhere."""
        if PATTERN.accept(pattern) != "":
            self._rewrite(Substitute(finder_of(pattern), TEXT.accept(content)))

    def prepend(self, s: str) -> None:
        """Quirk: empty text stays empty."""
        self._rewrite(Prefix(TEXT.accept(s)))

    def append(self, s: str) -> None:
        """What is added takes the span of the last character."""
        size = len(self.normalized)
        sources = [*range(size), *[size - 1] * len(TEXT.accept(s))]
        self._aligned = self._aligned.rewritten(self.normalized + s, sources)

    def clear(self) -> None:
        self._aligned = self._aligned.slice(0, 0)

    def filter(self, func: Callable[[str], bool]) -> None:
        text, keeps = self.normalized, function(func)
        kept = [at for at, character in enumerate(text) if BOOLEAN.accept(keeps(character))]
        self._aligned = self._aligned.rewritten("".join([text[at] for at in kept]), kept)

    def map(self, func: Callable[[str], str]) -> None:
        """Quirk: of each result only the first character counts."""
        results = list(map(function(func), self.normalized))
        if not all(map(TEXT.accept, results)):
            raise TypeError("expected one character for each, got an empty str; use `filter`")
        self._aligned = self._aligned.respelled("".join([result[0] for result in results]))

    def for_each(self, func: Callable[[str], object]) -> None:
        list(map(function(func), self.normalized))

    # Parts

    def _part(self, start: int, end: int) -> Self:
        part, aligned = copy(self), self._aligned.slice(start, end)
        part._span = self._source(start, end)
        part._aligned = Aligned(aligned.text, aligned.starts, aligned.ends, part._span[0])
        return part

    def _source(self, start: int, end: int) -> Span:
        """The bytes of the input that some characters came from."""
        starts, ends = self._aligned.starts, self._aligned.ends
        if start < end:
            return starts[start], ends[end - 1]
        edge = starts[start] if start < len(starts) else ends[-1] if ends else self._span[0]
        return edge, edge

    def slice(self, range: Range) -> Self | None:
        """By characters of the normalized text, or `None` if the range starts past them."""
        start, end = _bounds(range, len(self.normalized.encode()))
        size = len(self.normalized)
        if start >= size and (start, end) != (0, 0):
            return None
        return self._part(start, end if start <= end <= size else size)

    __getitem__ = slice

    def split(self, pattern: str | Regex, behavior: str | SplitDelimiterBehavior) -> list[Self]:
        cut = delimit(finder_of(PATTERN.accept(pattern)), BEHAVIOR.accept(behavior))
        text = self.normalized
        if pattern == "" or not text:  # Quirk: as many bytes are kept as there are characters.
            return [self._part(0, len(text.encode()[: len(text)].decode(errors="ignore")))]
        return [self._part(*span) for span in cut.spans(text)]


def _bounds(wanted: Range, size: int) -> Span:
    """Quirks: a negative index counts back from the size in bytes, and a step is ignored."""
    if isinstance(wanted, slice):
        return wanted.indices(size)[:2]
    if isinstance(wanted, tuple):
        start, end = map(operator.index, wanted)
        if min(start, end) < 0:
            raise TypeError(f"expected two indexes from 0 up, got {wanted}")
        return start, end
    index = operator.index(wanted)
    if index < -size:
        raise PuretokError(f"the index {index} lies before the start of the text")
    start = index + size if index < 0 else index
    return start, start + 1


def function(value: F) -> F:
    if not callable(value):
        raise TypeError(f"expected a function, got {value!r:.60}")
    return value


class CustomRewrite(Rewrite):
    """Calls an object's `normalize`. That needs the input itself, so there is no aligned form."""

    def __init__(self, code: Any) -> None:
        self.code = code

    def plain(self, text: str, room: int) -> str:
        self.code.normalize(string := NormalizedString(text))
        return string.normalized
