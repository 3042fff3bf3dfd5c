r"""Oniguruma's `\X`, `\y` and `\Y`: grapheme clusters, by the rules of Unicode Standard Annex #29.

Quirk: it has Unicode 16's data, but not the rule that keeps Indic conjuncts together.
"""

from functools import cache

from puretok.text import ucd
from puretok.text.regex.properties import VERSION
from puretok.text.regex.tree import (
    ANYTHING,
    Atomic,
    Characters,
    Choice,
    Concatenation,
    Look,
    Node,
    Repeat,
)


@cache
def segment_escape(letter: str) -> Node:
    inside = _inside_cluster()
    if letter != "X":
        return Look(inside, negated=letter == "y")
    anything = Characters(ANYTHING)
    return Atomic(_row(anything, Repeat(_row(inside, anything), 0, None)))


def _inside_cluster() -> Node:
    plain = Characters(~_kind("CR LF Control").members)
    emoji = Characters(ucd.members(VERSION, "is=Extended_Pictographic"))
    half_flag = _kind("Regional_Indicator")
    flags = Repeat(_row(half_flag, half_flag), 0, None)
    joins = [
        (_kind("CR"), _kind("LF")),
        (_kind("L"), _kind("L V LV LVT")),
        (_kind("LV V"), _kind("V T")),
        (_kind("LVT T"), _kind("T")),
        (plain, _kind("Extend ZWJ SpacingMark")),
        (_kind("Prepend"), plain),
        (_row(emoji, Repeat(_kind("Extend"), 0, None), _kind("ZWJ")), emoji),
        (_row(Look(half_flag, behind=True, negated=True), flags, half_flag), half_flag),
    ]
    return Choice(tuple(_row(Look(after), Look(before, behind=True)) for before, after in joins))


def _kind(names: str) -> Characters:
    return Characters(ucd.members(VERSION, *(f"GCB={name}" for name in names.split())))


def _row(*items: Node) -> Node:
    return Concatenation(items)
