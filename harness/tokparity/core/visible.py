"""Showing text so that every character can be seen and none can act on a terminal or a page."""

import unicodedata

_NAMED = {"\t": r"\t", "\n": r"\n", "\r": r"\r"}
# Letters and symbols that fonts draw as nothing.
_BLANK = frozenset("\u115f\u1160\u2800\u3164\uffa0\ufffc")


def visible(text: str) -> str:
    r"""Escape controls, marks, format characters and odd spaces: `a\u202eb`."""
    return "".join(map(_visible_character, text))


def quoted(text: str, limit: int | None = None) -> str:
    """A string literal for Python and YAML alike, cut to `limit` characters if there is one."""
    if limit is not None and len(text) > limit:
        return f"{quoted(text[:limit])}… ({len(text):,} characters)"
    return '"' + visible(text.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def escaped(character: str) -> str:
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def _visible_character(character: str) -> str:
    if character.isprintable() and character not in _BLANK and not _is_mark(character):
        return character
    return _NAMED.get(character) or escaped(character)


def _is_mark(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Me")
