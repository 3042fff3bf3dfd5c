"""Faults in finding added tokens, and in what is said about them."""

from collections.abc import Callable
from dataclasses import replace

from tokparity.bench.faults.fault import Call, Encode, Encoding, Faults
from tokparity.bench.faults.files import parse
from tokparity.bench.faults.reproducer import asking, encoding, part, words
from tokparity.core.protocol import Request
from tokparity.format.building import added_token
from tokparity.format.content import dump
from tokparity.format.options import Json

added_tokens = Faults("added_tokens")


def missing(tokens: list[Json], is_missed: Callable[[Json], bool]) -> list[Json]:
    """The same tokens, but some are never matched."""
    return [token | {"missed": True} if is_missed(token) else token for token in tokens]


@added_tokens.at(
    "section",
    encoding("a <x>", added_tokens=[added_token("<x>", "lstrip")]),
    rule="added.lstrip",
    ids_only=True,
    edit="added_tokens.lstrip=false",
)
def lstrip_ignored(tokens: list[Json]) -> list[Json]:
    """Ignores `lstrip`."""
    return [token | {"lstrip": False} for token in tokens]


@added_tokens.at(
    "section",
    encoding("<x> a", added_tokens=[added_token("<x>", "lstrip", "rstrip")]),
    rule="added.rstrip",
    edit="added_tokens.rstrip=false if lstrip=true",
)
def rstrip_ignored_with_lstrip(tokens: list[Json]) -> list[Json]:
    """Has `if lstrip ... elif rstrip`."""
    return [token | {"rstrip": False} if token["lstrip"] else token for token in tokens]


@added_tokens.at(
    "section",
    encoding("ax", added_tokens=[added_token("x", "single_word", "normalized")]),
    rule="added.single-word",
    edit="added_tokens.single_word=false if normalized=true",
)
def single_word_ignored_when_normalized(tokens: list[Json]) -> list[Json]:
    """Checks `single_word` in the pass before normalization, and not in the one after."""
    return [token | {"single_word": False} if token["normalized"] else token for token in tokens]


@added_tokens.at(
    "section",
    encoding(
        "X", added_tokens=[added_token("x", "special", "normalized")], normalizer=part("Lowercase")
    ),
    rule="added.normalized",
    edit="added_tokens.normalized=false if special=true",
)
def special_tokens_never_normalized(tokens: list[Json]) -> list[Json]:
    """Matches a special token in the raw text, whatever its `normalized` says."""
    return [token | {"normalized": False} if token["special"] else token for token in tokens]


@added_tokens.at(
    "section",
    encoding("xy", added_tokens=[added_token("x"), added_token("xy")]),
    rule="added.longest",
)
def first_added_token_wins(tokens: list[Json]) -> list[Json]:
    """Takes the first listed token that matches at a position, not the longest."""
    place = {token["content"]: index for index, token in enumerate(tokens)}

    def is_shadowed(token: Json) -> bool:
        content = token["content"]
        prefixes = (content[:end] for end in range(1, len(content)))
        return any(place.get(prefix, len(tokens)) < place[content] for prefix in prefixes)

    return missing(tokens, is_shadowed)


@added_tokens.at(
    "section",
    encoding("a  b", added_tokens=[added_token("  ")]),
    rule="added.literal",
    ids_only=True,
)
def whitespace_tokens_not_cut_out(tokens: list[Json]) -> list[Json]:
    """Takes an added token that is all whitespace for an empty one."""
    return missing(tokens, lambda token: token["content"].isspace())


@added_tokens.at(
    "section", encoding("x" * 33, added_tokens=[added_token("x" * 33)]), rule="size.long-tokens"
)
def added_tokens_over_32_bytes_missed(tokens: list[Json]) -> list[Json]:
    """Looks ahead only 32 bytes for an added token."""
    return missing(tokens, lambda token: len(token["content"].encode()) > 32)


@added_tokens.at(
    "encode",
    encoding("a<x><x>", added_tokens=[added_token("<x>", "special")]),
    rule="added.literal",
)
def doubled_special_token_lost_at_end(call: Call, right: Encode) -> list[Encoding]:
    """Never flushes a special token that ends the text right after another of its kind."""
    specials = [token["content"] for token in call.file["added_tokens"] if token["special"]]

    def cut(text: str) -> str:
        return text.removesuffix(next((s for s in specials if s and text.endswith(s + s)), ""))

    if call.is_pretokenized:
        return right(call)
    return right(replace(call, inputs=tuple(tuple(map(cut, texts)) for texts in call.inputs)))


@added_tokens.at(
    "vocab_size",
    asking(Request("vocab_size"), model=words("x"), added_tokens=[added_token("x")]),
    rule="lookup.vocab-size",
)
def vocab_size_counts_added_twice(call: Call, right: Callable[[Call], int]) -> int:
    """Adds the two sizes, though an added token may be in the model too."""
    extra = len(call.file["added_tokens"]) if call.with_added_tokens else 0
    return right(replace(call, with_added_tokens=False)) + extra


@added_tokens.at(
    "save",
    encoding("ax", reloaded=True, added_tokens=[added_token("x", "single_word")]),
    rule="save.round-trip",
)
def single_word_not_saved(call: Call, right: Callable[[Call], str]) -> str:
    """Writes `single_word: false` for every token."""
    file = parse(right(call))
    tokens = [token | {"single_word": False} for token in file["added_tokens"]]
    return dump(file | {"added_tokens": tokens})
