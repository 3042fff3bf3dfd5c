"""ParityBpeTrainer: BPE in which each merge is the best for the language that is worst off.

That is the one whose development text is longest in tokens, or else the one that is furthest from
its `ratio` of compression, or else the one whose training text is longest.
"""

import math
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Protocol

from puretok.errors import PuretokError
from puretok.models import BPE
from puretok.schema.kinds import BOOLEAN, NUMBER, SIZE, Choice, ListOf, Nullable
from puretok.schema.record import option
from puretok.trainers.base import Corpus, Trainer
from puretok.trainers.pairs import PairCounts
from puretok.trainers.subwords import Merge, MergingTrainer

_RATIOS = Nullable(ListOf(NUMBER))


class _Tokenizer(Protocol):
    model: Any

    def add_special_tokens(self, tokens: Any) -> int: ...

    def _count_words(self, corpus: Corpus, trainer: Trainer) -> Counter[str]: ...


class ParityBpeTrainer(MergingTrainer):
    num_merges: int = option(SIZE, default=32_000)
    variant: str = option(Choice("base", "window"), default="base")
    ratio: tuple[float, ...] | None = option(_RATIOS, default=None)
    global_merges: int = option(SIZE, default=0)
    window_size: int = option(SIZE, default=100)
    alpha: float = option(NUMBER, default=2.0)
    total_symbols: bool = option(BOOLEAN, default=False)
    max_token_length: int | None = option(Nullable(SIZE), default=None)

    def __init__(
        self,
        num_merges: int = 32_000,
        variant: str = "base",
        min_frequency: int = 0,
        ratio: Sequence[float] | None = None,
        global_merges: int = 0,
        window_size: int = 100,
        alpha: float = 2.0,
        total_symbols: bool = False,
        special_tokens: Sequence[Any] | None = None,
        show_progress: bool = True,
        limit_alphabet: int | None = None,
        initial_alphabet: Sequence[str] | None = None,
        continuing_subword_prefix: str | None = None,
        end_of_word_suffix: str | None = None,
        max_token_length: int | None = None,
    ) -> None:
        self._construct(**{name: value for name, value in locals().items() if name != "self"})

    def train_from_iterator(
        self,
        tokenizer: _Tokenizer,
        train_iterators: Sequence[Corpus],
        dev_iterators: Sequence[Corpus] | None = None,
        ratio: Sequence[float] | None = None,
    ) -> None:
        """Train on one corpus for each language. Quirk: a new BPE model replaces the old one."""
        if not hasattr(tokenizer, "_count_words"):
            raise TypeError(f"expected a puretok Tokenizer, got {tokenizer!r:.60}")
        ratios = self.ratio if ratio is None else _RATIOS.accept(ratio)
        ratios = ratios if dev_iterators is None else None
        self._check(len(train_iterators), dev_iterators, ratios)
        training = [tokenizer._count_words(corpus, self) for corpus in train_iterators]
        development = [tokenizer._count_words(corpus, self) for corpus in dev_iterators or ()]
        tokenizer.model = BPE(
            *self._learn(training, development, ratios),
            continuing_subword_prefix=self.continuing_subword_prefix,
            end_of_word_suffix=self.end_of_word_suffix,
        )
        tokenizer.add_special_tokens(self.special_tokens)

    def _check(
        self, languages: int, corpora: Sequence[Corpus] | None, ratios: Sequence[float] | None
    ) -> None:
        if not languages:
            raise PuretokError("`train_iterators` is empty; give one corpus for each language")
        for name, given in ("dev_iterators", corpora), ("ratio", ratios):
            if given is not None and len(given) != languages:
                raise PuretokError(f"`{name}` has {len(given)} items for {languages} languages")
        numbers = [("ratio", each) for each in ratios or ()]
        if self.variant == "window":
            numbers += [("window_size", self.window_size), ("alpha", self.alpha)]
        for name, number in numbers:
            if not 0 < number < math.inf:
                raise PuretokError(f"`{name}` must be above 0 and finite, not {number}")

    def _learn(
        self,
        training: list[Counter[str]],
        development: list[Counter[str]],
        ratios: Sequence[float] | None,
    ) -> tuple[dict[str, int], list[Merge]]:
        symbols = self._first_symbols(sum(training + development, Counter()))

        def pairs_of(words: Counter[str]) -> PairCounts:
            return PairCounts(self._spell(words, symbols), list(words.values()), symbols.last_first)

        def spellable(words: Counter[str]) -> Counter[str]:
            """Quirk: a word of development text that needs another token does not count at all."""
            known = (word for word in words if all(t in symbols for t in self._affixed(word)))
            return Counter({word: words[word] for word in known})

        languages = list(map(pairs_of, training))
        judged = [pairs_of(spellable(words)) for words in development]
        together = [pairs_of(sum(training, Counter()))] if self.global_merges else []
        wanted = max(self.num_merges - len(symbols) * self.total_symbols, 0)
        merges: list[Merge] = []
        with self._progress().stage("Compute merges", wanted) as advance:
            for pair in islice(self._choices(together, languages, judged, ratios), wanted):
                corpora = together + languages + judged
                merges.append(self._merge(pair, symbols, corpora, self.max_token_length))
                advance(1)
        return symbols.vocab(), merges

    def _choices(
        self,
        together: list[PairCounts],
        languages: list[PairCounts],
        judged: list[PairCounts],
        ratios: Sequence[float] | None,
    ) -> Iterator[str]:
        """Each pair to merge, given that those before it have been."""
        at_first = [language.length for language in languages]

        def need(index: int) -> float:
            length = (judged or languages)[index].length
            return -at_first[index] / max(length, 1) / ratios[index] if ratios else length

        for _ in range(self.global_merges):
            if not (pair := together[0].pop(self.min_frequency)):
                return
            yield pair
        together.clear()
        left = list(range(len(languages)))
        spent: list[int] = []  # The languages that have no more pairs to merge.
        recent = deque[int](maxlen=self.window_size if self.variant == "window" else 0)

        def is_rested(index: int) -> bool:
            return not recent or recent.count(index) / self.window_size <= self.alpha / len(
                languages
            )

        while left:
            # Quirk: if none is rested, the least needy gets the turn, even if it is spent.
            by_need = sorted(left, key=need, reverse=True) + spent
            recent.append(index := next(filter(is_rested, by_need), by_need[-1]))
            if index in spent:
                continue
            if pair := languages[index].pop(self.min_frequency):
                yield pair
            else:
                left.remove(index)
                spent.append(index)
