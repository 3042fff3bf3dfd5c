"""Finding what occurs twice."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import TypeVar

_Item = TypeVar("_Item")


def repeated(keyed: Iterable[tuple[Hashable, _Item]]) -> list[list[_Item]]:
    """The items that share a key: `[(1, "a"), (2, "b"), (1, "c")]` gives `[["a", "c"]]`."""
    groups = defaultdict(list)
    for key, item in keyed:
        groups[key].append(item)
    return [items for items in groups.values() if len(items) > 1]
