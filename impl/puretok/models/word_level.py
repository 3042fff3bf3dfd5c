"""WordLevel: a word is one token, or else the unknown token."""

from collections.abc import Mapping
from typing import Self

from puretok.files import FilePath
from puretok.models.base import (
    VOCABULARY,
    Model,
    ModelToken,
    Segmenter,
    byte_length,
    dump_vocabulary,
    read_vocabulary,
)
from puretok.rules import Rules
from puretok.schema.kinds import TEXT
from puretok.schema.record import option


class WordLevel(Model):
    _vocab: dict[str, int] = option(VOCABULARY, default={})
    unk_token: str = option(TEXT, default="<unk>")

    def __init__(
        self, vocab: Mapping[str, int] | str | None = None, unk_token: str | None = None
    ) -> None:
        vocab = self.read_file(vocab) if isinstance(vocab, str) else vocab
        self._construct(vocab=vocab, unk_token=unk_token)

    @staticmethod
    def read_file(vocab: FilePath) -> dict[str, int]:
        """Read a `vocab.json`."""
        return read_vocabulary(vocab)

    @classmethod
    def from_file(cls, vocab: FilePath, unk_token: str | None = None) -> Self:
        return cls(cls.read_file(vocab), unk_token)

    def _files(self) -> dict[str, str]:
        return {"vocab.json": dump_vocabulary(self._vocab)}

    def compile(self, rules: Rules) -> Segmenter:
        return _LookUp(self._vocab, self.unk_token)


class _LookUp(Segmenter):
    def __init__(self, vocab: dict[str, int], unk_token: str) -> None:
        super().__init__(vocab)
        self.unk_token = unk_token

    def tokens(self, word: str) -> list[ModelToken]:
        if word in self.vocab:
            return [(self.vocab[word], word, byte_length(word))]
        return [(self.unknown_id(self.unk_token, word), self.unk_token, byte_length(word))]
