"""SentencePiece's `.model` file: a message of Protocol Buffers, of which a few fields matter."""

import struct
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from puretok.errors import FormatError
from puretok.models import Unigram

# The numbers of the fields: of the file, of a piece, of the trainer and of the normalizer.
_PIECE, _TRAINER, _NORMALIZER = 1, 2, 3
_TEXT, _SCORE = 1, 2
_MODEL_TYPE, _BYTE_FALLBACK, _UNK_ID = 3, 35, 40
_TABLE = 2

_UNIGRAM = 1
_VARINT, _DELIMITED = 0, 2
_FIXED_SIZES = {1: 8, 5: 4}


def read_unigram(data: bytes) -> tuple[Unigram, bytes]:
    """The model, and the table of a Precompiled normalizer, which may be empty."""
    try:
        fields = list(_fields(data))
        trainer, normalizer = (
            dict(_fields(dict(fields).get(number, b""))) for number in (_TRAINER, _NORMALIZER)
        )
        pieces = [_piece(value) for number, value in fields if number == _PIECE]
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, struct.error):
        raise FormatError("this is no SentencePiece model, or it is cut off") from None
    if trainer.get(_MODEL_TYPE, _UNIGRAM) != _UNIGRAM:
        raise FormatError("this SentencePiece model is not of the type Unigram")
    model = Unigram(pieces, trainer.get(_UNK_ID, 0), bool(trainer.get(_BYTE_FALLBACK)))
    return model, bytes(normalizer.get(_TABLE) or b"")


def _piece(data: bytes) -> tuple[str, float]:
    fields = dict(_fields(data))
    return fields.get(_TEXT, b"").decode(), struct.unpack("<f", fields.get(_SCORE, bytes(4)))[0]


def _fields(data: bytes) -> Iterator[tuple[int, Any]]:
    """The number of each field, with its integer or its bytes."""
    stream = BytesIO(data)
    while stream.tell() < len(data):
        number, kind = divmod(_varint(stream), 8)
        if kind == _VARINT:
            yield number, _varint(stream)
            continue
        size = _varint(stream) if kind == _DELIMITED else _FIXED_SIZES[kind]
        if len(value := stream.read(size)) < size:
            raise ValueError("cut off")
        yield number, value


def _varint(stream: BytesIO) -> int:
    """Seven bits from each byte, lowest first, up to a byte without the eighth."""
    value = 0
    for shift in range(0, 70, 7):
        [byte] = stream.read(1)
        value |= (byte & 0x7F) << shift
        if byte < 0x80:
            return value
    raise ValueError("too long")
