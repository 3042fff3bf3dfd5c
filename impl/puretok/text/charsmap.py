"""The character map of the Precompiled normalizer, as SentencePiece stores it.

The bytes are: the size of a trie as 32 bits, the trie, and the replacements, each ended by a NUL.
The trie is a double array of 32-bit units, over UTF-8. Numbers are little-endian.

The reference maps one grapheme cluster at a time. Quirk: a cluster of under 6 bytes is replaced
whole if the trie has any prefix of it, and the shortest prefix wins, so marks can be swallowed. Any
other cluster is mapped character by character.
"""

import re
import struct
from collections.abc import Iterator, Sequence
from functools import cache

from puretok.errors import EncodeError, FormatError
from puretok.machinery.cache import CharacterTable
from puretok.text.codepoints import ASTRAL
from puretok.text.edits import Change, Edit, cached, splice
from puretok.text.graphemes import graphemes, joiners

_UNIT = 4
_WHOLE_CLUSTER_BYTES = 5
# Over shapes: what may join or change length, with its neighbours. No cluster crosses its ends.
_STRETCH = re.compile("-?x++(?:-x++)*+-?")


class CharsMap:
    def __init__(self, data: bytes) -> None:
        self.data = data
        if len(data) < _UNIT:
            raise FormatError(f"the character map has {len(data)} bytes, too few for its header")
        count = int.from_bytes(data[:_UNIT], "little") // _UNIT
        self._replacements = data[_UNIT * (count + 1) :]
        if _UNIT * (count + 1) > len(data):
            raise FormatError(
                f"the character map is cut short: its trie should have {count * _UNIT:,} bytes, "
                f"but only {len(data) - _UNIT:,} follow"
            )
        try:
            self._replacements.decode()
        except UnicodeDecodeError as error:
            problem = f"byte {error.start} of the character map's replacements is not UTF-8"
            raise FormatError(problem) from None
        self._units: tuple[int, ...] = struct.unpack_from(f"<{count}I", data, _UNIT)
        self._table = CharacterTable(self._replacement)
        self._shapes = CharacterTable(self._shape)
        self._cached_change = cached(self._change)

    def __reduce__(self) -> tuple[object, ...]:
        return CharsMap, (self.data,)

    def apply(self, text: str) -> str:
        if "\r" not in text if text.isascii() else not _joiner().search(text):
            return text.translate(self._table)
        plain, changes = self._cut(text)
        return plain[0] + "".join([c.text + p for c, p in zip(changes, plain[1:], strict=True)])

    def apply_aligned(self, text: str) -> tuple[str, Sequence[int]]:
        """The new text, and for each of its characters the index that it came from."""
        return splice(*self._cut(text))

    def _cut(self, text: str) -> tuple[list[str], list[Change]]:
        """Map what goes one character for one, and apart from it the stretches that may not."""
        plain, changes, end = [], [], 0
        shapes = text.translate(self._shapes)
        for stretch in _STRETCH.finditer(shapes) if "x" in shapes else ():
            plain.append(text[end : stretch.start()].translate(self._table))
            changes.append(self._cached_change(text[stretch.start() : (end := stretch.end())]))
        return [*plain, text[end:].translate(self._table)], changes

    def _shape(self, character: str) -> str:
        return "x" if character in joiners() or len(self._table[ord(character)]) != 1 else "-"

    def _change(self, text: str) -> Change:
        edits: list[Edit] = []
        deleted = 0
        for old, new in self._replacements_in(text):
            edits += [(character, int(index < len(old))) for index, character in enumerate(new)]
            surplus = max(len(old) - len(new), 0)
            if edits:
                edits[-1] = edits[-1][0], edits[-1][1] + surplus
            else:
                deleted += surplus
        return Change.of(edits, deleted)

    def _replacements_in(self, text: str) -> Iterator[tuple[str, str]]:
        for cluster in graphemes(text):
            whole = self._lookup(cluster) if _is_short_cluster(cluster) else None
            if whole is None:
                yield from ((character, self._table[ord(character)]) for character in cluster)
            else:
                yield cluster, whole

    def _replacement(self, character: str) -> str:
        found = self._lookup(character)
        return character if found is None else found

    def _lookup(self, key: str) -> str | None:
        """The replacement for the shortest prefix of the key that has one."""
        try:
            position = _offset(self._units[0])
            for byte in key.encode(errors="surrogatepass").partition(b"\0")[0]:
                position ^= byte
                unit = self._units[position]
                if unit & 0x800000FF != byte:
                    return None
                position ^= _offset(unit)
                if unit & 0x100:
                    return self._text_at(self._units[position] & 0x7FFFFFFF)
        except (IndexError, UnicodeDecodeError):
            raise EncodeError(
                f"the Precompiled normalizer's character map is damaged: looking up {key!r} "
                "leads outside it"
            ) from None
        return None

    def _text_at(self, start: int) -> str:
        if start > len(self._replacements):
            raise IndexError(start)
        end = self._replacements.find(0, start)
        return self._replacements[start : end if end >= 0 else None].decode()


def _offset(unit: int) -> int:
    return (unit >> 10) << ((unit & 0x200) >> 6)


def _is_short_cluster(cluster: str) -> bool:
    return len(cluster) > 1 and len(cluster.encode(errors="surrogatepass")) <= _WHOLE_CLUSTER_BYTES


@cache
def _joiner() -> re.Pattern[str]:
    return re.compile((joiners() | ASTRAL).character_class())
