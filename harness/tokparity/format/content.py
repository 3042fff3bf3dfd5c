"""A tokenizer file as data that can be inspected and edited, however broken it is.

Only reduction and coverage look inside a file. The two sides always get text.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias

import msgspec

from tokparity.format.catalogue import COMPONENTS, SEQUENCE_MEMBERS
from tokparity.format.options import Json as Json

TakeOut: TypeAlias = Callable[[], object]  # an edit to the document that it was made from

UNKNOWN_TOKEN = "[UNK]"

BYTE_TOKEN = re.compile(r"<0x..>")
_PARTS = (*COMPONENTS, "piece_normalizer")


@lru_cache(maxsize=4)
def parse(tokenizer: str) -> Json:
    """The file's content, shared and not to be changed; empty if it is no JSON object."""
    try:
        return msgspec.json.decode(tokenizer, type=dict[str, Any])
    except (msgspec.MsgspecError, RecursionError):
        return {}


def dump(document: Json) -> str:
    return msgspec.json.encode(document).decode()


def editable(tokenizer: str) -> Json:
    """A copy to change freely, but for the model's large values: replace those whole."""
    return {
        key: dict(value) if key == "model" and isinstance(value, dict) else _copied(value)
        for key, value in parse(tokenizer).items()
    }


def _copied(value: Any) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


@dataclass(frozen=True)
class Site:
    """One component, and where it sits: `holder[key] is fields`."""

    part: str  # the top-level key
    type: str
    fields: dict[str, Any]
    holder: Any
    key: str | int

    @property
    def name(self) -> str:
        return f"{self.part}:{self.type}" if self.type else self.part

    @property
    def options(self) -> dict[str, tuple[Any, ...]]:
        """Each with the values that the catalogue lists for it, the plainest first."""
        options = COMPONENTS.get(self.part, {}).get(self.type, {})
        return {name: option.values for name, option in options.items()}

    @property
    def members(self) -> list[Any]:
        members = self.fields.get(SEQUENCE_MEMBERS.get(self.part, ""))
        return members if isinstance(members, list) else []

    def unwrap(self) -> None:
        """Put a Sequence's only member in its place."""
        if len(self.members) != 1:
            self.remove()
        elif isinstance(self.holder, list):
            self.holder[:] = [self.members[0] if m is self.fields else m for m in self.holder]
        else:
            self.holder[self.key] = self.members[0]

    def remove(self) -> None:
        if isinstance(self.holder, list):
            self.holder[:] = [member for member in self.holder if member is not self.fields]
        else:
            self.holder[self.key] = None


def sites(document: Json) -> list[Site]:
    """Every component in pipeline order, a Sequence before its members."""
    found: list[Site] = []
    for part in _PARTS:
        value = document.get(part)
        if part == "added_tokens" and isinstance(value, list):
            found += (site for index in range(len(value)) for site in _walk(part, value, index))
        elif value is not None:
            found += _walk(part, document, part)
    return found


def _walk(part: str, holder: Any, key: str | int) -> Iterator[Site]:
    if isinstance(fields := holder[key], dict):
        site = Site(part, _type_of(part, fields), fields, holder, key)
        yield site
        for index in range(len(site.members)):
            yield from _walk(part, site.members, index)


def _type_of(part: str, fields: dict[str, Any]) -> str:
    """The `type`, or for an old file without one, the type whose options fit best."""
    known = COMPONENTS.get(part, {})
    if "" in known:
        return ""
    if isinstance(tag := fields.get("type"), str):
        return tag if tag in known or not known else "unknown"
    misfits = {name: len(options.keys() ^ fields.keys()) for name, options in known.items()}
    if part == "model" and "merges" in fields:
        return "BPE"
    return min(misfits, key=misfits.__getitem__, default="unknown")


def model_of(document: Json) -> dict[str, Any]:
    model = document.get("model")
    return model if isinstance(model, dict) else {}


def model_type(document: Json) -> str:
    return _type_of("model", model_of(document))


def added_tokens(document: Json) -> list[dict[str, Any]]:
    listed = document.get("added_tokens")
    return [
        token
        for token in (listed if isinstance(listed, list) else ())
        if isinstance(token, dict) and isinstance(token.get("content"), str)
    ]


def affixes(model: dict[str, Any]) -> tuple[str, str]:
    prefix, suffix = model.get("continuing_subword_prefix"), model.get("end_of_word_suffix")
    return prefix if isinstance(prefix, str) else "", suffix if isinstance(suffix, str) else ""


def tokens_of_merge(merge: Any, prefix: str) -> tuple[str, ...]:
    """Its two parts and what they make. None, if it is broken."""
    try:
        left, right = merge.split(" ") if isinstance(merge, str) else merge
        return left, right, "".join((left, right[len(prefix) :]))
    except (TypeError, ValueError, LookupError):
        return ()


def vocabulary(document: Json) -> dict[str, int]:
    """The model's well-formed entries, for any type of model."""
    vocab = model_of(document).get("vocab")
    if isinstance(vocab, dict):
        return {token: id_ for token, id_ in vocab.items() if isinstance(id_, int)}
    return {
        entry[0]: id_
        for id_, entry in enumerate(vocab if isinstance(vocab, list) else ())
        if isinstance(entry, list) and entry and isinstance(entry[0], str)
    }


def token_ids(document: Json) -> dict[str, int]:
    """Added tokens included, numbered as the reference does: it ignores their written ids."""
    ids = vocabulary(document)
    for token in added_tokens(document):
        if token["content"]:
            ids.setdefault(token["content"], len(ids))
    return ids


@lru_cache(maxsize=4)
def tokens_by_id(tokenizer: str) -> dict[int, str]:
    return {id_: token for token, id_ in token_ids(parse(tokenizer)).items()}


def misnumbered(document: Json) -> list[tuple[dict[str, Any], int]]:
    """The added tokens whose written id is not their real one, each with the real one."""
    if not (added := added_tokens(document)):
        return []
    ids = token_ids(document)
    return [
        (token, real)
        for token in added
        if isinstance(token.get("id"), int)
        and (real := ids.get(token["content"], token["id"])) != token["id"]
    ]


@lru_cache(maxsize=4)
def unknown_id(tokenizer: str) -> int | None:
    document = parse(tokenizer)
    model = model_of(document)
    id_ = vocabulary(document).get(str(model.get("unk_token")), model.get("unk_id"))
    return id_ if isinstance(id_, int) else None
