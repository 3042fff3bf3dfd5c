"""Padding: the last stage. It brings windows, and those that overflow from them, to one length."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import Any, TypeVar

from puretok import limits
from puretok.machinery.window import Details, Sheet, Window
from puretok.rules import Rules
from puretok.schema.json_text import Json
from puretok.schema.kinds import DIRECTION, ID, SIZE, TEXT, Kind, Nullable, read_at, refuse, variant
from puretok.schema.record import Record, option

T = TypeVar("T")


class _Strategy(Kind[int | None]):
    """A fixed length, or `None` for the longest of the batch."""

    expected = '"BatchLongest" or {"Fixed": length}'

    def read(self, value: Json, rules: Rules) -> int | None:
        match variant(value, self.expected):
            case "BatchLongest", None:
                return None
            case "Fixed", length if length is not None:
                return read_at("Fixed", SIZE, length, rules)
        return refuse(value, self.expected)

    def write(self, value: int | None, rules: Rules) -> Json:
        return "BatchLongest" if value is None else {"Fixed": value}

    def accept(self, value: Any) -> int | None:
        return Nullable(SIZE).accept(value)

    def show(self, value: int | None) -> str:
        return "BatchLongest" if value is None else f"Fixed({value})"


class Padding(Record):
    refuses_repeated_keys = True

    length: int | None = option(_Strategy(), key="strategy")
    direction: str = option(DIRECTION)
    pad_to_multiple_of: int | None = option(Nullable(SIZE), absent=None)
    pad_id: int = option(ID)
    pad_type_id: int = option(ID)
    pad_token: str = option(TEXT)

    def apply(self, batch: list[Window]) -> list[Window]:
        length = self.length
        if length is None:
            length = max([window.size for window in batch], default=0)
        if self.pad_to_multiple_of:  # Quirk: a fixed length is rounded up as well.
            length += -length % self.pad_to_multiple_of
        return [self._pad(window, length) for window in batch]

    def _pad(self, window: Window, length: int) -> Window:
        runs, sequences, count = window.runs, window.sequences, length - window.size
        if count > 0:
            limits.check(length, limits.PADDED_LENGTH, "padded tokens", "Pad to a lower length.")
            filler = (self._filler(count), 0, count, self.pad_type_id, 1, 0)
            if self.direction == "right":
                runs = [*runs, filler]
            else:
                runs = [filler, *runs]
                sequences = {id_: (a + count, b + count) for id_, (a, b) in sequences.items()}

        def overflow() -> list[Window]:
            return [self._pad(each, length) for each in window.overflowing()]

        return Window(runs, max(length, window.size), sequences, window.overflow and overflow)

    def _filler(self, count: int) -> Sheet:
        tokens, offsets = _Repeated(self.pad_token, count), _Repeated((0, 0), count)
        return Sheet(
            _Repeated(self.pad_id, count), Details(tokens, offsets, _Repeated(None, count))
        )


class _Repeated(Sequence[T]):
    """One value many times over, which takes no memory until it is read."""

    def __init__(self, value: T, times: int) -> None:
        self.value, self.times = value, times

    def __len__(self) -> int:
        return self.times

    def __iter__(self) -> Iterator[T]:
        return repeat(self.value, self.times)

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]
