"""Ready-made tokenizers: a model with the stages that usually go with it, and its training."""

from puretok.implementations.base import BaseTokenizer
from puretok.implementations.bert import BertWordPieceTokenizer
from puretok.implementations.bpe import (
    ByteLevelBPETokenizer,
    CharBPETokenizer,
    SentencePieceBPETokenizer,
)
from puretok.implementations.unigram import SentencePieceUnigramTokenizer

__all__ = [
    "BaseTokenizer",
    "BertWordPieceTokenizer",
    "ByteLevelBPETokenizer",
    "CharBPETokenizer",
    "SentencePieceBPETokenizer",
    "SentencePieceUnigramTokenizer",
]
