"""puretok, a drop-in for `tokenizers` 0.23.

It says which errors it raises on purpose. Any other is a panic, so that a stray `IndexError`
cannot pass for agreement where the reference refuses.
"""

import importlib
from typing import Any

from . import drop_in
from .base import Panic, Value


class Adapter(drop_in.Adapter):
    def __init__(self) -> None:
        super().__init__("puretok", "Tokenizer")
        own_error = importlib.import_module("puretok.errors").PuretokError
        self._meant = (own_error, TypeError, OverflowError, NotImplementedError)

    def put(self, request: dict[str, Any]) -> Value:
        try:
            return super().put(request)
        except self._meant:
            raise
        except Exception as error:
            raise Panic(f"{type(error).__name__}: {error}") from error
