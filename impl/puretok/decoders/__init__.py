"""Decoders turn tokens back into text."""

from puretok.decoders.base import Decoder, Sequence
from puretok.decoders.byte_tokens import ByteFallback, ByteLevel
from puretok.decoders.editing import Fuse, Replace, Strip
from puretok.decoders.stream import DecodeStream
from puretok.decoders.words import CTC, BPEDecoder, Metaspace, WordPiece

__all__ = [
    "CTC",
    "BPEDecoder",
    "ByteFallback",
    "ByteLevel",
    "DecodeStream",
    "Decoder",
    "Fuse",
    "Metaspace",
    "Replace",
    "Sequence",
    "Strip",
    "WordPiece",
]
