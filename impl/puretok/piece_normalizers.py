"""Piece normalizers, a stage of format 2.0.

One rewrites each stretch of normalized text between added tokens, before the pre-tokenizer.
"""

from typing import NamedTuple

from puretok.aligned import Aligned
from puretok.patterns import Literal
from puretok.rewrites import Prefix, Rewrite, Substitute
from puretok.rules import Rules
from puretok.schema.component import Component, Stage
from puretok.schema.families import PREPEND_SCHEME
from puretok.schema.kinds import CHARACTER, Choice
from puretok.schema.record import option
from puretok.steps import AtSpaces

__all__ = ["Metaspace", "PieceNormalizer", "PrefixSpace"]


class PieceRewrites(NamedTuple):
    """A compiled piece normalizer."""

    first: list[Rewrite]
    """For a stretch that no added token and no other text stands before."""
    later: list[Rewrite]

    def of(self, is_first: bool) -> list[Rewrite]:
        return self.first if is_first else self.later


class PieceNormalizer(Component[PieceRewrites]):
    pass


PIECE_NORMALIZER = Stage(PieceNormalizer)


class PrefixSpace(PieceNormalizer):
    """Puts a space before a stretch that does not start with one."""

    def compile(self, rules: Rules) -> PieceRewrites:
        rewrites: list[Rewrite] = [Prefix(" ", unless_present=True)]
        return PieceRewrites(rewrites, rewrites)


class Metaspace(PieceNormalizer):
    """Marks the starts of words with the replacement.

    `only_space` replaces each space. `any_unicode` drops all white space, and marks each later
    word that does not start with the replacement already.
    """

    replacement: str = option(CHARACTER, default="▁")
    prepend: str = option(PREPEND_SCHEME, default="always")
    whitespace_match: str = option(Choice("only_space", "any_unicode"), default="only_space")

    def compile(self, rules: Rules) -> PieceRewrites:
        mark = self.replacement
        if self.whitespace_match == "any_unicode":
            bare: list[Rewrite] = [_MarkWords(mark, always=False)]
            prefixed: list[Rewrite] = [_MarkWords(mark, always=True)]
        else:
            bare = [Substitute(Literal(" "), mark)]
            prefixed = [*bare, Prefix(mark, unless_present=True)]
        return PieceRewrites(
            bare if self.prepend == "never" else prefixed,
            prefixed if self.prepend == "always" else bare,
        )


class _MarkWords(Rewrite):
    """A mark takes the span of its word's first character."""

    def __init__(self, mark: str, always: bool) -> None:
        self.mark, self.always = mark, always

    def plain(self, text: str, room: int) -> str:
        mark = self.mark
        words = AtSpaces().pieces(text)
        marked = [word if word[0] == mark else mark + word for word in words]
        return "".join(marked if self.always else words[:1] + marked[1:])

    def aligned(self, source: Aligned, room: int) -> Aligned:
        sources: list[int] = []
        for start, end in AtSpaces().spans(source.text):
            if (sources or self.always) and source.text[start] != self.mark:
                sources.append(start)
            sources += range(start, end)
        return source.rewritten(self.plain(source.text, room), sources)
