"""A request that is long, and the short ones into which it can be cut."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from tokparity.core.protocol import Request
from tokparity.core.requests import ids_of, map_texts, texts_in

LIMIT = 4096  # characters or ids. A corpus's usual document is shorter

_LISTS = ("inputs", "ids", "prompt", "text", "pair")


def is_long(request: Request) -> bool:
    return len(ids_of(request)) + sum(len(text) or 1 for text in texts_in(request)) > LIMIT


def parts_of(request: Request, most: int) -> list[Request]:
    """Its last stretch, and as many as may be of those from its start."""
    parts = (_part(request, number) for number in (-1, *range(most - 1)))
    return [part for part in parts if not is_long(part)]


def _part(request: Request, number: int) -> Request:
    lists = {name: it for name in _LISTS if isinstance(it := getattr(request, name), tuple) and it}
    texts = [text for text in texts_in(request) if len(text) > LIMIT // 2]
    if texts:
        return map_texts(request, lambda text: _stretch(text, LIMIT // (len(texts) + 1), number))
    items = sum(map(len, lists.values()))
    size = max(1, items * LIMIT // (2 * (items + sum(map(len, texts_in(request))) or 1)))
    return replace(request, **{name: _stretch(it, size, number) for name, it in lists.items()})


def _stretch(items: Sequence[Any], size: int, number: int) -> Any:
    start = min(number * size, len(items) - size) if number >= 0 else len(items) - size
    return items[max(0, start) :][:size]
