"""Pre-tokenizers split the normalized text into words."""

from puretok.pre_tokenizers.base import PreTokenizer, Sequence
from puretok.pre_tokenizers.byte_level import ByteLevel
from puretok.pre_tokenizers.metaspace import Metaspace
from puretok.pre_tokenizers.scripts import UnicodeScripts
from puretok.pre_tokenizers.splitters import (
    BertPreTokenizer,
    CharDelimiterSplit,
    Digits,
    FixedLength,
    Punctuation,
    Split,
    Whitespace,
    WhitespaceSplit,
)

__all__ = [
    "BertPreTokenizer",
    "ByteLevel",
    "CharDelimiterSplit",
    "Digits",
    "FixedLength",
    "Metaspace",
    "PreTokenizer",
    "Punctuation",
    "Sequence",
    "Split",
    "UnicodeScripts",
    "Whitespace",
    "WhitespaceSplit",
]
