"""Rewrites: the few operations on text that normalizers and pre-tokenizers compile into.

Each exists twice, side by side: `plain` on a string, and `aligned`, which gives the same text and
keeps track of its spans. `room` is the length that the result may have.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import chain, count, repeat

from puretok import limits
from puretok.aligned import Aligned
from puretok.alphabets import SPACES, spell_bytes
from puretok.machinery.cache import CharacterTable
from puretok.patterns import Finder, Literal, Regex, finder_of
from puretok.rules import Rules
from puretok.text.normalization import Form, normalize, normalize_aligned
from puretok.text.unicode import UnicodeRules


class Rewrite:
    def plain(self, text: str, room: int) -> str:
        raise NotImplementedError

    def aligned(self, source: Aligned, room: int) -> Aligned:
        raise NotImplementedError


def rewrite(rewrites: Iterable[Rewrite], text: str, room: int) -> str:
    for each in rewrites:
        text = each.plain(text, room)
        if len(text) > room:
            limits.check_growth(len(text), room)
    return text


def rewrite_aligned(rewrites: Iterable[Rewrite], source: Aligned, room: int) -> Aligned:
    for each in rewrites:
        source = each.aligned(source, room)
        if len(source.text) > room:
            limits.check_growth(len(source.text), room)
    return source


class MapCharacters(Rewrite):
    """Replaces each character by none, one or several, which all take its span.

    No ASCII character may become several.
    """

    def __init__(self, replace: Callable[[str], str]) -> None:
        self.table = CharacterTable(replace)

    def plain(self, text: str, room: int) -> str:
        return text.translate(self.table)

    def aligned(self, source: Aligned, room: int) -> Aligned:
        text = source.text.translate(self.table)
        if source.text.isascii() and len(text) == len(source.text):
            return source.respelled(text)
        length_of = {each: len(self.table[ord(each)]) for each in set(source.text)}
        if set(length_of.values()) <= {1}:
            return source.respelled(text)
        lengths = map(length_of.__getitem__, source.text)
        return source.rewritten(text, list(chain.from_iterable(map(repeat, count(), lengths))))


SPELL_BYTES = MapCharacters(spell_bytes)


@cache
def lowercase(unicode: UnicodeRules) -> Rewrite:
    return MapCharacters(unicode.lowercase)


class Transform(Rewrite):
    """Applies a function of the text layer, whose aligned twin names each character's source."""

    def __init__(
        self, plain: Callable[[str], str], aligned: Callable[[str], tuple[str, Sequence[int]]]
    ) -> None:
        self._plain, self._aligned = plain, aligned

    def plain(self, text: str, room: int) -> str:
        return self._plain(text)

    def aligned(self, source: Aligned, room: int) -> Aligned:
        if self._plain(source.text) == source.text:
            return source
        return source.rewritten(*self._aligned(source.text))


def normal_form(form: Form, unicode: UnicodeRules) -> Rewrite:
    plain = partial(normalize, form, version=unicode.normalization)
    return Transform(plain, partial(normalize_aligned, form, version=unicode.normalization))


class Substitute(Rewrite):
    """Replaces each match. Quirk: the content takes the span of the match's last character.

    After an empty match that is the character before it.
    """

    def __init__(self, finder: Finder, content: str, in_empty_text: bool = False) -> None:
        self.finder, self.content, self.in_empty_text = finder, content, in_empty_text
        self.string = finder.string if isinstance(finder, Literal) else None

    def plain(self, text: str, room: int) -> str:
        if self.string and len(self.content) <= len(self.string):
            return text.replace(self.string, self.content)
        kept = self.finder.between(text) if text or self.in_empty_text else [text]
        limits.check_growth((len(kept) - 1) * len(self.content), room)
        return self.content.join(kept)

    def aligned(self, source: Aligned, room: int) -> Aligned:
        if self.string and len(self.content) == len(self.string) == 1:
            return source.respelled(source.text.replace(self.string, self.content))
        kept = self._kept(source.text, room)
        if len(kept) == 1:
            return source
        sources = list(range(*kept[0]))
        for start, end in kept[1:]:
            sources += [start - 1] * len(self.content)
            sources += range(start, end)
        text = self.content.join([source.text[start:end] for start, end in kept])
        return source.rewritten(text, sources)

    def _kept(self, text: str, room: int) -> list[tuple[int, int]]:
        """The stretches before, between and after the matches."""
        matches = self.finder.spans(text) if text or self.in_empty_text else []
        limits.check_growth(len(matches) * len(self.content), room)
        edges = [0, *chain.from_iterable(matches), len(text)]
        return list(zip(edges[::2], edges[1::2], strict=True))


def substitution(pattern: str | Regex, content: str, rules: Rules) -> Rewrite:
    """What Replace does, as a normalizer or as a decoder."""
    if pattern == "" and not rules.replaces_empty_string:
        return Trim(left=False, right=False)  # which changes nothing
    return Substitute(finder_of(pattern), content, rules.replaces_in_empty_text)


class Prefix(Rewrite):
    """Puts a prefix before text that is not empty. It takes the span of the first character."""

    def __init__(self, prefix: str, unless_present: bool = False) -> None:
        self.prefix, self.unless_present = prefix, unless_present

    def plain(self, text: str, room: int) -> str:
        if not text or (self.unless_present and text.startswith(self.prefix)):
            return text
        return self.prefix + text

    def aligned(self, source: Aligned, room: int) -> Aligned:
        text = self.plain(source.text, room)
        if text and not self.prefix:  # Quirk: an empty prefix costs the first character its span.
            return source.rewritten(text, [-1, *range(1, len(text))])
        if not (added := len(text) - len(source.text)):
            return source
        starts = [*[source.starts[0]] * added, *source.starts]
        return Aligned(text, starts, [*[source.ends[0]] * added, *source.ends], source.origin)


class Trim(Rewrite):
    """Removes white space at the ends."""

    def __init__(self, left: bool, right: bool) -> None:
        self.left, self.right = SPACES * left, SPACES * right

    def plain(self, text: str, room: int) -> str:
        return text.lstrip(self.left).rstrip(self.right)

    def aligned(self, source: Aligned, room: int) -> Aligned:
        start = len(source.text) - len(source.text.lstrip(self.left))
        return source.slice(start, len(source.text.rstrip(self.right)))
