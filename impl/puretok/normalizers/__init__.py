"""Normalizers rewrite the text before it is split."""

from puretok.normalizers.base import Normalizer, Sequence
from puretok.normalizers.bert import BertNormalizer
from puretok.normalizers.editing import ByteLevel, Prepend, Replace, Strip
from puretok.normalizers.sentencepiece import Nmt, Precompiled
from puretok.normalizers.unicode import NFC, NFD, NFKC, NFKD, Lowercase, StripAccents
from puretok.schema.kinds import Choice

__all__ = [
    "NFC",
    "NFD",
    "NFKC",
    "NFKD",
    "BertNormalizer",
    "ByteLevel",
    "Lowercase",
    "Nmt",
    "Normalizer",
    "Precompiled",
    "Prepend",
    "Replace",
    "Sequence",
    "Strip",
    "StripAccents",
    "unicode_normalizer_from_str",
]

NORMALIZERS: dict[str, type[Normalizer]] = {"nfc": NFC, "nfd": NFD, "nfkc": NFKC, "nfkd": NFKD}


def unicode_normalizer_from_str(normalizer: str) -> Normalizer:
    return NORMALIZERS[Choice(*NORMALIZERS).accept(normalizer)]()
