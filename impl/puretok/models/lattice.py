"""The lattice: how Unigram runs.

A character that is no piece by itself is unknown, and scores 10 less than the lowest piece. Of
paths that tie, the one whose last piece is longest wins. Neighbouring unknowns are fused.
"""

import math
import random
from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import nlargest
from itertools import groupby, repeat

from puretok.alphabets import BYTE_TOKENS
from puretok.errors import EncodeError
from puretok.models.base import ModelToken, Segmenter, byte_length
from puretok.models.trie import SCORE, Trie
from puretok.schema.kinds import quote

UNKNOWN_PENALTY = 10.0


class BestPath(Segmenter):
    def __init__(
        self, pieces: Sequence[tuple[str, float]], unk_id: int | None, byte_fallback: bool
    ) -> None:
        super().__init__({piece: id_ for id_, (piece, _) in enumerate(pieces)})
        self.size = len(pieces)
        self.pieces = pieces
        self.scores = [score for _, score in pieces]
        self.unk_id = unk_id
        self.unknown_score = min([math.inf, *self.scores]) - UNKNOWN_PENALTY  # Never NaN.
        self.byte_fallback = byte_fallback
        self.unknowns_tile = not byte_fallback

    @cached_property
    def names(self) -> dict[int, str]:
        return {id_: piece for id_, (piece, _) in enumerate(self.pieces)}

    @cached_property
    def trie(self) -> Trie:
        return Trie(self.vocab, self.scores)

    def tokens(self, word: str) -> list[ModelToken]:
        return self._tokens(self._path(word))

    def ids(self, word: str) -> Sequence[int]:
        path = self._path(word)
        ids = list(map(self.vocab.get, path, repeat(-1)))
        if -1 in ids or self.unk_id in ids:
            return [token[0] for token in self._tokens(path)]
        return ids

    def lengths(self, word: str, ids: Sequence[int]) -> list[int] | None:
        if self.byte_fallback or self.unk_id in ids:
            return None
        return [len(self.pieces[id_][0]) for id_ in ids]

    def stands_for(self, id_: int) -> bytes | None:
        return None if self.byte_fallback or id_ == self.unk_id else self.pieces[id_][0].encode()

    def _tokens(self, path: list[str]) -> list[ModelToken]:
        tokens: list[ModelToken] = []
        for piece in self._fused(path):
            size = byte_length(piece)
            if piece in self.vocab:
                tokens.append((self.vocab[piece], piece, size))
            elif self.byte_fallback and (ids := self.byte_ids(piece)):
                # Quirk: each byte covers the whole run. A size of 0 means "as the one before".
                names = [BYTE_TOKENS[byte] for byte in piece.encode()]
                tokens += zip(ids, names, [size] + [0] * (size - 1), strict=True)
            else:
                tokens.append((self._require_unknown(piece), piece, size))
        return tokens

    def _fused(self, path: list[str]) -> list[str]:
        """Quirk: the unknown piece's own text, where the word has it, is fused as well."""
        unk_id, id_of = self.unk_id, self.vocab.get
        runs = groupby(path, lambda piece: id_of(piece, unk_id) == unk_id)
        return [piece for unknown, run in runs for piece in (["".join(run)] if unknown else run)]

    def _require_unknown(self, text: str) -> int:
        if self.unk_id is None:
            raise EncodeError(f"{quote(text)} is unknown, and the model has no unk_id; give it one")
        return self.unk_id

    def _path(self, word: str) -> list[str]:
        """Viterbi's algorithm: for each end, the best score and where its last piece starts."""
        id_of, trie, scores, size = self.vocab.get, self.trie, self.scores, len(word)
        # The first path to reach a place is taken even if its score is NaN, which none then beats.
        best, starts = [0.0, *[-math.inf] * size], [-1] * (size + 1)
        nodes, unknown_score = trie.nodes, self.unknown_score
        for start, character in enumerate(word):
            so_far, end = best[start], start + 1
            id_ = id_of(character)
            score = so_far + (unknown_score if id_ is None else scores[id_])
            if score > best[end] or starts[end] < 0:
                best[end], starts[end] = score, start
                if id_ is None and self.unk_id is None:
                    self._require_unknown(character)  # Quirk: even if the path ends up elsewhere.
            if (pair := word[start : start + 2]) not in nodes:
                continue
            node = nodes[pair] or trie.build(pair)
            while True:
                end += 1
                if SCORE in node and (
                    (score := so_far + node[SCORE]) > best[end] or starts[end] < 0
                ):
                    best[end], starts[end] = score, start
                if end == size or (following := word[end]) not in node:
                    break
                node = node[following]
        path, end = [], size
        while end:
            path.append(word[starts[end] : end])
            end = starts[end]
        return path[::-1]


class SampledPath(BestPath):
    """Draws a path with weight `exp(alpha * score)`, from all paths or from the `n` best."""

    is_random = True

    def __init__(
        self,
        pieces: Sequence[tuple[str, float]],
        unk_id: int | None,
        byte_fallback: bool,
        alpha: float,
        n: int | None,
    ) -> None:
        super().__init__(pieces, unk_id, byte_fallback)
        self.alpha, self.n = alpha, n

    def _edges(self, word: str, start: int) -> Iterator[tuple[int, float]]:
        """The end and the score of each piece that starts here."""
        id_ = self.vocab.get(word[start])
        yield start + 1, self.unknown_score if id_ is None else self.scores[id_]
        pair, end, trie = word[start : start + 2], start + 2, self.trie
        node = (trie.nodes[pair] or trie.build(pair)) if pair in trie.nodes else None
        while node:
            if SCORE in node:
                yield end, node[SCORE]
            node, end = node.get(word[end]) if end < len(word) else None, end + 1

    def _path(self, word: str) -> list[str]:
        return self._one_of_best(word, self.n) if self.n else self._one_of_all(word)

    def _one_of_all(self, word: str) -> list[str]:
        totals = [0.0] * (len(word) + 1)  # The logarithm of the weight of all paths from here on.

        def choices(start: int) -> dict[int, float]:
            return {end: self.alpha * s + totals[end] for end, s in self._edges(word, start)}

        for start in reversed(range(len(word))):
            top = max(weights := choices(start).values())
            totals[start] = top + math.log(sum(math.exp(weight - top) for weight in weights))
        path, start = [], 0
        while start < len(word):
            end = _draw(choices(start))
            path.append(word[start:end])
            start = end
        return path

    def _one_of_best(self, word: str, n: int) -> list[str]:
        # From each place on, the n best paths: a score, the next place, and which path from there.
        paths = {len(word): [(0.0, 0, 0)]}
        for start in reversed(range(len(word))):
            longer = (
                (score + rest[0], end, index)
                for end, score in self._edges(word, start)
                for index, rest in enumerate(paths[end])
            )
            paths[start] = nlargest(n, longer)
        index = _draw({index: self.alpha * path[0] for index, path in enumerate(paths[0])})
        path, start = [], 0
        while start < len(word):
            _, end, index = paths[start][index]
            path.append(word[start:end])
            start = end
        return path


def _draw(log_weights: dict[int, float]) -> int:
    top = max(log_weights.values())
    weights = [math.exp(weight - top) for weight in log_weights.values()]
    return random.choices(list(log_weights), weights)[0]
