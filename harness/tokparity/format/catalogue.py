"""Every component of `tokenizer.json`, with its options.

Each option lists its values, the plainest first: the one that asks the least of an implementation.
Reduction moves options to that value, so an option that stays elsewhere is part of the cause.
`...` stands for any other value. An option with no values is data that has no plain form.
"""

from typing import Any, TypeAlias

Options: TypeAlias = dict[str, tuple[Any, ...]]

_FLAG = (False, True)
_DATA = ()
BEHAVIORS = ("Isolated", "Removed", "MergedWithPrevious", "MergedWithNext", "Contiguous")
_DIRECTION = ("Right", "Left")
_BYTE_LEVEL: Options = {"add_prefix_space": _FLAG, "trim_offsets": _FLAG, "use_regex": _FLAG}
_METASPACE: Options = {
    "replacement": ("▁", ...),
    "prepend_scheme": ("never", "always", "first"),
    "split": _FLAG,
}
_REPLACE: Options = {"pattern": _DATA, "content": _DATA}

SEQUENCE_MEMBERS = {
    "normalizer": "normalizers",
    "pre_tokenizer": "pretokenizers",
    "post_processor": "processors",
    "decoder": "decoders",
}

# By top-level key, then by `type`. The three parts that have no `type` are listed under "".
COMPONENTS: dict[str, dict[str, Options]] = {
    "added_tokens": {
        "": {
            "id": _DATA,
            "content": _DATA,
            "single_word": _FLAG,
            "lstrip": _FLAG,
            "rstrip": _FLAG,
            "normalized": _FLAG,
            "special": _FLAG,
        },
    },
    "normalizer": {
        "BertNormalizer": {
            "clean_text": _FLAG,
            "handle_chinese_chars": _FLAG,
            "strip_accents": (False, True, None),
            "lowercase": _FLAG,
        },
        "ByteLevel": {},
        "Lowercase": {},
        "NFC": {},
        "NFD": {},
        "NFKC": {},
        "NFKD": {},
        "Nmt": {},
        "Precompiled": {"precompiled_charsmap": _DATA},
        "Prepend": {"prepend": _DATA},
        "Replace": _REPLACE,
        "Strip": {"strip_left": _FLAG, "strip_right": _FLAG},
        "StripAccents": {},
        "Sequence": {"normalizers": _DATA},
    },
    "pre_tokenizer": {
        "BertPreTokenizer": {},
        "ByteLevel": _BYTE_LEVEL,
        "CharDelimiterSplit": {"delimiter": _DATA},
        "Digits": {"individual_digits": _FLAG},
        "FixedLength": {"length": _DATA},
        "Metaspace": _METASPACE,
        "Punctuation": {"behavior": BEHAVIORS},
        "Split": {"pattern": _DATA, "behavior": BEHAVIORS, "invert": _FLAG},
        "UnicodeScripts": {},
        "Whitespace": {},
        "WhitespaceSplit": {},
        "Sequence": {"pretokenizers": _DATA},
    },
    "model": {
        "BPE": {
            "dropout": (None, ...),
            "unk_token": _DATA,
            "continuing_subword_prefix": (None, ...),
            "end_of_word_suffix": (None, ...),
            "fuse_unk": _FLAG,
            "byte_fallback": _FLAG,
            "ignore_merges": _FLAG,
            "vocab": _DATA,
            "merges": ([], ...),
        },
        "Unigram": {"unk_id": _DATA, "vocab": _DATA, "byte_fallback": _FLAG},
        "WordLevel": {"vocab": _DATA, "unk_token": _DATA},
        "WordPiece": {
            "unk_token": _DATA,
            "continuing_subword_prefix": ("##", ...),
            "max_input_chars_per_word": (100, ...),
            "vocab": _DATA,
        },
    },
    "truncation": {
        "": {
            "direction": _DIRECTION,
            "max_length": _DATA,
            "strategy": ("LongestFirst", "OnlyFirst", "OnlySecond"),
            "stride": (0, ...),
        },
    },
    "post_processor": {
        "BertProcessing": {"sep": _DATA, "cls": _DATA},
        "ByteLevel": _BYTE_LEVEL,
        "RobertaProcessing": {
            "sep": _DATA,
            "cls": _DATA,
            "trim_offsets": _FLAG,
            "add_prefix_space": _FLAG,
        },
        "TemplateProcessing": {"single": _DATA, "pair": _DATA, "special_tokens": _DATA},
        "Sequence": {"processors": _DATA},
    },
    "padding": {
        "": {
            "strategy": ("BatchLongest", ...),
            "direction": _DIRECTION,
            "pad_to_multiple_of": (None, ...),
            "pad_id": (0, ...),
            "pad_type_id": (0, ...),
            "pad_token": ("[PAD]", ...),
        },
    },
    "decoder": {
        "BPEDecoder": {"suffix": _DATA},
        "ByteFallback": {},
        "ByteLevel": _BYTE_LEVEL,
        "CTC": {"pad_token": _DATA, "word_delimiter_token": _DATA, "cleanup": _FLAG},
        "Fuse": {},
        "Metaspace": _METASPACE,
        "Replace": _REPLACE,
        "Strip": {"content": _DATA, "start": (0, ...), "stop": (0, ...)},
        "WordPiece": {"prefix": ("##", ...), "cleanup": _FLAG},
        "Sequence": {"decoders": _DATA},
    },
}
"""Format 1.0. What format 2.0 adds is described from the file itself, as unlisted keys are."""
