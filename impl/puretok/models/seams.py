"""Seams: places in a text that no merge can cross.

A junction is two characters that some merge brings together. Characters that junctions connect are
kin, so there is a seam wherever kin ends. The space, or its mark, would connect everything: it is
kin to none, and sticks to whatever follows it. Leaving a seam out is always safe.
"""

import re
from collections.abc import Iterable

from puretok.text.codepoints import CodePointSet

_SPACES = " ▁"
_MOST_FAMILIES = 12  # Each costs time at every seam, so the smallest are taken as one.


def seam_pattern(junctions: set[tuple[str, str]]) -> re.Pattern[str]:
    """Matches from one seam to the next."""
    inner = [(left, right) for left, right in junctions if {left, right}.isdisjoint(_SPACES)]
    families = sorted(_families(inner), key=len, reverse=True)
    if rest := families[_MOST_FAMILIES:]:
        families[_MOST_FAMILIES:] = [set().union(*rest)]
    run = "|".join([*(f"{_any_of(family)}+" for family in families), "."])
    word = f"{_any_of(_SPACES)}*+(?:{run})"
    before_space = {left for left, right in junctions if right in _SPACES} - set(_SPACES)
    spaces = f"{_any_of(_SPACES)}+"
    more = f"(?:(?<={_any_of(before_space)}){spaces}(?:{run})?)*+" if before_space else ""
    return re.compile(f"{word}{more}|{spaces}", re.DOTALL)


def _families(junctions: Iterable[tuple[str, str]]) -> Iterable[set[str]]:
    family_of: dict[str, set[str]] = {}
    for pair in junctions:
        small, large = sorted((family_of.setdefault(each, {each}) for each in pair), key=len)
        if small is not large:
            large |= small
            family_of |= dict.fromkeys(small, large)
    return {id(family): family for family in family_of.values()}.values()


def _any_of(characters: Iterable[str]) -> str:
    return CodePointSet.of(characters).character_class()
