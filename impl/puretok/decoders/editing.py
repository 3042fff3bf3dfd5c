"""Decoders that make one plain edit."""

from puretok.decoders.base import Decoder, Pass
from puretok.patterns import PATTERN, Regex
from puretok.rewrites import substitution
from puretok.rules import Rules
from puretok.schema.kinds import CHARACTER, SIZE, TEXT
from puretok.schema.record import option


class Fuse(Decoder):
    """Makes one token of all."""

    def compile(self, rules: Rules) -> list[Pass]:
        return [lambda tokens, room: ["".join(tokens)]]


class Replace(Decoder):
    """Replaces the matches within each token."""

    pattern: str | Regex = option(PATTERN)
    content: str = option(TEXT)

    def compile(self, rules: Rules) -> list[Pass]:
        substitute = substitution(self.pattern, self.content, rules)

        def decode(tokens: list[str], room: int) -> list[str]:
            replaced = []
            for token in tokens:
                # Quirk: an empty token is not searched, even where the normalizer would search it.
                replaced.append(token and substitute.plain(token, room))
                room -= len(replaced[-1])
            return replaced

        return [decode]


class Strip(Decoder):
    """Takes up to `start` copies of a character off each token's start, and `stop` off its end."""

    content: str = option(CHARACTER, default=" ")
    start: int = option(SIZE, default=0, alias="left")
    stop: int = option(SIZE, default=0, alias="right")

    def compile(self, rules: Rules) -> list[Pass]:
        content, start, stop = self.content, self.start, self.stop

        def strip(token: str) -> str:
            leading = min(start, len(token) - len(token.lstrip(content)))
            return token[leading : max(len(token) - stop, len(token.rstrip(content)))]

        return [lambda tokens, room: list(map(strip, tokens))]
