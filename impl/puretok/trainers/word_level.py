"""WordLevelTrainer: the special tokens, then the commonest words. Equals go by code point."""

from collections import Counter

from puretok.models import WordLevel
from puretok.schema.kinds import SIZE
from puretok.schema.record import option
from puretok.trainers.base import Trainer


class WordLevelTrainer(Trainer):
    vocab_size: int = option(SIZE, default=30_000)
    min_frequency: int = option(SIZE, default=0)

    __init__ = Trainer.__init__

    def _fit(self, model: WordLevel, words: Counter[str]) -> None:
        common = [word for word, count in words.items() if count >= self.min_frequency]
        common.sort(key=lambda word: (-words[word], word))
        tokens = [token.content for token in self.special_tokens] + common
        # Quirk: a token that comes twice takes its later id, and leaves a hole at the earlier one.
        model._vocab = {token: id_ for id_, token in enumerate(tokens[: self.vocab_size])}
