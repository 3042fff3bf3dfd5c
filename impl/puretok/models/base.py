"""The model stage. It turns one word into tokens."""

import os
from collections.abc import Iterable, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple

from puretok import files
from puretok.aligned import Span
from puretok.alphabets import BYTE_TOKENS
from puretok.errors import EncodeError
from puretok.rules import FORMAT_1, Rules
from puretok.schema import json_text
from puretok.schema.component import Component, Stage
from puretok.schema.json_text import Json
from puretok.schema.keywords import warn_renamed
from puretok.schema.kinds import ID, TEXT, MapOf, quote

ModelToken = tuple[int, str, int]
"""An id, its text, and how many bytes of the word it takes. With 0 it shares the last span."""


class Token(NamedTuple):
    id: int
    value: str
    offsets: Span
    """In bytes of the word."""

    def as_tuple(self) -> tuple[int, str, Span]:
        return self.id, self.value, self.offsets


class Segmenter:
    """A compiled model."""

    is_random = False
    can_overrun = False
    """Whether its tokens can take more bytes than the word has."""
    unknowns_tile = False
    """Whether `stands_for` gives None only for an unknown token, which lies between the others."""

    def __init__(self, vocab: dict[str, int]) -> None:
        self.vocab = vocab
        self.size = len(vocab)

    @cached_property
    def names(self) -> dict[int, str]:
        """The token of each id. Of tokens that share an id, the last one."""
        return dict(zip(self.vocab.values(), self.vocab, strict=True))

    def tokens(self, word: str) -> list[ModelToken]:
        raise NotImplementedError

    def located(self, word: str) -> list[Token]:
        """`tokens`, with offsets."""
        tokens, start, end = [], 0, 0
        for token_id, value, size in self.tokens(word):
            if size:
                start, end = end, end + size
            tokens.append(Token(token_id, value, (start, end)))
        return tokens

    def ids(self, word: str) -> Sequence[int]:
        """The ids of `tokens`. A model may have a quicker way to them."""
        return [token[0] for token in self.tokens(word)]

    def lengths(self, word: str, ids: Sequence[int]) -> list[int] | None:
        """How many characters each of the word's ids stands for, if their names tell that."""
        return None

    def stands_for(self, id_: int) -> bytes | None:
        """The bytes of a word that this id takes, or fewer. None if only the word can tell."""
        return None

    def seams(self, text: str) -> list[str] | None:
        """Parts of a text that give the same tokens one by one, if the model knows of such."""
        return None

    @cached_property
    def ids_are_unique(self) -> bool:
        return len(self.names) == len(self.vocab)

    def byte_ids(self, text: str) -> list[int] | None:
        """The ids of the tokens `<0x..>` that spell the text, if the vocabulary has them all."""
        try:
            return [self.vocab[BYTE_TOKENS[byte]] for byte in text.encode()]
        except KeyError:
            return None

    def unknown_id(self, unk_token: str, text: str) -> int:
        if unk_token not in self.vocab:
            raise EncodeError(
                f"{quote(text)} needs the unk_token {quote(unk_token)}, "
                "which is not in the model's vocabulary; add it there"
            )
        return self.vocab[unk_token]


def byte_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode())


class Model(Component[Segmenter]):
    untyped = ("BPE", "WordPiece", "WordLevel", "Unigram")
    takes_any_attribute = False

    @classmethod
    def type_of(cls, value: Json) -> str | None:
        json_text.refuse_repeats(value, ["type"])
        return super().type_of(value)

    @classmethod
    def guesses(cls, value: Json) -> tuple[str, ...]:
        return cls.untyped if "type" not in value else ()

    def tokenize(self, sequence: str) -> list[Token]:
        return self.compiled().located(TEXT.accept(sequence))

    def token_to_id(self, token: str) -> int | None:
        return self.compiled().vocab.get(TEXT.accept(token))

    def id_to_token(self, id: int) -> str | None:
        return self.compiled().names.get(ID.accept(id))

    def get_trainer(self) -> Any:
        """A trainer for this model, with the default options."""
        return next(trainer() for model, trainer in TRAINERS.items() if isinstance(self, model))

    def _clear_cache(self) -> None:
        """Does nothing: the caches belong to the tokenizer, and bound themselves."""

    def _resize_cache(self, capacity: int) -> None:
        """Does nothing, like `_clear_cache`."""

    def save(
        self, folder: files.FilePath, prefix: str | None = None, name: str | None = None
    ) -> list[str]:
        """Write the model's own files, and give their paths. `prefix` was once `name`."""
        if name is not None:
            warn_renamed("Model.save's name", "prefix")
        prefix, paths = name if prefix is None else prefix, []
        for file, text in self._files().items():
            file = file if prefix is None else f"{prefix}-{file}"
            paths.append(os.path.join(folder, file))  # noqa: PTH118 (a Path would drop "./")
            files.write_text(paths[-1], text)
        return paths

    def _files(self) -> dict[str, str]:
        raise NotImplementedError


TRAINERS: dict[type[Model], type] = {}
"""Each model's trainer. `puretok.trainers` fills this in, since it builds on the models."""


class _Vocabulary(MapOf[int]):
    """Tokens with their ids. It is written in the order of the ids."""

    def read(self, value: Json, rules: Rules) -> dict[str, int]:
        if type(value) is dict and _are_ids(value.values()):
            return value
        return super().read(value, rules)

    def write(self, value: dict[str, int], rules: Rules) -> Json:
        return dict(sorted(value.items(), key=itemgetter(1)))

    def show(self, value: dict[str, int]) -> str:
        return super().show(self.write(value, FORMAT_1))


def _are_ids(values: Iterable[Any]) -> bool:
    return set(map(type, values)) == {int} and min(values) >= 0 and max(values) < ID.end


VOCABULARY = _Vocabulary(ID)
MODEL = Stage(Model)


def read_vocabulary(path: files.FilePath) -> dict[str, int]:
    return VOCABULARY.read(json_text.parse(files.read_text(path)), FORMAT_1)


def dump_vocabulary(vocab: dict[str, int]) -> str:
    return json_text.dump(VOCABULARY.write(vocab, FORMAT_1))
