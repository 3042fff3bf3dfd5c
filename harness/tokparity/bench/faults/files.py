"""Reading and editing a tokenizer file's JSON without changing anything else in it."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from tokparity.bench.faults.witness import Json

MEMBERS = {
    "normalizer": "normalizers",
    "pre_tokenizer": "pretokenizers",
    "post_processor": "processors",
    "decoder": "decoders",
}
"""The sections that hold components, and the key under which a `Sequence` lists its members."""

# A float keeps its digits, since the reference reads two spellings of one number differently.
parse: Callable[[str], Json] = msgspec.json.Decoder(float_hook=msgspec.Raw).decode


def dump(file: Json) -> str:
    return msgspec.json.encode(file).decode()


def with_model(text: str, edit: Callable[[Json], Json]) -> str:
    """The text with its model edited. A file that is too broken for that stays as it is."""
    try:
        file = parse(text)
        model = edit(file["model"])
    except (msgspec.DecodeError, AttributeError, LookupError, TypeError):
        return text
    return text if model == file["model"] else dump(file | {"model": model})


def components(file: Json, section: str, type: str) -> Iterator[Json]:
    """Those of one type, inside Sequences too."""
    pending = [file[section]] if file[section] else []
    while pending:
        component = pending.pop()
        pending += component.get(MEMBERS[section], ())
        if component["type"] == type:
            yield component


def halves(merge: Any) -> list[str]:
    """`"a b"` and `["a", "b"]` both give `["a", "b"]`."""
    return merge.split(" ") if isinstance(merge, str) else list(merge)


class Scaffold(Json):
    """A component that a fault is built from. Other faults leave it alone."""


def scaffold(type: str, **options: Any) -> Scaffold:
    return Scaffold(type=type, **options)


def replacing(pattern: str, content: str) -> Scaffold:
    return scaffold("Replace", pattern={"Regex": pattern}, content=content)


def splitting(pattern: str, behavior: str = "Isolated") -> Scaffold:
    return scaffold("Split", pattern={"Regex": pattern}, behavior=behavior, invert=False)
