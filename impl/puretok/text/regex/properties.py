"""The named character classes of patterns, all from Unicode 16.

Names are compared without case, spaces, hyphens and underscores.
"""

import string
from functools import cache

from puretok.text import ucd
from puretok.text.codepoints import CodePointSet
from puretok.text.unicode import JOIN_CONTROLS, WHITE_SPACE, word_characters

VERSION = 16
ASCII = CodePointSet([(0, 0x7F)])
ASCII_CLASSES = {
    "alnum": CodePointSet.of(string.ascii_letters + string.digits),
    "alpha": CodePointSet.of(string.ascii_letters),
    "ascii": ASCII,
    "blank": CodePointSet.of(" \t"),
    "cntrl": CodePointSet([(0, 0x1F), (0x7F, 0x7F)]),
    "digit": CodePointSet.of(string.digits),
    "graph": CodePointSet([(0x21, 0x7E)]),
    "lower": CodePointSet.of(string.ascii_lowercase),
    "print": CodePointSet([(0x20, 0x7E)]),
    "punct": CodePointSet.of(string.punctuation),
    "space": CodePointSet.of(string.whitespace),
    "upper": CodePointSet.of(string.ascii_uppercase),
    "word": CodePointSet.of(string.ascii_letters + string.digits + "_"),
    "xdigit": CodePointSet.of(string.hexdigits),
}
_SEPARATORS = str.maketrans("", "", " -_")


def loose(name: str) -> str:
    return name.translate(_SEPARATORS).lower() if name.isascii() else name


def lookup(name: str, *properties: str) -> CodePointSet | None:
    """The set of this loose name among the values of some properties: `lookup("lu", "gc")`."""
    for each in properties:
        if value := _index(each).get(name):
            return ucd.members(VERSION, f"{each}={value}")
    return None


@cache
def _index(property_name: str) -> dict[str, str]:
    named_like = "sc" if property_name == "scx" else property_name
    return {
        loose(name): value
        for value in ucd.values(VERSION, property_name)
        for name in (value, *ucd.aliases(VERSION, f"{named_like}={value}"))
    }


def blocks() -> CodePointSet:
    return ucd.members(VERSION, *(f"blk={name}" for name in ucd.values(VERSION, "blk")))


def category(*names: str) -> CodePointSet:
    return ucd.members(VERSION, *(f"gc={name}" for name in names))


@cache
def posix_class(name: str) -> CodePointSet:
    """What Oniguruma means by `[[:name:]]`, for each name of `ASCII_CLASSES`."""
    match name:
        case "alnum":
            return posix_class("alpha") | posix_class("digit")
        case "blank":
            return category("Space_Separator") | CodePointSet.of("\t")
        case "graph":
            return ~(category("Control", "Unassigned", "Surrogate") | WHITE_SPACE)
        case "print":
            return posix_class("graph") | category("Space_Separator")
        case "punct":
            return category("Punctuation", "Symbol")
        case "space":
            return WHITE_SPACE
        case "word":
            return word_characters(VERSION, VERSION) - JOIN_CONTROLS
    return lookup(name, "gc", "is") or ASCII_CLASSES[name]


@cache
def bare_word() -> CodePointSet:
    """Oniguruma's word characters outside brackets, where a quirk adds six of Latin-1."""
    return posix_class("word") | CodePointSet.of("²³¹¼½¾")
