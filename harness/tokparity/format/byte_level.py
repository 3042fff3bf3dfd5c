"""The printable letters that byte-level vocabularies write for bytes: `Ġ` for a space."""

import re
from collections import Counter
from collections.abc import Collection

_KEPT = (*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100))
_MOVED = (byte for byte in range(0x100) if byte not in _KEPT)
_LETTER = {byte: byte for byte in _KEPT} | {byte: 0x100 + n for n, byte in enumerate(_MOVED)}
_BYTE = {letter: byte for byte, letter in _LETTER.items()}

ALPHABET = tuple(map(chr, _LETTER.values()))
"""In the order of GPT-2's first 256 ids."""
BYTE_LETTERS = tuple(chr(_LETTER[byte]) for byte in range(0x100))
FALLBACK_TOKENS = tuple(f"<0x{byte:02X}>" for byte in range(0x100))
# A lone surrogate has no bytes.
_RAW = re.compile(f"[^{re.escape(''.join(ALPHABET))}\ud800-\udfff]")


def to_byte_letters(text: str) -> str:
    """` é` is `ĠÃ©`."""
    return text.encode().decode("latin-1").translate(_LETTER)


def from_byte_letters(token: str) -> str:
    """`ĠÃ©` is ` é`. Parts of characters are left out, and other tokens stay as they are."""
    try:
        return token.translate(_BYTE).encode("latin-1").decode(errors="ignore")
    except UnicodeEncodeError:
        return token


def is_raw(token: str) -> bool:
    """Whether it has a character that is not one of these letters."""
    return bool(_RAW.search(token))


def twins_among(tokens: Collection[str]) -> set[str]:
    """Those that stand for the same bytes as another, as `Ġ▁` does for those of `Ġâĸģ`."""
    letters = {ord(raw): to_byte_letters(raw) for raw in filter(is_raw, set("".join(tokens)))}
    spellings = [token.translate(letters) for token in tokens]
    uses = Counter(spellings)
    return {token for token, its in zip(tokens, spellings, strict=True) if uses[its] > 1}
