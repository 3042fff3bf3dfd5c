"""Putting faults into a file's components, and making live components of the result."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any

import tokenizers

from tokparity.bench.faults.fault import Fault, Part
from tokparity.bench.faults.files import Scaffold, parse
from tokparity.bench.faults.reproducer import part, words
from tokparity.format.building import replacement
from tokparity.format.catalogue import SEQUENCE_MEMBERS
from tokparity.format.content import dump
from tokparity.format.options import Json

# Text that no input holds.
_NOWHERE = "\U0010fffd\ufdd0\U0010fffc\ufdef"


def understood(text: str, loaded: Any) -> Json:
    """The file, with its components and added tokens as the reference took them."""
    file = parse(text)
    file["model"]["type"] = type(loaded.model).__name__
    for section in SEQUENCE_MEMBERS:
        component = getattr(loaded, section)
        file[section] = None if component is None else json.loads(component.__getstate__())
    file["added_tokens"] = [
        token | {"id": loaded.token_to_id(token["content"]) or 0}
        for token in file.get("added_tokens", ())
    ]
    return file


def rewritten(file: Json, faults: Sequence[Fault]) -> Json:
    for fault in faults:
        if fault.hook == "section":
            file = file | {fault.stage: fault.function(file[fault.stage])}
        elif fault.hook == "component":
            file = file | {fault.stage: _rewritten_part(file[fault.stage], fault)}
    return file


def _rewritten_part(component: Part, fault: Fault) -> Part:
    if isinstance(component, list):
        return [_rewritten_part(member, fault) for member in component]
    if not isinstance(component, dict) or isinstance(component, Scaffold):
        return component
    if component["type"] == "Sequence":
        key = SEQUENCE_MEMBERS[fault.stage]
        component = component | {key: [_as_member(m, fault) for m in component[key]]}
    return fault.function(component) if component["type"] == fault.component else component


def _as_member(component: Part, fault: Fault) -> Json:
    """A Sequence's members stay components, so that a fault in the Sequence can read them."""
    member = _rewritten_part(component, fault)
    if isinstance(member, dict):
        return member
    return {"type": "Parts", "parts": member}


def live(section: str, component: Part) -> Any:
    """The reference's object for a part, or None for one that does nothing."""
    if component is None:
        return None
    if callable(component):
        return _CUSTOM[section](_Step(component))
    if isinstance(component, list):
        return _in_sequence(section, component)
    if component["type"] == "Sequence":
        return _in_sequence(section, component[SEQUENCE_MEMBERS[section]])
    if component["type"] == "Parts":
        return live(section, component["parts"])
    file = dump({"model": words(), section: component})
    return getattr(tokenizers.Tokenizer.from_str(file), section)


def in_sequence(section: str, members: Sequence[Any]) -> Any:
    """Live components, one after another."""
    return _SEQUENCES[section]([member for member in members if member is not None])


def _in_sequence(section: str, members: Sequence[Part]) -> Any:
    if section != "decoder":
        return in_sequence(section, [live(section, member) for member in members])
    return live(section, _decoder_step(list(members)))


def _decoder_step(component: Part) -> Callable[[list[str]], list[str]]:
    """A decoder as a step in Python, since the reference's Sequence takes no such steps."""
    if callable(component):
        return component
    if isinstance(component, dict) and component["type"] == "Parts":
        return _decoder_step(component["parts"])
    if isinstance(component, dict) and component["type"] == "Sequence":
        return _decoder_step(component["decoders"])
    if not isinstance(component, dict):
        steps = [_decoder_step(member) for member in component or ()]
        return lambda tokens: reduce(lambda so_far, step: step(so_far), steps, tokens)
    # The reference shows only joined text, so have it put its only spaces between the tokens.
    hide_spaces = replacement("String", " ", _NOWHERE)
    separate = part("WordPiece", prefix=_NOWHERE[::-1], cleanup=False)
    chain = in_sequence("decoder", [live("decoder", c) for c in (component, hide_spaces, separate)])

    def step(tokens: list[str]) -> list[str]:
        joined = chain.decode(tokens)
        return [t.replace(_NOWHERE, " ") for t in joined.split(" ")] if joined or tokens else []

    return step


@dataclass(frozen=True)
class _Step:
    """A function, in the shape of each kind of custom component."""

    function: Callable[[Any], Any]

    def normalize(self, text: Any) -> None:
        self.function(text)

    def pre_tokenize(self, pieces: Any) -> None:
        pieces.split(lambda _, text: self.function(text))

    def decode_chain(self, tokens: list[str]) -> Any:
        return self.function(tokens)

    def decode(self, tokens: list[str]) -> str:
        return "".join(self.function(tokens))


_CUSTOM: dict[str, Any] = {
    "normalizer": tokenizers.normalizers.Normalizer.custom,
    "pre_tokenizer": tokenizers.pre_tokenizers.PreTokenizer.custom,
    "decoder": tokenizers.decoders.Decoder.custom,
}
_SEQUENCES: dict[str, Any] = {
    "normalizer": tokenizers.normalizers.Sequence,
    "pre_tokenizer": tokenizers.pre_tokenizers.Sequence,
    "post_processor": tokenizers.processors.Sequence,
    "decoder": tokenizers.decoders.Sequence,
}
