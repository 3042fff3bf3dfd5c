"""An index that finds which of many strings start at a place in a text.

It is much quicker to build than a trie, which matters for a vocabulary of 250,000 pieces.
"""

from collections.abc import Iterable


def lengths_by_prefix(strings: Iterable[str]) -> dict[str, list[int]]:
    """For each two characters, the lengths of the strings that start with them, shortest first.

    >>> lengths_by_prefix(["a", "abc", "ab"])
    {'a': [1], 'ab': [2, 3]}
    """
    lengths: dict[str, list[int]] = {}
    for prefix, length in sorted({(string[:2], len(string)) for string in strings}):
        lengths.setdefault(prefix, []).append(length)
    return lengths
