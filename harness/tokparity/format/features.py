r"""What a tokenizer file uses, as names, each with the edit that takes it out.

    normalizer:Strip                     a component
    normalizer:Strip.strip_left=true     an option that is not at its plain value
    truncation.stride                    the same, for an option with endless values
    model:BPE.type=absent                an old spelling
    model:BPE.merges=repeated            an oddity in a component's data
    pre_tokenizer:Split.pattern~\h       a construct in a regex

Coverage counts these names, and triggers are made of them.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tokparity.core.recent import of_file
from tokparity.format.constructs import constructs_of
from tokparity.format.content import (
    Json,
    Site,
    TakeOut,
    misnumbered,
    parse,
    sites,
)
from tokparity.format.oddities import oddities_of

MISNUMBERED = "added_tokens.id=wrong"


@of_file
def features_of(tokenizer: str) -> frozenset[str]:
    return frozenset(name for name, _ in features_in(parse(tokenizer)))


def features_in(document: Json, part: str = "") -> Iterator[tuple[str, TakeOut]]:
    """Each use of a feature, with the edit that takes it out. A model is slow to look through."""
    for site in sites(document, part) if part else sites(document):
        yield site.name, _removal(site)
        for option, take_out in _options_in(site):
            yield f"{site.name}.{option}", take_out
    for token, real_id in misnumbered(document):
        yield MISNUMBERED, partial(token.__setitem__, "id", real_id)


def take_out_of(document: Json, feature: str) -> bool:
    """Take out every use of the feature, if there is one. A model cannot be, and stays."""
    edits = [edit for name, edit in features_in(document, part_of(feature)) if name == feature]
    for edit in reversed(edits):
        edit()
    return bool(edits)


def component_of(feature: str) -> str:
    """`normalizer:Strip.strip_left=true` -> `normalizer:Strip`."""
    return feature.partition(".")[0]


def part_of(feature: str) -> str:
    """`normalizer:Strip.strip_left=true` -> `normalizer`."""
    return component_of(feature).partition(":")[0]


def is_optional(feature: str) -> bool:
    """Whether a file can do without it. It must have some model."""
    return part_of(feature) != "model" or feature != component_of(feature)


def _removal(site: Site) -> TakeOut:
    if site.part == "model":
        return lambda: None
    return site.unwrap if len(site.members) == 1 else site.remove


def _options_in(site: Site) -> Iterator[tuple[str, TakeOut]]:
    fields, options = site.fields, site.options

    def setting(option: str, value: Any) -> TakeOut:
        return partial(fields.__setitem__, option, value)

    if site.type and "type" not in fields:
        yield "type=absent", setting("type", site.type)
    for option, values in options.items():
        if values and option not in fields:
            yield f"{option}=absent", setting(option, values[0])
        elif values and (value := fields[option]) != values[0]:
            name = f"{option}={_spelled(value)}" if value in values else option
            yield name, setting(option, values[0])
    for key, value in fields.items():
        if key != "type" and key not in options and site.type != "unknown":
            name = f"{key}={_spelled(value)}" if isinstance(value, bool) else key
            yield name, partial(fields.pop, key, None)
    yield from oddities_of(site)
    yield from constructs_of(fields)


def _spelled(value: Any) -> str:
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else value


def describe_component(component: str) -> str:
    """`pre_tokenizer:Digits` -> `the Digits pre-tokenizer`."""
    part, _, type_ = component.partition(":")
    stage = part.replace("_", "-" if part.startswith(("pre_", "post_")) else " ")
    return f"the {type_} {stage}" if type_ else stage
