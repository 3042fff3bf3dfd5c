"""The printable stand-ins for bytes that byte-level vocabularies are written in."""

_KEPT = (*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100))
_MOVED = (byte for byte in range(0x100) if byte not in _KEPT)
_STAND_IN = {byte: byte for byte in _KEPT} | {byte: 0x100 + n for n, byte in enumerate(_MOVED)}
_BYTE = {stand_in: byte for byte, stand_in in _STAND_IN.items()}

ALPHABET = tuple(map(chr, _STAND_IN.values()))
"""In the order of GPT-2's first 256 ids."""
STAND_INS = tuple(chr(_STAND_IN[byte]) for byte in range(0x100))
FALLBACK_TOKENS = tuple(f"<0x{byte:02X}>" for byte in range(0x100))


def to_stand_ins(text: str) -> str:
    """` é` is `ĠÃ©`."""
    return text.encode().decode("latin-1").translate(_STAND_IN)


def from_stand_ins(token: str) -> str:
    """`ĠÃ©` is ` é`. Parts of characters are left out, and other tokens stay as they are."""
    try:
        return token.translate(_BYTE).encode("latin-1").decode(errors="ignore")
    except UnicodeEncodeError:
        return token
