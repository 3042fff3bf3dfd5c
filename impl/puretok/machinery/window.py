"""Windows: encoded text while it is truncated, framed and padded.

These stages only rearrange tokens, so a window is a list of runs that point into sheets of tokens.
Nothing is copied until a field is read, and a sheet's offsets and a window's overflow are worked
out only if someone asks. Sheets and windows never change.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple, TypeVar

from puretok import limits
from puretok.aligned import Span

T = TypeVar("T")


class Later(Sequence[T]):
    """A column that is gathered when it is first read."""

    def __init__(self, gather: Callable[[], list[T]]) -> None:
        self._gather = gather
        self._values: list[T] | None = None

    def values(self) -> list[T]:
        if self._values is None:
            self._values = self._gather()
        return self._values

    def __len__(self) -> int:
        return len(self.values())

    def __iter__(self) -> Iterator[T]:
        return iter(self.values())

    def __getitem__(self, index: Any) -> Any:
        return self.values()[index]


class Details(NamedTuple):
    tokens: Sequence[str]
    offsets: Sequence[Span]
    word_ids: Sequence[int | None]


class Sheet:
    """Some ids, and their details or the way to get them."""

    __slots__ = ("_details", "ids")

    def __init__(self, ids: Sequence[int], details: Details | Callable[[], Details]) -> None:
        self.ids = ids
        self._details = details

    @classmethod
    def inserted(cls, ids: Sequence[int], tokens: Sequence[str]) -> "Sheet":
        """Tokens that stand for no text."""
        return cls(ids, Details(tokens, [(0, 0)] * len(ids), [None] * len(ids)))

    def details(self) -> Details:
        details = self._details
        if callable(details):
            details = self._details = details()
        return details


Run = tuple[Sheet, int, int, int, int, int]
"""A sheet, a start and an end in it, and the type id, special flag and attention flag of all."""
TYPE_ID, SPECIAL, ATTENTION = 3, 4, 5
TOKENS, OFFSETS, WORD_IDS = range(3)

Overflow = Callable[[], list["Window"]]


class Window:
    __slots__ = ("overflow", "runs", "sequences", "size")

    def __init__(
        self, runs: list[Run], size: int, sequences: dict[int, Span], overflow: Overflow | None
    ) -> None:
        self.runs = runs
        self.size = size
        self.sequences = sequences  # Which tokens belong to each sequence of the input.
        self.overflow = overflow

    @classmethod
    def of(cls, sheet: Sheet, type_id: int = 0, special: int = 0, attention: int = 1) -> "Window":
        size = len(sheet.ids)
        return cls([(sheet, 0, size, type_id, special, attention)], size, {}, None)

    def ids(self) -> list[int]:
        ids: list[int] = []
        for sheet, start, end, _, _, _ in self.runs:
            ids += sheet.ids if end - start == len(sheet.ids) else sheet.ids[start:end]
        return ids

    def detail(self, field: int) -> list[Any]:
        """`TOKENS`, `OFFSETS` or `WORD_IDS`."""
        values: list[Any] = []
        for sheet, start, end, _, _, _ in self.runs:
            column = sheet.details()[field]
            values += column if end - start == len(sheet.ids) else column[start:end]
        return values

    def details(self) -> Details:
        return Details(self.detail(TOKENS), self.detail(OFFSETS), self.detail(WORD_IDS))

    def flags(self, field: int) -> list[int]:
        """`TYPE_ID`, `SPECIAL` or `ATTENTION`."""
        values: list[Any] = []
        for run in self.runs:
            values += [run[field]] * (run[2] - run[1])
        return values

    def overflowing(self) -> list["Window"]:
        return self.overflow() if self.overflow else []

    def slice(self, start: int, end: int) -> "Window":
        """Some of the tokens, without overflow, and with no memory of their sequences."""
        runs, position = [], 0
        for sheet, first, last, type_id, special, attention in self.runs:
            low, high = max(start - position, 0), min(end - position, last - first)
            if low < high:
                runs.append((sheet, first + low, first + high, type_id, special, attention))
            position += last - first
        return Window(runs, end - start, {}, None)

    def as_sequence(self, sequence_id: int, type_id: int | None = None) -> "Window":
        """Claim all tokens for a sequence, and perhaps give them a type. Overflow is left alone."""
        runs = self.runs if type_id is None else self.typed(type_id).runs
        sequences = {**self.sequences, sequence_id: (0, self.size)}
        return Window(runs, self.size, sequences, self.overflow)

    def typed(self, type_id: int) -> "Window":
        runs = [
            (sheet, a, b, type_id, special, seen) for sheet, a, b, _, special, seen in self.runs
        ]
        return Window(runs, self.size, self.sequences, self.overflow)

    def with_details(self, details: Details | Callable[[], Details]) -> "Window":
        sheet, runs, position = Sheet(self.ids(), details), [], 0
        for _, start, end, type_id, special, attention in self.runs:
            runs.append((sheet, position, position + end - start, type_id, special, attention))
            position += end - start
        return Window(runs, self.size, self.sequences, self.overflow)

    def with_overflow(self, overflow: Overflow | None) -> "Window":
        return Window(self.runs, self.size, self.sequences, overflow)

    def throughout(self, change: Callable[["Window"], "Window"]) -> "Window":
        """Change this window and each that overflows from it."""
        if self.overflow is None:
            return change(self)
        return change(self).with_overflow(lambda: list(map(change, self.overflowing())))


EMPTY = Window([], 0, {}, None)


def check_overflow(count: int) -> None:
    advice = "Truncate to a greater length, or with a smaller stride."
    limits.check(count, limits.OVERFLOW_WINDOWS, "overflow windows", advice)


def join(parts: Sequence[Window], growing_offsets: bool = False) -> Window:
    """One window after another. Its overflow has every other way to take one window of each."""
    if len(parts) == 1:
        return parts[0]
    runs: list[Run] = []
    size, sequences, overflows = 0, {}, False
    for part in _grown(parts) if growing_offsets else parts:
        runs += part.runs
        for sequence_id, (start, end) in part.sequences.items():
            sequences[sequence_id] = (size + start, size + end)
        size += part.size
        overflows = overflows or part.overflow is not None

    def overflow() -> list[Window]:
        return [join(chosen, growing_offsets) for chosen in _other_choices(parts)]

    return Window(runs, size, sequences, overflow if overflows else None)


def _other_choices(parts: Sequence[Window]) -> Iterable[Sequence[Window]]:
    """In order of the first part that gives one of its overflow windows."""
    choices = [[part, *part.overflowing()] for part in parts]
    check_overflow(prod(map(len, choices)) - 1)
    for index, (_, *others) in enumerate(choices):
        if others:
            for rest in product(others, *choices[index + 1 :]):
                yield [*parts[:index], *rest]


def _grown(parts: Iterable[Window]) -> Iterable[Window]:
    """Let the offsets of each part go on from the last offset before it."""
    shift = 0
    for part in parts:
        details = part.details()
        offsets = [(start + shift, end + shift) for start, end in details.offsets]
        yield part.with_details(details._replace(offsets=offsets))
        shift = offsets[-1][1] if offsets else shift
