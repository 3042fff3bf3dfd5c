"""What each field of each component must hold for the reference to load it.

`SHAPES` is format 1.0 as 0.23.3 reads it; `shapes_of` lays format 2.0's changes over it.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from tokparity.core.batch import Format
from tokparity.format.catalogue import SEQUENCE_MEMBERS

NOTHING: Any = object()
"""As a stand-in: the component makes no sense without this field."""


class Shape(NamedTuple):
    wanted: str  # completes "must be ..."
    fits: Callable[[Any], bool]
    stand_in: Any = NOTHING  # for a missing or bad value, so that checking can go on
    required: bool = True
    each: "Shape | None" = None  # of the items, in an array or object

    def optional(self, default: Any) -> "Shape":
        return self._replace(stand_in=default, required=False)

    def nullable(self, default: Any = None) -> "Shape":
        return Shape(f"{self.wanted}, or null", lambda v: v is None or self.fits(v), default, False)


Fields: TypeAlias = dict[str, Shape]


def _whole(bits: int) -> Shape:
    wanted = "a whole number from 0" + (f" to {2**bits - 1:,}" if bits < 64 else " up")
    return Shape(wanted, lambda value: type(value) is int and 0 <= value < 2**bits)


def _one_of(*names: str) -> Shape:
    return Shape("one of " + ", ".join(f'"{n}"' for n in names), lambda v: v in names, names[0])


def _array(each: Shape | None = None, stand_in: Any = NOTHING) -> Shape:
    return Shape("an array", lambda value: isinstance(value, list), stand_in, each=each)


def _object(each: Shape) -> Shape:
    return Shape("an object", lambda value: isinstance(value, dict), each=each)


def _pair(wanted: str, first: Shape, second: Shape) -> Shape:
    return Shape(
        wanted,
        lambda v: isinstance(v, list) and len(v) == 2 and first.fits(v[0]) and second.fits(v[1]),
    )


def _record(**fields: Shape) -> Shape:
    def fits(value: Any) -> bool:
        return isinstance(value, dict) and all(
            shape.fits(value[name]) if name in value else not shape.required
            for name, shape in fields.items()
        )

    return Shape("", fits)


def _either(wanted: str, *shapes: Shape) -> Shape:
    return Shape(wanted, lambda value: any(shape.fits(value) for shape in shapes))


def _all_of(shape: Shape) -> Shape:
    return Shape("", lambda value: isinstance(value, list) and all(map(shape.fits, value)))


_FLAG = Shape("true or false", lambda value: isinstance(value, bool), False)
_TEXT = Shape("a string", lambda value: isinstance(value, str))
_CHARACTER = Shape("one character", lambda value: isinstance(value, str) and len(value) == 1)
_NUMBER = Shape("a number", lambda value: type(value) in (int, float))
_CHANCE = Shape("a number from 0 to 1", lambda value: _NUMBER.fits(value) and 0 <= value <= 1)
_ID, _SIZE = _whole(32), _whole(64)
_COUNT = _SIZE._replace(stand_in=0)
_SIDE = _one_of("Right", "Left")
_SCHEME = _one_of("always", "first", "never")
_BEHAVIOR = _one_of("Isolated", "Removed", "MergedWithPrevious", "MergedWithNext", "Contiguous")
_VOCAB = _object(_ID)
_TOKEN_AND_ID = _pair('a token and its id, as in ["[SEP]", 102]', _TEXT, _ID)
_MERGE = _either(
    'two tokens, as in ["a", "b"] or "a b"',
    Shape("", lambda v: isinstance(v, str) and (v.count(" ") == 1 or v.startswith("#version"))),
    _pair("", _TEXT, _TEXT),
)
_PATTERN = _either('{"String": "…"} or {"Regex": "…"}', _record(String=_TEXT), _record(Regex=_TEXT))
_PATTERN_2 = _either(
    '{"String": "…"} or {"Regex": {"pattern": "…", "syntax": "oniguruma" or "fancy_regex"}}',
    _record(String=_TEXT),
    _record(Regex=_record(pattern=_TEXT, syntax=_one_of("oniguruma", "fancy_regex"))),
)
_PIECE = _either(
    '{"Sequence": {"id": "A" or "B", "type_id": N}} or {"SpecialToken": {"id": "…", "type_id": N}}',
    _record(Sequence=_record(id=_one_of("A", "B"), type_id=_ID)),
    _record(SpecialToken=_record(id=_TEXT, type_id=_ID)),
)
_PIECE_2 = _either(
    '{"seq": "A" or "B"} or {"ids": [N, …]}',
    _record(seq=_one_of("A", "B"), type_id=_ID.optional(0)),
    _record(ids=_all_of(_ID), type_id=_ID.optional(0)),
    _PIECE,
)
_SPECIAL_TOKENS = _object(
    _either(
        '{"id": "…", "ids": [N, …], "tokens": ["…", …]}',
        _record(id=_TEXT, ids=_all_of(_ID), tokens=_all_of(_TEXT)),
    )
)
_PADDING = _either('"BatchLongest" or {"Fixed": N}', _one_of("BatchLongest"), _record(Fixed=_SIZE))

_BYTE_LEVEL = {"add_prefix_space": _FLAG, "trim_offsets": _FLAG, "use_regex": _FLAG.optional(True)}
_METASPACE = {
    "replacement": _CHARACTER,
    "prepend_scheme": _SCHEME.optional("always"),
    "split": _FLAG.nullable(True),
    "add_prefix_space": _FLAG.nullable(),
    "str_rep": _TEXT.nullable(),
}
_REPLACE = {"pattern": _PATTERN, "content": _TEXT}
_ENDS = {"sep": _TOKEN_AND_ID, "cls": _TOKEN_AND_ID}
_TOKEN_FLAGS = dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized", "special"), _FLAG)

# By top-level key, then by `type`. The parts that have no `type` are listed under "".
SHAPES: dict[str, dict[str, Fields]] = {
    "added_tokens": {"": {"id": _ID._replace(stand_in=None), "content": _TEXT, **_TOKEN_FLAGS}},
    "normalizer": {
        "BertNormalizer": {
            "clean_text": _FLAG,
            "handle_chinese_chars": _FLAG,
            "strip_accents": _FLAG.nullable(),
            "lowercase": _FLAG,
        },
        "Precompiled": {"precompiled_charsmap": _TEXT},
        "Prepend": {"prepend": _TEXT},
        "Replace": _REPLACE,
        "Strip": {"strip_left": _FLAG, "strip_right": _FLAG},
        **{name: {} for name in ("NFC", "NFD", "NFKC", "NFKD", "Nmt")},
        **{name: {} for name in ("ByteLevel", "Lowercase", "StripAccents")},
    },
    "pre_tokenizer": {
        "ByteLevel": _BYTE_LEVEL,
        "CharDelimiterSplit": {"delimiter": _CHARACTER},
        "Digits": {"individual_digits": _FLAG},
        "FixedLength": {"length": _SIZE.optional(5)},
        "Metaspace": _METASPACE,
        "Punctuation": {"behavior": _BEHAVIOR.optional("Isolated")},
        "Split": {"pattern": _PATTERN, "behavior": _BEHAVIOR, "invert": _FLAG},
        **{n: {} for n in ("BertPreTokenizer", "UnicodeScripts", "Whitespace", "WhitespaceSplit")},
    },
    "model": {
        "BPE": {
            "vocab": _VOCAB,
            "merges": _array(_MERGE, []),
            "dropout": _CHANCE.nullable(),
            "unk_token": _TEXT.nullable(),
            "continuing_subword_prefix": _TEXT.nullable(),
            "end_of_word_suffix": _TEXT.nullable(),
            "fuse_unk": _FLAG.nullable(False),
            "byte_fallback": _FLAG.nullable(False),
            "ignore_merges": _FLAG.nullable(False),
        },
        "Unigram": {
            "vocab": _array(_pair('a token and its score, as in ["a", -1.5]', _TEXT, _NUMBER)),
            "unk_id": _SIZE.nullable(),
            "byte_fallback": _FLAG.optional(False),
        },
        "WordPiece": {
            "vocab": _VOCAB,
            "unk_token": _TEXT._replace(stand_in=None),
            "continuing_subword_prefix": _TEXT._replace(stand_in="##"),
            "max_input_chars_per_word": _SIZE._replace(stand_in=100),
        },
        "WordLevel": {"vocab": _VOCAB, "unk_token": _TEXT._replace(stand_in=None)},
    },
    "truncation": {
        "": {
            "direction": _SIDE.optional("Right"),
            "max_length": _SIZE,
            "strategy": _one_of("LongestFirst", "OnlyFirst", "OnlySecond"),
            "stride": _COUNT,
        }
    },
    "post_processor": {
        "BertProcessing": _ENDS,
        "ByteLevel": _BYTE_LEVEL,
        "RobertaProcessing": {**_ENDS, "trim_offsets": _FLAG, "add_prefix_space": _FLAG},
        "TemplateProcessing": {
            "single": _array(_PIECE),
            "pair": _array(_PIECE),
            "special_tokens": _SPECIAL_TOKENS,
        },
    },
    "padding": {
        "": {
            "strategy": _PADDING._replace(stand_in="BatchLongest"),
            "direction": _SIDE,
            "pad_to_multiple_of": _SIZE.nullable(),
            "pad_id": _ID,
            "pad_type_id": _ID._replace(stand_in=0),
            "pad_token": _TEXT,
        }
    },
    "decoder": {
        "BPEDecoder": {"suffix": _TEXT},
        "ByteFallback": {},
        "ByteLevel": _BYTE_LEVEL,
        "CTC": {"pad_token": _TEXT, "word_delimiter_token": _TEXT, "cleanup": _FLAG},
        "Fuse": {},
        "Metaspace": _METASPACE,
        "Replace": _REPLACE,
        "Strip": {"content": _CHARACTER, "start": _COUNT, "stop": _COUNT},
        "WordPiece": {"prefix": _TEXT, "cleanup": _FLAG},
    },
}

_OFF, _ON = _FLAG.optional(False), _FLAG.optional(True)
_BYTE_LEVEL_2 = {"add_prefix_space": _OFF, "trim_offsets": _OFF}
_CHANGES_IN_2: dict[str, dict[str, Fields]] = {
    "added_tokens": {"": {"control": _OFF}},
    "normalizer": {
        "BertNormalizer": {"strip_accents": _FLAG.nullable()._replace(required=True)},
        "Replace": {"pattern": _PATTERN_2},
    },
    "piece_normalizer": {
        "PrefixSpace": {},
        "Metaspace": {
            "replacement": _CHARACTER,
            "prepend": _SCHEME,
            "whitespace_match": _one_of("only_space", "any_unicode"),
        },
    },
    "pre_tokenizer": {
        "ByteLevel": _BYTE_LEVEL_2,
        "Digits": {"individual_digits": _OFF},
        "FixedLength": {"length": _SIZE},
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
            "single": _array(_PIECE_2),
            "pair": _array(_PIECE_2),
            "special_tokens": _SPECIAL_TOKENS.optional({}),
        },
    },
    "decoder": {"ByteLevel": _BYTE_LEVEL_2, "Replace": {"pattern": _PATTERN_2}},
}
ROLES = _object(_TEXT).optional(None)


@cache
def shapes_of(format_: Format) -> dict[str, dict[str, Fields]]:
    changes = _CHANGES_IN_2 if format_ == "2.0" else {}
    shapes: dict[str, dict[str, Fields]] = {}
    for layer in (SHAPES, changes):
        for part, types in layer.items():
            for name, fields in types.items():
                shapes.setdefault(part, {}).setdefault(name, {}).update(fields)
    for part, members in SEQUENCE_MEMBERS.items():
        shapes[part]["Sequence"] = {members: _array(stand_in=[])}
    return shapes
