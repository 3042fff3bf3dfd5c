"""puretok with switches thrown, as a `py:` target. Only a worker imports this module.

The first line of what it loads names the switches, and the rest is the file.
"""

from dataclasses import fields, replace
from functools import cache
from typing import Any, Self

import puretok
from puretok import decoders
from puretok.document import KEYS, KEYS_OF_FORMAT_1, Document, load, read
from puretok.errors import FormatError
from puretok.format2.lower import lower
from puretok.format2.upgrade import upgrade
from puretok.rules import FORMAT_1, Rules
from puretok.schema import json_text
from puretok.text.regex import Dialect
from tokparity.deviations.switches import SWITCHES

__all__ = ["Tokenizer", "decoders"]

_EMPTY_MODEL = {"type": "BPE", "vocab": {}, "merges": []}


class Tokenizer(puretok.Tokenizer):
    @classmethod
    def from_str(cls, json: str) -> Self:
        names, _, text = json.partition("\n")
        tokenizer = cls(puretok.models.BPE())
        tokenizer._document = _load(text, names)
        return tokenizer


def _load(text: str, names: str) -> Document:
    file = json_text.parse(text)
    is_format_1 = isinstance(file, dict) and "model" in file and file.get("version", "1.0") == "1.0"
    if not (names and is_format_1):
        return load(text)
    rules, settings = _rules(names), _settings(names)
    whole = _converted(file, rules) if "converts_to_load" in settings else None
    try:
        document = read(json_text.pairs_of(file), KEYS_OF_FORMAT_1, rules)._replace(version=rules)
    except FormatError:
        if whole is None:
            raise
        return whole
    if "converts_pre_tokenizer" in settings and "pre_tokenizer" in file:
        other = whole or _converted({key: file[key] for key in ("pre_tokenizer", "model")}, rules)
        taken = ("pre_tokenizer", "piece_normalizer", "byte_level", *["model"] * other.byte_level)
        document = document._replace(**{name: getattr(other, name) for name in taken})
    if "converts_post_processor" in settings and "post_processor" in file:
        alone = {"post_processor": file["post_processor"], "model": _EMPTY_MODEL}
        document = document._replace(
            post_processor=(whole or _converted(alone, rules)).post_processor
        )
    return document


def _converted(file: dict[str, Any], rules: Rules) -> Document:
    """As `tokenizers` 1.0 reads a file of format 1.0."""
    if unknown := file.keys() - set(KEYS_OF_FORMAT_1):
        raise FormatError("unknown key").within(min(unknown))
    upgraded = upgrade(file)
    document = read(_with_bare_patterns(lower(upgraded)).items(), KEYS, rules)
    return document._replace(version=rules, byte_level=upgraded["model"].get("byte_level") is True)


def _with_bare_patterns(value: Any) -> Any:
    """The conversion names the dialect of ByteLevel's pattern, which these rules do not read."""
    match value:
        case {"Regex": {"pattern": str(pattern), "syntax": "fancy_regex"}}:
            return {"Regex": pattern}
        case dict():
            return {k: v if k == "model" else _with_bare_patterns(v) for k, v in value.items()}
        case list():
            return list(map(_with_bare_patterns, value))
    return value


def _settings(names: str) -> dict[str, Any]:
    return {key: value for name in names.split() for key, value in SWITCHES[name].settings.items()}


@cache
def _rules(names: str) -> Rules:
    settings = _settings(names)
    versions = {f.name: settings[f.name] for f in fields(FORMAT_1.unicode) if f.name in settings}
    flags = {name: settings[name] for name in Rules._fields if name in settings}
    flags["dialect"] = Dialect(settings.get("dialect", FORMAT_1.dialect))
    return FORMAT_1._replace(**flags, unicode=replace(FORMAT_1.unicode, **versions))
