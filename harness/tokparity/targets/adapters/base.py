"""What all adapters share: a method for each operation, called with the request's arguments.

An adapter asks the same question as the reference is asked, or raises `NotImplementedError`. It
inherits the operations that most implementations spell alike, and is sent only those that it lists.
"""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

from .file_facts import FileFacts
from .probing import part

Value: TypeAlias = dict[str, Any]


class Panic(BaseException):
    """The implementation broke down, as opposed to refusing."""


class BaseAdapter:
    name: str
    version: str
    digest = ""
    capabilities: frozenset[str]
    whole_models = False  # it has `open` in the place of `parse`

    source: str  # the text that `tokenizer` was loaded from
    path: str  # of a whole model
    tokenizer: Any
    file: FileFacts
    _reloaded: "BaseAdapter | None"

    def parse(self, source: str) -> Any:
        """The implementation's tokenizer for this text of a tokenizer.json."""
        raise NotImplementedError

    def open(self, path: str) -> Any:
        """The implementation's tokenizer for the model in this folder, or in this file."""
        raise NotImplementedError

    def to_str(self) -> str:
        """The tokenizer as the implementation saves it. Only `reloaded` needs this."""
        raise NotImplementedError

    def load(self, tokenizer: str = "", path: str = "", resizing: Value | None = None) -> Value:
        self.tokenizer = self._reloaded = None  # frees the old ones first
        if bool(path) != self.whole_models:
            wanted = "whole models, from their paths" if self.whole_models else "a file's text"
            raise NotImplementedError(f"it loads only {wanted}")
        self.path, self.source = path, _text_in(path) if path else tokenizer
        self.file = FileFacts(json.dumps(resizing) if resizing else self.source)
        self.tokenizer = self.fresh()
        return {}

    def fresh(self) -> Any:
        """Another tokenizer like the one that was loaded."""
        return self.open(self.path) if self.whole_models else self.parse(self.source)

    def decode(self, ids: list[int], skip_special_tokens: bool = True) -> Value:
        return {"text": self.tokenizer.decode(ids, skip_special_tokens)}

    def token_to_id(self, text: str) -> Value:
        return {"id": part(self.tokenizer, "token_to_id")(text)}

    def id_to_token(self, ids: list[int]) -> Value:
        return {"token": part(self.tokenizer, "id_to_token")(ids[0])}

    def save(self) -> Value:
        return saved(self.to_str())

    def answer(self, request: dict[str, Any]) -> Value:
        adapter = self._saved_and_loaded() if request.pop("reloaded", False) else self
        return adapter.dispatch(request.pop("op"), request)

    def dispatch(self, operation: str, arguments: dict[str, Any]) -> Value:
        value: Value = getattr(self, operation)(**arguments)
        return value

    def _saved_and_loaded(self) -> "BaseAdapter":
        """A copy of this adapter, with a tokenizer of its own."""
        if self._reloaded is None:
            copy = object.__new__(type(self))
            vars(copy).update(vars(self))
            copy.load(self.to_str())
            self._reloaded = copy
        return self._reloaded


def capabilities(*lines: str) -> frozenset[str]:
    """The operations and arguments that these lines name."""
    return frozenset(" ".join(lines).split())


def folder_of(path: str) -> str:
    """For implementations that load a folder, in which they look for the usual names."""
    from pathlib import Path  # slow, and few adapters need it

    if Path(path).is_dir():
        return path
    if Path(path).name == "tokenizer.json" and Path(path).exists():
        return str(Path(path).parent)
    raise NotImplementedError("it loads a model's folder. Name the folder, and not a file")


def _text_in(path: str) -> str:
    """A model's tokenizer.json. One in another form, such as a GGUF, has none."""
    from pathlib import Path

    try:
        return Path(folder_of(path), "tokenizer.json").read_text(encoding="utf-8-sig")
    except (NotImplementedError, FileNotFoundError):
        return "{}"


def through_file(load: Callable[[str], Any], source: str) -> Any:
    """Load with a function that takes only a path. The path is kept out of a refusal."""
    import tempfile  # slow, and few adapters need it

    with tempfile.TemporaryDirectory(prefix="tokparity-") as folder:
        path = f"{folder}/tokenizer.json"
        with open(path, "wb") as file:  # noqa: PTH123 (pathlib is slow to import)
            file.write(source.encode())
        try:
            return load(path)
        except Exception as error:
            if path in str(error):
                raise ValueError(str(error).replace(path, "tokenizer.json")) from error
            raise


def saved(text: str) -> Value:
    """A saved file as a value: parsed, since layout and key order mean nothing."""
    try:
        content = json.loads(text)
        return {"saved_2.0" if content.get("version") == "2.0" else "saved_1.0": content}
    except (ValueError, TypeError, AttributeError) as error:
        raise Panic(f"saved something that is no JSON object: {error}") from error
