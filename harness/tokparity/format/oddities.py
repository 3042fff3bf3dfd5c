"""Oddities in a component's data, as features.

They keep a scope narrow where no option does: a fault with repeated merges must not be taken
for one with merges.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tokparity.format.byte_level import is_raw, twins_among
from tokparity.format.content import (
    BYTE_TOKEN,
    UNKNOWN_TOKEN,
    Site,
    TakeOut,
    affixes,
    tokens_of_merge,
    vocabulary,
)
from tokparity.format.cutting import keep_tokens

MANY_ENTRIES = 10_000

_MOST_TOKENS_TO_PAIR = 200
_PRIVATE_USE = range(0xF0000, 0x110000)


def oddities_of(site: Site) -> Iterator[tuple[str, TakeOut]]:
    if site.part == "model":
        yield from _no_tokens(site.fields, site.type)
        yield from _many_tokens(site.fields)
        yield from _missing_unknown_token(site.fields, site.type)
        yield from _holes(site.fields)
        yield from _repeats(site.fields)
        yield from _idle_tokens(site.fields, site.type)
        yield from _raw_twins(site.fields, site.type)
    elif site.part == "added_tokens":
        yield from _nested_token(site)
    elif site.type == "TemplateProcessing":
        yield from _template(site.fields)


def _no_tokens(model: dict[str, Any], type_: str) -> Iterator[tuple[str, TakeOut]]:
    if model.get("vocab") in ([], {}):
        one = [["a", 0.0]] if type_ == "Unigram" else {"a": 0}
        yield "vocab=empty", partial(model.__setitem__, "vocab", one)


def _many_tokens(model: dict[str, Any]) -> Iterator[tuple[str, TakeOut]]:
    def keep_the_first() -> None:
        ids = vocabulary({"model": model})
        first = sorted(ids, key=ids.__getitem__)[: MANY_ENTRIES - 1]  # and the unknown token
        keep_tokens(set(first), True, {"model": model})

    if isinstance(vocab := model.get("vocab"), dict | list) and len(vocab) > MANY_ENTRIES:
        yield "vocab=large", keep_the_first


def _missing_unknown_token(model: dict[str, Any], type_: str) -> Iterator[tuple[str, TakeOut]]:
    """Having an unknown token is the plain state: without it, text vanishes or is refused."""
    vocab, unknown = model.get("vocab"), model.get("unk_token")
    if type_ == "Unigram" and isinstance(vocab, list) and model.get("unk_id") is None:
        yield (
            "unk_id=null",
            lambda: model.update(unk_id=len(vocab), vocab=[*vocab, [UNKNOWN_TOKEN, 0.0]]),
        )
    elif isinstance(vocab, dict) and not (isinstance(unknown, str) and unknown in vocab):

        def add_one() -> None:
            free_id = max(vocabulary({"model": model}).values(), default=-1) + 1
            model.update(unk_token=UNKNOWN_TOKEN, vocab={UNKNOWN_TOKEN: free_id, **vocab})

        yield ("unk_token=null" if unknown is None else "unk_token=undefined"), add_one


def _holes(model: dict[str, Any]) -> Iterator[tuple[str, TakeOut]]:
    ids = vocabulary({"model": model})
    if isinstance(model.get("vocab"), dict) and max(ids.values(), default=-1) >= len(ids):
        in_order = sorted(ids, key=ids.__getitem__)
        yield "vocab=holes", lambda: model.update(vocab={t: i for i, t in enumerate(in_order)})


def _repeats(model: dict[str, Any]) -> Iterator[tuple[str, TakeOut]]:
    for key in ("merges", "vocab"):
        if isinstance(entries := model.get(key), list):
            names = [str(e[:1] if key == "vocab" and isinstance(e, list) else e) for e in entries]
            if len(set(names)) < len(names):
                last_of_each = list(dict(zip(names, entries, strict=True)).values())
                yield f"{key}=repeated", partial(model.__setitem__, key, last_of_each)


def _idle_tokens(model: dict[str, Any], type_: str) -> Iterator[tuple[str, TakeOut]]:
    """Entries that the reference never gives, and that a careless implementation will."""
    if type_ not in ("BPE", "Unigram"):
        return
    longer = {token for token in vocabulary({"model": model}) if len(token) > 1}
    of_bytes = {token for token in longer if token[0] == "<" and BYTE_TOKEN.fullmatch(token)}
    if of_bytes and not model.get("byte_fallback"):
        yield "vocab=unused bytes", partial(_hide, model, of_bytes)
    if type_ == "BPE" and (unmerged := _unmerged(model, longer - of_bytes)):
        yield "vocab=unmerged", partial(_hide, model, unmerged)


def _raw_twins(model: dict[str, Any], type_: str) -> Iterator[tuple[str, TakeOut]]:
    """A tab beside `ĉ`, say. One that turns byte letters back into bytes cannot keep both."""
    tokens = vocabulary({"model": model}) if type_ == "BPE" else {}
    if twins := set(filter(is_raw, twins_among(tokens))):
        yield "vocab=raw twins", partial(_hide, model, twins)


def _unmerged(model: dict[str, Any], tokens: set[str]) -> set[str]:
    prefix, suffix = affixes(model)
    merges = model.get("merges")
    if isinstance(merges, list):
        tokens -= {token for merge in merges for token in tokens_of_merge(merge, prefix)}
    tokens.discard(str(model.get("unk_token")))
    return {token for token in tokens if len(token.removeprefix(prefix).removesuffix(suffix)) > 1}


def _hide(model: dict[str, Any], tokens: set[str]) -> None:
    """Each becomes a private character, so that no id moves."""
    names = dict(zip(sorted(tokens), map(chr, _PRIVATE_USE), strict=False))
    if isinstance(vocab := model["vocab"], dict):
        model["vocab"] = {names.get(token, token): id_ for token, id_ in vocab.items()}
    else:
        model["vocab"] = [
            [names.get(str(e[0]), e[0]), *e[1:]] if isinstance(e, list) and e else e for e in vocab
        ]


def _nested_token(site: Site) -> Iterator[tuple[str, TakeOut]]:
    content = site.fields.get("content")
    if isinstance(content, str) and isinstance(site.holder, list):
        others = [
            str(other.get("content"))
            for other in site.holder[:_MOST_TOKENS_TO_PAIR]
            if isinstance(other, dict) and other is not site.fields
        ]
        if not content:
            yield "content=empty", site.remove
        elif content in others:
            yield "content=repeated", site.remove
        if content and any(content in other for other in others if other != content):
            yield "content=part of another", site.remove


def _template(fields: dict[str, Any]) -> Iterator[tuple[str, TakeOut]]:
    for part in _objects_in(fields):
        if isinstance(type_id := part.get("type_id"), int) and type_id > 1:
            yield "type_id=above 1", partial(part.__setitem__, "type_id", 1)
        if isinstance(ids := part.get("ids"), list) and len(ids) > 1:
            first = {key: value[:1] for key, value in part.items() if isinstance(value, list)}
            yield "ids=several", partial(part.update, first)


def _objects_in(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from _objects_in(child)
