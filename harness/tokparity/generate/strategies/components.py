"""Every component but the post-processors, with the odds of each type and of its options' values.

What is not named here is drawn from the catalogue. `vocabularies.py` gives a model its vocabulary.
"""

from hypothesis import strategies as st

from tokparity.generate.strategies.charsmaps import charsmaps
from tokparity.generate.strategies.choices import SELDOM, any_type, component, odds, stage
from tokparity.generate.strategies.patterns import patterns
from tokparity.generate.strategies.specials import UNK, IdOf, TokenOf

_REPLACEMENTS = ("_", "", "", " ", "▁", "a", "b", "ab", "aa", "X", " a ", "é", "😀", "$1", "\\0$&")
_MARKERS = ("▁", "▁", "▁", "▁", "_", "_", " ", "a", "😀")
_UNKNOWNS = (*(UNK,) * 24, "<missing>")

normalizers = stage(
    "normalizer",
    Lowercase=odds(3),
    Strip=odds(3),
    # An empty prefix makes the reference's next step panic.
    Prepend=odds(3, prepend=(*("▁", " ", "a", "_", "Ab", "é", "😀") * 4, "")),
    Replace=odds(6, pattern=patterns, content=_REPLACEMENTS),
    BertNormalizer=odds(5),
    Precompiled=odds(3, precompiled_charsmap=charsmaps),
    ByteLevel=odds(1),
)

pre_tokenizers = stage(
    "pre_tokenizer",
    CharDelimiterSplit=odds(2, delimiter=tuple(" -a,\n▁é😀")),
    Digits=odds(3),
    # The reference panics on a length of 0.
    FixedLength=odds(2, length=(*(1, 2, 3, 4, 5, 8) * 6, 0)),
    Punctuation=odds(4),
    Split=odds(9, pattern=patterns, invert=SELDOM),
    Metaspace=odds(5, replacement=_MARKERS),
    ByteLevel=odds(4),
)

models = any_type(
    "model",
    WordLevel=odds(2, unk_token=_UNKNOWNS),
    BPE=odds(
        9,
        # Between 0 and 1 the reference is random, and only loading and decoding give a verdict.
        dropout=st.sampled_from((*(None,) * 40, 0.0, 0.0, 0.0, 1.0, 1.0, 0.3)),
        unk_token=st.sampled_from((*_UNKNOWNS, *(None,) * 9)),
        continuing_subword_prefix=(None, None, None, None, None, "##", "##", "é", ""),
        end_of_word_suffix=(None, None, None, None, None, "</w>", "</w>", "▁", ""),
        byte_fallback=SELDOM,
        ignore_merges=SELDOM,
    ),
    WordPiece=odds(
        4,
        unk_token=_UNKNOWNS,
        continuing_subword_prefix=("##", "##", "##", "@@", "▁", "a", ""),
        max_input_chars_per_word=(100, 100, 100, 100, 20, 8, 6, 5, 4, 3, 2, 1, 0),
    ),
    Unigram=odds(5, unk_id=(*(IdOf("unk"),) * 15, None), byte_fallback=SELDOM),
)

decoders = stage(
    "decoder",
    ByteFallback=odds(3),
    BPEDecoder=odds(2, suffix=("</w>", "</w>", "</w>", "@@", "a", "é", "")),
    WordPiece=odds(3, prefix=("##", "##", "##", "@@", "a", "▁", "")),
    CTC=odds(
        3,
        pad_token=("<pad>", "<pad>", "[PAD]", "a", ""),
        word_delimiter_token=("|", "|", "▁", "b", ""),
    ),
    # With `stop`, the reference panics on a token that is all `content`.
    Strip=odds(3, content=tuple("  a▁é"), start=(1, 0, 2, 3), stop=(0, 0, 1, 2)),
    Replace=odds(3, pattern=patterns, content=_REPLACEMENTS),
    Metaspace=odds(3, replacement=_MARKERS),
)

truncations = component(
    "truncation",
    max_length=(512, 5, 6, 7, 8, 8, 9, 12, 16, 16, 32, 3, 0),
    strategy=("LongestFirst", "LongestFirst", "LongestFirst", "OnlyFirst", "OnlySecond"),
    stride=(0, 0, 0, 1, 2),
)

paddings = component(
    "padding",
    strategy=("BatchLongest", "BatchLongest", "BatchLongest", *({"Fixed": n} for n in (3, 8, 13))),
    pad_to_multiple_of=(None, None, None, 4, 3, 8, 1, 0),
    pad_id=(IdOf("pad"), IdOf("pad"), 0, 99_999),
    pad_type_id=(0, 0, 2),
    pad_token=(TokenOf("pad"), "[PAD]"),
)
