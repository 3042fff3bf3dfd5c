"""The decoder stage. A decoder maps a list of tokens to another, and the last list is joined."""

from collections.abc import Callable, Iterable
from typing import Any

from puretok import limits
from puretok.custom.component import Custom
from puretok.rules import Rules
from puretok.schema.component import Component, Series, Stage
from puretok.schema.kinds import TEXT, ListOf
from puretok.schema.record import option

Pass = Callable[[list[str], int], list[str]]
"""From the tokens, and the room that their text may take, to the new tokens."""


def run(passes: list[Pass], tokens: list[str]) -> str:
    room = limits.room_for(sum(map(len, tokens)) + len(tokens))
    for each in passes:
        tokens = each(tokens, room)
        limits.check_growth(sum(map(len, tokens)), room)
    return "".join(tokens)


class Decoder(Component[list[Pass]]):
    untyped = ("BPEDecoder", "WordPiece", "CTC", "Replace", "Strip")
    listed = untyped

    @staticmethod
    def custom(decoder: Any) -> "Decoder":
        """One that calls `decoder.decode_chain` with a list of tokens, and gets another."""
        return _Custom(decoder)

    def decode(self, tokens: Iterable[str]) -> str:
        return run(self.compiled(), list(ListOf(TEXT).accept(tokens)))


DECODER = Stage(Decoder)


class _Custom(Custom, Decoder):
    def compile(self, rules: Rules) -> list[Pass]:
        code = self._code
        return [lambda tokens, _: list(ListOf(TEXT).accept(code.decode_chain(tokens)))]


class Sequence(Series[Decoder], Decoder):
    """Each member gets the tokens that the one before it made."""

    _members: tuple[Decoder, ...] = option(ListOf(DECODER), key="decoders", alias="decoders_py")

    def compile(self, rules: Rules) -> list[Pass]:
        return [each for member in self for each in member.compile(rules)]
