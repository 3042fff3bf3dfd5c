"""Decoders that put back the spaces between words."""

from itertools import groupby

from puretok.decoders.base import Decoder, Pass
from puretok.rules import Rules
from puretok.schema.families import MetaspaceOptions
from puretok.schema.kinds import BOOLEAN, TEXT
from puretok.schema.record import option

_CLEANUP = {
    " .": ".",
    " ?": "?",
    " !": "!",
    " ,": ",",
    " ' ": "'",
    " n't": "n't",
    " 'm": "'m",
    " do not": " don't",
    " 's": "'s",
    " 've": "'ve",
    " 're": "'re",
}


def _cleaned(token: str) -> str:
    """Quirk: this sees one token at a time, so `do`, `not` stays, and `do not` does not."""
    for untidy, tidy in _CLEANUP.items():
        if untidy in token:
            token = token.replace(untidy, tidy)
    return token


class WordPiece(Decoder):
    """After the first token, each loses its prefix or else gains a space."""

    prefix: str = option(TEXT, default="##")
    cleanup: bool = option(BOOLEAN, default=True)

    def compile(self, rules: Rules) -> list[Pass]:
        prefix, cleanup = self.prefix, self.cleanup

        def decode(tokens: list[str], room: int) -> list[str]:
            rest = [t[len(prefix) :] if t.startswith(prefix) else " " + t for t in tokens[1:]]
            tokens = tokens[:1] + rest
            return list(map(_cleaned, tokens)) if cleanup else tokens

        return [decode]


class BPEDecoder(Decoder):
    """The suffix becomes a space wherever it stands, and in the last token it is removed."""

    suffix: str = option(TEXT, default="</w>")

    def compile(self, rules: Rules) -> list[Pass]:
        suffix = self.suffix

        def decode(tokens: list[str], room: int) -> list[str]:
            last = [token.replace(suffix, "") for token in tokens[-1:]]
            return [token.replace(suffix, " ") for token in tokens[:-1]] + last

        return [decode]


class Metaspace(MetaspaceOptions, Decoder):
    """The replacement becomes a space. `split` has no effect."""

    def compile(self, rules: Rules) -> list[Pass]:
        mark = self.replacement
        # Quirk: the first token loses every mark, not only the one that was prepended.
        in_first = " " if self.prepend_scheme == "never" else ""

        def decode(tokens: list[str], room: int) -> list[str]:
            first = [token.replace(mark, in_first) for token in tokens[:1]]
            return first + [token.replace(mark, " ") for token in tokens[1:]]

        return [decode]


class CTC(Decoder):
    """Drops repeats, and then the pad token. Only with `cleanup` do delimiters become spaces."""

    pad_token: str = option(TEXT, default="<pad>")
    word_delimiter_token: str = option(TEXT, default="|")
    cleanup: bool = option(BOOLEAN, default=True)

    def compile(self, rules: Rules) -> list[Pass]:
        pad, delimiter, cleanup = self.pad_token, self.word_delimiter_token, self.cleanup

        def decode(tokens: list[str], room: int) -> list[str]:
            tokens = [token.replace(pad, "") for token, _ in groupby(tokens)]
            if cleanup:
                tokens = [_cleaned(token).replace(delimiter, " ") for token in tokens]
            return list(filter(None, tokens))

        return [decode]
