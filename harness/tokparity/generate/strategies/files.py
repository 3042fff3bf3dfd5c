"""Whole tokenizer files: of a known family, of one with a part swapped, or freely combined."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, get_args

from hypothesis import strategies as st

from tokparity.core.batch import Format
from tokparity.format.options import Json
from tokparity.generate.strategies import specials
from tokparity.generate.strategies.added_tokens import added_tokens, flag_sets
from tokparity.generate.strategies.blueprints import Blueprint, build
from tokparity.generate.strategies.choices import record, rows_of, weighted
from tokparity.generate.strategies.components import (
    decoders,
    models,
    normalizers,
    paddings,
    pre_tokenizers,
    truncations,
)
from tokparity.generate.strategies.damage import BROKEN_LAYOUTS, DAMAGE
from tokparity.generate.strategies.families import families
from tokparity.generate.strategies.format2 import restated
from tokparity.generate.strategies.processors import processors
from tokparity.generate.strategies.spellings import LAYOUTS, SPELLINGS, Edit, compact
from tokparity.generate.text.awkward import EVERY_FRAGMENT
from tokparity.spec.published import Profile, are_published, uses_in


@dataclass(frozen=True)
class GeneratedFile:
    text: str
    document: Json = field(repr=False)  # before any damage or odd spelling
    fragments: list[str] = field(repr=False)  # what its vocabulary was made from


def _sometimes(strategy: st.SearchStrategy[Json], odds: int) -> st.SearchStrategy[Json | None]:
    """Present so many times in ten."""
    return weighted((10 - odds, st.none()), (odds, strategy))


_PARTS: dict[str, st.SearchStrategy[Any]] = {
    "model": models,
    "normalizer": _sometimes(normalizers, 7),
    "pre_tokenizer": _sometimes(pre_tokenizers, 8),
    "post_processor": _sometimes(processors, 6),
    "decoder": _sometimes(decoders, 8),
    "truncation": _sometimes(truncations, 1),
    "padding": _sometimes(paddings, 1),
    "special_flags": weighted((3, st.none()), (4, st.just({})), (2, flag_sets)),
    "added_tokens": added_tokens,
}
_free = record(
    **_PARTS,
    specials=(specials.SENTENCEPIECE, specials.BERT, specials.CHAT, specials.ODD),
    faithful=False,
).map(lambda parts: Blueprint(**parts))

_changes = weighted(
    *((1, record(**{name: _PARTS[name]})) for name in ("normalizer", "pre_tokenizer", "decoder")),
    (1, record(post_processor=processors)),
    (3, record(added_tokens=added_tokens)),
    (1, record(special_flags=flag_sets)),
    (1, record(truncation=truncations, padding=_sometimes(paddings, 5))),
    (1, record(faithful=False)),
)
_varied = st.tuples(families, _changes).map(lambda pair: replace(pair[0], **pair[1]))

blueprints = weighted((13, _free), (4, families), (3, _varied))
# A part that is swapped in is seldom one that some model uses, so each gets several tries.
_published_change = _changes.filter(lambda parts: are_published(uses_in(parts)))
_published = weighted(
    (1, families),
    (1, st.tuples(families, _published_change).map(lambda pair: replace(pair[0], **pair[1]))),
)
_fragments = rows_of(st.sampled_from(EVERY_FRAGMENT), 1, 2, 3, 4)
_seeds = st.integers(0, 2**32 - 1)


_MUTATIONS = (*SPELLINGS, *((edit,) for edit in DAMAGE * 2))
_edits = st.sampled_from([*[()] * 450, *SPELLINGS, *_MUTATIONS])
_layouts = st.sampled_from(LAYOUTS * 40 + BROKEN_LAYOUTS)


@st.composite
def generated_files(
    draw: st.DrawFn, format: Format = "1.0", profile: Profile = "all"
) -> GeneratedFile:
    """With the published profile most files are in it. The caller leaves out the others."""
    blueprint, rng = draw(blueprints if profile == "all" else _published), Random(draw(_seeds))
    document, fragments = build(blueprint, draw(_fragments), rng)
    if format == "2.0":
        document = restated(document, rng)
    return GeneratedFile(draw(_layouts)(_edited(document, draw(_edits), rng)), document, fragments)


def mutant_of(document: Json, rng: Random) -> str:
    """The document spelled oddly, or broken. This costs a fraction of drawing a new file."""
    return compact(_edited(document, rng.choice(_MUTATIONS), rng))


def _edited(document: Json, edits: Sequence[Edit], rng: Random) -> Json:
    is_format_2 = document["version"] == "2.0"
    if edits:
        document = json.loads(compact(document))
    for edit in edits:
        edit(document, rng)
    if is_format_2:  # without its version it would be a file of format 1.0
        document.setdefault("version", "2.0")
    return document


def tokenizer_files(format: Format = "1.0") -> st.SearchStrategy[str]:
    """The text of a `tokenizer.json`, with any components and options in any combination.

    About one file in twelve is broken, and should be refused.
    """
    if format not in get_args(Format):
        raise ValueError(f'there is no format {format!r}. Choose "1.0" or "2.0".')
    return generated_files(format).map(lambda file: file.text)
