"""Faults in decoding, whole and streamed."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

from tokparity.bench.faults.fault import Call, Decode, Faults, Part
from tokparity.bench.faults.files import replacing
from tokparity.bench.faults.reproducer import asking, decoding, part, words
from tokparity.core.protocol import Request
from tokparity.format.building import added_token, byte_level, metaspace
from tokparity.format.options import Json

decoder = Faults("decoder")

BYTE_FALLBACK = part("ByteFallback")
CTC = part("CTC", pad_token="_", word_delimiter_token="|", cleanup=False)


@decoder.component(
    "ByteLevel", decoding("Ã", "Ń", decoder=byte_level()), rule="byte-level-decoder.bytes"
)
def byte_ad_decoded_wrongly(component: Json) -> Part:
    """Inverts the byte alphabet by ranges, and so takes the lone 0xAD for 0xA1."""
    return [replacing("Ń", "¡"), component]


@decoder.component(
    "ByteFallback", decoding("a", "<0x62>", decoder=BYTE_FALLBACK), rule="byte-fallback.joins"
)
def last_bytes_never_flushed(component: Json) -> Part:
    """Writes a run of bytes out only when another token follows."""

    def step(tokens: list[str]) -> list[str]:
        while tokens and re.fullmatch("<0x[0-9A-F]{2}>", tokens[-1]):
            tokens = tokens[:-1]
        return tokens

    return [step, component]


@decoder.component(
    "ByteFallback",
    decoding("<0xE2>", "<0x82>", decoder=BYTE_FALLBACK),
    rule="byte-fallback.invalid-run",
)
def broken_character_gives_one_replacement(component: Json) -> Part:
    """Decodes bytes with `errors="replace"`; the reference gives a U+FFFD for each byte."""

    def step(tokens: list[str]) -> list[str]:
        decoded: list[str] = []
        for are_bytes, run in groupby(tokens, lambda t: bool(re.fullmatch("<0x[0-9A-F]{2}>", t))):
            if are_bytes:
                decoded.append(bytes(int(token[3:5], 16) for token in run).decode(errors="replace"))
            else:
                decoded += run
        return decoded

    return [step, component]


@decoder.component(
    "WordPiece",
    decoding("a", "@@b", decoder=part("WordPiece", prefix="@@", cleanup=False)),
    rule="wordpiece-decoder.joins",
    edit='decoder:WordPiece.prefix="##"',
)
def wordpiece_prefix_is_fixed(component: Json) -> Part:
    """Always looks for `##`."""
    return component | {"prefix": "##"}


@decoder.component(
    "WordPiece",
    decoding("do", "not", decoder=part("WordPiece", prefix="##", cleanup=True)),
    rule="wordpiece-decoder.cleanup-per-token",
)
def cleanup_works_across_tokens(component: Json) -> Part:
    """Cleans up the joined text, so that `do` and `not` become `don't`."""

    def step(tokens: list[str]) -> list[str]:
        joined = "".join(tokens)
        cleaned = re.sub(r"(?<![^ ])do not", "don't", joined).replace(" ' ", "'")
        return tokens if cleaned == joined else [cleaned]

    return [component, step] if component["cleanup"] else component


@decoder.component(
    "Metaspace",
    decoding("▁a", decoder=metaspace("never")),
    rule="metaspace-decoder.never",
    edit="decoder:Metaspace.prepend_scheme=always",
)
def leading_space_always_removed(component: Json) -> Part:
    """Ignores `prepend_scheme`."""
    return component | {"prepend_scheme": "always"}


@decoder.component(
    "Strip",
    decoding("  a", decoder=part("Strip", content=" ", start=2, stop=0)),
    rule="strip-decoder.start",
    edit="decoder:Strip.start=at most one",
)
def strip_removes_at_most_one(component: Json) -> Part:
    """Takes `start` for a flag."""
    return component | {"start": min(component["start"], 1)}


@decoder.component("CTC", decoding("a", "_", "a", decoder=CTC), rule="ctc.repeats")
def ctc_drops_blanks_first(component: Json) -> Part:
    """Removes the padding before it joins repeats, and so loses double letters."""
    return [
        lambda tokens: [token for token in tokens if token != component["pad_token"]],
        component,
    ]


@decoder.at(
    "decode",
    asking(Request("decode", ids=(1,)), model=words(), added_tokens=[added_token("x")]),
    rule="decode.skips-special",
    edit="added_tokens.special=true",
)
def every_added_token_skipped(call: Call, right: Decode) -> str:
    """Takes every added token for a special one."""
    if not call.skip_special_tokens:
        return right(call)
    skipped = {token["id"] for token in call.file["added_tokens"]}
    return right(replace(call, ids=tuple(id for id in call.ids if id not in skipped)))


@decoder.at("decode", asking(Request("decode", ids=(97,) * 1025)), rule="size.long-lists")
def decoded_1024_ids_at_a_time(call: Call, right: Decode) -> str:
    """Decodes in blocks, as if each were a whole text."""
    starts = range(0, len(call.ids) or 1, 1024)
    return "".join(right(replace(call, ids=call.ids[start : start + 1024])) for start in starts)


@decoder.at(
    "step",
    asking(Request("decode_stream", ids=(0xC3, 0xA9)), decoder=BYTE_FALLBACK),
    rule="stream.incomplete-character",
)
def stream_gives_empty_string_for_none(call: Call, right: Callable[[Call], str | None]) -> str:
    """Gives `""` while it waits for the rest of a character."""
    return right(call) or ""


@decoder.at(
    "step", asking(Request("decode_stream", ids=(9,)), model=words()), rule="stream.nothing-new"
)
def stream_refuses_unknown_id(call: Call, right: Callable[[Call], str | None]) -> str | None:
    """Raises on an id beyond the vocabulary, which the reference skips."""
    if max(call.ids, default=0) >= len(call.file["model"]["vocab"]) + len(
        call.file["added_tokens"]
    ):
        raise IndexError(f"no token has the id {max(call.ids)}")
    return right(call)
