"""Data as Python source. This is the only way in which a report's text enters a script's code."""

from collections.abc import Mapping
from keyword import iskeyword
from typing import Any

from tokparity.core.visible import quoted, visible


def literal(value: Any) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{literal(k)}: {literal(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(literal, value)) + "]"
    return repr(value)


def long_literal(text: str) -> str:
    """A file's text, as it is where that is safe, and otherwise escaped line by line."""
    lines = text.split("\n")
    if all(visible(line) == line for line in lines) and "'" not in text and text[-1:] != "\\":
        return f"r'''{text}'''"
    pieces = [f"{line}\n" for line in lines[:-1]] + lines[-1:]
    return "(\n" + "".join(f"    {quoted(piece)}\n" for piece in pieces) + ")"


def arguments(*positional: str, keywords: Mapping[str, Any]) -> str:
    """An argument list. The positional ones are source already."""
    if all(key.isascii() and key.isidentifier() and not iskeyword(key) for key in keywords):
        return ", ".join([*positional, *(f"{k}={literal(v)}" for k, v in keywords.items())])
    return ", ".join([*positional, f"**{literal(dict(keywords))}"])
