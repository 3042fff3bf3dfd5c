"""The normalizers that come from SentencePiece."""

import binascii
from typing import Any

from puretok.normalizers.base import Normalizer
from puretok.rewrites import MapCharacters, Rewrite, Transform
from puretok.rules import Rules
from puretok.schema.json_text import Json
from puretok.schema.kinds import TEXT, Kind, refuse
from puretok.schema.record import option
from puretok.text.charsmap import CharsMap

_NMT_REMOVED = [*range(0x01, 0x09), 0x0B, *range(0x0E, 0x20), 0x7F, 0x8F, 0x9F]
_NMT_SPACES = "\t\n\f\r\u1680\u200b\u200c\u200d\u200e\u200f\u2028\u2029\u2581\ufeff\ufffd"
_NMT_TABLE = dict.fromkeys(map(chr, _NMT_REMOVED), "") | dict.fromkeys(_NMT_SPACES, " ")
_NMT = MapCharacters(lambda character: _NMT_TABLE.get(character, character))


class Nmt(Normalizer):
    """Removes some control characters, and turns others and some separators into spaces."""

    def compile(self, rules: Rules) -> list[Rewrite]:
        return [_NMT]


class _Base64Table(Kind[CharsMap]):
    def read(self, value: Json, rules: Rules) -> CharsMap:
        text = TEXT.read(value, rules)
        padded = text + "=" * (-len(text) % 4)  # The padding may be left out.
        try:
            data = binascii.a2b_base64(padded, strict_mode=True)
        except ValueError:
            refuse(value, "base64")
        if _base64(data) != padded:
            refuse(value, "base64 without stray bits at its end")
        return CharsMap(data)

    def write(self, value: CharsMap, rules: Rules) -> Json:
        return _base64(value.data)

    def accept(self, value: Any) -> CharsMap:
        return CharsMap(bytes(iter(value)))

    def show(self, value: CharsMap) -> str:
        return f"<{len(value.data):,} bytes>"


def _base64(data: bytes) -> str:
    return binascii.b2a_base64(data, newline=False).decode()


class Precompiled(Normalizer):
    """Applies SentencePiece's table of replacements, given as bytes."""

    _precompiled_charsmap: Any = option(_Base64Table(), alias="precompiled_charsmap")

    def compile(self, rules: Rules) -> list[Rewrite]:
        table = self._precompiled_charsmap
        return [Transform(table.apply, table.apply_aligned)]
