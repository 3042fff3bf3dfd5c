"""The constructs in a component's pattern, as features: `pattern~(?i:`, `pattern~{n}+`."""

import re
from collections.abc import Iterator
from functools import partial

from tokparity.format.content import Json, TakeOut, regex_place

_CONSTRUCT = re.compile(
    r"\\[pP]\{[^}]*\}|\\[A-Za-z]|\\.|\[:\^?\w+:\]|\[\^|&&|--|\(\?(?:<?[=!]|[>:]|[a-zA-Z-]+|<)"
    r"|(?:[*+?]|\{[\d,]+\})[+?]?|[$^.|]"
)
_CONSTRUCT_OR_BRACKET = re.compile(_CONSTRUCT.pattern + r"|[][]")


def constructs_of(fields: Json) -> Iterator[tuple[str, TakeOut]]:
    pattern = fields.get("pattern")
    if not isinstance(pattern, dict):
        return
    if pattern.get("String") == "":
        yield "pattern=empty", partial(pattern.__setitem__, "String", "\x00")
    if isinstance(literal := pattern.get("String"), str) and _CONSTRUCT.search(literal):
        yield "pattern=punctuation", partial(pattern.__setitem__, "String", "\x00")
    holder, key = regex_place(fields)
    if isinstance(source := holder.get(key), str):
        yield "pattern=Regex", partial(fields.__setitem__, "pattern", {"String": source})
        for name in dict.fromkeys(name for name, _ in _constructs_in(source)):
            yield f"pattern~{name}", partial(_drop_construct, holder, key, name)


def _constructs_in(source: str) -> Iterator[tuple[str, re.Match[str]]]:
    """Counts and class names are left out of a name. Within a class, `$` and `+` are literals."""
    depth = opened_at = 0
    for match in _CONSTRUCT_OR_BRACKET.finditer(source):
        text = match[0]
        if text in ("[", "[^"):
            depth, opened_at = depth + 1, match.end()
        elif text == "]" and match.start() != opened_at:
            depth = max(depth - 1, 0)
        if text[0] == "\\":
            counts = text[1].isalnum()
        else:
            is_of_a_class = text.startswith(("[^", "[:", "&&", "--"))
            counts = text not in ("[", "]") and is_of_a_class == bool(depth)
        if counts:
            yield re.sub(r"(?<=\[:)\^?\w+", "…", re.sub(r"(?<=\{)[\d,]+(?=\})", "n", text)), match


def _drop_construct(holder: Json, key: str, name: str) -> None:
    """Leave a valid pattern where that is easy: `(?i:` becomes `(?:`, and `\\h` becomes `a`."""
    instead = {"\\": "a", ".": "a", "(": "(?:", "[": "[" if name == "[^" else "a"}.get(name[0], "")
    source = holder[key]
    for found, match in reversed(list(_constructs_in(source))):
        if found == name:
            source = source[: match.start()] + instead + source[match.end() :]
    holder[key] = source.replace("(?::", "(?:")
