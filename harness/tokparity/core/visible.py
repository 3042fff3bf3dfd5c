"""Showing text so that every character can be told, and none can act on a terminal or a page."""

import unicodedata

_NAMED = {"\t": r"\t", "\n": r"\n", "\r": r"\r"}
# Letters and symbols that fonts draw as nothing.
_BLANK = frozenset("\u115f\u1160\u2800\u3164\uffa0\ufffc")
# NFKC changes these too, but they have a shape of their own, as a wide comma or a ½ has...
_RESHAPED = (
    *("<wide>", "<narrow>", "<small>", "<vertical>"),
    *("<super>", "<sub>", "<fraction>", "<circle>", "<square>"),
)
# ... or are the usual spelling: the ellipsis, Thai and Lao AM, Armenian EW and lone Korean letters.
_USUAL = frozenset(("\u2026", "\u0e33", "\u0eb3", "\u0587", *map(chr, range(0x3131, 0x3164))))


def printable(text: str) -> str:
    r"""Escape controls, marks, odd spaces, and unassigned and private characters: `a\u202eb`."""
    return "".join(map(_printable_character, text))


def visible(text: str) -> str:
    r"""Also escape what looks like its normal form, as Greek's question mark does: `\u037e`."""
    shown = printable(text)
    if unicodedata.is_normalized("NFKC", shown):
        return shown
    parts = [""]
    for character in shown:
        parts.append(escaped(character) if _is_disguised(parts[-1], character) else character)
    return "".join(parts)


def visible_lines(text: str) -> str:
    """For text of ours that has line breaks, and that quotes a user's."""
    return "\n".join(map(visible, text.split("\n")))


def string_literal(text: str) -> str:
    """For Python and YAML alike."""
    return '"' + printable(text.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def quoted(text: str, limit: int | None = None) -> str:
    """A visible string literal, cut to `limit` characters if there is one."""
    if limit is not None and len(text) > limit:
        return f"{quoted(text[:limit])}… ({len(text):,} characters)"
    return visible(string_literal(text))


def escaped(character: str) -> str:
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def _printable_character(character: str) -> str:
    if character.isprintable() and character not in _BLANK and not _is_mark(character):
        return character
    return _NAMED.get(character) or escaped(character)


def _is_mark(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Me")


def _is_disguised(before: str, character: str) -> bool:
    """Alone, or by joining what is before it, as the parts of a Korean syllable do."""
    if not unicodedata.is_normalized("NFC", before + character):
        return True
    is_plain = character in _USUAL or unicodedata.decomposition(character).startswith(_RESHAPED)
    return not (is_plain or unicodedata.is_normalized("NFKC", character))
