"""A trie of pieces that is built as it is used: most of a large vocabulary never is."""

from collections.abc import Sequence
from typing import Any

Node = dict[str, Any]
"""The node for each next character. Under `SCORE` is the score of a piece that ends here."""
SCORE = ""


class Trie(dict[str, Node | None]):
    """The node of each two characters, or `None` if no piece starts with them."""

    def __init__(self, vocab: dict[str, int], scores: Sequence[float]) -> None:
        self.vocab, self.scores = vocab, scores
        self.pieces: dict[str, list[str]] = {}
        for piece in vocab:
            if len(piece) > 1:
                self.pieces.setdefault(piece[:2], []).append(piece)

    def __missing__(self, start: str) -> Node | None:
        if start not in self.pieces:
            return None
        root: Node = {}
        for piece in self.pieces[start]:
            node = root
            for character in piece[2:]:
                node = node.setdefault(character, {})
            node[SCORE] = self.scores[self.vocab[piece]]
        self[start] = root
        return root
