"""BERT's normalizer. In order: clean, set Chinese characters apart, strip accents, lowercase."""

from functools import cache

from puretok.alphabets import SPACES
from puretok.normalizers.base import Normalizer
from puretok.normalizers.unicode import NFD, Lowercase
from puretok.rewrites import MapCharacters, Rewrite
from puretok.rules import Rules
from puretok.schema.kinds import BOOLEAN, Nullable
from puretok.schema.record import option
from puretok.text.unicode import BERT_CJK, UnicodeRules


class BertNormalizer(Normalizer):
    """`strip_accents=None` follows `lowercase`."""

    clean_text: bool = option(BOOLEAN, default=True)
    handle_chinese_chars: bool = option(BOOLEAN, default=True)
    strip_accents: bool | None = option(Nullable(BOOLEAN), default=None, absent=None)
    lowercase: bool = option(BOOLEAN, default=True)

    def compile(self, rules: Rules) -> list[Rewrite]:
        rewrites = [_prepare(rules.unicode, self.clean_text, self.handle_chinese_chars)]
        if self.lowercase if self.strip_accents is None else self.strip_accents:
            return [*rewrites, *NFD().compile(rules), _strip_accents(rules.unicode, self.lowercase)]
        return rewrites + (Lowercase().compile(rules) if self.lowercase else [])


@cache
def _prepare(unicode: UnicodeRules, clean: bool, space_chinese: bool) -> Rewrite:
    def replace(character: str) -> str:
        if clean:
            is_control = character in unicode.controls and character not in "\t\n\r"
            if is_control or character == "\ufffd":
                return ""
            if character in SPACES:
                return " "
        return f" {character} " if space_chinese and character in BERT_CJK else character

    return MapCharacters(replace)


@cache
def _strip_accents(unicode: UnicodeRules, lowercase: bool) -> Rewrite:
    def replace(character: str) -> str:
        if character in unicode.nonspacing_marks:
            return ""
        return unicode.lowercase(character) if lowercase else character

    return MapCharacters(replace)
