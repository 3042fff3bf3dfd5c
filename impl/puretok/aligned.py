"""Aligned text: text on its way through the pipeline, which knows where it came from.

Each character has a span of the input, counted in characters. A token covers the input from the
start of its first character's span to the end of its last one's.
"""

from collections.abc import Sequence

Span = tuple[int, int]


class Aligned:
    """Never changed once made. The spans of untouched text are ranges, which cost nothing."""

    __slots__ = ("ends", "origin", "starts", "text")

    def __init__(self, text: str, starts: Sequence[int], ends: Sequence[int], origin: int) -> None:
        self.text = text
        self.starts = starts
        self.ends = ends
        self.origin = origin  # Where the stretch of input began, before anything was removed.

    @classmethod
    def of(cls, text: str, start: int = 0) -> "Aligned":
        """A stretch of the input itself."""
        end = start + len(text)
        return cls(text, range(start, end), range(start + 1, end + 1), start)

    def slice(self, start: int, end: int) -> "Aligned":
        text = self.text[start:end]
        if len(text) == len(self.text):
            return self
        return Aligned(text, self.starts[start:end], self.ends[start:end], self.origin)

    def respelled(self, text: str) -> "Aligned":
        """Other text, which matches this one character by character."""
        return Aligned(text, self.starts, self.ends, self.origin)

    def rewritten(self, text: str, sources: Sequence[int]) -> "Aligned":
        """Other text, each character with the span of the one here that `sources` names.

        Source -1 is for what is put before all text. It gets an empty span, at the origin.
        """
        if isinstance(sources, range) and sources == range(len(self.text)):
            return self.respelled(text)
        starts, ends = [*self.starts, self.origin], [*self.ends, self.origin]
        return Aligned(text, [starts[i] for i in sources], [ends[i] for i in sources], self.origin)
