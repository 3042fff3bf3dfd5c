"""ByteLevel's post-processor, which takes the white space at a token's ends out of its offsets."""

from functools import partial

from puretok.aligned import Span
from puretok.alphabets import SPACES, spell_bytes
from puretok.machinery.window import Details, Window
from puretok.processors.base import Arrange, Framing, PostProcessor
from puretok.rules import Rules
from puretok.schema.families import ByteLevelOptions

_BLANKS = spell_bytes(" ") + SPACES


class ByteLevel(ByteLevelOptions, PostProcessor):
    """Adds no tokens. `use_regex` has no effect."""

    def compile(self, rules: Rules) -> Framing:
        trim = [trimming(self.add_prefix_space)] if self.trim_offsets else []
        return Framing([*trim, _number_parts])


def _number_parts(parts: list[Window], add_special_tokens: bool) -> list[Window]:
    """Quirk: after a template, each of its pieces becomes a sequence."""
    return [part.as_sequence(index) for index, part in enumerate(parts)]


def trimming(spare_prefix_space: bool) -> Arrange:
    def trim(window: Window) -> Window:
        return window.with_details(partial(_trimmed_details, window, spare_prefix_space))

    return lambda parts, _: [part.throughout(trim) for part in parts]


def _trimmed_details(window: Window, spare_prefix_space: bool) -> Details:
    details = window.details()
    offsets = list(details.offsets)
    for index, token in enumerate(details.tokens[: len(offsets)]):
        if token.strip(_BLANKS) != token:
            is_first = index == 0 or offsets[index][0] == 0
            offsets[index] = _trimmed(token, offsets[index], spare_prefix_space and is_first)
    return details._replace(offsets=offsets)


def _trimmed(token: str, span: Span, spare_one_space: bool) -> Span:
    start, end = span
    leading = len(token) - len(token.lstrip(_BLANKS))
    trailing = len(token) - len(token.rstrip(_BLANKS))
    if not (spare_one_space and leading == 1):
        start = min(start + leading, end)
    return start, max(end - trailing, start) if trailing <= end else end
