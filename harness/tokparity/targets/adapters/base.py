"""What all adapters share: a method for each operation, called with the request's arguments.

An adapter asks the same question as the reference is asked, or raises `NotImplementedError`.
"""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

Value: TypeAlias = dict[str, Any]


class Panic(BaseException):
    """The implementation broke down, as opposed to refusing."""


class BaseAdapter:
    name: str
    version: str
    capabilities: frozenset[str]

    source = ""  # the text that `tokenizer` was loaded from
    tokenizer: Any = None

    def parse(self, source: str) -> Any:
        """The implementation's tokenizer for this text of a tokenizer.json."""
        raise NotImplementedError

    def load(self, tokenizer: str) -> Value:
        self.source, self.tokenizer = tokenizer, None  # frees the old one first
        self.tokenizer = self.parse(tokenizer)
        return {}

    def answer(self, request: dict[str, Any]) -> Value:
        value: Value = getattr(self, request.pop("op"))(**request)
        return value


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
