"""Passes that respell the file and the request alike, so that only telling characters stay."""

import re
from collections.abc import Callable
from dataclasses import replace
from string import ascii_lowercase
from typing import Any

from tokparity.findings.reduction.reducer import Reducer
from tokparity.findings.witness import Witness
from tokparity.format.content import (
    BYTE_TOKEN,
    added_tokens,
    dump,
    model_of,
    parse,
    vocabulary,
)

# Keys whose strings are text that the input can meet. Other strings are names.
_TEXT_KEYS = frozenset(
    {"content", "String", "Regex", "prepend", "delimiter", "replacement", "vocab", "merges"}
    | {"continuing_subword_prefix", "end_of_word_suffix", "prefix", "suffix"}
    | {"word_delimiter_token", "pad_token"}
)
_MOST_TOKENS = 12
_MOST_CHARACTERS = 24


def shorten_tokens(reducer: Reducer) -> None:
    """`<|endoftext|>` becomes `b`, if nothing in its spelling matters."""
    tokens = [token["content"] for token in added_tokens(reducer.document)]
    if reducer.witness.request.ids is not None:
        tokens += reducer.witness.texts
    for token in dict.fromkeys(tokens[:_MOST_TOKENS]):
        start = reducer.witness
        if len(token) > 1 and not reducer.attempt_any(
            respelled(start, token, letter) for letter in _unused_letters(start)[:1]
        ):
            reducer.shrink(token, lambda kept: respelled(start, token, "".join(kept) or token))  # noqa: B023


def use_plain_letters(reducer: Reducer) -> None:
    for character in sorted(set("".join(reducer.witness.texts)))[-_MOST_CHARACTERS:]:
        start = reducer.witness
        is_plain = character in ascii_lowercase
        letters = [
            letter
            for letter in ("a", *_unused_letters(start)[:1])
            if letter < character or not is_plain
        ]
        in_text = (start.with_texts(_swap(character, letter)) for letter in letters)
        in_both = (respelled(start, character, letter) for letter in letters)
        # A new letter may be no plainer than the old one was, but it leaves the trigger.
        reducer.attempt_any(in_text) or reducer.attempt_any(in_both, may_gain_features=True)


def shorten_file_text(reducer: Reducer) -> None:
    """All that can be done for a file whose exact text matters: drop stretches between commas."""
    start = reducer.witness
    reducer.shrink(
        re.split("(?<=,)", start.tokenizer),
        lambda kept: replace(start, tokenizer="".join(kept)),
    )


def respelled(witness: Witness, old: str, new: str) -> Witness:
    """With `old` replaced in the request and in the file's text. Ids stay as they are."""
    document = parse(witness.tokenizer)
    model = model_of(document)
    unknown = {str(model.get("unk_token"))}
    unknown.update(t for t, id_ in vocabulary(document).items() if id_ == model.get("unk_id"))
    # A character that falls back on a byte token takes that token along.
    old_byte, new_byte = (f"<0x{text.encode()[0]:02X}>" for text in (old, new))
    is_letter = len(old) == 1 and new in ascii_lowercase and witness.request.ids is None
    moves_byte = is_letter and new_byte not in vocabulary(document)

    def respell(text: str, key: str) -> str:
        if moves_byte and text == old_byte:
            return new_byte
        is_syntax = key == "Regex" and old.isascii() and len(old) == 1
        is_name = text in unknown or (BYTE_TOKEN.fullmatch(text) and text != old)
        return text if key not in _TEXT_KEYS or is_syntax or is_name else text.replace(old, new)

    tokenizer = dump(_mapped(document, respell))
    return replace(witness.with_texts(_swap(old, new)), tokenizer=tokenizer)


def _mapped(value: Any, change: Callable[[str, str], str], key: str = "") -> Any:
    if isinstance(value, str):
        return change(value, key)
    if isinstance(value, list):
        return [_mapped(item, change, key) for item in value]
    if isinstance(value, dict):
        return {
            change(name, key) if key == "vocab" else name: _mapped(item, change, name)
            for name, item in value.items()
        }
    return value


def _swap(old: str, new: str) -> Callable[[str], str]:
    return lambda text: text.replace(old, new)


def _unused_letters(witness: Witness) -> list[str]:
    used = "".join(witness.texts)
    return [letter for letter in ascii_lowercase if letter not in used]
