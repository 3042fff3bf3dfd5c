"""The fixed frames of BERT and RoBERTa. Overflow windows are framed like the first."""

from collections.abc import Callable
from functools import partial

from puretok.machinery.window import Run, Sheet, Window
from puretok.processors.base import Arrange, Framing, PostProcessor
from puretok.processors.byte_level import trimming
from puretok.rules import Rules
from puretok.schema.kinds import BOOLEAN, ID, TEXT, Pair
from puretok.schema.record import option

_TOKEN = Pair(TEXT, ID, "a token and its id")


class BertProcessing(PostProcessor):
    """`cls A sep`, and then `B sep` with type 1."""

    sep: tuple[str, int] = option(_TOKEN)
    cls: tuple[str, int] = option(_TOKEN, alias="cls_token")

    def compile(self, rules: Rules) -> Framing:
        first = [_special(self.cls, 0)], [_special(self.sep, 0)]
        later = [_special(self.sep, 1)]

        def frame(index: int, window: Window) -> Window:
            return _framed(window, 1, [], later) if index else _framed(window, 0, *first)

        return Framing([_framing(frame)], 2, 3)


class RobertaProcessing(PostProcessor):
    """`cls A sep`, and then `sep B sep`. Every type id is 0."""

    sep: tuple[str, int] = option(_TOKEN)
    cls: tuple[str, int] = option(_TOKEN, alias="cls_token")
    trim_offsets: bool = option(BOOLEAN, default=True)
    add_prefix_space: bool = option(BOOLEAN, default=True)

    def compile(self, rules: Rules) -> Framing:
        cls, sep = [_special(self.cls, 0)], [_special(self.sep, 0)]

        def frame(index: int, window: Window) -> Window:
            return _framed(window.typed(0), min(index, 1), sep if index else cls, sep)

        trim = [trimming(self.add_prefix_space)] if self.trim_offsets else []
        return Framing([*trim, _clear_types, _framing(frame)], 2, 4)


def _clear_types(parts: list[Window], add_special_tokens: bool) -> list[Window]:
    """Quirk: this does not reach overflow, which keeps its types unless it is framed."""
    return [part.typed(0) for part in parts]


def _special(token: tuple[str, int], type_id: int) -> Run:
    return Sheet.inserted([token[1]], [token[0]]), 0, 1, type_id, 1, 1


def _framing(frame: Callable[[int, Window], Window]) -> Arrange:
    def arrange(parts: list[Window], add_special_tokens: bool) -> list[Window]:
        if not add_special_tokens:
            return parts
        return [part.throughout(partial(frame, index)) for index, part in enumerate(parts)]

    return arrange


def _framed(window: Window, sequence_id: int, before: list[Run], after: list[Run]) -> Window:
    """Quirk: whatever is inside the frame counts as text, even earlier special tokens."""
    inside = [
        (sheet, start, end, type_id, 0, 1) for sheet, start, end, type_id, _, _ in window.runs
    ]
    span = len(before), len(before) + window.size
    return Window([*before, *inside, *after], span[1] + len(after), {sequence_id: span}, None)
