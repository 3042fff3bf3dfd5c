"""BpeTrainer and WordPieceTrainer. Both learn by merging pairs; WordPiece keeps only the tokens.

Ids go to the special tokens, then the alphabet by code point, then the letters that carry an affix,
then each merge's result. Only the merges stop at `vocab_size`.
"""

from collections import Counter
from typing import Any

from puretok.models import BPE, WordPiece
from puretok.schema.kinds import SIZE, TEXT, Choice, Kind, ListOf, Nullable
from puretok.schema.record import option
from puretok.trainers.base import Trainer
from puretok.trainers.pairs import PairCounts, Symbols
from puretok.trainers.progress import JsonLines, Progress

Merge = tuple[str, str]


class _Alphabet(Kind[list[str]]):
    """Of each string only the first character counts."""

    def accept(self, value: Any) -> list[str]:
        return sorted({text[0] for text in ListOf(TEXT).accept(value) if text})


class _SubwordTrainer(Trainer):
    limit_alphabet: int | None = option(Nullable(SIZE), default=None)
    initial_alphabet: list[str] = option(_Alphabet(), default=())
    continuing_subword_prefix: str | None = option(Nullable(TEXT), default=None)
    end_of_word_suffix: str | None = option(Nullable(TEXT), default=None)

    def _learn(
        self, words: Counter[str], max_length: int | None = None
    ) -> tuple[dict[str, int], list[Merge]]:
        symbols = Symbols()
        for token in [*(token.content for token in self.special_tokens), *self._alphabet(words)]:
            symbols.add(token)
        pairs = PairCounts(self._spell(words, symbols), list(words.values()))
        merges = []
        with self._progress().stage("Compute merges", self.vocab_size - len(symbols)) as advance:
            while len(symbols) < self.vocab_size and (pair := pairs.pop(self.min_frequency)):
                left, right = map(symbols.token, pair)
                token = left + right.removeprefix(self.continuing_subword_prefix or "")
                merges.append((left, right))
                for new in pairs.merge(pair, symbols.add(token, symbols.letters(pair))):
                    # Quirk: a token must be shorter than the limit, but any two letters may merge.
                    if max_length is None or symbols.letters(new) < max_length:
                        pairs.offer(new)
                advance(1)
        return symbols.vocab(), merges

    def _alphabet(self, words: Counter[str]) -> list[str]:
        """The initial alphabet goes first, then the commonest letters, then the lowest."""
        counts: Counter[str] = Counter()
        for word, count in words.items():
            for letter in word:
                counts[letter] += count
        found = sorted(counts, key=lambda letter: (-counts[letter], letter))
        return sorted(list(dict.fromkeys(self.initial_alphabet + found))[: self.limit_alphabet])

    def _spell(self, words: Counter[str], symbols: Symbols) -> list[str]:
        """Each word in symbols. A letter that is not a token is dropped, and the gap closes."""
        prefix, suffix = self.continuing_subword_prefix or "", self.end_of_word_suffix or ""

        def tokens(word: str) -> list[str]:
            return [
                (prefix if at else "") + letter + (suffix if at == len(word) - 1 else "")
                for at, letter in enumerate(word)
                if letter in symbols
            ]

        spelled = list(map(tokens, words))
        for token in sorted({token for word in spelled for token in word}):
            symbols.add(token)
        return ["".join(map(symbols.add, word)) for word in spelled]


class BpeTrainer(_SubwordTrainer):
    max_token_length: int | None = option(Nullable(SIZE), default=None)
    progress_format: str = option(Choice("Indicatif", "Json", "Silent"), default="indicatif")

    __init__ = Trainer.__init__
    _word_count = 0

    def get_word_count(self) -> int:
        """How many distinct words the last training saw."""
        return self._word_count

    def _progress(self) -> Progress:
        if self.progress_format == "indicatif":
            return super()._progress()
        return JsonLines() if self.progress_format == "json" else Progress()

    def _fit(self, model: BPE, words: Counter[str]) -> None:
        vars(self)["_word_count"] = len(words)
        vocab, merges = self._learn(words, self.max_token_length)
        model._vocab, model._merges = vocab, tuple(merges)
        model.continuing_subword_prefix = self.continuing_subword_prefix
        model.end_of_word_suffix = self.end_of_word_suffix
        model.check()


class WordPieceTrainer(_SubwordTrainer):
    continuing_subword_prefix: str | None = option(Nullable(TEXT), default="##")

    __init__ = Trainer.__init__

    def _fit(self, model: WordPiece, words: Counter[str]) -> None:
        model._vocab, _ = self._learn(words)
        prefix = self.continuing_subword_prefix
        model.continuing_subword_prefix = "##" if prefix is None else prefix
