"""A tokenizer file as data that can be inspected and edited, however broken it is.

Whatever looks inside a file does so through these functions. The two sides always get text.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

import msgspec

from tokparity.core.recent import of_file
from tokparity.format.catalogue import COMPONENTS, SEQUENCE_MEMBERS, Options
from tokparity.format.options import Json as Json

TakeOut: TypeAlias = Callable[[], object]  # an edit to the document that it was made from

UNKNOWN_TOKEN = "[UNK]"

BYTE_TOKEN = re.compile(r"<0x..>")
_PARTS = (*COMPONENTS, "piece_normalizer")


@of_file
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
    fields: Json
    holder: Any
    path: tuple[str | int, ...]  # ("decoder", "decoders", 0)

    @property
    def key(self) -> str | int:
        return self.path[-1]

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


def sites(document: Json, *parts: str) -> list[Site]:
    """Every component of these parts, or of all in pipeline order. A Sequence comes first."""
    found: list[Site] = []
    for part in parts or _PARTS:
        value = document.get(part)
        if part == "added_tokens" and isinstance(value, list):
            found += (site for i in range(len(value)) for site in _walk(part, value, (part, i)))
        elif value is not None:
            found += _walk(part, document, (part,))
    return found


def steps(document: Json, *parts: str) -> list[Json]:
    """The components of these parts, in order, with Sequences opened."""
    return [site.fields for site in sites(document, *parts) if site.type != "Sequence"]


def _walk(part: str, holder: Any, path: tuple[str | int, ...]) -> Iterator[Site]:
    if isinstance(fields := holder[path[-1]], dict):
        site = Site(part, _type_of(part, fields), fields, holder, path)
        yield site
        for index in range(len(site.members)):
            yield from _walk(part, site.members, (*path, SEQUENCE_MEMBERS[part], index))


def _type_of(part: str, fields: Json) -> str:
    known = COMPONENTS.get(part, {})
    if "" in known:
        return ""
    if isinstance(tag := fields.get("type"), str):
        return tag if tag in known or not known else "unknown"
    return guess_type(part, fields, known)[0]


def guess_type(part: str, fields: Json, types: dict[str, Options]) -> tuple[str, bool]:
    """The type that fits a component which names none, and whether the fields bear that out."""
    if part == "model":
        is_word_piece = fields.keys() & {"continuing_subword_prefix", "max_input_chars_per_word"}
        other = "WordPiece" if is_word_piece else "WordLevel"
        is_unigram = isinstance(fields.get("vocab"), list)
        return "BPE" if "merges" in fields else "Unigram" if is_unigram else other, True

    def evidence(name: str) -> int:
        """How many fields it requires, if all of those are there."""
        required = {key for key, option in types[name].items() if option.required}
        return len(required) if required <= fields.keys() else 0

    best = min(types, key=lambda t: (-evidence(t), len(types[t].keys() ^ fields)), default=None)
    return (best, evidence(best) > 0) if best else ("unknown", False)


def regex_place(fields: Json) -> tuple[Json, str]:
    """Where a component keeps its regex, if it has one: format 2.0 nests it one level deeper."""
    pattern = fields.get("pattern")
    pattern = pattern if isinstance(pattern, dict) else {}
    inner = pattern.get("Regex")
    return (inner, "pattern") if isinstance(inner, dict) else (pattern, "Regex")


def regex_of(fields: Json) -> str | None:
    holder, key = regex_place(fields)
    return holder[key] if isinstance(holder.get(key), str) else None


def is_byte_level(document: Json) -> bool:
    """Whether the vocabulary is written in byte letters."""
    types = (site.type for site in sites(document, "normalizer", "pre_tokenizer"))
    return model_of(document).get("byte_level") is True or "ByteLevel" in types


def model_of(document: Json) -> Json:
    model = document.get("model")
    return model if isinstance(model, dict) else {}


def model_type(document: Json) -> str:
    return _type_of("model", model_of(document))


def added_tokens(document: Json) -> list[Json]:
    listed = document.get("added_tokens")
    return [
        token
        for token in (listed if isinstance(listed, list) else ())
        if isinstance(token, dict) and isinstance(token.get("content"), str)
    ]


def affixes(model: Json) -> tuple[str, str]:
    prefix, suffix = model.get("continuing_subword_prefix"), model.get("end_of_word_suffix")
    return prefix if isinstance(prefix, str) else "", suffix if isinstance(suffix, str) else ""


def halves(merge: Any) -> list[str]:
    """`"a b"` and `["a", "b"]` both give `["a", "b"]`."""
    return merge.split(" ") if isinstance(merge, str) else list(merge)


def tokens_of_merge(merge: Any, prefix: str) -> tuple[str, ...]:
    """Its two parts and what they make. None, if it is broken."""
    try:
        left, right = halves(merge)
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
    ids, entries = vocabulary(document), model_of(document).get("vocab")
    # A repeated entry of a Unigram model takes an id too: after `a, a, b` comes 3.
    repeats = len(entries) - len(ids) if isinstance(entries, list) else 0
    for token in added_tokens(document):
        if token["content"]:
            ids.setdefault(token["content"], len(ids) + repeats)
    return ids


@of_file
def tokens_by_id(tokenizer: str) -> dict[int, str]:
    return {id_: token for token, id_ in token_ids(parse(tokenizer)).items()}


def misnumbered(document: Json) -> list[tuple[Json, int]]:
    """The added tokens whose written id is not their real one, each with the real one."""
    if not (added := added_tokens(document)):
        return []
    ids = token_ids(document)
    return [
        (token, ids[token["content"]])
        for token in added
        if token["content"] in ids
        and isinstance(token.get("id"), int)
        and token["id"] != ids[token["content"]]
    ]


@of_file
def unknown_id(tokenizer: str) -> int | None:
    document = parse(tokenizer)
    model = model_of(document)
    id_ = vocabulary(document).get(str(model.get("unk_token")), model.get("unk_id"))
    return id_ if isinstance(id_, int) else None
