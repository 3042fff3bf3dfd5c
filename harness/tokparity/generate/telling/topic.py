"""A request with the words that say what it is about."""

from typing import Any, NamedTuple

from tokparity.core.protocol import Request
from tokparity.generate.text import awkward

KIND_NAMES = {kind: name.lower() for name, kind in vars(awkward).items() if kind in awkward.KINDS}

_SHORT = 32  # characters


class Told(NamedTuple):
    about: str  # `white space run of 65`
    request: Request


def encode(about: str, text: str, **arguments: Any) -> Told:
    """All the fields of a long text would fill a page, so it asks for ids alone."""
    arguments.setdefault("fields", ("ids",) if len(text) > _SHORT else None)
    return Told(about, Request("encode", text=text, **arguments))


def code_of(text: str) -> str:
    """`U00E9`: its first character."""
    return f"U{ord(text[0]):04X}"
