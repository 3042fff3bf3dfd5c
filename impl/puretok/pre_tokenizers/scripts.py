"""UnicodeScripts: cuts where the script changes."""

from itertools import pairwise

from puretok.aligned import Span
from puretok.pre_tokenizers.base import PreTokenizer
from puretok.rules import Rules
from puretok.steps import Cut, Step
from puretok.text.unicode import script

_JAPANESE = ("Hiragana", "Katakana")
_LONG_VOWEL_MARK = "\u30fc"


class UnicodeScripts(PreTokenizer):
    """Kana count as Han. A space or an unassigned character goes with what stands before it."""

    def compile(self, rules: Rules) -> list[Step]:
        return [_AtScriptChanges()]


class _AtScriptChanges(Cut):
    def spans(self, text: str) -> list[Span]:
        # Quirk: what stands before the first character that has a script is lost.
        starts, current = [], None
        for index, character in enumerate(text):
            name = _script(character)
            if name is not None and name != current:
                starts.append(index)
                current = name
        return list(pairwise([*starts, len(text)]))


def _script(character: str) -> str | None:
    name = script(character)
    if character == " " or name == "Unknown":
        return None
    return "Han" if name in _JAPANESE or character == _LONG_VOWEL_MARK else name
