"""A request as text for people, and the texts that are in it."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from tokparity.core.protocol import NESTING, Request, Text
from tokparity.core.visible import quoted
from tokparity.core.words import clip

_INPUT_CHARACTERS = 120
_ARGUMENT_CHARACTERS = 1300  # one text fits, however many of its characters are escaped
_ITEMS = 12
_POSITIONAL = ("text", "inputs", "ids", "corpus", "tokens", "stage")


def describe_request(request: Request) -> str:
    """The request as a call: `encode("a", pair="b")`."""
    arguments = [
        describe_value(value) if key in _POSITIONAL else _describe_argument(request, key)
        for key, value in to_builtins(request).items()
        if key not in ("op", "tokenizer", "fields")
    ]
    return f"{request.op}({', '.join(clip(each, _ARGUMENT_CHARACTERS) for each in arguments)})"


def describe_settings(request: Request) -> str:
    """What it asks for beyond its input: `a pair, truncation={"max_length": 0}`."""
    settings = [
        "a pair" if key == "pair" else _describe_argument(request, key)
        for key in request.arguments()
    ]
    settings = ["a batch"] * request.op.endswith("_batch") + settings
    return clip(", ".join(settings), _ARGUMENT_CHARACTERS) or "no settings"


def _describe_argument(request: Request, key: str) -> str:
    value = getattr(request, key)
    if key not in NESTING:
        return f"{key}={describe_value(value)}"
    more = [f"… {len(value):,} in all"] * (len(value) > _ITEMS)
    return f"{key}=[{', '.join([*map(describe_request, value[:_ITEMS]), *more])}]"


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
    """Its own first, and then those of the requests that it holds."""
    batched = (text for texts in request.inputs or () for text in texts)
    for text in (request.text, request.pair, request.corpus, *batched):
        if text is not None:
            yield from (text,) if isinstance(text, str) else text
    yield from map(content_of, request.tokens or ())
    for inner in request.inner:
        yield from texts_in(inner)


def content_of(token: str | dict[str, Any]) -> str:
    return token if isinstance(token, str) else str(token.get("content", ""))


def map_texts(request: Request, change: Callable[[str], str]) -> Request:
    """In the order of `texts_in`."""

    def changed(text: Text) -> Text:
        return change(text) if isinstance(text, str) else tuple(map(change, text))

    def respelled(token: str | dict[str, Any]) -> str | dict[str, Any]:
        content = change(content_of(token))
        return content if isinstance(token, str) else token | {"content": content}

    own = replace(
        request,
        text=None if request.text is None else changed(request.text),
        pair=None if request.pair is None else changed(request.pair),
        corpus=request.corpus and changed(request.corpus),
        inputs=request.inputs and tuple(tuple(map(changed, texts)) for texts in request.inputs),
        tokens=request.tokens and tuple(map(respelled, request.tokens)),
    )
    return _map_inner(own, lambda inner: map_texts(inner, change))


def ids_of(request: Request) -> list[int]:
    """All that it gives to be decoded or looked up."""
    return [id_ for call in request.calls() for id_ in (*call.prompt, *(call.ids or ()))]


def map_ids(request: Request, change: Callable[[int], int]) -> Request:
    ids, prompt = (
        request.ids and tuple(map(change, request.ids)),
        tuple(map(change, request.prompt)),
    )
    own = replace(request, ids=ids, prompt=prompt)
    return _map_inner(own, lambda inner: map_ids(inner, change))


def keeping_calls(request: Request, keep: Callable[[Request], bool]) -> Request:
    """Without the other requests that it holds, at any depth."""
    kept = {name: tuple(filter(keep, getattr(request, name))) for name in NESTING}
    return _map_inner(replace(request, **kept), lambda inner: keeping_calls(inner, keep))


def _map_inner(request: Request, change: Callable[[Request], Request]) -> Request:
    if not request.inner:
        return request
    changed = {name: tuple(map(change, getattr(request, name))) for name in NESTING}
    return replace(request, **changed)
