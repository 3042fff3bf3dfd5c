"""Alphabets: white space, and the two ways in which a vocabulary spells bytes."""

from puretok.text.unicode import WHITE_SPACE

SPACES = "".join(chr(code) for first, last in WHITE_SPACE.ranges for code in range(first, last + 1))
"""Unicode's White_Space. Python's own idea of it has U+001C to U+001F as well."""

BYTE_TOKENS = [f"<0x{byte:02X}>" for byte in range(256)]
"""The tokens of `byte_fallback`."""


def _byte_characters() -> str:
    printable = {*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)}
    stand_ins = iter(range(0x100, 0x200))
    return "".join(chr(byte if byte in printable else next(stand_ins)) for byte in range(256))


BYTE_CHARACTERS = _byte_characters()
"""ByteLevel's character for each byte: itself if printable, or else the next from U+0100."""

_BYTES = dict.fromkeys(range(256), 0xFFFD) | {ord(c): b for b, c in enumerate(BYTE_CHARACTERS)}


def spell_bytes(text: str) -> str:
    """`spell_bytes(" é") == "ĠÃ©"`"""
    return text.encode().decode("latin-1").translate(BYTE_CHARACTERS)


def spelled_bytes(token: str) -> bytes | None:
    """The bytes that a token spells, unless it has a character from outside the alphabet."""
    try:
        return token.translate(_BYTES).encode("latin-1")
    except UnicodeEncodeError:
        return None
