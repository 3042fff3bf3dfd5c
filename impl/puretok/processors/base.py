"""The post-processor stage. It frames the sequences with special tokens, and gives them types.

A post-processor maps a list of parts to another, and the last list is joined. The first list has
one part for each sequence; a template makes a part of each of its pieces.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from puretok.encoding import Encoding, encoding_of, window_of
from puretok.machinery.window import Window, join
from puretok.rules import Rules
from puretok.schema.component import Component, Members, Series, Stage, declared_type
from puretok.schema.json_text import Json, refuse_repeats
from puretok.schema.record import option

Arrange = Callable[[list[Window], bool], list[Window]]
"""From the parts, and whether to add special tokens, to the new parts."""


class Framing(NamedTuple):
    """A compiled post-processor."""

    steps: list[Arrange]
    added_to_single: int = 0
    added_to_pair: int = 0

    def added(self, is_pair: bool) -> int:
        return self.added_to_pair if is_pair else self.added_to_single

    def apply(self, sequences: list[Window], add_special_tokens: bool) -> Window:
        parts = [_as_sequence(window, index) for index, window in enumerate(sequences)]
        for step in self.steps:
            parts = step(parts, add_special_tokens)
        return join(parts)


def _as_sequence(window: Window, index: int) -> Window:
    """Quirk: overflow is claimed for the sequence too, but keeps its type ids."""
    if window.overflow:
        window = window.throughout(partial(Window.as_sequence, sequence_id=index))
    return window.as_sequence(index, type_id=index)


class PostProcessor(Component[Framing]):
    refuses_repeated_keys = True
    untyped = ("RobertaProcessing", "BertProcessing", "ByteLevel", "TemplateProcessing", "Sequence")
    listed = ("RobertaProcessing", "BertProcessing", "TemplateProcessing")

    @classmethod
    def type_of(cls, value: Json) -> str | None:
        """Quirk: the options decide, whatever the type says."""
        return None

    @classmethod
    def guesses(cls, value: Json) -> tuple[str, ...]:
        if (tag := declared_type(value)) in ("ByteLevel", "Sequence"):
            refuse_repeats(value, ["type"])
        return tuple(name for name in cls.untyped if name == tag or name.endswith("Processing"))

    def num_special_tokens_to_add(self, is_pair: bool) -> int:
        return self.compiled().added(is_pair)

    def process(
        self, encoding: Encoding, pair: Encoding | None = None, add_special_tokens: bool = True
    ) -> Encoding:
        sequences = [encoding] if pair is None else [encoding, pair]
        windows = list(map(window_of, sequences))
        return encoding_of(self.compiled().apply(windows, add_special_tokens))


POST_PROCESSOR = Stage(PostProcessor)


class Sequence(Series[PostProcessor], PostProcessor):
    """Each member gets the parts that the one before it made."""

    _members: tuple[PostProcessor, ...] = option(
        Members(POST_PROCESSOR), key="processors", alias="processors_py"
    )

    def compile(self, rules: Rules) -> Framing:
        members = [member.compile(rules) for member in self]
        return Framing(
            [step for member in members for step in member.steps],
            sum(member.added_to_single for member in members),
            sum(member.added_to_pair for member in members),
        )
