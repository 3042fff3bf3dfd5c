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

    source: str  # the text that `tokenizer` was loaded from
    tokenizer: Any
    file: FileFacts
    _reloaded: "BaseAdapter | None"

    def parse(self, source: str) -> Any:
        """The implementation's tokenizer for this text of a tokenizer.json."""
        raise NotImplementedError

    def to_str(self) -> str:
        """The tokenizer as the implementation saves it. Only `reloaded` needs this."""
        raise NotImplementedError

    def load(self, tokenizer: str) -> Value:
        self.tokenizer = self._reloaded = None  # frees the old ones first
        self.source, self.file = tokenizer, FileFacts(tokenizer)
        self.tokenizer = self.parse(tokenizer)
        return {}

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
