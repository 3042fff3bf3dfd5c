"""What a target loads for a named file, where that is not the file's text.

The rest of the harness knows a tokenizer by its text. A runtime wants the folder that the text came
from, and with `--against` a target gets another file altogether.

Two models may share a tokenizer.json and differ in the files beside it. So for such a target, the
reference's copy of each file ends in some white space that only that model has.
"""

import os
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from tokparity.core.batch import Subject, sha256_of
from tokparity.core.errors import TokparityError
from tokparity.core.protocol import LoadModel, Outcome, Request
from tokparity.files.subjects import is_converted, locate_one, model_path
from tokparity.format.content import parse

_NOT_A_MODEL = Outcome("unsupported", message="it loads only the models that are named")


class Model(NamedTuple):
    name: str  # as it was typed
    key: str  # the same however it was typed: a `hub:` name, or a path from the working directory
    source: str
    sha256: str


class Models:
    def __init__(self, against: str) -> None:
        self.against = against
        self._by_hash: dict[str, Model] = {}

    def add(self, subject: Subject) -> Subject:
        """Gives it with the text by which it is known from now on."""
        if not subject.source:
            return subject
        key = _key_of(subject.source)
        bits = f"{zlib.crc32(os.fsencode(key)):032b}"
        if not subject.text.endswith(ending := bits.replace("0", " ").replace("1", "\t")):
            subject = replace(subject, text=subject.text + ending)
        model = Model(subject.name, key, subject.source, subject.sha256)
        self._by_hash.setdefault(model.sha256, model)
        return subject

    def of(self, tokenizer: str) -> Model | None:
        return self._by_hash.get(sha256_of(tokenizer)) if self._by_hash else None

    def key_of(self, tokenizer: str) -> str:
        """Empty for a file that is none of them."""
        return model.key if (model := self.of(tokenizer)) else ""

    def has(self, key: str) -> bool:
        return any(model.key == key for model in self._by_hash.values())

    def named(self, name: str) -> Model | None:
        return next((model for model in self._by_hash.values() if model.name == name), None)

    def load(self, tokenizer: str, *, by_path: bool) -> Request | LoadModel | Outcome:
        """The request that loads this file's model, or why there is none."""
        if not (model := self.of(tokenizer)):
            return _NOT_A_MODEL
        source = self.against or model.source
        try:
            if by_path:
                return LoadModel(
                    str(model_path(source, _quietly)),
                    _resizing(tokenizer) if is_converted(source) else {},
                )
            if is_converted(source):
                raise TokparityError("it loads a tokenizer.json. For a GGUF, use llama.cpp")
            return Request("load", tokenizer=locate_one(source).read(_quietly).text)
        except TokparityError as error:
            return Outcome("unsupported", message=str(error))


def _key_of(source: str) -> str:
    if source.startswith("hub:"):
        return source
    path = Path(os.path.normpath(source))  # links stay, since a folder of the Hub's cache has them
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()


def _resizing(tokenizer: str) -> dict[str, Any]:
    content = parse(tokenizer)
    return {name: content[name] for name in ("truncation", "padding") if content.get(name)}


def _quietly(_: str) -> None:
    """The run gave its notices when it first read these files."""
