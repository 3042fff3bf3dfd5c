"""Every model, with every option. `vocabularies.py` gives each its vocabulary."""

from hypothesis import strategies as st

from tokparity.generate.strategies.choices import FLAG, component, record, weighted
from tokparity.generate.strategies.specials import IdOf, TokenOf

UNK = TokenOf("unk")
_UNKNOWNS = (*(UNK,) * 24, "<missing>")

_affixes = record(
    continuing_subword_prefix=(None, None, None, None, None, "##", "##", "é", ""),
    end_of_word_suffix=(None, None, None, None, None, "</w>", "</w>", "▁", ""),
)
_bpes = st.tuples(
    # Between 0 and 1 the reference is random, and only loading and decoding give a verdict.
    component("BPE", dropout=(*(None,) * 40, 0.0, 0.0, 0.0, 1.0, 1.0, 0.3)),
    record(unk_token=(*_UNKNOWNS, *(None,) * 9), fuse_unk=FLAG),
    _affixes,
    record(byte_fallback=(False, *FLAG), ignore_merges=(False, *FLAG)),
).map(lambda parts: {key: value for part in parts for key, value in part.items()})

models = weighted(
    (2, component("WordLevel", unk_token=_UNKNOWNS)),
    (9, _bpes),
    (
        4,
        component(
            "WordPiece",
            unk_token=_UNKNOWNS,
            continuing_subword_prefix=("##", "##", "##", "@@", "▁", "a", ""),
            max_input_chars_per_word=(100, 100, 100, 100, 20, 8, 6, 5, 4, 3, 2, 1, 0),
        ),
    ),
    (5, component("Unigram", unk_id=(*(IdOf("unk"),) * 15, None), byte_fallback=(False, *FLAG))),
)
