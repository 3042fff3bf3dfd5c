"""Pieces: learning a unigram language model, after Kudo's "Subword Regularization" (2018).

Start from many pieces. In turn, estimate their probabilities by expectation maximization, and drop
those that the corpus would miss least. A score is the logarithm of a probability.
"""

import sys
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import exp, log

from puretok.models.lattice import UNKNOWN_PENALTY

Scores = dict[str, float]
Lattice = list[list[str]]
"""For each character of a word, the pieces that end with it. The last is the character itself."""

_LEAST_USES = 0.5


def seed_scores(words: Mapping[str, int], longest: int, size: int) -> Scores:
    """All characters, and the strings that cover the most of the distinct words."""
    weights: Counter[str] = Counter()
    for word, count in words.items():
        for character in word:
            weights[character] += count
    del weights["\0"]
    covered = {piece: count * len(piece) for piece, count in _forks(words, longest).items()}
    ranked = sorted(covered, key=lambda piece: (covered[piece], piece), reverse=True)
    for piece in ranked[: max(size - len(weights), 1)]:
        weights[piece] = covered[piece]
    total = weights.total()
    return {piece: log(weight / total) for piece, weight in weights.items()}


def _forks(words: Iterable[str], longest: int) -> dict[str, int]:
    """The strings that go on in several ways, of which ending the word is one, with their counts.

    Quirk: so a string that only ever ends words is no piece, however common. NUL ends a word too.
    """
    parts = [part for word in words for part in word.split("\0")]
    tails = sorted(part[at : at + longest + 1] for part in parts for at in range(len(part)))
    shared = {_common_start(one, other) for one, other in pairwise(tails) if one != other}
    return {
        piece: bisect_right(tails, piece, key=lambda tail: tail[: len(piece)])
        - bisect_left(tails, piece)
        for piece in shared
        if len(piece) > 1
    }


def _common_start(one: str, other: str) -> str:
    """Of two strings in order, which differ."""
    return one[: next((at for at, each in enumerate(one) if each != other[at]), len(one))]


class Estimate:
    """The scores of the pieces that are left, most needed first, and each word's lattice."""

    def __init__(self, words: Mapping[str, int], scores: Scores) -> None:
        self.scores = scores
        self._longest = max(map(len, scores), default=1)
        # In order, since a sum of floats depends on it.
        self._words = [(self._lattice(word), words[word]) for word in sorted(words)]

    def _lattice(self, word: str) -> Lattice:
        scores, longest = self.scores, self._longest
        return [
            [
                sys.intern(piece)
                for start in range(max(end - longest, 0), end)
                if (piece := word[start:end]) in scores or start == end - 1
            ]
            for end in range(1, len(word) + 1)
        ]

    def _keep(self, scores: Scores) -> None:
        self.scores = scores
        for lattice, _ in self._words:
            for pieces in lattice:
                if len(pieces) > 1:
                    pieces[:-1] = filter(scores.__contains__, pieces[:-1])

    def _with_unknowns(self) -> Scores:
        """A character that has been dropped can still be spelled, at a price."""
        lowest = min(self.scores.values(), default=0.0)
        return defaultdict(lambda: lowest - UNKNOWN_PENALTY, self.scores)

    def refine(self) -> None:
        """One step of expectation maximization, in the Bayesian form that starves rare pieces."""
        scores, uses = self._with_unknowns(), defaultdict[str, float](float)
        for lattice, count in self._words:
            _add_expected_uses(lattice, count, scores, uses)
        kept = {piece: uses[piece] for piece in self.scores if uses[piece] >= _LEAST_USES}
        total = _digamma(sum(kept.values())) if kept else 0.0
        self._keep({piece: _digamma(used) - total for piece, used in kept.items()})

    def prune(self, size: int) -> None:
        """Keep the characters, and as many other pieces as fit, by what their loss would cost."""
        scores, uses = self._with_unknowns(), Counter[str]()
        for lattice, count in self._words:
            for piece in _best_path(lattice, scores):
                uses[piece] += count
        total, losses = uses.total(), {}
        for piece in self.scores:
            if len(piece) > 1 and (used := uses[piece]):
                lattice = self._lattice(piece)
                del lattice[-1][0]
                others = _best_path(lattice, scores)
                # Quirk: the total grows as if each use became as many pieces as there are in all.
                new_total = total + used * len(self.scores)
                instead = sum(log((uses[other] + used) / new_total) for other in others)
                losses[piece] = used * (log(used / total) - instead)
        characters = [piece for piece in self.scores if len(piece) == 1]
        ranked = sorted(losses, key=losses.__getitem__, reverse=True)
        kept = characters + ranked[: max(size - len(characters), 0)]
        self._keep({piece: self.scores[piece] for piece in kept})


def _add_expected_uses(lattice: Lattice, count: int, scores: Scores, uses: Scores) -> None:
    """Weigh all paths forwards, then share the word's count among them backwards."""
    reach, shares = [0.0], []  # The logarithm of the weight of all paths up to each place.
    for pieces in lattice:
        ways = [reach[-len(piece)] + scores[piece] for piece in pieces]
        top = max(ways)
        total = top + log(sum([exp(way - top) for way in ways])) if len(ways) > 1 else top
        reach.append(total)
        shares.append(ways)
    passing = [0.0] * len(lattice) + [count]
    for end in range(len(lattice), 0, -1):
        for piece, way in zip(lattice[end - 1], shares[end - 1], strict=True):
            share = passing[end] * exp(way - reach[end])
            uses[piece] += share
            passing[end - len(piece)] += share


def _best_path(lattice: Lattice, scores: Scores) -> list[str]:
    """Its pieces, from the last to the first."""
    best = [(0.0, "")]
    for pieces in lattice:
        best.append(max([(best[-len(piece)][0] + scores[piece], piece) for piece in pieces]))
    path, end = [], len(lattice)
    while end:
        path.append(best[end][1])
        end -= len(path[-1])
    return path


def _digamma(x: float) -> float:
    """By its recurrence up to 10, and from there by its asymptotic series."""
    result = 0.0
    while x < 10:
        result, x = result - 1 / x, x + 1
    return result + log(x) - 1 / (2 * x) - 1 / (12 * x**2) + 1 / (120 * x**4) - 1 / (252 * x**6)
