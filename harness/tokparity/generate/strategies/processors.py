"""Every post-processor, with every option."""

from hypothesis import strategies as st

from tokparity.format import building
from tokparity.format.options import Json
from tokparity.generate.strategies.choices import any_type, component, odds, rows_of, weighted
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
    return building.template(single, pair, _ENTRIES)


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


_ENDS = {"sep": [TokenOf("eos"), IdOf("eos")], "cls": [TokenOf("bos"), IdOf("bos")]}
bert_processors = component("post_processor", "BertProcessing", **_ENDS)
roberta_processors = component("post_processor", "RobertaProcessing", **_ENDS)
byte_levels = component("post_processor", "ByteLevel")
_adding = weighted((1, bert_processors), (2, roberta_processors), (5, _templates()))
_single = any_type(
    "post_processor",
    BertProcessing=odds(1, **_ENDS),
    RobertaProcessing=odds(2, **_ENDS),
    TemplateProcessing=(5, _templates()),
)
_members = weighted(
    (3, st.tuples(byte_levels, _adding).map(list)),
    (2, st.tuples(_adding, byte_levels).map(list)),
    (1, st.tuples(bert_processors | roberta_processors, _adding).map(list)),
    # After a template, one more that adds tokens mostly makes the reference panic.
    (1, rows_of(_single, 1, 1, 2, 2, 3, 0)),
)

processors = weighted(
    (3, _single), (1, component("post_processor", "Sequence", processors=_members))
)
