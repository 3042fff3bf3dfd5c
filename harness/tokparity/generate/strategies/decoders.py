"""Every decoder, with every option."""

from tokparity.generate.strategies.choices import ON, component, stage, weighted
from tokparity.generate.strategies.normalizers import REPLACEMENTS
from tokparity.generate.strategies.patterns import patterns
from tokparity.generate.strategies.pre_tokenizers import byte_levels, metaspaces

decoders = stage(
    "decoders",
    weighted(
        (2, component("Fuse")),
        (3, component("ByteFallback")),
        (2, component("BPEDecoder", suffix=("</w>", "</w>", "</w>", "@@", "a", "é", ""))),
        (3, component("WordPiece", prefix=("##", "##", "##", "@@", "a", "▁", ""), cleanup=ON)),
        (
            3,
            component(
                "CTC",
                pad_token=("<pad>", "<pad>", "[PAD]", "a", ""),
                word_delimiter_token=("|", "|", "▁", "b", ""),
                cleanup=ON,
            ),
        ),
        # With `stop`, the reference panics on a token that is all `content`.
        (3, component("Strip", content=tuple("  a▁é"), start=(1, 0, 2, 3), stop=(0, 0, 1, 2))),
        (3, component("Replace", pattern=patterns, content=REPLACEMENTS)),
        (3, metaspaces),
        (2, byte_levels),
    ),
)
