"""Every pre-tokenizer, with every option."""

from tokparity.format.catalogue import BEHAVIORS
from tokparity.generate.strategies.choices import FLAG, ON, component, stage, weighted
from tokparity.generate.strategies.patterns import patterns

# These two serve in other stages too.
byte_levels = component("ByteLevel", add_prefix_space=FLAG, trim_offsets=ON, use_regex=ON)
metaspaces = component(
    "Metaspace",
    replacement=("▁", "▁", "▁", "▁", "_", "_", " ", "a", "😀"),
    prepend_scheme=("always", "first", "never"),
    split=ON,
)

pre_tokenizers = stage(
    "pretokenizers",
    weighted(
        (2, component("WhitespaceSplit")),
        (2, component("Whitespace")),
        (2, component("BertPreTokenizer")),
        (2, component("UnicodeScripts")),
        (2, component("CharDelimiterSplit", delimiter=tuple(" -a,\n▁é😀"))),
        (3, component("Digits", individual_digits=FLAG)),
        # The reference panics on a length of 0.
        (2, component("FixedLength", length=(*(1, 2, 3, 4, 5, 8) * 6, 0))),
        (4, component("Punctuation", behavior=BEHAVIORS)),
        (9, component("Split", pattern=patterns, behavior=BEHAVIORS, invert=(False, *FLAG))),
        (5, metaspaces),
        (4, byte_levels),
    ),
)
