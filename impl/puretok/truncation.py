"""Truncation: cutting the sequences, before the post-processor adds its tokens.

What is cut off is kept as overflow: further windows, each of which repeats `stride` tokens.
"""

from puretok.errors import EncodeError
from puretok.machinery.window import EMPTY, Window, check_overflow
from puretok.schema.kinds import DIRECTION, SIZE, Choice
from puretok.schema.record import Record, option

STRATEGY = Choice("LongestFirst", "OnlyFirst", "OnlySecond")


class Truncation(Record):
    refuses_repeated_keys = True

    direction: str = option(DIRECTION, absent="right")
    max_length: int = option(SIZE)
    strategy: str = option(STRATEGY)
    stride: int = option(SIZE)

    def apply(self, parts: list[Window], reserved: int, strict: bool) -> list[Window]:
        """Cut one sequence or two, leaving room for `reserved` special tokens."""
        room = self.max_length - reserved
        if room < 0 and strict:  # Quirk: the subtraction wraps around, so nothing is cut.
            return parts
        room = max(room, 0)
        sizes = [part.size for part in parts]
        if sum(sizes) <= room:
            return parts
        kept = zip(parts, self._sizes_to_keep(sizes, room), strict=True)
        return [
            truncate(part, size, self.stride if strict or self.stride < size else 0, self.direction)
            for part, size in kept
        ]

    def _sizes_to_keep(self, sizes: list[int], room: int) -> list[int]:
        if room == 0:
            return [0] * len(sizes)
        if self.strategy == "longest_first":
            return [room] if len(sizes) == 1 else _share(sizes[0], sizes[1], room)
        index, excess = int(self.strategy == "only_second"), sum(sizes) - room
        if index == len(sizes):
            raise EncodeError("the text is too long, and only_second truncates only a pair")
        if sizes[index] <= excess:
            raise EncodeError(
                f"the input is too long by {excess}, but {self.strategy} may cut only a sequence "
                f"of {sizes[index]}; raise max_length, or use longest_first"
            )
        return [size - excess * (at == index) for at, size in enumerate(sizes)]


def _share(first: int, second: int, room: int) -> list[int]:
    """The shorter sequence gets up to half. An odd token goes to the longer, or to the second."""
    shorter = min(first, second, room // 2)
    return [room - shorter, shorter] if first > second else [shorter, room - shorter]


def truncate(window: Window, length: int, stride: int, direction: str) -> Window:
    size = window.size
    if size <= length:
        return window
    if length == 0:
        return EMPTY.with_overflow(lambda: [window])
    if stride >= length:
        raise EncodeError(
            f"a stride of {stride} does not fit the {length} tokens that a sequence may keep; "
            "lower the stride, or raise max_length"
        )

    def cut(skipped: int) -> Window:
        if direction == "right":
            return window.slice(skipped, min(skipped + length, size))
        return window.slice(max(size - skipped - length, 0), size - skipped)

    def overflow() -> list[Window]:
        steps = range(length - stride, size - stride, length - stride)
        check_overflow(len(steps))
        return list(map(cut, steps))

    return cut(0).with_overflow(overflow)
