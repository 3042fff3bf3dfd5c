"""Decoders that turn tokens back into bytes, and those into text."""

import re
from collections.abc import Iterable
from itertools import groupby

from puretok.alphabets import spelled_bytes
from puretok.decoders.base import Decoder, Pass
from puretok.rules import Rules
from puretok.schema.families import ByteLevelOptions

# Quirk: lower case will do, and so will a plus sign for the first digit.
_BYTE_TOKEN = re.compile(r"<0x[0-9A-Fa-f+][0-9A-Fa-f]>")


class ByteLevel(ByteLevelOptions, Decoder):
    """Makes one token of all. Bytes that are not UTF-8 become U+FFFD. No option has any effect."""

    def __init__(self, **ignored: object) -> None:
        """Quirk: only a file can set the options."""
        super().__init__()

    def compile(self, rules: Rules) -> list[Pass]:
        return [_join_bytes]


def _join_bytes(tokens: list[str], room: int) -> list[str]:
    data = spelled_bytes("".join(tokens))
    if data is None:  # Quirk: a token with any character from outside the alphabet stays as it is.
        data = b"".join([spelled_bytes(token) or token.encode() for token in tokens])
    return [data.decode(errors="replace")]


class ByteFallback(Decoder):
    """Makes one token of each run of tokens such as `<0xC3>`."""

    def compile(self, rules: Rules) -> list[Pass]:
        return [_join_byte_tokens]


def _join_byte_tokens(tokens: list[str], room: int) -> list[str]:
    joined: list[str] = []
    for are_bytes, run in groupby(tokens, lambda token: bool(_BYTE_TOKEN.fullmatch(token))):
        joined += (_text_of if are_bytes else list)(run)
    return joined


def _text_of(byte_tokens: Iterable[str]) -> list[str]:
    data = bytes(int(token[3:5], 16) for token in byte_tokens)
    try:
        return [data.decode()]
    except UnicodeDecodeError:  # Quirk: one bad byte spoils the whole run.
        return ["\ufffd"] * len(data)
