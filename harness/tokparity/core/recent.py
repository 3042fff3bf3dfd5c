"""Caches that are bounded by the size of the files in them. One file may be 30 MB of text."""

import threading
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
P = ParamSpec("P")

LARGE_FILE = 200_000
"""The size from which loading a file again is too slow to do for every request."""
LARGE_FILES_IN_MEMORY = 30_000_000  # characters. Parsed or loaded, each takes ten bytes or more


class Recent(Generic[K, V]):
    """The last used items whose sizes fit the room, and always the very last."""

    def __init__(self, room: int, release: Callable[[V], object] = lambda _: None) -> None:
        self._room, self._release = room, release
        self._items: dict[K, tuple[V, int]] = {}
        self._used = 0
        self._lock = threading.RLock()

    def get(self, key: K, size: int, make: Callable[[], V]) -> V:
        """Room is made before `make` is called, so that the old and the new are not both held."""
        with self._lock:
            if found := self._items.pop(key, None):
                self._items[key] = found
                return found[0]
            self.clear(keeping=self._room - size)
            self._items[key] = (value := make()), size
            self._used += size
            return value

    def clear(self, keeping: int = -1) -> None:
        with self._lock:
            while self._items and self._used > keeping:
                value, size = self._items.pop(next(iter(self._items)))
                self._used -= size
                self._release(value)


_of_small_files = Recent[str, dict[Hashable, Any]](20 * LARGE_FILE)
_of_large_files = Recent[str, dict[Hashable, Any]](LARGE_FILES_IN_MEMORY)


def of_file(function: Callable[Concatenate[str, P], V]) -> Callable[Concatenate[str, P], V]:
    """Remember a function of a file's text. All that is known of one file is forgotten together."""

    @wraps(function, updated=())
    def remembering(tokenizer: str, /, *arguments: P.args, **keywords: P.kwargs) -> V:
        is_large = len(tokenizer) > LARGE_FILE
        files = _of_large_files if is_large else _of_small_files
        known = files.get(tokenizer, len(tokenizer) + 1000, dict)
        key = function if is_large else (function, arguments)  # an edited copy is as large again
        found: tuple[object, V] | None = known.get(key)
        if found is None or found[0] != arguments:
            found = known[key] = arguments, function(tokenizer, *arguments, **keywords)
        return found[1]

    return remembering
