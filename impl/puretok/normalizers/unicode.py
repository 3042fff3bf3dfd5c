"""Normalizers that follow Unicode's tables."""

from functools import cache
from typing import cast

from puretok.normalizers.base import Normalizer
from puretok.rewrites import MapCharacters, Rewrite, lowercase, normal_form
from puretok.rules import Rules
from puretok.text.normalization import Form
from puretok.text.unicode import UnicodeRules


class _NormalForm(Normalizer):
    def compile(self, rules: Rules) -> list[Rewrite]:
        return [normal_form(cast(Form, type(self).__name__), rules.unicode)]


class NFC(_NormalForm):
    """Canonical composition."""


class NFD(_NormalForm):
    """Canonical decomposition."""


class NFKC(_NormalForm):
    """Compatibility composition."""


class NFKD(_NormalForm):
    """Compatibility decomposition."""


class Lowercase(Normalizer):
    """Lowercases each character by itself."""

    def compile(self, rules: Rules) -> list[Rewrite]:
        return [lowercase(rules.unicode)]


class StripAccents(Normalizer):
    """Removes every mark. It does not decompose: put NFD before it."""

    def compile(self, rules: Rules) -> list[Rewrite]:
        return [_strip_marks(rules.unicode)]


@cache
def _strip_marks(unicode: UnicodeRules) -> Rewrite:
    return MapCharacters(lambda character: "" if character in unicode.marks else character)
