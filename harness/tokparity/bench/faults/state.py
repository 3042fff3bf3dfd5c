"""Faults that show only in a sequence of calls, or in a part of the API that few tests reach."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from typing import Any, TypeAlias

from msgspec.structs import replace as with_fields

from tokparity.bench.faults.fault import Call, Encode, Encoding, Faults
from tokparity.bench.faults.files import parse
from tokparity.bench.faults.reproducer import BERT_PROCESSING, Reproducer, asking, encoding, words
from tokparity.core.protocol import Request
from tokparity.format.content import dump

Right: TypeAlias = Callable[[Call], Any]

added_tokens = Faults("added_tokens")
load = Faults("load")
truncation = Faults("truncation")
model = Faults("model")
post_processor = Faults("post_processor")
decoder = Faults("decoder")
OF_STATE = (added_tokens, load, truncation, model, post_processor, decoder)

_ADD = Request("add_tokens", tokens=("sleet",))
_FIND = Request("token_to_id", text="sleet")
_ENCODE = Request("encode", text="sleet")
_CUT = {"max_length": 1, "stride": 0, "strategy": "LongestFirst", "direction": "Right"}


def after(*calls: Request, **file: Any) -> Reproducer:
    """The last is asked, with the others as its steps."""
    *steps, last = calls
    return asking(with_fields(last, steps=tuple(steps)), **file)


@added_tokens.at("token_to_id", after(_FIND, _ADD, _FIND), rule="add-tokens.at-once")
def token_to_id_is_stale_after_adding(call: Call, right: Right) -> Any:
    """Caches its look-ups, misses included, and adding a token does not empty the cache."""
    return call.memory.setdefault(call.token, right(call))


@added_tokens.at(
    "decode",
    after(Request("add_specials", tokens=("x",)), Request("decode", ids=(256,))),
    rule="add-tokens.special",
)
def only_the_files_specials_are_skipped(call: Call, right: Right) -> Any:
    """Gathers the ids that decoding skips once, while it loads."""
    known = len(call.file["model"]["vocab"]), *(t["id"] + 1 for t in call.file["added_tokens"])
    has_new_id = any(id_ >= max(known) for id_ in call.ids)
    is_plain = not any(
        token["special"] for token in call.file["added_tokens"] if token["id"] in call.ids
    )
    return right(replace(call, skip_special_tokens=False) if has_new_id and is_plain else call)


@added_tokens.at("add_tokens", after(_ADD, _ADD), rule="add-tokens.count")
def tokens_that_were_there_count_as_added(call: Call, right: Right) -> int:
    """`add_tokens` gives the length of its argument."""
    right(call)
    return len(call.tokens)


@load.at("save", after(_ADD, Request("reload"), _FIND), rule="add-tokens.saved")
def added_tokens_saved_as_they_were_loaded(call: Call, right: Right) -> str:
    """Writes the list of added tokens that it read."""
    file = parse(right(call))
    loaded = {token["content"] for token in call.file["added_tokens"]}
    return dump(
        file | {"added_tokens": [t for t in file["added_tokens"] if t["content"] in loaded]}
    )


@load.at("copy", after(Request("copy"), _ADD, Request("swap"), _FIND), rule="copy.independent")
def copy_shares_its_tokenizer(call: Call, right: Right) -> Any:
    """`copy.copy` gives another handle on the same native object."""
    return call.original


@load.at("pickle", after(Request("pickle"), _ENCODE, truncation=_CUT), rule="copy.as-saved")
def pickle_loses_truncation(call: Call, right: Right) -> str:
    """Pickles the components, and not the settings."""
    return dump(parse(right(call)) | {"truncation": None})


@truncation.at(
    "encode", after(Request("set_truncation"), _ENCODE, truncation=_CUT), rule="settings.off"
)
def the_files_truncation_stays_on(call: Call, right: Encode) -> list[Encoding]:
    """`no_truncation` only takes back what `enable_truncation` did."""
    if not call.truncation and (of_file := call.file.get("truncation")):
        call = replace(call, truncation={"max_length": of_file["max_length"]})
    return right(call)


@model.at(
    "vocab",
    after(Request("vocab"), Request("clear"), Request("vocab")),
    rule="calls.results-are-owned",
)
def vocabulary_is_handed_out(call: Call, right: Right) -> Any:
    """Gives every caller the one dict that it keeps."""
    vocab = right(call)
    return call.memory.setdefault(frozenset(vocab.items()), vocab)


@post_processor.at(
    "encode", encoding("a", then=(Request("encode", text="b"),)), rule="calls.results-are-owned"
)
def encodings_share_a_buffer(call: Call, right: Encode) -> list[Encoding]:
    """The ids of a single encoding are a view of a buffer that the next one uses again."""
    encodings = right(call)
    if len(encodings) == 1:
        if last := call.memory.get("last"):
            last.ids = copy(encodings[0].ids)
        call.memory["last"] = encodings[0]
    return encodings


@model.at(
    "encode",
    encoding("a" * 200, meanwhile=(Request("encode", text="b" * 200),)),
    rule="calls.threads",
)
def threads_share_the_input_buffer(call: Call, right: Encode) -> list[Encoding]:
    """Copies the text to a buffer of the tokenizer's, counts its tokens, and then encodes it."""
    call.memory["buffer"] = call.inputs
    right(call)
    return right(replace(call, inputs=call.memory["buffer"]))


@post_processor.at(
    "look_up",
    encoding("a", pair="b", positions=1, post_processor=BERT_PROCESSING),
    rule="positions.of-character",
)
def char_to_token_ignores_the_sequence(call: Call, right: Right) -> Any:
    """Gives the first token that covers the position, in either text."""
    return right(replace(call, sequence_index=0) if call.look_up == "char_to_token" else call)


@post_processor.at("look_up", encoding("ab", positions=1), rule="positions.of-word")
def word_to_tokens_ends_on_the_last(call: Call, right: Right) -> Any:
    """Gives a word's last token as its end, where the reference gives the one after."""
    span = right(call)
    return (span[0], span[1] - 1) if span and call.look_up == "word_to_tokens" else span


@decoder.at(
    "step",
    asking(Request("decode_stream", prompt=(1,), ids=(2,)), model=words("a", "b")),
    rule="stream.prompt",
)
def prompt_repeated_in_first_chunk(call: Call, right: Right) -> Any:
    """Takes the prompt for ids that it has yet to give."""
    return right(replace(call, prompt=(), ids=call.prompt + call.ids))


@decoder.at(
    "decode_batch", asking(Request("decode_batch", ids=(97,), groups=(0,))), rule="decode.batch"
)
def empty_rows_left_out_of_a_batch(call: Call, right: Right) -> Any:
    """Gives no text for a row without ids, so the later ones move up."""
    return right(replace(call, rows=tuple(filter(None, call.rows))))
