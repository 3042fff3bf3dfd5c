"""BpeTrainer and WordPieceTrainer. Both learn by merging pairs; WordPiece keeps only the tokens.

Ids go to the special tokens, then the alphabet by code point, then the letters that carry an affix,
then each merge's result. Only the merges stop at `vocab_size`.
"""

from collections import Counter

from puretok.models import BPE, WordPiece
from puretok.schema.kinds import SIZE, TEXT, Choice, Nullable
from puretok.schema.record import option
from puretok.trainers.base import ALPHABET, Trainer
from puretok.trainers.pairs import PairCounts, Symbols
from puretok.trainers.progress import JsonLines, Progress

Merge = tuple[str, str]


class MergingTrainer(Trainer):
    min_frequency: int = option(SIZE, default=0)
    limit_alphabet: int | None = option(Nullable(SIZE), default=None)
    initial_alphabet: list[str] = option(ALPHABET, default=())
    continuing_subword_prefix: str | None = option(Nullable(TEXT), default=None)
    end_of_word_suffix: str | None = option(Nullable(TEXT), default=None)

    def _first_symbols(self, words: Counter[str]) -> Symbols:
        symbols = Symbols()
        for token in [*(token.content for token in self.special_tokens), *self._alphabet(words)]:
            symbols.add(token)
        return symbols

    def _merge(
        self, pair: str, symbols: Symbols, corpora: list[PairCounts], max_length: int | None
    ) -> Merge:
        left, right = map(symbols.token, pair)
        token = left + right.removeprefix(self.continuing_subword_prefix or "")
        merged = symbols.add(token, symbols.letters(pair))
        for pairs in corpora:
            for new in pairs.merge(pair, merged):
                # Quirk: a token must be shorter than the limit, but any two letters may merge.
                if max_length is None or symbols.letters(new) < max_length:
                    pairs.offer(new)
        return left, right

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
        spelled = [
            [
                token
                for letter, token in zip(word, self._affixed(word), strict=True)
                if letter in symbols
            ]
            for word in words
        ]
        for token in sorted({token for word in spelled for token in word}):
            symbols.add(token)
        return ["".join(map(symbols.add, word)) for word in spelled]

    def _affixed(self, word: str) -> list[str]:
        prefix, suffix = self.continuing_subword_prefix or "", self.end_of_word_suffix or ""
        last = len(word) - 1
        return [
            prefix * (at > 0) + letter + suffix * (at == last) for at, letter in enumerate(word)
        ]


class _SubwordTrainer(MergingTrainer):
    vocab_size: int = option(SIZE, default=30_000)

    def _learn(
        self, words: Counter[str], max_length: int | None = None
    ) -> tuple[dict[str, int], list[Merge]]:
        symbols = self._first_symbols(words)
        pairs = PairCounts(self._spell(words, symbols), list(words.values()))
        merges = []
        with self._progress().stage("Compute merges", self.vocab_size - len(symbols)) as advance:
            while len(symbols) < self.vocab_size and (pair := pairs.pop(self.min_frequency)):
                merges.append(self._merge(pair, symbols, [pairs], max_length))
                advance(1)
        return symbols.vocab(), merges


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
