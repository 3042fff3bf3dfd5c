"""A BPE model with format 2.0's `byte_level`, whose tokens all stand for bytes.

They are spelled as for ByteLevel. Quirk: a character from outside that alphabet is respelled by its
own bytes. Merging never reaches such a token, but the look-up of a whole word does. Only a model
with affixes is respelled throughout.
"""

from collections.abc import Sequence
from functools import cached_property

from puretok.alphabets import BYTE_CHARACTERS, spell_bytes, spelled_bytes
from puretok.models.base import ModelToken, Segmenter, byte_length
from puretok.models.merging import Merger


def _respelled(token: str) -> str:
    return "".join([c if c in BYTE_CHARACTERS else spell_bytes(c) for c in token])


class Respelled(Segmenter):
    def __init__(self, merger: Merger, raw: list[str]) -> None:
        self.merger = merger
        self.spellings = {token: _respelled(token) for token in raw}
        kept = {token: id_ for token, id_ in merger.vocab.items() if token not in self.spellings}
        super().__init__({self.spellings[token]: merger.vocab[token] for token in raw} | kept)
        self.size = merger.size

    @cached_property
    def names(self) -> dict[int, str]:
        return {id_: self.spellings.get(name, name) for id_, name in self.merger.names.items()}

    def _is_whole(self, word: str) -> bool:
        return (self.merger.whole_words or len(word) == 1) and word in self.vocab

    def tokens(self, word: str) -> list[ModelToken]:
        if self._is_whole(word):
            return [(self.vocab[word], word, byte_length(word))]
        return self.merger.tokens(word)

    def ids(self, word: str) -> Sequence[int]:
        return [self.vocab[word]] if self._is_whole(word) else self.merger.ids(word)


def on_bytes(model: Segmenter) -> Segmenter:
    if not isinstance(model, Merger):
        return model
    if spelled_bytes("".join([model.prefix, model.suffix, *model.vocab])) is not None:
        return model
    if model.has_affixes:
        return model.respelled(_respelled)
    return Respelled(model, [token for token in model.vocab if spelled_bytes(token) is None])
