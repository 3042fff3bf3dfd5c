"""What published models use of the format, by family, as `fixtures/published.toml` has it.

What a file uses is its features, and whatever else an implementation that serves only real models
may take for granted:

    pre_tokenizer:Split.pattern:={"Regex":"[0-9][0-9][0-9]"}    the very text, or a long one's hash
    normalizer:NFC>Lowercase                                    two members of a Sequence, in order
    post_processor:TemplateProcessing.sequences:=A AB           for one text, and for a pair
    file:decoder=absent                                         a top-level key that is left out

An option at its plainest value (off, `never`, `Isolated`) is no use of anything.
"""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import Any, Literal, TypeAlias

import msgspec

from tokparity.bundle import FIXTURES
from tokparity.core.batch import sha256_of
from tokparity.core.protocol import Request
from tokparity.core.recent import of_file
from tokparity.format.catalogue import COMPONENTS, TOKEN_FLAGS, components_of
from tokparity.format.content import Json, Site, parse, sites
from tokparity.format.features import features_in, part_of

Profile: TypeAlias = Literal["all", "published"]

SURVEY = FIXTURES / "published.toml"
MALFORMED = "file:malformed"

_CALLERS_CHOICE = ("truncation", "padding")  # a program sets these on any model
_TOP_LEVEL_KEYS = {"version", *COMPONENTS}
_TEXTS = ("pattern", "content", "prepend", "suffix", "delimiter")


class Family(msgspec.Struct, frozen=True):
    files: list[str]
    uses: frozenset[str]


class Survey(msgspec.Struct):
    format: Literal[1]
    families: dict[str, Family]


@cache
def families() -> dict[str, Family]:
    return msgspec.toml.decode(SURVEY.read_bytes(), type=Survey).families


def families_using(uses: Iterable[str]) -> list[str]:
    wanted = set(uses)
    return [name for name, family in families().items() if wanted <= family.uses]


def are_published(names: Iterable[str]) -> bool:
    return _all_uses().issuperset(names)


def is_published(tokenizer: str) -> bool:
    return are_published(uses_of(tokenizer))


def is_published_call(request: Request) -> bool:
    """It trains nothing, and adds no token with a flag that published files leave off."""
    tokens = [t for call in request.calls() for t in call.tokens or () if isinstance(t, dict)]
    flags = (f"added_tokens.{flag}=true" for t in tokens for flag in TOKEN_FLAGS if t.get(flag))
    return request.op != "train" and are_published(flags)


@of_file
def uses_of(tokenizer: str) -> frozenset[str]:
    document = parse(tokenizer)
    is_sound = document.get("version", "1.0") == "1.0" and _is_well_formed(tokenizer)
    if not is_sound:
        return frozenset([MALFORMED])
    omitted = (f"file:{key}=absent" for key in _TOP_LEVEL_KEYS - document.keys())
    return frozenset(uses_in(document).union(omitted))


def uses_in(document: Json) -> set[str]:
    uses = {name for name, _ in features_in(document)}.union(*map(_details, sites(document)))
    return {use for use in uses if part_of(use) not in _CALLERS_CHOICE}


@cache
def _all_uses() -> frozenset[str]:
    return frozenset[str]().union(*(family.uses for family in families().values()))


def _details(site: Site) -> Iterator[str]:
    for name, option in COMPONENTS.get(site.part, {}).get(site.type, {}).items():
        if name in _TEXTS and name in site.fields and site.part != "added_tokens":
            text = msgspec.json.encode(site.fields[name]).decode()
            yield f"{site.name}.{name}:={text if len(text) < 30 else sha256_of(text)[:12]}"
        elif name not in site.fields and option.default in option.values[1:]:
            yield f"{site.name}.{name}={str(option.default).lower()}"  # which it means
    if site.type == "BertNormalizer" and site.fields.get("lowercase"):
        yield from [f"{site.name}.strip_accents=true"] * (site.fields.get("strip_accents") is None)
    if site.type == "Sequence":
        types = [str(m.get("type")) if isinstance(m, dict) else "?" for m in site.members]
        yield from (f"{site.part}:{one}>{other}" for one, other in combinations(types, 2))
        yield from [f"{site.name}.empty"] * (not types)
        yield from [f"{site.name}.nested"] * ("Sequence" in types)
    if site.type == "TemplateProcessing":
        shapes = (_sequences(site.fields.get(template)) for template in ("single", "pair"))
        yield f"{site.name}.sequences:={' '.join(shapes)}"


def _sequences(template: Any) -> str:
    return "".join(piece["Sequence"]["id"] for piece in template or () if "Sequence" in piece)


def _is_well_formed(tokenizer: str) -> bool:
    """No key is repeated or unknown at the top, and each option holds what it should."""
    document, catalogue = parse(tokenizer), components_of("1.0")
    if "model" not in document or not document.keys() <= _TOP_LEVEL_KEYS:
        return False
    stages = (document.get(part) for part in COMPONENTS if part != "added_tokens")
    if not all(isinstance(stage, dict | None) for stage in stages) or _repeats_a_key(tokenizer):
        return False
    return all(
        _fits(option.each, site.fields[name]) and option.fits(site.fields[name])
        if name in site.fields
        else not option.required
        for site in sites(document)
        for name, option in catalogue[site.part].get(site.type, {}).items()
    )


def _fits(each: Any, value: Any) -> bool:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return each is None or all(map(each.fits, items))


def _repeats_a_key(tokenizer: str) -> bool:
    repeats: list[bool] = []
    json.loads(tokenizer, object_pairs_hook=lambda p: repeats.append(len(dict(p)) < len(p)))
    return any(repeats)
