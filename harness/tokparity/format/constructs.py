"""The constructs in a component's pattern, as features: `pattern~(?i:`, `pattern~{n}+`."""

import re
from collections.abc import Iterator
from functools import partial

from tokparity.format.content import Json, TakeOut, regex_place

_CONSTRUCT = re.compile(
    r"\\[pP]\{[^}]*\}|\\[A-Za-z]|\\.|\[:\^?\w+:\]|\[\^|&&|--|\(\?(?:<?[=!]|[>:]|[a-zA-Z-]+|<)"
    r"|(?:[*+?]|\{[\d,]+\})[+?]?|[$^.|]"
)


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
        for name in dict.fromkeys(map(_construct_name, _CONSTRUCT.finditer(source))):
            if name:
                yield f"pattern~{name}", partial(_drop_construct, holder, key, name)


def _construct_name(match: re.Match[str]) -> str:
    """Counts and class names are left out, so that one construct has one name."""
    construct = match[0]
    if construct[0] == "\\" and not construct[1].isalnum():
        return ""  # an escaped literal
    return re.sub(r"(?<=\[:)\^?\w+", "…", re.sub(r"(?<=\{)[\d,]+(?=\})", "n", construct))


def _drop_construct(holder: Json, key: str, name: str) -> None:
    """Leave a valid pattern where that is easy: `(?i:` becomes `(?:`, and `\\h` becomes `a`."""
    instead = {"\\": "a", ".": "a", "(": "(?:", "[": "[" if name == "[^" else "a"}.get(name[0], "")
    holder[key] = _CONSTRUCT.sub(
        lambda match: instead if _construct_name(match) == name else match[0], holder[key]
    ).replace("(?::", "(?:")
