"""Faults in truncation and padding, whether the file or a call asks for them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tokparity.bench.faults.fault import Call, Encode, Encoding, Faults
from tokparity.bench.faults.files import parse
from tokparity.bench.faults.reproducer import BERT_PROCESSING, asking, encoding
from tokparity.core.protocol import Request
from tokparity.format.content import dump, sites

truncation = Faults("truncation")
padding = Faults("padding")


def truncating(call: Call, **changes: Any) -> Call:
    return replace(call, truncation=call.truncation | changes) if call.truncation else call


def padded(call: Call, **changes: Any) -> Call:
    return replace(call, padding=call.padding | changes) if call.padding else call


@truncation.at(
    "encode",
    encoding("ab", pair="cd", truncation={"max_length": 6}, post_processor=BERT_PROCESSING),
    rule="truncation.room",
)
def no_room_for_a_pairs_third_special(call: Call, right: Encode) -> list[Encoding]:
    """Reserves two places for BERT's special tokens, also in a pair."""
    is_bert = any(site.type == "BertProcessing" for site in sites(call.file, "post_processor"))
    if call.truncation and is_bert and call.has_pair and call.add_special_tokens:
        call = truncating(call, max_length=call.truncation["max_length"] + 1)
    return right(call)


@truncation.at(
    "encode",
    encoding("ab", pair="cd", truncation={"max_length": 2, "direction": "left"}),
    rule="truncation.direction",
)
def pairs_always_cut_on_the_right(call: Call, right: Encode) -> list[Encoding]:
    """Passes `direction` on for one text, and not for two."""
    return right(truncating(call, direction="right") if call.has_pair else call)


@truncation.at(
    "encode",
    encoding("abc", pair="de", truncation={"max_length": 4, "strategy": "only_second"}),
    rule="truncation.only-one",
    edit="truncation.strategy=LongestFirst if strategy=OnlySecond",
)
def only_second_taken_for_longest_first(call: Call, right: Encode) -> list[Encoding]:
    """Does not know the strategy `only_second`."""
    is_unknown = call.truncation.get("strategy") == "only_second"
    return right(truncating(call, strategy="longest_first") if is_unknown else call)


@truncation.at(
    "encode",
    encoding("abcde", truncation={"max_length": 3, "stride": 2}),
    rule="overflow.stride",
    edit="truncation.stride=one less",
)
def stride_off_by_one(call: Call, right: Encode) -> list[Encoding]:
    """Its windows share one token too few."""
    return right(truncating(call, stride=max(call.truncation.get("stride", 0) - 1, 0)))


@truncation.at("encode", encoding("a" * 18, truncation={"max_length": 1}), rule="size.long-lists")
def at_most_16_overflow_windows(call: Call, right: Encode) -> list[Encoding]:
    """Keeps overflow in an array of fixed size."""
    return [replace(encoded, overflowing=encoded.overflowing[:16]) for encoded in right(call)]


@truncation.at(
    "save",
    asking(
        Request("encode", text="ab", reloaded=True),
        truncation={"max_length": 1, "stride": 0, "strategy": "LongestFirst", "direction": "Left"},
    ),
    rule="save.round-trip",
)
def truncation_direction_not_saved(call: Call, right: Callable[[Call], str]) -> str:
    """Always writes the direction `Right`."""
    file = parse(right(call))
    if file["truncation"]:
        file["truncation"]["direction"] = "Right"
    return dump(file)


@padding.at(
    "encode", encoding("a", padding={"length": 3, "pad_to_multiple_of": 2}), rule="padding.multiple"
)
def multiple_ignored_with_fixed_length(call: Call, right: Encode) -> list[Encoding]:
    """Rounds up only the longest of a batch."""
    is_fixed = call.padding.get("length") is not None
    return right(padded(call, pad_to_multiple_of=None) if is_fixed else call)


@padding.at("encode", encoding("ab", padding={"pad_to_multiple_of": 2}), rule="padding.multiple")
def exact_multiple_padded_further(call: Call, right: Encode) -> list[Encoding]:
    """Rounds up with `n + m - n % m`."""
    if (multiple := call.padding.get("pad_to_multiple_of")) and call.inputs:
        length = call.padding["length"]
        if length is None:
            length = max(len(encoded.ids) for encoded in right(replace(call, padding={})))
        call = padded(call, length=length + multiple - length % multiple)
    return right(call)


@padding.at(
    "encode",
    encoding("a", padding={"length": 2, "direction": "left", "pad_type_id": 1}),
    rule="padding.type-id",
    edit="padding.pad_type_id=0 if direction=Left",
)
def pad_type_id_ignored_on_the_left(call: Call, right: Encode) -> list[Encoding]:
    """The branch for the left side fills type ids with zeros."""
    return right(padded(call, pad_type_id=0) if call.padding.get("direction") == "left" else call)


@padding.at(
    "encode",
    asking(Request("encode_batch", inputs=(("a",),) * 32 + (("ab",),), padding={})),
    rule="size.long-lists",
)
def batches_padded_32_at_a_time(call: Call, right: Encode) -> list[Encoding]:
    """Shares a batch out between threads, and each pads its own share."""
    shares = (call.inputs[start : start + 32] for start in range(0, len(call.inputs), 32))
    return [encoded for share in shares for encoded in right(replace(call, inputs=share))]


@padding.at(
    "encode",
    encoding("abc", truncation={"max_length": 2}, padding={"length": 2}),
    rule="encoding.attention-mask",
)
def overflow_padding_attended_to(call: Call, right: Encode) -> list[Encoding]:
    """Pads overflow windows, and leaves their attention mask all ones."""
    encodings = right(call)
    for window in (window for encoded in encodings for window in encoded.overflowing):
        window.attention_mask = [1] * len(window.ids)
    return encodings
