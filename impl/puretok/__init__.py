"""An independent implementation of tokenizer.json, with the interface of `tokenizers` 0.23."""

from puretok import (
    decoders,
    models,
    normalizers,
    piece_normalizers,
    pre_tokenizers,
    processors,
    trainers,
)
from puretok.added.token import AddedToken
from puretok.encoding import Encoding
from puretok.errors import (
    DecodeError,
    EncodeError,
    FormatError,
    LimitError,
    PatternError,
    PuretokError,
)
from puretok.models.base import Token
from puretok.patterns import Regex
from puretok.tokenizer import Tokenizer

__version__ = "0.1.0"

__all__ = [
    "AddedToken",
    "DecodeError",
    "EncodeError",
    "Encoding",
    "FormatError",
    "LimitError",
    "PatternError",
    "PuretokError",
    "Regex",
    "Token",
    "Tokenizer",
    "decoders",
    "models",
    "normalizers",
    "piece_normalizers",
    "pre_tokenizers",
    "processors",
    "trainers",
]
