"""Other ways to write the same file: those of old releases, other tools and text editors.

Each edit changes a private copy of the document. The reference takes most of the results and
refuses a few, and a target must do the same.
"""

import json
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, TypeAlias

import msgspec

from tokparity.format.content import dump
from tokparity.format.options import Json

Edit: TypeAlias = Callable[[Json, Random], None]
Layout: TypeAlias = Callable[[Json], str]

AGAIN = "\0again"
"""Ends a key that is to be written a second time, which a dict cannot hold."""

_NEWER_FIELDS = (
    *("use_regex", "trim_offsets", "fuse_unk", "byte_fallback", "ignore_merges", "dropout"),
    *("split", "prepend_scheme", "direction", "pad_to_multiple_of", "strip_accents", "length"),
)


def objects_in(value: Any) -> Iterator[Json]:
    """Every JSON object but the vocabulary, the outermost first."""
    if isinstance(value, dict):
        yield value
        for key, item in value.items():
            if key not in ("vocab", "merges"):
                yield from objects_in(item)
    elif isinstance(value, list):
        for item in value[-3:]:
            yield from objects_in(item)


def components_in(document: Json) -> list[Json]:
    return [each for each in objects_in(document) if "type" in each] or [document]


def _without_newer_fields(document: Json, rng: Random) -> None:
    for each in objects_in(document):
        for key in _NEWER_FIELDS:
            is_required = key == "trim_offsets" and each.get("type") == "ByteLevel"
            if key in each and not is_required and rng.random() < 0.6:
                del each[key]


def _without_nulls(document: Json, rng: Random) -> None:
    for each in objects_in(document):
        for key in [key for key, value in each.items() if value is None]:
            del each[key]
    if rng.random() < 0.3:
        document.pop(rng.choice(("version", "added_tokens")), None)


def _old_metaspace(document: Json, rng: Random) -> None:
    for each in components_in(document):
        if each.get("type") == "Metaspace" and "prepend_scheme" in each:
            each["add_prefix_space"] = each["prepend_scheme"] != "never" or rng.random() < 0.3
            each["str_rep"] = each["replacement"]
            for key in rng.choice((("split",), ("split", "prepend_scheme"), ("str_rep",))):
                each.pop(key, None)
    _untyped_model(document, rng)


def _untyped_model(document: Json, rng: Random) -> None:
    document["model"].pop("type", None)


def _untyped_component(document: Json, rng: Random) -> None:
    rng.choice(components_in(document)).pop("type", None)


def _unknown_key(document: Json, rng: Random) -> None:
    rng.choice(components_in(document))[rng.choice(("comment", "Type", "vocab_size"))] = 1


def _shuffled_keys(document: Json, rng: Random) -> None:
    for each in [*objects_in(document), document["model"]["vocab"]]:
        if isinstance(each, dict):
            for key in rng.sample(list(each), len(each)):
                each[key] = each.pop(key)


def _misnumbered_added_tokens(document: Json, rng: Random) -> None:
    tokens = document.get("added_tokens", [])
    rng.shuffle(tokens)
    for token in tokens[::2]:
        token["id"] = rng.choice((0, token["id"] + 1, token["id"] + 50))


def _merges_with_header(document: Json, rng: Random) -> None:
    merges = document["model"].get("merges")
    if merges and isinstance(merges[0], str):
        merges.insert(rng.choice((0, 0, 1)), "#version: 0.2")


def _repeated_entry(document: Json, rng: Random) -> None:
    vocab = document["model"]["vocab"]
    if isinstance(vocab, list):
        vocab += [[token, score - rng.choice((-3, 3))] for token, score in rng.choices(vocab, k=9)]
    else:
        vocab |= {token + AGAIN: len(vocab) + n for n, token in enumerate(list(vocab)[-9::3])}


def _repeated_key(document: Json, rng: Random) -> None:
    each = rng.choice([document, rng.choice(components_in(document))])
    key = rng.choice(list(each))
    value = each[key]
    each[key + AGAIN] = value
    each[key] = not value if isinstance(value, bool) else rng.choice((value, None))


def _whole_scores(document: Json, rng: Random) -> None:
    vocab = document["model"]["vocab"]
    for entry in vocab if isinstance(vocab, list) else ():
        entry[1] = rng.choice((round(entry[1]), entry[1] * 1e-7, entry[1] * 1e20, -0.0))


_OLD = (_without_newer_fields, _old_metaspace, _without_nulls)
_ODD = (
    *(_untyped_model, _untyped_component, _unknown_key, _shuffled_keys, _whole_scores),
    *(_misnumbered_added_tokens, _merges_with_header, _repeated_entry, _repeated_key),
)
SPELLINGS: tuple[tuple[Edit, ...], ...] = (
    *((edit,) for edit in _OLD * 4 + _ODD),
    *zip(_OLD * 3, _ODD, strict=True),
    *(_OLD,) * 3,
)


def compact(document: Json) -> str:
    return dump(document).replace('\\u0000again":', '":')


def _indented(document: Json) -> str:
    return msgspec.json.format(compact(document), indent=2) + "\n"


def _from_windows(document: Json) -> str:
    return "\r\n " + _indented(document).replace("\n", "\r\n")


def _escaped(document: Json) -> str:
    """All in ASCII, with surrogate pairs, and with the `\\/` that some writers use."""
    return json.dumps(document).replace('\\u0000again":', '":').replace("/", "\\/")


LAYOUTS: tuple[Layout, ...] = (
    *[compact] * 26,
    _indented,
    _indented,
    _escaped,
    _escaped,
    _from_windows,
)
