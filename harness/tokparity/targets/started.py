"""Workers that are started when they are first needed, and stopped together."""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from typing import Generic, TypeVar

from tokparity.core.errors import UnavailableError

T = TypeVar("T")


class Started(ExitStack, Generic[T]):
    """`started["tokenizers"]` is what `start("tokenizers")` gave: a worker, or what holds some."""

    def __init__(self, start: Callable[[str], AbstractContextManager[T]]) -> None:
        super().__init__()
        self._start = start
        self._by_spec: dict[str, T | UnavailableError] = {}

    def __getitem__(self, spec: str) -> T:
        if spec not in self._by_spec:
            try:
                self._by_spec[spec] = self.enter_context(self._start(spec))
            except UnavailableError as error:  # remembered, since each attempt takes a while
                self._by_spec[spec] = error
        if isinstance(found := self._by_spec[spec], UnavailableError):
            raise found
        return found
