"""Every normalizer, with every option."""

from tokparity.generate.strategies.charsmaps import charsmaps
from tokparity.generate.strategies.choices import FLAG, component, stage, weighted
from tokparity.generate.strategies.patterns import patterns

REPLACEMENTS = ("_", "", "", " ", "▁", "a", "b", "ab", "aa", "X", " a ", "é", "😀", "$1", "\\0$&")

bert_normalizers = component(
    "BertNormalizer",
    clean_text=FLAG,
    handle_chinese_chars=FLAG,
    strip_accents=(None, False, True),
    lowercase=FLAG,
)

normalizers = stage(
    "normalizers",
    weighted(
        (3, component("Lowercase")),
        *((2, component(form)) for form in ("NFC", "NFD", "NFKC", "NFKD", "Nmt", "StripAccents")),
        (3, component("Strip", strip_left=FLAG, strip_right=FLAG)),
        # An empty prefix makes the reference's next step panic.
        (3, component("Prepend", prepend=(*("▁", " ", "a", "_", "Ab", "é", "😀") * 4, ""))),
        (6, component("Replace", pattern=patterns, content=REPLACEMENTS)),
        (5, bert_normalizers),
        (3, component("Precompiled", precompiled_charsmap=charsmaps)),
        (1, component("ByteLevel")),
    ),
)
