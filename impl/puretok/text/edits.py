"""Edits: how the reference lines new text up with the text that it replaces.

It does not follow characters, it counts them. Each new character comes with the number of old ones
that it uses up. It takes the place of the first of those or, if it uses none, of the last one used.
So when marks are reordered, their offsets stay where they were.
"""

from collections.abc import Iterable

Edit = tuple[str, int]
"""A new character, and how many old characters it uses up."""


def apply_edits(edits: Iterable[Edit]) -> tuple[str, list[int]]:
    """The new text, and the old index of each of its characters.

    >>> apply_edits([("f", 1), ("i", 0), ("é", 2), ("!", 1)])
    ('fié!', [0, 0, 1, 3])
    """
    characters, sources, position = [], [], 0
    for character, used in edits:
        characters.append(character)
        sources.append(position if used else position - 1)
        position += used
    return "".join(characters), sources
