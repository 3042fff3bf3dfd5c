"""Byte offsets as the character offsets that the protocol asks for."""

from collections.abc import Iterable, Sequence


def in_characters(text: str, spans: Iterable[Sequence[int]]) -> list[tuple[int, int]]:
    """A span covers each character that it touches. One that runs past the end still does.

    >>> in_characters("é!", [(0, 1), (1, 3), (3, 5)])
    [(0, 1), (0, 2), (2, 4)]
    """
    if text.isascii():
        return [(start, end) for start, end in spans]
    owners = [index for index, character in enumerate(text) for _ in character.encode()]

    def owner(byte: int) -> int:
        return owners[byte] if byte < len(owners) else len(text) + byte - len(owners)

    return [
        (owner(start), owner(end - 1) + 1 if end > start else owner(end)) for start, end in spans
    ]
