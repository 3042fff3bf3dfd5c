"""Reading and editing a tokenizer file's JSON without changing anything else in it."""

from collections.abc import Callable
from typing import Any

import msgspec

from tokparity.format.building import replacement, split
from tokparity.format.content import dump
from tokparity.format.options import Json

# A float keeps its digits, since the reference reads two spellings of one number differently.
parse: Callable[[str], Json] = msgspec.json.Decoder(float_hook=msgspec.Raw).decode


def with_model(text: str, edit: Callable[[Json], Json]) -> str:
    """The text with its model edited. A file that is too broken for that stays as it is."""
    try:
        file = parse(text)
        model = edit(file["model"])
    except (msgspec.DecodeError, AttributeError, LookupError, TypeError):
        return text
    return text if model == file["model"] else dump(file | {"model": model})


class Scaffold(Json):
    """A component that a fault is built from. Other faults leave it alone."""


def scaffold(type: str, **options: Any) -> Scaffold:
    return Scaffold(type=type, **options)


def replacing(pattern: str, content: str) -> Scaffold:
    return Scaffold(replacement("Regex", pattern, content))


def splitting(pattern: str, behavior: str = "Isolated") -> Scaffold:
    return Scaffold(split(pattern, behavior))
