"""Normalizers that make one plain edit."""

from puretok.normalizers.base import Normalizer
from puretok.patterns import PATTERN, Regex
from puretok.rewrites import SPELL_BYTES, Prefix, Rewrite, Trim, substitution
from puretok.rules import Rules
from puretok.schema.kinds import BOOLEAN, TEXT
from puretok.schema.record import option


class Prepend(Normalizer):
    """Puts a string before text that is not empty."""

    prepend: str = option(TEXT, default="▁")

    def compile(self, rules: Rules) -> list[Rewrite]:
        return [Prefix(self.prepend)]


class Replace(Normalizer):
    """Replaces each match by `content`, in which nothing is expanded."""

    pattern: str | Regex = option(PATTERN)
    content: str = option(TEXT)

    def compile(self, rules: Rules) -> list[Rewrite]:
        return [substitution(self.pattern, self.content, rules)]


class Strip(Normalizer):
    """Removes white space at the ends."""

    left: bool = option(BOOLEAN, default=True, key="strip_left")
    right: bool = option(BOOLEAN, default=True, key="strip_right")

    def compile(self, rules: Rules) -> list[Rewrite]:
        return [Trim(self.left, self.right)]


class ByteLevel(Normalizer):
    """Spells each byte of the text as one character."""

    def compile(self, rules: Rules) -> list[Rewrite]:
        return [SPELL_BYTES]
