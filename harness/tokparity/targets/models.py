"""What a target loads for a named file, where that is not the file's text.

The rest of the harness knows a tokenizer by its text. A runtime wants the folder that the text came
from, and with `--against` a target gets another file altogether.
"""

from typing import Any, NamedTuple

from tokparity.core.batch import Subject, sha256_of
from tokparity.core.errors import TokparityError
from tokparity.core.protocol import LoadModel, Outcome, Request
from tokparity.files.subjects import is_converted, locate_one, model_path
from tokparity.format.content import parse

_NOT_A_MODEL = Outcome("unsupported", message="it loads only the models that are named")


class Model(NamedTuple):
    name: str
    source: str
    sha256: str


class Models:
    def __init__(self, against: str) -> None:
        self.against = against
        self._by_hash: dict[str, Model] = {}

    def add(self, subject: Subject) -> bool:
        """Whether that is news."""
        model = Model(subject.name, subject.source, subject.sha256)
        if not subject.source or self._by_hash.get(model.sha256) == model:
            return False
        self._by_hash[model.sha256] = model
        return True

    def name_of(self, tokenizer: str) -> str:
        """Empty for a file that is none of them."""
        model = self._by_hash.get(sha256_of(tokenizer)) if self._by_hash else None
        return model.name if model else ""

    def named(self, name: str) -> Model | None:
        return next((model for model in self._by_hash.values() if model.name == name), None)

    def load(self, tokenizer: str, *, by_path: bool) -> Request | LoadModel | Outcome:
        """The request that loads this file's model, or why there is none."""
        if not (model := self._by_hash.get(sha256_of(tokenizer))):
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


def _resizing(tokenizer: str) -> dict[str, Any]:
    content = parse(tokenizer)
    return {name: content[name] for name in ("truncation", "padding") if content.get(name)}


def _quietly(_: str) -> None:
    """The run gave its notices when it first read these files."""
