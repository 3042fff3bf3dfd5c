"""Vocabularies made of what a pipeline produces, so that its choices show in the ids alone.

The words are not split as the pre-tokenizer would split them. Tokens therefore straddle its
boundaries, and a boundary that is missed changes the ids, as does one too many.

A faithful vocabulary is one that training could have made. The others may lack characters, and
may have merges that are out of order, repeated or unreachable.
"""

import struct
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

from tokparity.format.options import Json

Merge = tuple[str, str]


@dataclass(frozen=True)
class Stock:
    """What a vocabulary is made from."""

    words: list[str]  # as the model would see them; none is empty
    alphabet: list[str]  # every character of the words, and maybe more
    faithful: bool
    rng: Random

    def substrings(self, count: int) -> list[str]:
        random = self.rng.random
        return [
            word[(start := int(random() * len(word))) : start + 2 + int(random() ** 2 * 5)]
            for word in self.rng.choices(self.words, k=count)
        ]

    def thinned(self, tokens: Iterable[str]) -> list[str]:
        loss = 0 if self.faithful else self.rng.choice((0, 0, 0.05, 0.2))
        return [token for token in tokens if not loss or self.rng.random() > loss]


def tokens_and_merges(model: Json, stock: Stock) -> tuple[list[str], list[Merge]]:
    """The ordinary tokens for a model with these options. Some may come twice."""
    if model["type"] == "BPE":
        return _bpe(model, stock)
    pieces = stock.thinned(stock.alphabet) + stock.substrings(50) + stock.words[::-2]
    if model["type"] == "WordLevel":
        return pieces + stock.words, []
    if model["type"] == "WordPiece":
        inner = stock.thinned(stock.alphabet) + stock.substrings(30) + pieces[-30::2]
        return pieces + [model["continuing_subword_prefix"] + piece for piece in inner], []
    return pieces, []


def enlarged(
    model: Json, tokens: list[str], merges: list[Merge], rng: Random
) -> tuple[list[str], list[Merge]]:
    """With filler in the middle, so that ids and ranks lie on both sides of 256 or 1,024."""
    prefix = model.get("continuing_subword_prefix") or ""
    letters = "абвгдежзийклмнопрстуфхцчшщъыьэюяё"[: rng.choice((16, 16, 33))]
    filler = [(left, prefix + right) for left in letters for right in letters]
    parts = [*letters, *(prefix + letter for letter in letters)]
    wholes = [left + right for left in letters for right in letters]
    cut = len(merges) // 2
    place = len(tokens) - (len(merges) - cut)
    if set(wholes).isdisjoint(tokens):
        tokens = [*tokens[:place], *parts, *wholes, *tokens[place:]]
        merges = [*merges[:cut], *filler, *merges[cut:]]
    return tokens, merges


def _bpe(model: Json, stock: Stock) -> tuple[list[str], list[Merge]]:
    prefix = model["continuing_subword_prefix"] or ""
    suffix = model["end_of_word_suffix"] or ""
    letters = [
        before + character + after
        for before in dict.fromkeys(("", prefix))
        for after in dict.fromkeys(("", suffix))
        for character in stock.alphabet
    ]
    words = [
        [word[0], *(prefix + character for character in word[1:])] if prefix else list(word)
        for word in stock.words
    ]
    for word in words:
        word[-1] += suffix
    merges = _trained(words, len(prefix), stock.rng)
    merged = [left + right[len(prefix) :] for left, right in merges]
    # Words that no merge reaches, which only `ignore_merges` can give. Real files have them too.
    wholes = stock.words[::-2] + stock.substrings(20)
    if stock.faithful:
        return letters + merged + (wholes if model["ignore_merges"] else []), merges
    needed = {part for merge in merges for part in merge}
    kept = needed.union(stock.thinned(letters))
    tokens = [letter for letter in letters if letter in kept] + merged + wholes
    return tokens, _disordered(merges, tokens, prefix, stock.rng)


def _trained(words: list[list[str]], prefix_length: int, rng: Random) -> list[Merge]:
    """BPE training that picks a pair at a random place, so frequent pairs tend to come first."""
    # One character stands for each symbol, so that `str.replace` applies a merge. NUL ends a word.
    symbols = ["", *dict.fromkeys(symbol for word in words for symbol in word)]
    codes = {symbol: chr(number) for number, symbol in enumerate(symbols)}
    corpus = "".join([codes[symbol] for word in words for symbol in (*word, "")])
    merges = []
    for _ in range(rng.choice((15, 40, 80, 140))):
        start = int(rng.random() * (len(corpus) - 1))
        pair = corpus[start : start + 2]
        if "\0" not in pair:
            left, right = symbols[ord(pair[0])], symbols[ord(pair[1])]
            merged = left + right[prefix_length:]
            if merged not in codes:
                merges.append((left, right))
                codes[merged] = chr(len(symbols))
                symbols.append(merged)
                corpus = corpus.replace(pair, codes[merged])
    return merges


def _disordered(merges: list[Merge], tokens: list[str], prefix: str, rng: Random) -> list[Merge]:
    if rng.random() < 0.4:  # every way to cut a token, as in files converted from SentencePiece
        known = set(tokens)
        cuts = (
            (token[:cut], prefix + token[cut:])
            for token in dict.fromkeys(tokens)
            for cut in range(1, min(len(token), 6))
        )
        merges = list(dict.fromkeys(merges + [cut for cut in cuts if known.issuperset(cut)]))
    if rng.random() < 0.3:
        rng.shuffle(merges)
    if rng.random() < 0.1:
        merges += merges[: len(merges) // 3]
    return merges


def scores(tokens: list[str], stock: Stock) -> list[float]:
    """Unigram scores. Ties and near ties show the order of search and the width of floats."""
    random = stock.rng.random
    styles: tuple[Callable[[str], float], ...] = (
        lambda token: _single_precision(-2 - 10 * random()),
        lambda token: -1.0 - int(random() * 4),
        lambda token: -1.5 * len(token),
        lambda token: -len(token) * (1 + random() * 1e-9),
        lambda token: -(1 + int(random() * 5)) / 10,
        lambda token: round(6 * random() - 4, 1),
        lambda token: -30 * random() ** 3 * len(token),  # some worse than an unknown character
    )
    style = stock.rng.choice(styles[:2] if stock.faithful else styles)
    return list(map(style, tokens))


def _single_precision(number: float) -> float:
    rounded: float = struct.unpack("f", struct.pack("f", number))[0]
    return rounded
