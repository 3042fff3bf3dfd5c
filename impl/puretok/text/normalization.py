"""The four normalization forms of Unicode Standard Annex #15, in Unicode 9 to 17.

What a character does under normalization never changes once it is assigned. So an older one is
Unicode 17 with the later characters left alone, and any Python's `unicodedata` is right about text
that has only characters of Unicode 9. That is the fast path; the plain one works from our tables.
It also takes long runs of marks, which `unicodedata` sorts in quadratic time.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import Literal

from puretok.text import ucd
from puretok.text.codepoints import ASTRAL, CodePointSet
from puretok.text.edits import Change, Edit, cached, splice

Form = Literal["NFC", "NFD", "NFKC", "NFKD"]

_SYLLABLES = range(0xAC00, 0xD7A4)
_LEADS, _VOWELS, _TAILS = range(0x1100, 0x1113), range(0x1161, 0x1176), range(0x11A8, 0x11C3)
_ENDINGS = len(_TAILS) + 1  # A syllable may have no tail.
_LONG_RUN = 256


def normalize(form: Form, text: str, version: int) -> str:
    if text.isascii():
        return text
    if len(text) > _LONG_RUN and _long_run_of_marks().search(text):
        return _normalize_plainly(form, text, version)[0]
    newcomers = _newcomers(text)
    if not newcomers:
        return unicodedata.normalize(form, text)
    if version > 9 and not newcomers.isdisjoint(_data(version).involved):
        return _normalize_plainly(form, text, version)[0]
    # The newcomers are inert, whatever this Python knows of them: normalize what lies between.
    runs = re.split(f"({CodePointSet.of(newcomers).character_class()}+)", text)
    runs[::2] = [unicodedata.normalize(form, run) for run in runs[::2]]
    return "".join(runs)


def normalize_aligned(form: Form, text: str, version: int) -> tuple[str, Sequence[int]]:
    """The normalized text, and for each of its characters the index that it came from."""
    if normalize(form, text, version) == text:
        return text, range(len(text))
    return _normalize_plainly(form, text, version)


def _newcomers(text: str) -> set[str]:
    """The characters of the text that Unicode 9 lacks."""
    unassigned = ucd.members(9, "gc=Unassigned")
    return {suspect for suspect in set(_suspects().findall(text)) if suspect in unassigned}


@cache
def _suspects() -> re.Pattern[str]:
    return re.compile((ucd.members(9, "gc=Unassigned") | ASTRAL).character_class())


@cache
def _long_run_of_marks() -> re.Pattern[str]:
    """Of marks, or of what decomposes into them. Astral characters count, to keep it quick."""
    data = _data(9)
    disguised = [key for key, parts in data.compatibility.items() if parts[0] in data.classes]
    mark = (CodePointSet.of([*data.classes, *disguised]) | ASTRAL).character_class()
    return re.compile(f"{mark}(?<!{mark}{{2}}){mark}{{{_LONG_RUN}}}")


def _normalize_plainly(form: Form, text: str, version: int) -> tuple[str, Sequence[int]]:
    pieces = _stretches().split(text)
    return splice(pieces[::2], list(map(_changer(form, version), pieces[1::2])))


@cache
def _stretches() -> re.Pattern[str]:
    """Characters that may change or join what precedes them, with the one before."""
    data = _data(17)
    active = CodePointSet.of({*data.classes, *data.compatibility, *(p[1] for p in data.composites)})
    hangul = CodePointSet((each[0], each[-1]) for each in (_SYLLABLES, _VOWELS, _TAILS))
    return re.compile(f"(.?{(active | hangul | ASTRAL).character_class()}+)", re.DOTALL)


@cache
def _changer(form: Form, version: int) -> Callable[[str], Change]:
    data = _data(version)
    decompositions = data.compatibility if "K" in form else data.canonical

    def change(text: str) -> Change:
        edits = _reorder(_decompose(text, decompositions), data.classes)
        return Change.of(_compose(edits, data) if form.endswith("C") else edits)

    return cached(change)


class _Data:
    """One version's normalization data."""

    def __init__(self, version: int) -> None:
        self._unknown = ucd.members(version, "gc=Unassigned")
        self.classes = {key: ord(value) for key, value in self._read("combining_class").items()}
        self.canonical = self._read("canonical_decomposition")
        self.compatibility = self.canonical | self._read("compatibility_decomposition")
        excluded = ucd.members(17, "is=Full_Composition_Exclusion")
        self.composites = {pair: key for key, pair in self.canonical.items() if key not in excluded}

    def _read(self, name: str) -> dict[str, str]:
        return {key: to for key, to in ucd.mapping(17, name).items() if key not in self._unknown}

    @cached_property
    def involved(self) -> set[str]:
        """Every character that normalization may move, change or combine, Hangul aside."""
        return {*self.classes, *self.compatibility, *"".join(self.composites)}


_data = cache(_Data)


def _decompose(text: str, decompositions: dict[str, str]) -> Iterator[Edit]:
    for character in text:
        if character in decompositions or ord(character) in _SYLLABLES:
            parts = _expand(character, decompositions)
            yield parts[0], 1
            yield from ((part, 0) for part in parts[1:])
        else:
            yield character, 1


def _expand(character: str, decompositions: dict[str, str]) -> str:
    if character in decompositions:
        return "".join([_expand(part, decompositions) for part in decompositions[character]])
    if ord(character) not in _SYLLABLES:
        return character
    start, tail = divmod(ord(character) - _SYLLABLES.start, _ENDINGS)
    lead, vowel = divmod(start, len(_VOWELS))
    return chr(_LEADS[lead]) + chr(_VOWELS[vowel]) + (chr(_TAILS[tail - 1]) if tail else "")


def _reorder(edits: Iterable[Edit], classes: dict[str, int]) -> Iterator[Edit]:
    """Sort each run of marks by combining class."""
    marks: list[Edit] = []
    for edit in edits:
        if edit[0] in classes:
            marks.append(edit)
            continue
        if marks:
            yield from sorted(marks, key=lambda mark: classes[mark[0]])
            marks.clear()
        yield edit
    yield from sorted(marks, key=lambda mark: classes[mark[0]])


def _compose(edits: Iterable[Edit], data: _Data) -> list[Edit]:
    result: list[Edit] = []
    starter = None  # The index in `result` of the last character of class 0.
    blocking = -1  # The class of the last mark left standing after it.
    for character, used in edits:
        combining_class = data.classes.get(character, 0)
        if starter is not None and blocking < combining_class:
            base, base_used = result[starter]
            if composite := data.composites.get(base + character) or _syllable(base, character):
                result[starter] = composite, base_used + used
                continue
        if combining_class:
            blocking = combining_class
        else:
            starter, blocking = len(result), -1
        result.append((character, used))
    return result


def _syllable(first: str, second: str) -> str | None:
    """The Hangul syllable that two characters make, if any."""
    base, added = ord(first), ord(second)
    if added in _VOWELS and base in _LEADS:
        start = _LEADS.index(base) * len(_VOWELS) + _VOWELS.index(added)
        return chr(_SYLLABLES[start * _ENDINGS])
    if added in _TAILS and base in _SYLLABLES[::_ENDINGS]:
        return chr(base + _TAILS.index(added) + 1)
    return None
