"""A training: count the words that the tokenizer would give its model, then fit the model to them.

An added token that the tokenizer already has counts as one word. The model changes only after the
whole corpus has been read, so a bad corpus leaves the tokenizer as it was.
"""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from puretok.document import Document
from puretok.errors import PuretokError
from puretok.files import FilePath
from puretok.machinery.words import Words
from puretok.models.base import Model, ModelToken, Segmenter, byte_length
from puretok.pipeline import Pipeline
from puretok.schema.kinds import TEXT
from puretok.trainers.base import Corpus, Trainer


class _Verbatim(Segmenter):
    """Stands in for the model, and gives back each word as its only token."""

    def tokens(self, word: str) -> list[ModelToken]:
        return [(0, word, byte_length(word))]


def count_words(
    document: Document,
    encode_special_tokens: bool,
    corpus: Corpus,
    trainer: Trainer,
    length: int | None,
) -> Counter[str]:
    pipeline = Pipeline(document, encode_special_tokens)
    pipeline.words = Words(pipeline.steps, _Verbatim({}))
    words: Counter[str] = Counter()
    with trainer._progress().stage("Pre-processing sequences", length) as advance:
        for item in corpus:
            for text in [item] if isinstance(item, str) else item:
                words.update(pipeline.aligned(TEXT.accept(text)).tokens)
                advance(1)
    return words


def trainer_for(model: Model, given: Trainer | None) -> Trainer:
    if not isinstance(given, Trainer | None):
        raise TypeError(f"expected a puretok trainer, got {given!r:.60}")
    default: Trainer = model.get_trainer()
    if not isinstance(given, type(default) | None):
        raise PuretokError(
            f"a {type(given).__name__} cannot train a {type(model).__name__} model; "
            f"use a {type(default).__name__}"
        )
    return given or default


def lines_of(paths: Iterable[FilePath]) -> Iterator[str]:
    """The lines of UTF-8 files. Each keeps its line feed, and nothing else ends one."""
    if isinstance(paths, str | os.PathLike):
        raise TypeError("expected a list of files, got one path")
    for path in paths:
        with Path(path).open("rb") as file:
            for number, line in enumerate(file, 1):
                try:
                    yield line.decode()
                except UnicodeDecodeError:
                    raise PuretokError(f"line {number} of {path} is not UTF-8") from None
