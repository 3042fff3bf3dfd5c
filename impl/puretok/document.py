"""The document: a whole tokenizer.json.

Only `model` is required. An unknown key is refused here, though components ignore theirs. Of a
repeated key the last value counts, but each must be valid.
"""

import operator
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from puretok.added.token import ENTRY
from puretok.added.vocabulary import NO_ADDED_TOKENS, AddedVocabulary
from puretok.decoders.base import DECODER, Decoder
from puretok.errors import FormatError
from puretok.format2.lower import lower
from puretok.format2.upgrade import upgrade
from puretok.models.base import MODEL, Model
from puretok.models.bpe import BPE
from puretok.normalizers.base import NORMALIZER, Normalizer
from puretok.padding import Padding
from puretok.piece_normalizers import PIECE_NORMALIZER, PieceNormalizer
from puretok.pre_tokenizers.base import PRE_TOKENIZER, PreTokenizer
from puretok.processors.base import POST_PROCESSOR, PostProcessor
from puretok.rules import FORMAT_1, FORMAT_2, Rules
from puretok.schema import diagnosis, json_text
from puretok.schema.component import Component
from puretok.schema.json_text import Json, pairs_of, sort_keys
from puretok.schema.kinds import (
    TEXT,
    Kind,
    ListOf,
    MapOf,
    Nullable,
    quote,
    read_at,
    refuse,
    show_some,
)
from puretok.schema.record import RecordOf
from puretok.truncation import Truncation


class _Version(Kind[Rules]):
    def read(self, value: Json, rules: Rules) -> Rules:
        for known in (FORMAT_1, FORMAT_2):
            if value == known.version:
                return known
        return refuse(value, '"1.0" or "2.0"')

    def write(self, value: Rules, rules: Rules) -> Json:
        return value.version

    def show(self, value: Rules) -> str:
        return quote(value.version)


class _AddedTokens(Kind[Any]):
    """Read as a list of entries, which get their ids once the model is known."""

    def read(self, value: Json, rules: Rules) -> Any:
        return ListOf(ENTRY).read(value, rules)

    def write(self, value: AddedVocabulary, rules: Rules) -> Json:
        return [{"id": id_, **entry._asdict()} for id_, entry in sorted(value.entries.items())]

    def show(self, value: AddedVocabulary) -> str:
        def show_entry(entry: dict[str, Json]) -> str:
            shown = entry | {"content": json_text.dump(entry["content"])}
            return "{" + ", ".join(f'"{key}":{item}' for key, item in shown.items()) + "}"

        return f"[{show_some(self.write(value, FORMAT_1), show_entry)}]"


KEYS: dict[str, Kind[Any]] = {
    "version": _Version(),
    "truncation": Nullable(RecordOf(Truncation)),
    "padding": Nullable(RecordOf(Padding)),
    "role_to_token": Nullable(MapOf(TEXT)),
    "added_tokens": _AddedTokens(),
    "normalizer": Nullable(NORMALIZER),
    "piece_normalizer": Nullable(PIECE_NORMALIZER),
    "pre_tokenizer": Nullable(PRE_TOKENIZER),
    "post_processor": Nullable(POST_PROCESSOR),
    "decoder": Nullable(DECODER),
    "model": MODEL,
}
KEYS_OF_FORMAT_1 = [key for key in KEYS if key not in ("role_to_token", "piece_normalizer")]


class Document(NamedTuple):
    model: Model
    version: Rules = FORMAT_1
    truncation: Truncation | None = None
    padding: Padding | None = None
    role_to_token: dict[str, str] | None = None
    added_tokens: AddedVocabulary = NO_ADDED_TOKENS
    normalizer: Normalizer | None = None
    piece_normalizer: PieceNormalizer | None = None
    pre_tokenizer: PreTokenizer | None = None
    post_processor: PostProcessor | None = None
    decoder: Decoder | None = None
    byte_level: bool = False
    as_read: dict[str, tuple[object, Json]] | None = None
    """In format 2.0, each part and the JSON that it came from, which is saved until an edit."""

    @property
    def rules(self) -> Rules:
        return self.version

    def last_edit(self) -> int:
        return max(part.last_edit() for part in self if isinstance(part, Component))

    def has_stages_of(self, other: "Document") -> bool:
        """Whether the two differ at most in truncation and padding."""
        settled = self._replace(truncation=other.truncation, padding=other.padding)
        return all(map(operator.is_, settled, other))

    def saved_keys(self) -> list[str]:
        return KEYS_OF_FORMAT_1 if self.rules.version == "1.0" else list(KEYS)

    def show(self) -> str:
        return ", ".join(f"{key}={KEYS[key].show(getattr(self, key))}" for key in self.saved_keys())


def load(text: str) -> Document:
    value = json_text.parse(text)
    if not isinstance(value, dict):
        refuse(value, "a JSON object")
    if "model" not in value:
        raise FormatError(_no_model(value))
    if read_at("version", KEYS["version"], value.get("version", "1.0"), FORMAT_1) is FORMAT_1:
        return read(pairs_of(value), KEYS_OF_FORMAT_1, FORMAT_1)
    upgraded = upgrade(value)
    document = read(lower(upgraded).items(), KEYS, FORMAT_2)
    kept = upgraded.keys() - {"truncation", "padding"}
    return document._replace(
        byte_level=isinstance(document.model, BPE) and upgraded["model"]["byte_level"],
        as_read={key: (getattr(document, key), upgraded[key]) for key in kept},
    )


def read(pairs: Iterable[tuple[str, Json]], keys: Collection[str], rules: Rules) -> Document:
    parts = {}
    for key, part in pairs:
        if key not in keys:
            raise FormatError(f"unknown key; expected one of {', '.join(keys)}").within(key)
        parts[key] = read_at(key, KEYS[key], part, rules)
    if entries := parts.pop("added_tokens", None):
        parts["added_tokens"], _ = NO_ADDED_TOKENS.plus(entries, parts["model"].compiled(), rules)
    return Document(**parts)


def _no_model(value: dict[str, Json]) -> str:
    is_vocabulary = value and all(type(id_) is int for id_ in value.values())
    if name := "vocab.json" if is_vocabulary else diagnosis.neighbour(value):
        return f"this looks like a {name}; load the tokenizer.json beside it"
    return 'a tokenizer needs the key "model"'


def dump(document: Document, pretty: bool) -> str:
    value = {key: _write(document, key) for key in document.saved_keys()}
    if document.rules.version == "1.0":
        return json_text.dump(value, pretty)
    if document.byte_level:
        value["model"] = value["model"] | {"byte_level": True}
    # Quirk: all keys are sorted, except those of the top level and its settings when compact.
    upgraded = upgrade(value)
    ordered = sort_keys(upgraded)
    if not pretty:
        ordered = {k: upgraded[k] if k in ("truncation", "padding") else ordered[k] for k in KEYS}
    return json_text.dump(ordered, pretty)


def _write(document: Document, key: str) -> Json:
    part = getattr(document, key)
    original, as_read = (document.as_read or {}).get(key, (None, None))
    if part is original and not (isinstance(part, Component) and part.last_edit()):
        return as_read
    return KEYS[key].write(part, document.rules)
