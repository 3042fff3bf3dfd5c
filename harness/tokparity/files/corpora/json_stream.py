"""JSON of any size, a piece at a time.

Python's own decoder reads each piece, so JSON and JSON Lines accept the same things. Streaming
parsers refuse the `NaN` that Python writes, and some turn half a surrogate pair into `?`.
"""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple, TextIO

_BLOCK = 1 << 16
_MARGIN = 16  # this near the buffer's end, a number, a constant or an escape may be cut short
_DEEPEST = 8  # an object within this many others is one piece
_SPACE = re.compile(r"\s*")
_decode = json.JSONDecoder(strict=False).raw_decode


class NotJsonError(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}, is not JSON ({cause})")


class Piece(NamedTuple):
    """An item of an outermost array, or a scalar that no array holds."""

    keys: tuple[str, ...]  # of the objects around it
    value: object
    is_item: bool


class JsonStream:
    def __init__(self, reader: TextIO) -> None:
        self._reader = reader
        self._buffer, self._at, self._earlier_lines = "", 0, 0

    @property
    def line(self) -> int:
        return self._earlier_lines + self._buffer.count("\n", 0, self._at) + 1

    def peek(self) -> str:
        """The next character that is no space, or "" at the end."""
        while True:
            space = _SPACE.match(self._buffer, self._at)
            assert space
            self._at = space.end()
            if self._at < len(self._buffer) or not self._read_more():
                return self._buffer[self._at : self._at + 1]

    def value(self) -> object:
        """The next one, whole."""
        self.peek()
        while True:
            try:
                value, end = _decode(self._buffer, self._at)
            except json.JSONDecodeError as error:
                is_cut = self._is_near_end(error.pos) or error.msg.startswith("Unterminated")
                if not (is_cut and self._read_more()):
                    raise NotJsonError(self._earlier_lines + error.lineno, error.msg) from None
            except (ValueError, RecursionError):
                raise NotJsonError(self.line, "too large") from None
            else:
                if not (self._is_near_end(end) and self._read_more()):
                    self._at = end
                    return value

    def pieces(self, keys: tuple[str, ...] = ()) -> Iterator[Piece]:
        """Of the next value."""
        if self.peek() == "[":
            for _ in self._entries("[", "]"):
                yield Piece(keys, self.value(), is_item=True)
        elif self.peek() == "{" and len(keys) < _DEEPEST:
            for _ in self._entries("{", "}"):
                if self.peek() != '"':
                    raise NotJsonError(self.line, "Expecting a name in double quotes")
                key = str(self.value())
                self._take(":")
                yield from self.pieces((*keys, key))
        else:
            yield Piece(keys, self.value(), is_item=False)

    def _entries(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() != closing:
                self._take(",")
                yield
        self._take(closing)

    def _take(self, character: str) -> None:
        if (found := self.peek()) != character:
            raise NotJsonError(self.line, f"Expecting '{character}'" if found else "it is cut off")
        self._at += 1

    def _is_near_end(self, position: int) -> bool:
        return position + _MARGIN > len(self._buffer)

    def _read_more(self) -> bool:
        """What is unread doubles, so that a huge value is decoded only a few times."""
        if more := self._reader.read(max(_BLOCK, len(self._buffer) - self._at)):
            self._earlier_lines = self.line - 1
            self._buffer, self._at = self._buffer[self._at :] + more, 0
        return bool(more)
