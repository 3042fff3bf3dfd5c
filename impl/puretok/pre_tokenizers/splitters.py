"""Pre-tokenizers that only split."""

from functools import cache

from puretok.errors import EncodeError
from puretok.patterns import PATTERN, Literal, Regex, finder_of
from puretok.pre_tokenizers.base import PreTokenizer
from puretok.rules import Rules
from puretok.schema.kinds import BOOLEAN, CHARACTER, SIZE
from puretok.schema.record import option
from puretok.steps import BEHAVIOR, AtSpaces, Isolate, Matches, Partition, Step, delimit
from puretok.text.codepoints import CodePointSet
from puretok.text.regex import compile_pattern, pattern_of
from puretok.text.unicode import WHITE_SPACE


class Split(PreTokenizer):
    """Splits at the matches of a pattern. `invert` makes what lies between them the delimiters."""

    pattern: str | Regex = option(PATTERN)
    behavior: str = option(BEHAVIOR)
    invert: bool = option(BOOLEAN, default=False)

    def compile(self, rules: Rules) -> list[Step]:
        return [delimit(finder_of(self.pattern), self.behavior, self.invert)]


class CharDelimiterSplit(PreTokenizer):
    """Splits at one character, and drops it."""

    delimiter: str = option(CHARACTER)

    def compile(self, rules: Rules) -> list[Step]:
        return [delimit(Literal(self.delimiter), "removed")]


class WhitespaceSplit(PreTokenizer):
    """Splits at white space, and drops it."""

    def compile(self, rules: Rules) -> list[Step]:
        return [AtSpaces()]


class Whitespace(PreTokenizer):
    r"""Keeps the matches of `\w+|[^\w\s]+`."""

    def compile(self, rules: Rules) -> list[Step]:
        return [_words(rules.unicode.word, run=True)]


class BertPreTokenizer(PreTokenizer):
    """Splits at white space, and makes a word of each punctuation character."""

    def compile(self, rules: Rules) -> list[Step]:
        return [_words(rules.unicode.punctuation, run=False)]


@cache
def _words(members: CodePointSet, run: bool) -> Matches:
    """Keeps members, in runs or one by one, and runs of all else that is not white space."""
    others = pattern_of(~(members | WHITE_SPACE), run=True)
    either = f"{others.source}|{pattern_of(members, run).source}"
    return Matches(compile_pattern(either, others.dialect))


class Punctuation(PreTokenizer):
    """Splits at each punctuation character."""

    behavior: str = option(BEHAVIOR, default="isolated", absent="isolated")

    def compile(self, rules: Rules) -> list[Step]:
        joins = self.behavior not in ("isolated", "removed")
        marks = rules.unicode.joining_punctuation if joins else rules.unicode.punctuation
        return [delimit(pattern_of(marks), self.behavior)]


class Digits(PreTokenizer):
    """Sets numerals apart, in runs or one by one."""

    individual_digits: bool = option(BOOLEAN, default=False)

    def compile(self, rules: Rules) -> list[Step]:
        return [Isolate(pattern_of(rules.unicode.numbers, run=not self.individual_digits))]


class FixedLength(PreTokenizer):
    """Cuts after every `length` characters."""

    length: int = option(SIZE, default=5, absent=5)

    def compile(self, rules: Rules) -> list[Step]:
        return [_Chunks(self.length)]


class _Chunks(Partition):
    def __init__(self, length: int) -> None:
        self.length = length

    def pieces(self, text: str) -> list[str]:
        if not self.length:
            raise EncodeError("FixedLength cannot cut pieces of length 0; give it a length")
        return [text[start : start + self.length] for start in range(0, len(text), self.length)]
