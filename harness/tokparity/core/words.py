"""Small pieces of any message. Each comes out visible, and of bounded length."""

import difflib
import json
import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path

from tokparity.core.report import Implementation
from tokparity.core.visible import printable, quoted, visible

NAME_CHARACTERS = 60
SENTENCE_CHARACTERS = 300


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def listed(names: Sequence[str], limit: int = 8) -> str:
    """`a, b and 3 more`."""
    shown = ", ".join(map(name, names[:limit]))
    return f"{shown} and {len(names) - limit:,} more" if len(names) > limit else shown


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """`Did you mean ids? `, to come before a message's way out; "" if none is close."""
    close = difflib.get_close_matches(word, list(choices), n=1)
    return f"Did you mean {close[0]}? " if close else ""


def name(text: str) -> str:
    return clip(text, NAME_CHARACTERS)


def sentence(text: str) -> str:
    return clip(text, SENTENCE_CHARACTERS)


def clip(text: str, limit: int) -> str:
    """Visible text of at most `limit` characters."""
    shown = visible(text[: limit + 1])
    return shown if len(shown) <= limit else shown[: limit - 1] + "…"


def show(value: object, limit: int = NAME_CHARACTERS) -> str:
    """A value of a file or an answer, as JSON spells it."""
    if isinstance(value, str):
        return quoted(value, limit)
    return clip(json.dumps(value, ensure_ascii=False), limit)


def label(implementation: Implementation) -> str:
    """`tokie 0.1.4`."""
    version = "" if implementation.version == "unknown" else implementation.version
    is_unnamed = implementation.spec == f"py:{implementation.name}"
    title = implementation.spec if is_unnamed else implementation.name
    return f"{name(title)} {name(version)}".strip()


def command(*words: str | Path) -> str:
    """A `tokparity` command that is safe to paste, whatever its words are."""
    return shlex.join(["tokparity", *(printable(str(word)) for word in words)])
