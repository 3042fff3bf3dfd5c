"""Extended grapheme clusters, by Unicode Standard Annex #29 for Unicode 17.

The pattern is the annex's own regular expression. It runs over one letter for each character,
which stands for the character's part in the rules.
"""

import re
from functools import cache, lru_cache

from puretok.text import ucd
from puretok.text.codepoints import CodePointSet

_VERSION = 17
# The first set that holds a character gives its letter. Any other character is a `.`.
_LETTERS = {
    "r": "GCB=CR",
    "n": "GCB=LF",
    "c": "GCB=Control",
    "z": "GCB=ZWJ",
    "k": "InCB=Linker",
    "x": "InCB=Extend",
    "e": "GCB=Extend",
    "s": "GCB=SpacingMark",
    "p": "GCB=Prepend",
    "f": "GCB=Regional_Indicator",
    "L": "GCB=L",
    "V": "GCB=V",
    "T": "GCB=T",
    "A": "GCB=LV",
    "B": "GCB=LVT",
    "C": "InCB=Consonant",
    "E": "is=Extended_Pictographic",
}
_CLUSTER = re.compile(
    """ rn | [rnc] | p* (?:
          L* (?: V+ | AV* | B ) T* | L+ | T+    # a Hangul syllable
        | ff                                    # a flag
        | E (?: [kxe]* z E )*                   # joined emoji
        | C (?: [xz]* k [kxz]* C )*             # an Indic conjunct
        | [^rnc]
    ) [kxezs]* """,
    re.VERBOSE,
)


def graphemes(text: str) -> list[str]:
    letters = "".join(map(_letter, text))
    return [text[match.start() : match.end()] for match in _CLUSTER.finditer(letters)]


@cache
def joiners() -> CodePointSet:
    """Every cluster of several characters holds one of these."""
    names = "CR", "ZWJ", "Extend", "SpacingMark", "Prepend", "Regional_Indicator", "L", "V", "T"
    return ucd.members(_VERSION, *(f"GCB={name}" for name in names))


@lru_cache(maxsize=1 << 15)
def _letter(character: str) -> str:
    return next((letter for letter, members in _sets() if character in members), ".")


@cache
def _sets() -> list[tuple[str, CodePointSet]]:
    return [(letter, ucd.members(_VERSION, name)) for letter, name in _LETTERS.items()]
