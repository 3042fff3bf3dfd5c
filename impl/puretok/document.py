"""The document: a whole tokenizer.json.

Only `model` is required. An unknown key is refused here, though components ignore theirs. Of a
repeated key the last value counts, but each must be valid.
"""

from typing import Any, NamedTuple

from puretok.added.token import ENTRY
from puretok.added.vocabulary import NO_ADDED_TOKENS, AddedVocabulary
from puretok.decoders.base import DECODER, Decoder
from puretok.errors import FormatError
from puretok.models.base import MODEL, Model
from puretok.normalizers.base import NORMALIZER, Normalizer
from puretok.padding import Padding
from puretok.pre_tokenizers.base import PRE_TOKENIZER, PreTokenizer
from puretok.processors.base import POST_PROCESSOR, PostProcessor
from puretok.rules import FORMAT_1, FORMATS, Rules
from puretok.schema import diagnosis
from puretok.schema.component import Component
from puretok.schema.json_text import Json, pairs_of
from puretok.schema.kinds import Kind, ListOf, Nullable, quote, read_at, refuse
from puretok.schema.record import RecordOf
from puretok.truncation import Truncation


class _Version(Kind[Rules]):
    def read(self, value: Json, rules: Rules) -> Rules:
        if not isinstance(value, str) or value not in FORMATS:
            refuse(value, " or ".join(map(quote, FORMATS)))
        return FORMATS[value]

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
        return ListOf[Json](Kind()).show(self.write(value, FORMAT_1))


KEYS: dict[str, Kind[Any]] = {
    "version": _Version(),
    "truncation": Nullable(RecordOf(Truncation)),
    "padding": Nullable(RecordOf(Padding)),
    "added_tokens": _AddedTokens(),
    "normalizer": Nullable(NORMALIZER),
    "pre_tokenizer": Nullable(PRE_TOKENIZER),
    "post_processor": Nullable(POST_PROCESSOR),
    "decoder": Nullable(DECODER),
    "model": MODEL,
}


class Document(NamedTuple):
    model: Model
    version: Rules = FORMAT_1
    truncation: Truncation | None = None
    padding: Padding | None = None
    added_tokens: AddedVocabulary = NO_ADDED_TOKENS
    normalizer: Normalizer | None = None
    pre_tokenizer: PreTokenizer | None = None
    post_processor: PostProcessor | None = None
    decoder: Decoder | None = None

    @property
    def rules(self) -> Rules:
        return self.version

    @classmethod
    def read(cls, value: Json) -> "Document":
        if not isinstance(value, dict):
            refuse(value, "a JSON object")
        if "model" not in value:
            raise FormatError(_no_model(value))
        rules = read_at("version", _Version(), value.get("version", FORMAT_1.version), FORMAT_1)
        parts = {}
        for key, part in pairs_of(value):
            if key not in KEYS:
                raise FormatError(f"unknown key; expected one of {', '.join(KEYS)}").within(key)
            parts[key] = read_at(key, KEYS[key], part, rules)
        if entries := parts.pop("added_tokens", None):
            parts["added_tokens"], _ = NO_ADDED_TOKENS.plus(entries, parts["model"].compiled())
        return cls(**parts)

    def write(self) -> Json:
        return {key: kind.write(getattr(self, key), self.rules) for key, kind in KEYS.items()}

    def show(self) -> str:
        return ", ".join(f"{key}={kind.show(getattr(self, key))}" for key, kind in KEYS.items())

    def last_edit(self) -> int:
        return max(part.last_edit() for part in self if isinstance(part, Component))


def _no_model(value: dict[str, Json]) -> str:
    is_vocabulary = value and all(type(id_) is int for id_ in value.values())
    if name := "vocab.json" if is_vocabulary else diagnosis.neighbour(value):
        return f"this looks like a {name}; load the tokenizer.json beside it"
    return 'a tokenizer needs the key "model"'
