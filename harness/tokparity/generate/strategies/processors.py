"""Every post-processor, with every option."""

from typing import Any

from hypothesis import strategies as st

from tokparity.generate.pipeline import Json
from tokparity.generate.strategies.choices import ON, component, rows_of, weighted
from tokparity.generate.strategies.pre_tokenizers import byte_levels
from tokparity.generate.strategies.specials import IdOf, Specials, TokenOf

_ENTRIES: dict[str, Json] = {
    role: {"id": TokenOf(role), "ids": [IdOf(role)], "tokens": [TokenOf(role)]}
    for role in Specials._fields
} | {
    "two": {"id": "two", "ids": [IdOf("bos"), IdOf("mask")], "tokens": ["x", TokenOf("mask")]},
    "none": {"id": "none", "ids": [], "tokens": []},
    "alien": {"id": "alien", "ids": [70_000], "tokens": ["<alien>"]},  # in no vocabulary
}


def template(single: str, pair: str) -> Json:
    """`template("bos A", "bos A bos:1 B:1")`: roles and sequences, each with its type id."""
    names = (word.partition(":")[0] for word in f"{single} {pair}".split())
    return {
        "type": "TemplateProcessing",
        "single": [_piece(word) for word in single.split()],
        "pair": [_piece(word) for word in pair.split()],
        "special_tokens": {_ENTRIES[n]["id"]: _ENTRIES[n] for n in names if n in _ENTRIES},
    }


def _piece(word: str) -> Json:
    name, _, type_id = word.partition(":")
    kind = "Sequence" if name in ("A", "B") else "SpecialToken"
    label = _ENTRIES[name]["id"] if name in _ENTRIES else name
    return {kind: {"id": label, "type_id": int(type_id or 0)}}


def _named(role: str) -> list[Any]:
    return [TokenOf(role), IdOf(role)]


_GAPS = ("", "", "", "", "bos", "eos", "eos", "eos:1", "bos:2", "eos eos:1", "two", "two:1")
_gaps = st.sampled_from((*_GAPS, "none", "alien"))
_SINGLES = (
    *("{} A {}",) * 20,
    *("{} A:1 {}",) * 5,
    "{} A:3 {}",
    "{} A:300 {}",
    "{} A {} A:1",
    "{} {}",
)
_PAIRS = (
    *("{} A {} B:1 {}",) * 12,
    *("{} A {} B {}", "{} A:1 {} B {}", "{} A:2 {} B:3 {}", "{} B:1 {} A {}") * 3,
    *("{} A {} {}", "{} A {} B:1 {} A", ""),
)


@st.composite
def _templates(draw: st.DrawFn) -> Json:
    before, between, after = draw(_gaps), draw(_gaps), draw(_gaps)
    single = draw(st.sampled_from(_SINGLES)).format(before, draw(_gaps))
    return template(single, draw(st.sampled_from(_PAIRS)).format(before, between, after))


bert_processors = component("BertProcessing", sep=_named("eos"), cls=_named("bos"))
roberta_processors = component(
    "RobertaProcessing", sep=_named("eos"), cls=_named("bos"), trim_offsets=ON, add_prefix_space=ON
)
_adding = weighted((1, bert_processors), (2, roberta_processors), (5, _templates()))
_single = weighted((4, _adding), (1, byte_levels))
_members = weighted(
    (3, st.tuples(byte_levels, _adding).map(list)),
    (2, st.tuples(_adding, byte_levels).map(list)),
    (1, st.tuples(bert_processors | roberta_processors, _adding).map(list)),
    # After a template, one more that adds tokens mostly makes the reference panic.
    (1, rows_of(_single, 1, 1, 2, 2, 3, 0)),
)

processors = weighted((3, _single), (1, component("Sequence", processors=_members)))
