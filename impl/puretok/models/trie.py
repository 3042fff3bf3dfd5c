"""A trie of pieces that is built as it is used: most of a large vocabulary never is."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

Node = dict[str, Any]
"""The node for each next character. Under `SCORE` is the score of a piece that ends here."""
SCORE = ""


class Trie:
    def __init__(self, vocab: dict[str, int], scores: Sequence[float]) -> None:
        self.vocab, self.scores = vocab, scores
        self.pieces: defaultdict[str, list[str]] = defaultdict(list)
        for piece in vocab:
            if len(piece) > 1:
                self.pieces[piece[:2]].append(piece)
        self.nodes: dict[str, Node] = {start: {} for start in self.pieces}
        """The node of each two characters that start a piece. It is empty until it is built."""

    def build(self, start: str) -> Node:
        root: Node = {}
        for piece in self.pieces[start]:
            node = root
            for character in piece[2:]:
                node = node.setdefault(character, {})
            node[SCORE] = self.scores[self.vocab[piece]]
        self.nodes[start] = root
        return root
