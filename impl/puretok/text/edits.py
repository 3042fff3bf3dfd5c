"""Edits: how the reference lines new text up with the text that it replaces.

It does not follow characters, it counts them. Each new character comes with the number of old ones
that it uses up. It takes the place of the first of those or, if it uses none, of the last one used.
So when marks are reordered, their offsets stay where they were.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import not_, sub
from typing import NamedTuple

Edit = tuple[str, int]
"""A new character, and how many old characters it uses up."""

_CACHED_STRETCHES, _CACHED_LENGTH = 1 << 13, 32


class Change(NamedTuple):
    """What becomes of a stretch of text."""

    text: str
    used: tuple[int, ...]
    deleted: int
    """Old characters that went before the first new one. The character before uses them up."""

    @classmethod
    def of(cls, edits: Iterable[Edit], deleted: int = 0) -> "Change":
        pairs = list(edits)
        return cls("".join([new for new, _ in pairs]), tuple([used for _, used in pairs]), deleted)


def cached(change: Callable[[str], Change]) -> Callable[[str], Change]:
    """Remember a bounded number of short stretches."""
    remembered = lru_cache(_CACHED_STRETCHES)(change)
    return lambda text: remembered(text) if len(text) <= _CACHED_LENGTH else change(text)


def splice(plain: Sequence[str], changes: Sequence[Change]) -> tuple[str, Sequence[int]]:
    """Join changes with the text around them, which stands one character for one.

    Gives the new text, and the old index of each of its characters.

    >>> splice(["a", "!"], [Change.of([("f", 1), ("i", 0), ("é", 2)])])
    ('afié!', [0, 1, 1, 2, 4])
    """
    texts, used = [plain[0]], [1] * len(plain[0])
    for change, after in zip(changes, plain[1:], strict=True):
        # Quirk: what is deleted at the very start goes uncounted, which shifts all offsets.
        if change.deleted and used:
            used[-1] += change.deleted
        texts += change.text, after
        used += change.used
        used += [1] * len(after)
    if used.count(1) == len(used):
        return "".join(texts), range(len(used))
    return "".join(texts), list(map(sub, accumulate(used, initial=0), map(not_, used)))
