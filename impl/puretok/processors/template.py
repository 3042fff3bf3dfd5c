"""TemplateProcessing: any frame, written as a list of sequences and special tokens.

Quirk: a template's type ids reach only the first window of a sequence, not its overflow.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from puretok.errors import EncodeError, FormatError
from puretok.machinery.window import Sheet, Window
from puretok.processors.base import Framing, PostProcessor
from puretok.rules import Rules
from puretok.schema.json_text import Json, dump
from puretok.schema.kinds import (
    ID,
    TEXT,
    Choice,
    Kind,
    ListOf,
    MapOf,
    quote,
    read_at,
    refuse,
    variant,
)
from puretok.schema.record import Record, RecordOf, option


class Piece(NamedTuple):
    content: int | str
    """The index of a sequence, or the name of a special token."""
    type_id: int


class _SequencePiece(Record):
    refuses_repeated_keys = True
    id: str = option(Choice("A", "B"))
    type_id: int = option(ID)


class _TokenPiece(Record):
    refuses_repeated_keys = True
    id: str = option(TEXT)
    type_id: int = option(ID)


class _Piece(Kind[Piece]):
    expected = '{"Sequence": ...} or {"SpecialToken": ...}'
    notation = re.compile(r"(?:\$([ABab]?|\+?[0-9]+)|([^$:][^:]*|))(?::(\+?[0-9]+))?")

    def read(self, value: Json, rules: Rules) -> Piece:
        name, content = variant(value, self.expected)
        if name == "Sequence":
            sequence = read_at(name, RecordOf(_SequencePiece), content, rules)
            return Piece("ab".index(sequence.id), sequence.type_id)
        if name == "SpecialToken":
            token = read_at(name, RecordOf(_TokenPiece), content, rules)
            return Piece(token.id, token.type_id)
        return refuse(value, self.expected)

    def write(self, value: Piece, rules: Rules) -> Json:
        if isinstance(value.content, int):
            return {"Sequence": {"id": "AB"[value.content], "type_id": value.type_id}}
        return {"SpecialToken": {"id": value.content, "type_id": value.type_id}}

    def accept(self, value: Any) -> Piece:
        """`$A`, `$B` or a token's name, and perhaps `:type_id`. `$` is `$A`, and `$1` is `$A:1`."""
        if isinstance(value, Piece):
            return value
        if not (match := self.notation.fullmatch(TEXT.accept(value))):
            refuse(value, "a piece such as $A, $B:1 or [SEP]:1")
        sequence, name, type_id = match.groups()
        if sequence is None:
            return Piece(name, ID.accept(int(type_id or 0)))
        return Piece(
            int(sequence in ("B", "b")), ID.accept(int(type_id or sequence.strip("ABab") or 0))
        )

    def show(self, value: Piece) -> str:
        if isinstance(value.content, int):
            return f"Sequence(id={'AB'[value.content]}, type_id={value.type_id})"
        return f"SpecialToken(id={dump(value.content)}, type_id={value.type_id})"


class _Template(ListOf[Piece]):
    def accept(self, value: Any) -> tuple[Piece, ...]:
        return super().accept(value.split(" ") if isinstance(value, str) else value)


class SpecialToken(Record):
    """What a name in a template stands for. The ids need not be in the vocabulary."""

    refuses_repeated_keys = True
    id: str = option(TEXT)
    ids: tuple[int, ...] = option(ListOf(ID))
    tokens: tuple[str, ...] = option(ListOf(TEXT))


class _SpecialTokens(MapOf[SpecialToken]):
    def accept(self, value: Any) -> dict[str, SpecialToken]:
        return {token.id: token for token in map(self._accept_one, value)}

    @staticmethod
    def _accept_one(value: Any) -> SpecialToken:
        match value:
            case (str(name), id_) | (id_, str(name)):
                return SpecialToken(name, (id_,), (name,))
            case {"id": name, "ids": ids, "tokens": tokens} if len(ids) == len(tokens):
                return SpecialToken(name, ids, tokens)
        raise (FormatError if isinstance(value, Mapping) else TypeError)(
            f"expected (token, id), or a dict of an id and as many ids as tokens; got {value!r:.60}"
        )


_TEMPLATE = _Template(_Piece())


class TemplateProcessing(PostProcessor):
    single: tuple[Piece, ...] = option(_TEMPLATE, default="$A")
    pair: tuple[Piece, ...] = option(_TEMPLATE, default="$A $B:1")
    _special_tokens: dict[str, SpecialToken] = option(
        _SpecialTokens(RecordOf(SpecialToken)), default=()
    )

    def __init__(
        self,
        single: str | Iterable[str] | None = None,
        pair: str | Iterable[str] | None = None,
        special_tokens: Iterable[tuple[str, int] | tuple[int, str] | Mapping[str, Any]]
        | None = None,
    ) -> None:
        """Quirk: a file is spared the checks that are made here."""
        self._construct(single=single, pair=pair, special_tokens=special_tokens)
        if not {0, 1} <= {piece.content for piece in self.pair}:
            raise FormatError("the template for a pair must use both $A and $B")
        for name, _ in self.single + self.pair:
            if isinstance(name, str) and name not in self._special_tokens:
                raise FormatError(_undefined(name))

    def compile(self, rules: Rules) -> Framing:
        sheets = {
            name: Sheet.inserted(token.ids, token.tokens)
            for name, token in self._special_tokens.items()
        }
        layouts = {1: _Layout(self.single, sheets), 2: _Layout(self.pair, sheets)}

        def arrange(parts: list[Window], add_special_tokens: bool) -> list[Window]:
            if len(parts) not in layouts:
                raise EncodeError(f"a template takes one part or two, but is given {len(parts)}")
            return layouts[len(parts)].arrange(parts, add_special_tokens)

        return Framing([arrange], layouts[1].added, layouts[2].added)


def _undefined(name: str) -> str:
    return f"the template names {quote(name)}, which is not among its special_tokens"


class _Layout:
    def __init__(self, pieces: tuple[Piece, ...], sheets: dict[str, Sheet]) -> None:
        self.pieces = pieces
        self.specials = {
            piece: Window.of(sheets[piece.content], piece.type_id, special=1)
            for piece in pieces
            if isinstance(piece.content, str) and piece.content in sheets
        }
        self.added = sum(self.specials[piece].size for piece in pieces if piece in self.specials)

    def arrange(self, parts: list[Window], add_special_tokens: bool) -> list[Window]:
        arranged = []
        for piece in self.pieces:
            content, type_id = piece
            if isinstance(content, int):
                if content >= len(parts):
                    raise EncodeError("the template for a single sequence uses $B")
                arranged.append(parts[content].as_sequence(content, type_id))
            elif add_special_tokens:
                if piece not in self.specials:
                    raise EncodeError(_undefined(content))
                arranged.append(self.specials[piece])
        return arranged
