"""Trainers: they learn a model's vocabulary from text, and always the same one from the same text.

There is no `UnigramTrainer`.
"""

from puretok.models import BPE, WordLevel, WordPiece
from puretok.models.base import TRAINERS
from puretok.trainers.base import Trainer
from puretok.trainers.subwords import BpeTrainer, WordPieceTrainer
from puretok.trainers.word_level import WordLevelTrainer

__all__ = ["BpeTrainer", "Trainer", "WordLevelTrainer", "WordPieceTrainer"]

TRAINERS.update({BPE: BpeTrainer, WordLevel: WordLevelTrainer, WordPiece: WordPieceTrainer})
