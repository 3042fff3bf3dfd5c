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
from puretok.aliases import (
    EncodeInput,
    InputSequence,
    Offsets,
    PreTokenizedEncodeInput,
    PreTokenizedInputSequence,
    SplitDelimiterBehavior,
    TextEncodeInput,
    TextInputSequence,
)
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
    "EncodeInput",
    "Encoding",
    "FormatError",
    "InputSequence",
    "LimitError",
    "Offsets",
    "PatternError",
    "PreTokenizedEncodeInput",
    "PreTokenizedInputSequence",
    "PuretokError",
    "Regex",
    "SplitDelimiterBehavior",
    "TextEncodeInput",
    "TextInputSequence",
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
