"""Steps: what pre-tokenizers compile into.

A step works on each piece by itself: a `Cut` divides it, an `Edit` rewrites it. No piece is ever
empty. As with rewrites, a plain path and an aligned one give the same text.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from puretok import limits
from puretok.aligned import Aligned, Span
from puretok.alphabets import SPACES
from puretok.patterns import Finder
from puretok.rewrites import Rewrite
from puretok.schema.kinds import Choice

BEHAVIOR = Choice("Removed", "Isolated", "MergedWithPrevious", "MergedWithNext", "Contiguous")


class Cut:
    wordwise = False
    """Whether the pieces are about the size of words, and so worth caching."""

    def spans(self, text: str) -> list[Span]:
        raise NotImplementedError

    def pieces(self, text: str) -> list[str]:
        return [text[start:end] for start, end in self.spans(text)]

    def located(self, text: str) -> tuple[list[str], list[int]]:
        """The pieces, and where each starts."""
        spans = self.spans(text)
        return [text[start:end] for start, end in spans], [start for start, _ in spans]


class Edit(NamedTuple):
    rewrite: Rewrite
    first_only: bool = False
    """Whether it applies only to a piece that starts where the input does."""


Step = Cut | Edit


def split(steps: Iterable[Step], text: str, room: int, is_first: bool = False) -> list[str]:
    """The pieces. `is_first` speaks for all of them, so only the aligned path is always right."""
    pieces = [text]
    for step in steps:
        if not isinstance(step, Cut):
            if is_first or not step.first_only:
                pieces = [step.rewrite.plain(piece, room) for piece in pieces]
                if (length := sum(map(len, pieces))) > room:
                    limits.check_growth(length, room)
        elif len(pieces) == 1:
            pieces = step.pieces(pieces[0])
        else:
            pieces = [part for piece in pieces for part in step.pieces(piece)]
    return pieces


def split_aligned(steps: Iterable[Step], source: Aligned, room: int) -> list[Aligned]:
    pieces = [source]
    for step in steps:
        if isinstance(step, Cut):
            pieces = [piece.slice(*span) for piece in pieces for span in step.spans(piece.text)]
        else:
            pieces = [
                piece if step.first_only and piece.starts[0] else step.rewrite.aligned(piece, room)
                for piece in pieces
            ]
            limits.check_growth(sum([len(piece.text) for piece in pieces]), room)
    return pieces


class Partition(Cut):
    """A cut that loses no text, so that the spans follow from the pieces."""

    def spans(self, text: str) -> list[Span]:
        return list(pairwise(accumulate(map(len, self.pieces(text)), initial=0)))

    def located(self, text: str) -> tuple[list[str], list[int]]:
        pieces = self.pieces(text)
        return pieces, list(accumulate(map(len, pieces), initial=0))[:-1]


class Isolate(Partition):
    """Each match is a piece, and so is what lies between two."""

    def __init__(self, finder: Finder, wordwise: bool = False) -> None:
        self.finder, self.wordwise = finder, wordwise

    def pieces(self, text: str) -> list[str]:
        return self.finder.pieces(text)


class Before(Partition):
    """Cuts before each occurrence of a character."""

    wordwise = True

    def __init__(self, character: str) -> None:
        self.character = character

    def pieces(self, text: str) -> list[str]:
        if text.rfind(mark := self.character) <= 0:
            return [text]
        first, *rest = text.split(mark)
        pieces = [mark + piece for piece in rest]
        return [first, *pieces] if first else pieces


class DropsSpaces(Cut):
    """A cut into words that loses all white space and nothing else."""

    wordwise = True

    def located(self, text: str) -> tuple[list[str], list[int]]:
        pieces, find = self.pieces(text), text.find
        starts, end = [], 0
        for piece in pieces:
            starts.append(start := find(piece, end))
            end = start + len(piece)
        return pieces, starts


class AtSpaces(DropsSpaces):
    """Keeps what lies between white space."""

    _words = re.compile(f"[^{SPACES}]+")

    def spans(self, text: str) -> list[Span]:
        return [match.span() for match in self._words.finditer(text)]

    def pieces(self, text: str) -> list[str]:
        if "\x1c" in text or "\x1d" in text or "\x1e" in text or "\x1f" in text:
            return self._words.findall(text)  # Only Python takes these four for white space.
        return text.split()


class Matches(DropsSpaces):
    """Keeps the matches of a pattern, none of which is empty."""

    def __init__(self, finder: Finder) -> None:
        self.finder = finder

    def spans(self, text: str) -> list[Span]:
        return self.finder.spans(text)

    def pieces(self, text: str) -> list[str]:
        return self.finder.findall(text)


class Delimit(Cut):
    """Cuts at delimiters, which are the matches or, inverted, what lies between them."""

    def __init__(self, finder: Finder, behavior: str, invert: bool) -> None:
        self.finder, self.behavior, self.invert = finder, behavior, invert

    def spans(self, text: str) -> list[Span]:
        stretches = list(self._stretches(text))
        if self.behavior == "removed":
            return [span for span, is_delimiter in stretches if not is_delimiter and _holds(span)]
        joins = _JOINS[self.behavior]
        cuts = [
            span[0] for (_, left), (span, right) in pairwise(stretches) if not joins(left, right)
        ]
        return list(filter(_holds, pairwise([0, *cuts, len(text)])))

    def pieces(self, text: str) -> list[str]:
        if self.invert and self.behavior == "removed":
            return list(filter(None, self.finder.findall(text)))
        return super().pieces(text)

    def _stretches(self, text: str) -> Iterator[tuple[Span, bool]]:
        """All of the text, each stretch with whether it is a delimiter. Empty matches count."""
        position = 0
        for start, end in self.finder.spans(text):
            if position < start:
                yield (position, start), self.invert
            yield (start, end), not self.invert
            position = end
        if position < len(text):
            yield (position, len(text)), self.invert


def _holds(span: Span) -> bool:
    return span[0] < span[1]


# Whether two neighbours make one piece, given which of them are delimiters.
_JOINS: dict[str, Callable[[bool, bool], bool]] = {
    "merged_with_previous": lambda left, right: right and not left,
    "merged_with_next": lambda left, right: left and not right,
    "contiguous": lambda left, right: left == right,
}


def delimit(finder: Finder, behavior: str, invert: bool = False) -> Cut:
    return Isolate(finder) if behavior == "isolated" else Delimit(finder, behavior, invert)
