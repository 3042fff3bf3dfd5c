"""Trainers: they learn a model's vocabulary from text, always the same one from the same text."""

from puretok.models import BPE, Unigram, WordLevel, WordPiece
from puretok.models.base import TRAINERS
from puretok.trainers.base import Trainer
from puretok.trainers.parity import ParityBpeTrainer
from puretok.trainers.subwords import BpeTrainer, WordPieceTrainer
from puretok.trainers.unigram import UnigramTrainer
from puretok.trainers.word_level import WordLevelTrainer

__all__ = [
    "BpeTrainer",
    "ParityBpeTrainer",
    "Trainer",
    "UnigramTrainer",
    "WordLevelTrainer",
    "WordPieceTrainer",
]

TRAINERS.update(
    {
        BPE: BpeTrainer,
        Unigram: UnigramTrainer,
        WordLevel: WordLevelTrainer,
        WordPiece: WordPieceTrainer,
    }
)
