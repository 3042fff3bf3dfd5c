"""Many texts from a few fragments, at a few microseconds each.

A composer works from a small palette, so that the same fragments meet again and again in every
order. That is where rules interact; fragments drawn from everywhere would seldom meet.
"""

import unicodedata
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from tokparity.generate.text import awkward, prose
from tokparity.generate.text.code_points import code_points
from tokparity.generate.text.hints import Hints

T = TypeVar("T")

_LENGTHS = (1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 8)
_EDGES = ("", "", "", "", " ", " ", " ", "  ", "\n", "\t", "a", "a ", " a", "1", "_", ".", "é")
_RUNS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 16, 17, 20, 21, 24, 31, 32, 33, 34)
_DISGUISES: tuple[Callable[[str], str], ...] = (
    str.upper,
    str.lower,
    str.title,
    str.swapcase,
    str.strip,
    lambda text: text[:-1],
    lambda text: text[1:],
    lambda text: text[:1] + text,
    lambda text: text + text[-1:],
    lambda text: text[:-1] + text,
    lambda text: text[:1] + " " + text[1:],
    lambda text: text[:1] + "\u200b" + text[1:],
    lambda text: text[:-1] + "\u0301" + text[-1:],
    lambda text: text[:-1] + "b",
    lambda text: text[::-1],
    lambda text: unicodedata.normalize("NFD", text),
    lambda text: unicodedata.normalize("NFKC", text),
    lambda text: "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text),  # wide
)


class Composer:
    def __init__(self, hints: Hints, rng: Random, fragments: Sequence[str] = ()) -> None:
        self.hints, self.rng, self._random = hints, rng, rng.random
        self.added = [self.pick(hints.added) for _ in range(2 if hints.added else 0)]
        self.added += hints.added[-4:]
        self.kinds = hints.kinds or list(awkward.KINDS)
        self.palette = [*(fragments or self._own_fragments()), " ", " ", *self.added[::3]]
        self.palette += [self._entry() for _ in range(4)]
        self._recipes: list[Callable[[], str]] = [
            *[self.mixture] * 7,
            *[self._few_kinds] * 3,
            *[self._awkward] * 4,
            *[self._entries] * (3 if fragments else 6),
            *[self._around_added_token] * (4 if self.added else 0),
            *[self._around_mention] * (2 if hints.mentions else 0),
            *[self._stranger] * 2,
            *[self._prose] * (1 if fragments else 3),
            self._run,
            self._edges,
        ]

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._random() * len(choices))]

    def text(self) -> str:
        """A short text of any sort."""
        return self.pick(self._recipes)()

    def mixture(self, lengths: Sequence[int] = _LENGTHS) -> str:
        return self.row(self.palette, self.pick(lengths))

    def row(self, fragments: Sequence[str], length: int) -> str:
        random, size = self._random, len(fragments)
        return "".join([fragments[int(random() * size)] for _ in range(length)])

    def disguised(self, text: str) -> str:
        """Nearly the text: what a normalizer may undo, or a careless match or cache may accept."""
        return self.pick(_DISGUISES)(text)

    def _own_fragments(self) -> list[str]:
        kinds = [*awkward.PLAIN, *self.rng.choices(self.kinds, k=4)]
        return [*map(self.pick, kinds), *(self._entry() for _ in range(4))]

    def _entry(self) -> str:
        hints = self.hints
        if hints.merges and self._random() < 0.3:
            return hints.merged(self.pick(hints.merges))[:64]
        return hints.text_of(self.pick(hints.longer_tokens))[:64]

    def _entries(self) -> str:
        """Vocabulary entries that run into each other, so that merges and pieces compete."""
        first, chance = self._entry(), self._random()
        if chance < 0.35:
            return first
        if chance < 0.5:
            return self.disguised(first) + self._edge()
        second = self._entry()
        return first + (second.lstrip() if chance < 0.8 else self._edge() + second)

    def _edge(self) -> str:
        chance = self._random()
        return self.pick(
            _EDGES if chance < 0.7 else self.palette if chance < 0.9 else awkward.SPACES
        )

    def _edges(self) -> str:
        return self._edge() + self._edge()

    def _few_kinds(self) -> str:
        few = (self.pick(self.palette), self.pick(self.palette), self._edge())
        return self.row(few, self.pick(_LENGTHS) + 1)

    def _awkward(self) -> str:
        first, second = self.pick(self.pick(self.kinds)), self.pick(self.pick(self.kinds))
        return self._edge() + first + (second if self._random() < 0.5 else "") + self._edge()

    def _around_added_token(self) -> str:
        token, chance = self.pick(self.added), self._random()
        if chance < 0.25:
            token = self.disguised(token)
        elif chance < 0.55:
            token += self._edge() + self.pick(self.added)
        elif chance < 0.7:  # is the neighbour part of a word, or white space?
            neighbour = self.pick(self.pick(awkward.KINDS))
            token = neighbour + token if chance < 0.625 else token + neighbour
        return self.mixture((0, 0, 1)) + self._edge() + token + self._edge() + self.mixture((0, 1))

    def _around_mention(self) -> str:
        mentions = self.hints.mentions
        few = (self.pick(mentions), self.pick(mentions), self._edge(), self._edge())
        return self._edge() + few[0] + self.row(few, self.pick((0, 1, 2, 3)))

    def _stranger(self) -> str:
        """Something that the file gives no reason to try."""
        chance = self._random()
        if chance < 0.6:
            strangers = self.row(self.pick(awkward.KINDS), self.pick((1, 1, 2, 3)))
        else:
            strangers = self.row(code_points("rare" if chance < 0.9 else "common"), 2)
        return self._edge() + strangers + self.mixture((0, 1, 2))

    def _prose(self) -> str:
        start = int(self._random() * len(prose.WORDS))
        return "".join(prose.WORDS[start : start + self.pick((1, 2, 3, 5))]).removeprefix(" ")

    def _run(self) -> str:
        unit = self.pick(self.palette if self._random() < 0.7 else awkward.BLANKS)[:2]
        return self._edge() + (unit * 34)[: self.pick(_RUNS)] + self._edge()
