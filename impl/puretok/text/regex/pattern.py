"""A pattern that is ready to search text.

Parsing, and so every refusal, happens at once. Compiling waits for the first text, and is done for
the narrowest alphabet that holds it. Every search is bounded in time: `re` runs it if it is sure to
be quick, and otherwise `regex` does, against the clock.
"""

import re
from collections.abc import Callable, Iterator
from enum import Enum
from functools import cached_property, lru_cache
from itertools import chain, pairwise

from puretok.aligned import Span
from puretok.text.codepoints import LAST_ASCII, LAST_BMP, LAST_CODE_POINT, CodePointSet
from puretok.text.regex.cost import Estimate
from puretok.text.regex.emitter import emit, fits_re
from puretok.text.regex.fancy import FancyParser, OnigurumaModeParser
from puretok.text.regex.guarded import GuardedEngine, Search
from puretok.text.regex.oniguruma import OnigurumaParser
from puretok.text.regex.parser import Parser, quoted
from puretok.text.regex.tree import Anchor, Node, walk, width

# What `re` may be given, in estimated steps of a few nanoseconds each.
_STEPS = 20_000_000
_STEPS_PER_CHARACTER = 10_000
_SHORT_RUN = 32


class Dialect(Enum):
    ONIGURUMA = "0.23.3"
    ONIGURUMA_MODE = "oniguruma"
    FANCY_REGEX = "fancy_regex"


_PARSERS: dict[Dialect, Callable[[str], Parser]] = {
    Dialect.ONIGURUMA: OnigurumaParser,
    Dialect.ONIGURUMA_MODE: OnigurumaModeParser,
    Dialect.FANCY_REGEX: FancyParser,
}


class Pattern:
    """Made by `compile_pattern`. Only its caches ever change, so threads can share it."""

    def __init__(self, source: str, dialect: Dialect) -> None:
        self.source = source
        self.dialect = dialect
        self._tree: Node = _PARSERS[dialect](source).parse()
        self._fast: dict[int, re.Pattern[str]] = {}
        self._estimates: dict[int, Estimate] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return compile_pattern, (self.source, self.dialect)

    def __repr__(self) -> str:
        return f"compile_pattern({self.source!r}, {self.dialect})"

    @cached_property
    def matches_empty(self) -> bool:
        """Whether a match might be empty."""
        return width(self._tree)[0] == 0 or Anchor.MATCH_START in walk(self._tree)

    def spans(self, text: str) -> list[Span]:
        """Where the pattern matches, from left to right."""
        fast = self._fast_engine(text)
        if fast is None:
            return list(self._scan(text, self._guarded.searcher(text, _highest(text))))
        if self.matches_empty:
            return list(self._scan(text, _searcher(fast, text)))
        return [match.span() for match in fast.finditer(text)]

    def findall(self, text: str) -> list[str]:
        """The text of each of `spans`."""
        fast = self._fast_engine(text)
        if fast is None or fast.groups or self.matches_empty:
            return [text[start:end] for start, end in self.spans(text)]
        return fast.findall(text)

    def between(self, text: str) -> list[str]:
        """What lies before, between and after the matches, empty or not."""
        fast = self._fast_engine(text)
        if fast is None or fast.groups or self.matches_empty:
            edges = [0, *chain.from_iterable(self.spans(text)), len(text)]
            return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        return fast.split(text)

    def pieces(self, text: str) -> list[str]:
        """The text cut at both ends of every match, without empty pieces."""
        if not self.matches_empty:
            matches = self.findall(text)
            if len("".join(matches)) == len(text):
                return matches
        cuts = [0, *(cut for span in self.spans(text) for cut in span), len(text)]
        return [text[start:end] for start, end in pairwise(cuts) if start < end]

    def _scan(self, text: str, search: Search) -> Iterator[Span]:
        """Find matches as the reference does, which is not as Python does.

        An empty match right after another match is dropped. Nothing longer is tried in its place:
        the search moves on by one character.
        """
        classic = self.dialect is Dialect.ONIGURUMA
        position, last_end, resuming = 0, None, True
        while position <= len(text):
            span = search(position, resuming)
            if span is None:
                return
            start, end = span
            repeated = start == end == last_end
            if not repeated:
                yield start, end
            # Quirk: in 1.0.0, `\G` does not match after a search that got nowhere.
            resuming = classic or end > position
            position = end + (repeated if classic else start == end)
            last_end = end

    def _fast_engine(self, text: str) -> re.Pattern[str] | None:
        if not self._fits_re or not self._is_quick(text):
            return None
        highest = _highest(text)
        if highest not in self._fast:
            self._fast[highest] = re.compile(emit(self._tree, highest))
        return self._fast[highest]

    @cached_property
    def _fits_re(self) -> bool:
        return fits_re(self._tree)

    def _is_quick(self, text: str) -> bool:
        allowed: float = _STEPS + _STEPS_PER_CHARACTER * len(text)
        if self._steps(len(text)) <= allowed:
            return True
        allowed -= len(text) * self._estimate(_SHORT_RUN).steps
        return allowed >= 0 and sum(map(self._steps, self._long_runs(text))) <= allowed

    def _steps(self, run: int) -> float:
        return (run + 1) * self._estimate(max(1 << run.bit_length(), _SHORT_RUN)).steps

    def _estimate(self, run: int) -> Estimate:
        if run not in self._estimates:
            self._estimates[run] = Estimate(self._tree, run)
        return self._estimates[run]

    def _long_runs(self, text: str) -> Iterator[int]:
        members = self._estimate(_SHORT_RUN).loop_characters.character_class(_highest(text))
        return map(len, re.findall(f"{members}{{{_SHORT_RUN},}}", text))

    @cached_property
    def _guarded(self) -> GuardedEngine:
        return GuardedEngine(self._tree, quoted(self.source))


def _searcher(engine: re.Pattern[str], text: str) -> Search:
    return lambda position, _: match.span() if (match := engine.search(text, position)) else None


@lru_cache(maxsize=512)
def compile_pattern(source: str, dialect: Dialect = Dialect.ONIGURUMA) -> Pattern:
    """Parse a pattern, or raise a `PatternError` that says what is wrong with it."""
    return Pattern(source, dialect)


@lru_cache(maxsize=128)
def pattern_of(members: CodePointSet, run: bool = False) -> Pattern:
    """The pattern for one character of a set, or for a run of them."""
    spelled = "".join(rf"\x{{{first:x}}}-\x{{{last:x}}}" for first, last in members.ranges)
    return Pattern(f"[{spelled or 'a&&b'}]{'+' * run}", Dialect.ONIGURUMA)


def _highest(text: str) -> int:
    """The end of the narrowest alphabet that holds the text."""
    if text.isascii():
        return LAST_ASCII
    in_bmp = len(text.encode("utf-16-le", "surrogatepass")) == 2 * len(text)
    return LAST_BMP if in_bmp else LAST_CODE_POINT
