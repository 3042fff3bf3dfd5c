"""Every component of `tokenizer.json`, with its options. All else that knows them reads it here.

`COMPONENTS` is format 1.0 as 0.23.3 saves it. `components_of` gives all that a reference reads.
"""

from functools import cache
from typing import Any, TypeAlias

from tokparity.core.batch import Format
from tokparity.format.options import (
    CHANCE,
    CHARACTER,
    FLAG,
    ID,
    NUMBER,
    OBJECT,
    SIZE,
    TEXT,
    Json,
    Option,
    all_of,
    array_of,
    either,
    object_of,
    one_of,
    pair,
    record,
)

Options: TypeAlias = dict[str, Option]
Catalogue: TypeAlias = dict[str, dict[str, Options]]
"""By top-level key, then by `type`. The three parts that have no `type` are listed under ""."""

_OFF, _ON = FLAG.optional(False), FLAG.optional(True)
_COUNT = SIZE.plainest(0)
_SIDE = one_of("Right", "Left")
_SCHEME = one_of("never", "always", "first")
_BEHAVIOR = one_of("Isolated", "Removed", "MergedWithPrevious", "MergedWithNext", "Contiguous")
_AFFIX = TEXT.plainest(None).nullable()
_UNKNOWN = TEXT._replace(default=None)
_VOCAB = object_of(ID)
_TOKEN_AND_ID = pair('a token and its id, as in ["[SEP]", 102]', TEXT, ID)
_MERGE = either(
    'two tokens, as in ["a", "b"] or "a b"',
    Option("", lambda v: isinstance(v, str) and (v.count(" ") == 1 or v.startswith("#version"))),
    pair("", TEXT, TEXT),
)
_PATTERN = either('{"String": "…"} or {"Regex": "…"}', record(String=TEXT), record(Regex=TEXT))
_PIECE = either(
    '{"Sequence": {"id": "A" or "B", "type_id": N}} or {"SpecialToken": {"id": "…", "type_id": N}}',
    record(Sequence=record(id=one_of("A", "B"), type_id=ID)),
    record(SpecialToken=record(id=TEXT, type_id=ID)),
)
_SPECIAL_TOKENS = object_of(
    either(
        '{"id": "…", "ids": [N, …], "tokens": ["…", …]}',
        record(id=TEXT, ids=all_of(ID), tokens=all_of(TEXT)),
    )
)
_PADDING = either('"BatchLongest" or {"Fixed": N}', one_of("BatchLongest"), record(Fixed=SIZE))
MEMBERS = array_of(OBJECT)._replace(default=[])

_BYTE_LEVEL = {"add_prefix_space": FLAG, "trim_offsets": FLAG, "use_regex": _ON}
_METASPACE = {
    "replacement": CHARACTER._replace(values=("▁", ...)),
    "prepend_scheme": _SCHEME.optional("always"),
    "split": FLAG.nullable(True),
}
_REPLACE = {"pattern": _PATTERN, "content": TEXT}
_ENDS = {"sep": _TOKEN_AND_ID, "cls": _TOKEN_AND_ID}
TOKEN_FLAGS = dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized", "special"), FLAG)

COMPONENTS: Catalogue = {
    "added_tokens": {"": {"id": ID._replace(default=None), "content": TEXT, **TOKEN_FLAGS}},
    "normalizer": {
        "BertNormalizer": {
            "clean_text": FLAG,
            "handle_chinese_chars": FLAG,
            "strip_accents": FLAG.nullable()._replace(values=(False, True, None)),
            "lowercase": FLAG,
        },
        "ByteLevel": {},
        "Lowercase": {},
        "NFC": {},
        "NFD": {},
        "NFKC": {},
        "NFKD": {},
        "Nmt": {},
        "Precompiled": {"precompiled_charsmap": TEXT},
        "Prepend": {"prepend": TEXT},
        "Replace": _REPLACE,
        "Strip": {"strip_left": FLAG, "strip_right": FLAG},
        "StripAccents": {},
        "Sequence": {"normalizers": MEMBERS},
    },
    "pre_tokenizer": {
        "BertPreTokenizer": {},
        "ByteLevel": _BYTE_LEVEL,
        "CharDelimiterSplit": {"delimiter": CHARACTER},
        "Digits": {"individual_digits": FLAG},
        "FixedLength": {"length": SIZE.optional(5)},
        "Metaspace": _METASPACE,
        "Punctuation": {"behavior": _BEHAVIOR.optional("Isolated")},
        "Split": {"pattern": _PATTERN, "behavior": _BEHAVIOR, "invert": FLAG},
        "UnicodeScripts": {},
        "Whitespace": {},
        "WhitespaceSplit": {},
        "Sequence": {"pretokenizers": MEMBERS},
    },
    "model": {
        "BPE": {
            "dropout": CHANCE.plainest(None).nullable(),
            "unk_token": TEXT.nullable(),
            "continuing_subword_prefix": _AFFIX,
            "end_of_word_suffix": _AFFIX,
            "fuse_unk": FLAG.nullable(False),
            "byte_fallback": FLAG.nullable(False),
            "ignore_merges": FLAG.nullable(False),
            "vocab": _VOCAB,
            "merges": array_of(_MERGE).plainest([]),
        },
        "Unigram": {
            "unk_id": SIZE.nullable(),
            "vocab": array_of(pair('a token and its score, as in ["a", -1.5]', TEXT, NUMBER)),
            "byte_fallback": _OFF,
        },
        "WordLevel": {"vocab": _VOCAB, "unk_token": _UNKNOWN},
        "WordPiece": {
            "unk_token": _UNKNOWN,
            "continuing_subword_prefix": TEXT.plainest("##"),
            "max_input_chars_per_word": SIZE.plainest(100),
            "vocab": _VOCAB,
        },
    },
    "truncation": {
        "": {
            "direction": _SIDE.optional("Right"),
            "max_length": SIZE,
            "strategy": one_of("LongestFirst", "OnlyFirst", "OnlySecond"),
            "stride": _COUNT,
        },
    },
    "post_processor": {
        "BertProcessing": _ENDS,
        "ByteLevel": _BYTE_LEVEL,
        "RobertaProcessing": {**_ENDS, "trim_offsets": FLAG, "add_prefix_space": FLAG},
        "TemplateProcessing": {
            "single": array_of(_PIECE),
            "pair": array_of(_PIECE),
            "special_tokens": _SPECIAL_TOKENS,
        },
        "Sequence": {"processors": MEMBERS},
    },
    "padding": {
        "": {
            "strategy": _PADDING.plainest("BatchLongest"),
            "direction": _SIDE,
            "pad_to_multiple_of": SIZE.plainest(None).nullable(),
            "pad_id": ID._replace(values=(0, ...)),
            "pad_type_id": ID.plainest(0),
            "pad_token": TEXT._replace(values=("[PAD]", ...)),
        },
    },
    "decoder": {
        "BPEDecoder": {"suffix": TEXT},
        "ByteFallback": {},
        "ByteLevel": _BYTE_LEVEL,
        "CTC": {"pad_token": TEXT, "word_delimiter_token": TEXT, "cleanup": FLAG},
        "Fuse": {},
        "Metaspace": _METASPACE,
        "Replace": _REPLACE,
        "Strip": {"content": CHARACTER, "start": _COUNT, "stop": _COUNT},
        "WordPiece": {"prefix": TEXT._replace(values=("##", ...)), "cleanup": FLAG},
        "Sequence": {"decoders": MEMBERS},
    },
}

SEQUENCE_MEMBERS = {
    part: key for part, types in COMPONENTS.items() for key in types.get("Sequence", ())
}
"""The parts that hold components, and the key under which a `Sequence` lists its members."""

_OLD_METASPACE = {"Metaspace": {"add_prefix_space": FLAG.nullable(), "str_rep": TEXT.nullable()}}
_OLD_SPELLINGS: Catalogue = {"pre_tokenizer": _OLD_METASPACE, "decoder": _OLD_METASPACE}

_PATTERN_2 = either(
    '{"String": "…"} or {"Regex": {"pattern": "…", "syntax": "oniguruma" or "fancy_regex"}}',
    record(String=TEXT),
    record(Regex=record(pattern=TEXT, syntax=one_of("oniguruma", "fancy_regex"))),
)
_PIECE_2 = either(
    '{"seq": "A" or "B"} or {"ids": [N, …]}',
    record(seq=one_of("A", "B"), type_id=ID.optional(0)),
    record(ids=all_of(ID), type_id=ID.optional(0)),
    _PIECE,
)
_BYTE_LEVEL_2 = {"add_prefix_space": _OFF, "trim_offsets": _OFF}
_CHANGES_IN_2: Catalogue = {
    "added_tokens": {"": {"control": _OFF}},
    "normalizer": {
        "BertNormalizer": {"strip_accents": FLAG.nullable()._replace(required=True)},
        "Replace": {"pattern": _PATTERN_2},
    },
    "piece_normalizer": {
        "PrefixSpace": {},
        "Metaspace": {
            "replacement": CHARACTER,
            "prepend": _SCHEME._replace(default="always"),
            "whitespace_match": one_of("only_space", "any_unicode"),
        },
    },
    "pre_tokenizer": {
        "ByteLevel": _BYTE_LEVEL_2,
        "Digits": {"individual_digits": _OFF},
        "FixedLength": {"length": SIZE},
        "Split": {
            "pattern": _PATTERN_2,
            "behavior": _BEHAVIOR.optional("Isolated"),
            "invert": _OFF,
        },
    },
    "model": {"BPE": {"byte_level": _OFF}},
    "post_processor": {
        "ByteLevel": _BYTE_LEVEL_2,
        "RobertaProcessing": {"trim_offsets": _ON, "add_prefix_space": _ON},
        "TemplateProcessing": {
            "single": array_of(_PIECE_2),
            "pair": array_of(_PIECE_2),
            "special_tokens": _SPECIAL_TOKENS.optional({}),
        },
    },
    "decoder": {"ByteLevel": _BYTE_LEVEL_2, "Replace": {"pattern": _PATTERN_2}},
}


@cache
def components_of(format_: Format) -> Catalogue:
    catalogue: Catalogue = {}
    for layer in (COMPONENTS, _OLD_SPELLINGS, _CHANGES_IN_2 if format_ == "2.0" else {}):
        for part, types in layer.items():
            for name, options in types.items():
                catalogue.setdefault(part, {}).setdefault(name, {}).update(options)
    return catalogue


def plain(part: str, type_: str = "", /, **given: Any) -> Json:
    """A component with the options that are given, and the others at their plainest values.

    `plain("decoder", "Strip", content=" ")` has `start` and `stop` 0. Data must be given.
    """
    options = COMPONENTS[part][type_].items()
    plainest = {name: option.values[0] for name, option in options if option.values}
    fields = {name: (plainest | given)[name] for name, _ in options if name in plainest | given}
    return ({"type": type_} if type_ else {}) | fields | given
