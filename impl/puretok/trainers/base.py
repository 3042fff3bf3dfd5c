"""What all trainers share. A trainer turns counts of words into a model's vocabulary."""

import warnings
from collections import Counter
from collections.abc import Iterable
from typing import Any

from puretok.added.token import AddedToken, entry_of
from puretok.rules import Rules
from puretok.schema.json_text import Json
from puretok.schema.kinds import BOOLEAN, TEXT, Kind, ListOf, check_list
from puretok.schema.record import Record, option
from puretok.trainers.progress import Bar, Progress

Corpus = Iterable[str | Iterable[str]]
"""Texts, or batches of texts."""


class _SpecialTokens(Kind[list[AddedToken]]):
    def accept(self, value: Any) -> list[AddedToken]:
        check_list(value, "special tokens")
        return [AddedToken(*entry_of(token, special=True)) for token in value]

    def write(self, value: list[AddedToken], rules: Rules) -> Json:
        return [token.__getstate__() for token in value]


class _Alphabet(Kind[list[str]]):
    """Of each string only the first character counts."""

    def accept(self, value: Any) -> list[str]:
        return sorted({text[0] for text in ListOf(TEXT).accept(value) if text})


ALPHABET = _Alphabet()


class Trainer(Record):
    show_progress: bool = option(BOOLEAN, default=True)
    special_tokens: list[AddedToken] = option(_SpecialTokens(), default=())

    def __init__(self, **options: Any) -> None:
        for name in sorted(options.keys() - self.options.keys()):
            # The reference, too, only says so, and much published code relies on that.
            warnings.warn(f"{type(self).__name__} ignores the option {name!r}", stacklevel=2)
        self._construct(**options)

    def _progress(self) -> Progress:
        return Bar() if self.show_progress else Progress()

    def _fit(self, model: Any, words: Counter[str]) -> None:
        """Replace the model's vocabulary, in place."""
        raise NotImplementedError
