"""The matcher: finds added tokens in text. The leftmost wins, and of those the longest.

Quirk: the search goes on after the matched string itself, whether the match is then rejected or
widened. So a rejected match hides others inside it, and stripped white space can match again.
"""

import re
from functools import cached_property

from puretok.added.token import Entry
from puretok.alphabets import SPACES
from puretok.rules import Rules

Stretch = tuple[int, int, int | None]
"""A start, an end, and the id of the added token there, or `None` for ordinary text."""

_SPACE_RUN = re.compile(f"[{SPACES}]*")


class Matcher:
    def __init__(
        self, tokens: dict[str, tuple[int, Entry]], ignored: frozenset[str], rules: Rules
    ) -> None:
        """`tokens` are by the string to look for. Matches of `ignored` contents stay text."""
        self.tokens, self.ignored, self.rules = tokens, ignored, rules
        self.lengths: dict[str, list[int]] = {}  # By the first two characters, shortest first.
        for opening, length in sorted({(token[:2], len(token)) for token in tokens}):
            self.lengths.setdefault(opening, []).append(length)

    @cached_property
    def _openings(self) -> re.Pattern[str]:
        return re.compile("|".join(map(re.escape, self.lengths)))

    def split(self, text: str) -> list[Stretch]:
        """All of the text, in stretches that are not empty."""
        stretches: list[Stretch] = []
        done = position = 0
        spaces_end = last_end = -1
        while self.tokens and (match := self._next_match(text, position)):
            start, end = match
            position = max(end, start + 1)
            if start == end == last_end:  # Quirk: no empty match counts right after another one.
                continue
            last_end = end
            id_, entry = self.tokens[text[start:end]]
            if entry.content in self.ignored:
                continue
            if entry.single_word and self._touches_word(text, start, end):
                position = position if self.rules.added_matches_overlap else start + 1
                continue
            if entry.lstrip:
                start = done + len(text[done:start].rstrip(SPACES))
            if entry.rstrip:
                if end > spaces_end:
                    spaces_end = _SPACE_RUN.match(text, end).end()  # type: ignore[union-attr]
                end = spaces_end
                position = position if self.rules.added_matches_overlap else end
            if done < start:
                stretches.append((done, start, None))
            if start < end:
                stretches.append((start, end, id_))
            done = end
        if done < len(text):
            stretches.append((done, len(text), None))
        return stretches

    def _next_match(self, text: str, position: int) -> tuple[int, int] | None:
        while position <= len(text) and (opening := self._openings.search(text, position)):
            start = opening.start()
            if (end := self._longest(text, start)) is not None:
                return start, end
            position = start + 1
        return None

    def _longest(self, text: str, start: int) -> int | None:
        for length in reversed(self.lengths.get(text[start : start + 2], ())):
            if start + length <= len(text) and text[start : start + length] in self.tokens:
                return start + length
        if start < len(text) and text[start] in self.tokens:
            return start + 1
        # Quirk: a token that the normalizer empties matches everywhere, and cuts the text there.
        return start if "" in self.tokens else None

    def _touches_word(self, text: str, start: int, end: int) -> bool:
        neighbours = text[max(start - 1, 0) : start] + text[end : end + 1]
        return any(character in self.rules.unicode.single_word for character in neighbours)
