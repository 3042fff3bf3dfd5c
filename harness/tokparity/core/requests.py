"""A request as text for people, and the texts that are in it."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from tokparity.core.protocol import Request, Text
from tokparity.core.visible import quoted
from tokparity.core.words import clip

_INPUT_CHARACTERS = 120
_ARGUMENT_CHARACTERS = 1300  # one text fits, however many of its characters are escaped
_ITEMS = 12
_POSITIONAL = ("text", "inputs", "ids", "corpus")


def describe_request(request: Request) -> str:
    """The request as a call: `encode("a", pair="b")`."""
    arguments = [
        describe_value(value) if key in _POSITIONAL else f"{key}={describe_value(value)}"
        for key, value in to_builtins(request).items()
        if key not in ("op", "tokenizer")
    ]
    return f"{request.op}({', '.join(clip(each, _ARGUMENT_CHARACTERS) for each in arguments)})"


def describe_settings(request: Request) -> str:
    """What it asks for beyond its input: `a pair, truncation={"max_length": 0}`."""
    settings = [
        "a pair" if key == "pair" else f"{key}={describe_value(getattr(request, key))}"
        for key in request.arguments()
    ]
    settings = ["a batch"] * (request.op == "encode_batch") + settings
    return clip(", ".join(settings), _ARGUMENT_CHARACTERS) or "no settings"


def describe_value(value: Any, depth: int = 3) -> str:
    if isinstance(value, str):
        return quoted(value, _INPUT_CHARACTERS)
    if not isinstance(value, dict | list | tuple):
        return repr(value)
    if not depth:
        return "…"
    if isinstance(value, dict):
        items = [f"{describe_value(k)}: {describe_value(v, depth - 1)}" for k, v in value.items()]
        return "{" + ", ".join(items[:_ITEMS] + ["…"] * (len(items) > _ITEMS)) + "}"
    items = [describe_value(item, depth - 1) for item in value[:_ITEMS]]
    return "[" + ", ".join(items + [f"… {len(value):,} in all"] * (len(value) > _ITEMS)) + "]"


def texts_in(request: Request) -> Iterator[str]:
    batched = (text for texts in request.inputs or () for text in texts)
    for text in (request.text, request.pair, request.corpus, *batched):
        if text is not None:
            yield from (text,) if isinstance(text, str) else text


def map_texts(request: Request, change: Callable[[str], str]) -> Request:
    def changed(text: Text) -> Text:
        return change(text) if isinstance(text, str) else tuple(map(change, text))

    return replace(
        request,
        text=None if request.text is None else changed(request.text),
        pair=None if request.pair is None else changed(request.pair),
        corpus=request.corpus and changed(request.corpus),
        inputs=request.inputs and tuple(tuple(map(changed, texts)) for texts in request.inputs),
    )
