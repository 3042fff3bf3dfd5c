"""Matching without regard to case, by Unicode 16's case folding.

Simple folding makes families of characters, such as k, K and the Kelvin sign. Full folding, which
only Oniguruma applies, also pairs a character with several: ß with ss.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from puretok.text import ucd
from puretok.text.codepoints import CodePointSet
from puretok.text.regex.properties import VERSION
from puretok.text.regex.tree import Characters, Node, choice, concatenation, one_of

_LONGEST_FOLDING = 3


def any_case(character: str) -> Characters:
    return one_of(_families().get(character, character))


@lru_cache(maxsize=256)
def with_all_cases(members: CodePointSet) -> CodePointSet:
    families = _families()
    if len(members) < len(families):
        relatives = [families.get(member, "") for member in members]
    else:
        relatives = [family for member, family in families.items() if member in members]
    return members | CodePointSet.of(set("".join(relatives)))


def long_forms(members: CodePointSet) -> list[Node]:
    """The sequences that members of the set fold to."""
    return [
        concatenation(map(any_case, folded))
        for folded, characters in _contractions().items()
        if any(character in members for character in characters)
    ]


def fully_folded(text: str) -> Iterator[Node]:
    """Match the text by full folding.

    Quirk: Oniguruma cuts it up once, from the left, so `sss` matches `ßs` but not `sß`.
    """
    simple, full = ucd.mapping(VERSION, "simple_folding"), ucd.mapping(VERSION, "full_folding")
    contractions = _contractions()
    text = "".join([simple.get(character, character) for character in text])
    position = 0
    while position < len(text):
        starts = (text[position : position + size] for size in range(_LONGEST_FOLDING, 1, -1))
        piece = next((start for start in starts if start in contractions), text[position])
        position += len(piece)
        folded = full.get(piece, piece)
        spelled_out = concatenation(map(any_case, folded))
        yield choice([one_of(contractions[folded]), spelled_out]) if folded[1:] else spelled_out


@cache
def _families() -> dict[str, str]:
    """For each character that has another case, all of its cases."""
    groups = _invert(ucd.mapping(VERSION, "simple_folding"))
    return {member: key + rest for key, rest in groups.items() for member in key + rest}


@cache
def _contractions() -> dict[str, str]:
    """For each sequence, the single characters that fold to it."""
    return _invert(ucd.mapping(VERSION, "full_folding"))


def _invert(folding: dict[str, str]) -> dict[str, str]:
    sources: defaultdict[str, str] = defaultdict(str)
    for character, folded in folding.items():
        sources[folded] += character
    return dict(sources)
