"""An independent implementation of tokenizer.json, with the interface of `tokenizers` 0.23."""

from puretok import (
    decoders,
    implementations,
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
    OffsetReferential,
    Offsets,
    OffsetType,
    PreTokenizedEncodeInput,
    PreTokenizedInputSequence,
    SplitDelimiterBehavior,
    TextEncodeInput,
    TextInputSequence,
)
from puretok.custom.normalized import NormalizedString
from puretok.custom.pre_tokenized import PreTokenizedString
from puretok.encoding import Encoding
from puretok.errors import (
    DecodeError,
    EncodeError,
    FormatError,
    LimitError,
    PatternError,
    PuretokError,
)
from puretok.implementations import (
    BertWordPieceTokenizer,
    ByteLevelBPETokenizer,
    CharBPETokenizer,
    SentencePieceBPETokenizer,
    SentencePieceUnigramTokenizer,
)
from puretok.models.base import Token
from puretok.patterns import Regex
from puretok.stand_in import install
from puretok.tokenizer import Tokenizer

__version__ = "0.1.0"

__all__ = [
    "AddedToken",
    "BertWordPieceTokenizer",
    "ByteLevelBPETokenizer",
    "CharBPETokenizer",
    "DecodeError",
    "EncodeError",
    "EncodeInput",
    "Encoding",
    "FormatError",
    "InputSequence",
    "LimitError",
    "NormalizedString",
    "OffsetReferential",
    "OffsetType",
    "Offsets",
    "PatternError",
    "PreTokenizedEncodeInput",
    "PreTokenizedInputSequence",
    "PreTokenizedString",
    "PuretokError",
    "Regex",
    "SentencePieceBPETokenizer",
    "SentencePieceUnigramTokenizer",
    "SplitDelimiterBehavior",
    "TextEncodeInput",
    "TextInputSequence",
    "Token",
    "Tokenizer",
    "decoders",
    "implementations",
    "install",
    "models",
    "normalizers",
    "piece_normalizers",
    "pre_tokenizers",
    "processors",
    "trainers",
]
