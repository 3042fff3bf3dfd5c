"""WordPiece: the longest token that fits, again and again.

Each token but the first carries the prefix. A word that gets stuck, or that is too long, is one
unknown token as a whole.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import Any, Self

from puretok.alphabets import SPACES
from puretok.files import FilePath, read_lines
from puretok.models.base import VOCABULARY, Model, ModelToken, Segmenter, byte_length
from puretok.rules import FORMAT_1, Rules
from puretok.schema.keywords import lenient
from puretok.schema.kinds import SIZE, TEXT
from puretok.schema.record import option


class WordPiece(Model):
    unk_token: str = option(TEXT)
    continuing_subword_prefix: str = option(TEXT)
    max_input_chars_per_word: int = option(SIZE)
    _vocab: dict[str, int] = option(VOCABULARY, default={})

    @lenient
    def __init__(
        self,
        vocab: Mapping[str, int] | str | None = None,
        unk_token: str = "[UNK]",
        max_input_chars_per_word: int = 100,
        continuing_subword_prefix: str = "##",
    ) -> None:
        self._construct(
            vocab=self.read_file(vocab) if isinstance(vocab, str) else vocab,
            unk_token=unk_token,
            max_input_chars_per_word=max_input_chars_per_word,
            continuing_subword_prefix=continuing_subword_prefix,
        )

    @staticmethod
    def read_file(vocab: FilePath) -> dict[str, int]:
        """Read a `vocab.txt`, in which a token's id is its line, counted from 0."""
        return {line.rstrip(SPACES): index for index, line in enumerate(read_lines(vocab))}

    @classmethod
    def from_file(cls, vocab: FilePath, **options: Any) -> Self:
        return cls(cls.read_file(vocab), **options)

    def _files(self) -> dict[str, str]:
        tokens = VOCABULARY.write(self._vocab, FORMAT_1)
        return {"vocab.txt": "".join(f"{token}\n" for token in tokens)}

    def compile(self, rules: Rules) -> Segmenter:
        return _LongestFirst(self)


class _LongestFirst(Segmenter):
    def __init__(self, model: WordPiece) -> None:
        super().__init__(model._vocab)
        self.unk_token = model.unk_token
        self.prefix = model.continuing_subword_prefix
        self.unknowns_tile = True
        self.longest_word = model.max_input_chars_per_word
        self.token_lengths = sorted(set(map(len, self.vocab))) or [0]
        # How long a token with each opening can be. Most lengths then need no try.
        self.opening = len(self.prefix) + 2
        self.longest = {token[: self.opening]: len(token) for token in sorted(self.vocab, key=len)}

    def tokens(self, word: str) -> list[ModelToken]:
        if (tokens := self._match(word)) is None:
            return [(self.unknown_id(self.unk_token, word), self.unk_token, byte_length(word))]
        texts = tokens[:1] + [token[len(self.prefix) :] for token in tokens[1:]]
        return [
            (self.vocab[t], t, byte_length(text)) for t, text in zip(tokens, texts, strict=True)
        ]

    def ids(self, word: str) -> Sequence[int]:
        if word in self.vocab and 0 < len(word) <= self.longest_word:
            return [self.vocab[word]]
        if (tokens := self._match(word)) is None:
            return [self.unknown_id(self.unk_token, word)]
        return [self.vocab[token] for token in tokens]

    def lengths(self, word: str, ids: Sequence[int]) -> list[int] | None:
        if not self.ids_are_unique:
            return None
        later = [len(self.names[id_]) - len(self.prefix) for id_ in ids[1:]]
        return [len(word) - sum(later), *later]

    def stands_for(self, id_: int) -> bytes | None:
        token = self.names[id_]
        if token == self.unk_token or not self.ids_are_unique:
            return None
        return token.removeprefix(self.prefix).encode()

    def _match(self, word: str) -> list[str] | None:
        if len(word) > self.longest_word:
            return None
        vocab, lengths, opening, tokens = self.vocab, self.token_lengths, self.opening, []
        start, prefix, size = 0, "", len(word)
        while start < size:
            rest = prefix + word[start : start + lengths[-1]]
            rest = rest[: self.longest.get(rest[:opening], opening - 1)]
            for length in reversed(lengths[: bisect_right(lengths, len(rest))]):
                if (token := rest[:length]) in vocab:
                    break
            else:
                return None
            if length <= len(prefix):
                return None
            tokens.append(token)
            start, prefix = start + length - len(prefix), self.prefix
        return tokens
