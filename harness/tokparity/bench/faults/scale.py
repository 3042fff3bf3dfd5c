"""Faults that show only past some size."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tokparity.bench.faults.fault import Aligned, Call, Encode, Encoding, Faults
from tokparity.bench.faults.reproducer import asking, bpe, encoding, part, words
from tokparity.core.protocol import Request
from tokparity.format.building import added_token
from tokparity.format.options import Json

added_tokens = Faults("added_tokens")
pre_tokenizer = Faults("pre_tokenizer")
model = Faults("model")
truncation = Faults("truncation")
padding = Faults("padding")
decoder = Faults("decoder")
OF_SCALE = (added_tokens, pre_tokenizer, model, truncation, padding, decoder)

_WORDS = {"model": words("a"), "pre_tokenizer": part("Whitespace")}


def _in_pieces(call: Call, cut: Callable[[str], list[str]]) -> Call:
    """Each piece of a lone text goes through the pipeline by itself."""
    match call.inputs:
        case ((str(text),),) if len(pieces := cut(text)) > 1:
            return replace(call, inputs=((pieces,),), is_pretokenized=True)
    return call


@pre_tokenizer.at("encode", encoding("a" * 30_001, **_WORDS), ids_only=True)
def a_match_ends_after_30000_characters(call: Call, right: Encode) -> list[Encoding]:
    """Its regex engine runs out of stack, and starts a new match."""

    def cut(text: str) -> list[str]:
        long = [run for run in re.finditer(r"\w+", text) if len(run[0]) > 30_000]
        return [text[: (at := long[0].start() + 30_000)], text[at:]] if long else [text]

    return right(_in_pieces(call, cut) if call.file["pre_tokenizer"] else call)


@pre_tokenizer.at("encode", encoding(" " * 499_999 + "aa", **_WORDS), ids_only=True)
def documents_read_500000_characters_at_a_time(call: Call, right: Encode) -> list[Encoding]:
    """Shares a long document out among threads, and cuts inside a word."""
    size = 500_000
    return right(_in_pieces(call, lambda t: [t[at : at + size] for at in range(0, len(t), size)]))


@model.at(
    "word",
    encoding(
        " ".join(f"{number % 10_001:05}" for number in range(10_002)),
        pre_tokenizer=part("WhitespaceSplit"),
    ),
    only="BPE",
    ids_only=True,
)
def word_cache_wraps_at_10000(word: Aligned, call: Call) -> list[Aligned]:
    """A new word takes the oldest slot, and the old word still points to it."""
    slots, held = call.memory.setdefault("slots", {}), call.memory.setdefault("held", {})
    if (text := word.normalized) not in slots:
        slots[text] = len(slots) % 10_000
        held[slots[text]] = text
    elif (other := held[slots[text]]) != text:
        word.map(lambda _, letters=iter(other * len(text)): next(letters))  # noqa: B008
    return [word]


@model.component("BPE", encoding("ab", model=bpe("a b aa ab", *["a a"] * 65_536, "a b")))
def only_65536_merges(bpe: Json) -> Json:
    """Counts its merges in 16 bits, and stops reading there."""
    return bpe | {"merges": bpe["merges"][:65_536]}


@added_tokens.at(
    "section",
    encoding("<1024>", added_tokens=[added_token(f"<{n}>") for n in range(1025)]),
    rule="size.long-lists",
)
def only_1024_added_tokens_are_matched(tokens: list[Json]) -> list[Json]:
    """Its matcher has room for so many patterns."""
    return tokens[:1024] + [token | {"missed": True} for token in tokens[1024:]]


@truncation.at(
    "encode",
    encoding(" " * 2000 + "a", truncation={"max_length": 2}, **_WORDS),
    rule="size.long-text",
)
def text_cut_before_it_is_encoded(call: Call, right: Encode) -> list[Encoding]:
    """To save time, it looks no further than 1,000 characters for each token that it may give."""
    match call.inputs, call.truncation:
        case ((str(text),),), {"max_length": int(most), "direction": "right"} if most:
            return right(replace(call, inputs=((text[: 1000 * most],),)))
    return right(call)


@padding.at("encode", encoding("a", padding={"length": 65_537}))
def padded_length_in_16_bits(call: Call, right: Encode) -> list[Encoding]:
    """Keeps the low 16 bits of a fixed length."""
    if length := call.padding.get("length"):
        call = replace(call, padding=call.padding | {"length": length % 65_536})
    return right(call)


@decoder.at(
    "step",
    asking(Request("decode_stream", ids=(1,) * 4097), model=words("a")),
    rule="size.long-lists",
)
def stream_is_full_after_4096_steps(call: Call, right: Callable[[Call], Any]) -> Any:
    """Never drops the ids that it has given, so its buffer fills up."""
    return right(call) if call.steps_taken < 4096 else None
