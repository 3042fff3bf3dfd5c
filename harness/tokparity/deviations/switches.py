"""Deviations that are switches in puretok: each Unicode version, and the rules in which the
releases of `tokenizers` differ. `switched.py` is puretok with some of them thrown."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Switch:
    name: str
    deed: str  # completes a sentence about the target
    features: frozenset[str]  # it changes only files with one of these; none: any file
    # What it sets: fields of puretok's `Rules` or `UnicodeRules`, or a part of the file to convert.
    settings: Mapping[str, object] = field(compare=False)
    group: str = ""  # of switches that exclude each other, such as the versions of one table
    probes: tuple[str, ...] = ()  # the code-point probes that tell it from the rest of its group

    def __str__(self) -> str:
        return self.name


def _rule(name: str, deed: str, features: str = "", **settings: object) -> Switch:
    return Switch(name, deed, frozenset(features.split()), settings)


def _versions(
    table: str,
    place: str,
    features: str,
    probes: tuple[str, ...],
    *fields: str,
    of_reference: int,
    offered: range = range(8, 19),
) -> Iterator[Switch]:
    """The newest first, since two versions may have the same table."""
    for version in (version for version in reversed(offered) if version != of_reference):
        deed = f"follows Unicode {version} {place}; the reference follows {of_reference}.0"
        settings = {name: (version, version) if name.endswith("s") else version for name in fields}
        name = f"unicode-{version}-{table}"
        yield Switch(name, deed, frozenset(features.split()), settings, table, probes)


_BERT = "normalizer:BertNormalizer"
_FORMS = ("NFC", "NFD", "NFKC", "NFKD")
_PUNCTUATION = "pre_tokenizer:Punctuation pre_tokenizer:BertPreTokenizer"
_REPLACE = "normalizer:Replace decoder:Replace"
_SINGLE_WORD = "added_tokens.single_word=true"

_UNICODE = (
    *_versions(
        "normalization",
        "in NFC, NFD, NFKC and NFKD",
        " ".join([_BERT, *(f"normalizer:{form}" for form in _FORMS)]),
        _FORMS,
        "normalization",
        of_reference=9,
        offered=range(9, 18),
    ),
    *_versions(
        "lowercase",
        "in lowercasing",
        f"normalizer:Lowercase {_BERT}",
        ("Lowercase", "BertNormalizer lowercase"),
        "lowercase_version",
        of_reference=17,
    ),
    *_versions(
        "marks",
        "in StripAccents",
        "normalizer:StripAccents",
        ("StripAccents",),
        "marks_version",
        of_reference=9,
    ),
    *_versions(
        "accents",
        "for the accents that BertNormalizer strips",
        _BERT,
        ("BertNormalizer strip_accents",),
        "accents_version",
        of_reference=8,
    ),
    *_versions(
        "controls",
        "for the control characters that BertNormalizer removes",
        _BERT,
        ("BertNormalizer clean_text",),
        "controls_version",
        of_reference=8,
    ),
    *_versions(
        "digits",
        "in Digits",
        "pre_tokenizer:Digits",
        ("Digits",),
        "numbers_version",
        of_reference=17,
    ),
    *_versions(
        "punctuation",
        "for punctuation that is isolated or removed",
        _PUNCTUATION,
        ("Punctuation", "BertPreTokenizer"),
        "punctuation_version",
        of_reference=8,
    ),
    *_versions(
        "joined-punctuation",
        "for punctuation that is joined to a neighbour",
        "pre_tokenizer:Punctuation",
        (),
        "joining_punctuation_version",
        of_reference=8,
    ),
    *_versions(
        "words",
        "in the Whitespace pre-tokenizer",
        "pre_tokenizer:Whitespace",
        ("Whitespace",),
        "word_version",
        of_reference=16,
    ),
    *_versions(
        "single-word",
        "for the neighbours of a `single_word` token",
        _SINGLE_WORD,
        ("single_word",),
        "single_word_versions",
        of_reference=16,
    ),
    Switch(
        "unicode-18-and-8-single-word",
        "follows Unicode 18 for letters and 8 for other neighbours of a `single_word` token; the "
        "reference follows 16.0",
        frozenset([_SINGLE_WORD]),
        {"single_word_versions": (18, 8)},
        "single-word",
        ("single_word",),
    ),
)
_OF_RELEASES = (
    _rule(
        "replace-matches-in-empty-text",
        "lets the Replace normalizer match in empty text",
        "normalizer:Replace",
        replaces_in_empty_text=True,
    ),
    _rule(
        "replace-ignores-empty-string",
        "finds the empty string nowhere in Replace, where the reference finds it everywhere",
        _REPLACE,
        replaces_empty_string=False,
    ),
    _rule(
        "last-added-entry-wins",
        "takes the flags of an added token that is listed twice from its last entry",
        "added_tokens",
        added_flags_linger=False,
    ),
    _rule(
        "special-tokens-skipped-by-id",
        "skips special tokens in decoding by their ids, and not by their text",
        "added_tokens",
        special_by_id=True,
    ),
    _rule(
        "added-matches-never-overlap",
        "searches on inside a rejected added token, and not inside stripped white space",
        "added_tokens",
        added_matches_overlap=False,
    ),
    _rule(
        "lenient-truncation",
        "cuts even where the special tokens alone exceed `max_length`, and takes any stride",
        "truncation",
        strict_truncation=False,
    ),
    _rule("tokens-named-by-id", "gives a token the text that its id has", tokens_by_id=True),
    _rule(
        "regex-dialect-of-1.0",
        "reads a regex in the dialect of `tokenizers` 1.0",
        f"pre_tokenizer:Split {_REPLACE}",
        dialect="oniguruma",
    ),
    _rule(
        "pre-tokenizers-converted",
        "converts ByteLevel and Metaspace to format 2.0, so that it works and decodes on bytes",
        "pre_tokenizer:ByteLevel pre_tokenizer:Metaspace",
        converts_pre_tokenizer=True,
    ),
    _rule(
        "post-processors-converted",
        "converts the post-processor to a template of format 2.0, by its `type`",
        "post_processor:BertProcessing post_processor:RobertaProcessing "
        "post_processor:TemplateProcessing",
        converts_post_processor=True,
    ),
    _rule(
        "loads-as-1.0",
        "takes or refuses a file as a conversion to format 2.0 would",
        converts_to_load=True,
    ),
)

SWITCHES = {switch.name: switch for switch in (*_UNICODE, *_OF_RELEASES)}
