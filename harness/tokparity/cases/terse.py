"""Tokenizers written inside a case file.

One that gives its `version` is taken as it is. One that does not is terse: it is filled out to a
complete format 1.0 file, such as `tokenizers` saves, since many implementations read no other.
These defaults are part of the case format, and so never change.
"""

import difflib
import json
from contextlib import suppress
from functools import partial
from typing import Any

from tokparity.core.visible import quoted
from tokparity.core.words import did_you_mean

_FILE: dict[str, Any] = {
    "version": "1.0",
    "truncation": None,
    "padding": None,
    "added_tokens": [],
    "normalizer": None,
    "pre_tokenizer": None,
    "post_processor": None,
    "decoder": None,
    "model": None,
}
_SETTINGS: dict[str, dict[str, Any]] = {
    "truncation": {"direction": "Right", "strategy": "LongestFirst", "stride": 0},
    "padding": {
        "strategy": "BatchLongest",
        "direction": "Right",
        "pad_to_multiple_of": None,
        "pad_id": 0,
        "pad_type_id": 0,
        "pad_token": "[PAD]",
    },
}
_MODELS: dict[str, dict[str, Any]] = {
    "BPE": {
        "dropout": None,
        "unk_token": None,
        "continuing_subword_prefix": None,
        "end_of_word_suffix": None,
        "fuse_unk": False,
        "byte_fallback": False,
        "ignore_merges": False,
        "vocab": {},
        "merges": [],
    },
    "Unigram": {"unk_id": None, "vocab": [], "byte_fallback": False},
    "WordLevel": {"vocab": {}, "unk_token": "[UNK]"},
    "WordPiece": {
        "unk_token": "[UNK]",
        "continuing_subword_prefix": "##",
        "max_input_chars_per_word": 100,
        "vocab": {},
    },
}
_ADDED_TOKEN_FLAGS = ("single_word", "lstrip", "rstrip", "normalized", "special")


class TerseError(Exception):
    """The message names the cause and the cure, and the caller adds the place."""


def to_text(tokenizer: dict[str, Any]) -> str:
    content = tokenizer if "version" in tokenizer else _filled_out(tokenizer)
    return json.dumps(content, ensure_ascii=False)


def to_inline(text: str) -> dict[str, Any] | None:
    """What `to_text` makes this file from, terse if it can be. None if parsing loses anything."""
    try:
        content = json.loads(text)
        dumps = partial(json.dumps, content, ensure_ascii=False, allow_nan=False)
        is_plain = text in (dumps(), dumps(separators=(",", ":")))
    except (ValueError, RecursionError):
        return None
    if not (is_plain and isinstance(content, dict) and "version" in content):
        return None
    with suppress(TerseError):
        terse = _without_defaults(content)
        if json.dumps(_filled_out(terse), sort_keys=True) == dumps(
            sort_keys=True, ensure_ascii=True
        ):
            return terse
    return content


def _without_defaults(file: dict[str, Any]) -> dict[str, Any]:
    def unlike(given: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in given.items() if value != defaults.get(key, ...)}

    model = _model(file.get("model"))
    model = unlike(model, _MODELS[model["type"]])
    if isinstance(vocab := model.get("vocab"), dict) and [*vocab.values()] == [*range(len(vocab))]:
        model["vocab"] = list(vocab)
    return unlike(file, _FILE) | {"model": model}


def _filled_out(terse: dict[str, Any]) -> dict[str, Any]:
    file = _with_defaults(terse, _FILE, "tokenizer")
    for name, defaults in _SETTINGS.items():
        if file[name] is not None:
            file[name] = _with_defaults(file[name], defaults, name, "max_length")
    file["model"] = _model(file["model"])
    ids = _token_ids(file["model"]["vocab"])
    file["added_tokens"] = [_added_token(token, ids) for token in _listed(file, "added_tokens")]
    file["post_processor"] = _processor(file["post_processor"], ids)
    return file


def _with_defaults(given: Any, defaults: dict[str, Any], what: str, *others: str) -> dict[str, Any]:
    """A misspelt key would silently leave its default in force, so it is an error."""
    if not isinstance(given, dict):
        raise TerseError(f"`{what}` needs keys and values, such as `{[*defaults][-1]}: ...`.")
    known = [*others, *defaults]
    for key in given:
        if key not in known:
            close = difflib.get_close_matches(key, known, n=1)
            cure = f"Did you mean `{close[0]}`?" if close else f"It takes {', '.join(known)}."
            raise TerseError(f"`{what}` has the unknown key {quoted(key, 40)}. {cure}")
    return {key: given[key] for key in others if key in given} | defaults | given


def _listed(holder: dict[str, Any], key: str) -> list[Any]:
    if not isinstance(items := holder.get(key), list):
        raise TerseError(f"`{key}` is not a list. Write it as [...].")
    return items


def _model(terse: Any) -> dict[str, Any]:
    type_ = terse.get("type") if isinstance(terse, dict) else None
    if not isinstance(type_, str) or type_ not in _MODELS:
        cure = (
            did_you_mean(str(type_), _MODELS) or 'To have it taken as it is, add `version: "1.0"`.'
        )
        raise TerseError(
            f"a terse tokenizer needs a `model` whose `type` is one of {', '.join(_MODELS)}. "
            + cure.rstrip()
        )
    model = _with_defaults(terse, _MODELS[type_], "model", "type")
    tokens = model["vocab"]
    if type_ != "Unigram" and isinstance(tokens, list):
        if not all(isinstance(token, str) for token in tokens) or len({*tokens}) < len(tokens):
            raise TerseError("`vocab` must list each token once, in double quotes.")
        model["vocab"] = {token: id_ for id_, token in enumerate(tokens)}
    return model


def _token_ids(vocab: Any) -> dict[str, Any]:
    if isinstance(vocab, dict):
        return dict(vocab)
    if isinstance(vocab, list) and all(
        isinstance(entry, list) and entry and isinstance(entry[0], str) for entry in vocab
    ):
        return {entry[0]: id_ for id_, entry in enumerate(vocab)}
    raise TerseError('`vocab` is ["a", "b"] or {a: 0, b: 1}; for Unigram, [["a", -1.0]].')


def _added_token(terse: Any, ids: dict[str, Any]) -> dict[str, Any]:
    """A bare string is a special token. It gets its id in the vocabulary, or else the next."""
    given = {"content": terse, "special": True} if isinstance(terse, str) else terse
    flags = dict.fromkeys(_ADDED_TOKEN_FLAGS, False)
    token = _with_defaults(given, flags, "added_tokens", "id", "content")
    if not isinstance(token.get("content"), str):
        raise TerseError("an added token needs a `content`, in double quotes.")
    return {"id": ids.setdefault(token["content"], len(ids))} | token


def _processor(terse: Any, ids: dict[str, Any]) -> Any:
    """Templates may be written as for the Python API: `[CLS] $A [SEP] $B:1`."""
    if not isinstance(terse, dict):
        return terse
    if "processors" in terse:
        return terse | {"processors": [_processor(p, ids) for p in _listed(terse, "processors")]}
    if not isinstance(terse.get("single"), str):
        return terse
    template = {"type": "TemplateProcessing", "single": "", "pair": "$A $B:1", **terse}
    specials: dict[str, Any] = {}
    for key in ("single", "pair"):
        if isinstance(template[key], str):
            template[key] = [_piece(word, ids, specials) for word in template[key].split()]
    return template | {"special_tokens": terse.get("special_tokens", specials)}


def _piece(word: str, ids: dict[str, Any], specials: dict[str, Any]) -> dict[str, Any]:
    name, _, type_id = word.rpartition(":")
    if not (name and type_id.isascii() and type_id.isdigit() and len(type_id) < 10):
        name, type_id = word, "0"
    if name in ("$A", "$B"):
        return {"Sequence": {"id": name[1], "type_id": int(type_id)}}
    if name not in ids:
        raise TerseError(f"the template's {quoted(name, 40)} has no id. Add it to `added_tokens`.")
    specials[name] = {"id": name, "ids": [ids[name]], "tokens": [name]}
    return {"SpecialToken": {"id": name, "type_id": int(type_id)}}
