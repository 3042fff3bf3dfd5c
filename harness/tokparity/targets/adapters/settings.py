"""Truncation and padding for one request, where they are state of the tokenizer, as in 0.23.

Afterwards the file's own setting is back. If it cannot be put back, the file is loaded again.
"""

import contextlib
from collections.abc import Iterator
from typing import Any

from .base import BaseAdapter, Value
from .probing import call, part


class AdapterWithSettings(BaseAdapter):
    def dispatch(self, operation: str, arguments: dict[str, Any]) -> Value:
        for setting in ("truncation", "padding"):
            if setting in arguments:
                with self._enabled(setting, arguments.pop(setting)):
                    return self.dispatch(operation, arguments)
        return super().dispatch(operation, arguments)

    def enable(self, tokenizer: Any, setting: str, arguments: dict[str, Any]) -> None:
        call(part(tokenizer, f"enable_{setting}"), **arguments)

    @contextlib.contextmanager
    def _enabled(self, setting: str, arguments: dict[str, Any]) -> Iterator[None]:
        part(self.tokenizer, f"enable_{setting}")
        try:
            before = getattr(self.tokenizer, setting)
        except Exception:  # it does not tell
            before = getattr(self.file, setting)
        try:
            self.enable(self.tokenizer, setting, arguments)
            yield
        finally:
            self._restore(setting, before)

    def _restore(self, setting: str, before: dict[str, Any] | None) -> None:
        try:
            if before is None:
                getattr(self.tokenizer, f"no_{setting}")()
            else:
                self.enable(self.tokenizer, setting, before)
        except BaseException:
            self.tokenizer = self.fresh()
