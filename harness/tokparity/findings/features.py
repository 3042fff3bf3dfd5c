r"""What a tokenizer file uses, as names, each with the edit that takes it out.

    normalizer:Strip                     a component
    normalizer:Strip.strip_left=true     an option that is not at its plain value
    truncation.stride                    the same, for an option with endless values
    model:BPE.type=absent                an old spelling
    pre_tokenizer:Split.pattern~\h       a construct in a regex

Coverage counts these names, and triggers are made of them.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any, TypeAlias

from tokparity.findings.document import (
    Document,
    Site,
    misnumbered,
    parse,
    sites,
    vocabulary,
)

TakeOut: TypeAlias = Callable[[], object]

_CONSTRUCT = re.compile(
    r"\\[pP]\{[^}]*\}|\\[A-Za-z]|\\.|\[:\^?\w+:\]|\[\^|&&|--|\(\?(?:<?[=!]|[>:]|[a-zA-Z-]+|<)"
    r"|(?:[*+?]|\{[\d,]+\})[+?]?|[$^.|]"
)
UNKNOWN_TOKEN = "[UNK]"
MISNUMBERED = "added_tokens.id=wrong"


@lru_cache(maxsize=16)
def features_of(tokenizer: str) -> frozenset[str]:
    return frozenset(name for name, _ in features_in(parse(tokenizer)))


def features_in(document: Document) -> Iterator[tuple[str, TakeOut]]:
    """Each use of a feature, with the edit to `document` that takes that use out."""
    for site in sites(document):
        yield site.name, _removal(site)
        for option, take_out in _options_in(site):
            yield f"{site.name}.{option}", take_out
    for token, real_id in misnumbered(document):
        yield MISNUMBERED, partial(token.__setitem__, "id", real_id)


def take_out_of(document: Document, feature: str) -> bool:
    """Take out every use of the feature, if there is one. A model cannot be, and stays."""
    edits = [edit for name, edit in features_in(document) if name == feature]
    for edit in reversed(edits):
        edit()
    return bool(edits)


def component_of(feature: str) -> str:
    """`normalizer:Strip.strip_left=true` -> `normalizer:Strip`."""
    return feature.partition(".")[0]


def part_of(feature: str) -> str:
    """`normalizer:Strip.strip_left=true` -> `normalizer`."""
    return component_of(feature).partition(":")[0]


def _removal(site: Site) -> TakeOut:
    if site.part == "model":
        return lambda: None
    return site.unwrap if len(site.members) == 1 else site.remove


def _options_in(site: Site) -> Iterator[tuple[str, TakeOut]]:
    fields = site.fields

    def setting(option: str, value: Any) -> TakeOut:
        return partial(fields.__setitem__, option, value)

    if site.type and "type" not in fields:
        yield "type=absent", setting("type", site.type)
    for option, values in site.options.items():
        if values and option not in fields:
            yield f"{option}=absent", setting(option, values[0])
        elif values and (value := fields[option]) != values[0]:
            name = f"{option}={_spelled(value)}" if value in values else option
            yield name, setting(option, values[0])
    for key, value in fields.items():
        if key != "type" and key not in site.options and site.type != "unknown":
            name = f"{key}={_spelled(value)}" if isinstance(value, bool) else key
            yield name, partial(fields.pop, key, None)
    if site.part == "model":
        yield from _missing_unknown_token(fields, site.type)
        yield from _holes(fields)
    yield from _pattern_constructs(fields)


def _spelled(value: Any) -> str:
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else value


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


def _pattern_constructs(fields: dict[str, Any]) -> Iterator[tuple[str, TakeOut]]:
    pattern = fields.get("pattern")
    if not isinstance(pattern, dict):
        return
    if pattern.get("String") == "":
        yield "pattern=empty", partial(pattern.__setitem__, "String", "\x00")
    holder, key = regex_in(pattern)
    if isinstance(source := holder.get(key), str):
        yield "pattern=Regex", partial(fields.__setitem__, "pattern", {"String": source})
        for name in dict.fromkeys(map(_construct_name, _CONSTRUCT.finditer(source))):
            if name:
                yield f"pattern~{name}", partial(_drop_construct, holder, key, name)


def regex_in(pattern: dict[str, Any]) -> tuple[dict[str, Any], str]:
    """Where a pattern keeps its regex: format 2.0 nests it one level deeper."""
    inner = pattern.get("Regex")
    return (inner, "pattern") if isinstance(inner, dict) else (pattern, "Regex")


def _construct_name(match: re.Match[str]) -> str:
    """Counts and class names are left out, so that one construct has one name."""
    construct = match[0]
    if construct[0] == "\\" and not construct[1].isalnum():
        return ""  # an escaped literal
    return re.sub(r"(?<=\[:)\^?\w+", "…", re.sub(r"(?<=\{)[\d,]+(?=\})", "n", construct))


def _drop_construct(holder: dict[str, Any], key: str, name: str) -> None:
    """Leave a valid pattern where that is easy: `(?i:` becomes `(?:`, and `\\h` becomes `a`."""
    stand_in = {"\\": "a", ".": "a", "(": "(?:", "[": "[" if name == "[^" else "a"}.get(name[0], "")
    holder[key] = _CONSTRUCT.sub(
        lambda match: stand_in if _construct_name(match) == name else match[0], holder[key]
    ).replace("(?::", "(?:")
