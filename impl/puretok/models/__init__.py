"""Models turn each word into tokens."""

from puretok.models.base import Model
from puretok.models.bpe import BPE
from puretok.models.unigram import Unigram
from puretok.models.word_level import WordLevel
from puretok.models.word_piece import WordPiece

__all__ = ["BPE", "Model", "Unigram", "WordLevel", "WordPiece"]
