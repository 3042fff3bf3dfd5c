"""Small tokenizers that show, in ids alone, what one component makes of each character.

A component that maps characters is followed by a BPE model that spells out every byte. One that
splits is followed by a WordLevel model, which gives one id for each piece.
"""

import json
from dataclasses import dataclass
from functools import cache
from random import Random

from tokparity.core.batch import Format, Subject
from tokparity.format.building import added_token, numbered, word_level
from tokparity.format.byte_level import FALLBACK_TOKENS
from tokparity.format.catalogue import plain
from tokparity.format.charsmap import compile_charsmap
from tokparity.format.options import Json
from tokparity.generate.text import well_known

_UNSEEN = r"[\p{Z}\p{Cc}\p{Cf}\ufffd\u2581]"
_WORD_LIKE = r"[\p{M}\p{N}\p{Pc}\p{Lm}\p{Sk}\p{Z}\p{Cc}\p{Cf}\p{Other_Alphabetic}]"
_PUNCTUATION = r"[\p{P}\p{Sc}\p{Z}\p{Cc}\p{Cf}\p{ASCII}]"
_CANONICAL = r"[\p{NFD_QC=N}\P{ccc=0}]"
_COMPATIBLE = r"[\p{NFKD_QC=N}]"
_CASED = r"[\p{Changes_When_Lowercased}\p{Lt}]"
_CONTEXT = ("a", "1", "!", " ", "x", "\u0301", "\u0323")


@dataclass(frozen=True)
class Probe:
    name: str
    stages: Json
    members: str  # the class of characters on which the component acts, and some near misses
    context: str  # {0} is a code point, and {1} its decomposition
    maps: bool = False
    sees_runs: bool = False  # it leaves a run of like characters whole, so an odd one out shows


def _normalizer(name: str, members: str, context: str = "{0}", **options: object) -> Probe:
    stages = {"normalizer": plain("normalizer", name.split()[0], **options)}
    return Probe(name, stages, members, context, maps=True)


def _bert(option: str, members: str, context: str = "{0}") -> Probe:
    return _normalizer(f"BertNormalizer {option}", members, context, **{option: True})


def _splitter(name: str, members: str, context: str = "a{0}a ", **options: object) -> Probe:
    stages = {"pre_tokenizer": plain("pre_tokenizer", name.split()[0], **options)}
    return Probe(name, stages, members, context, sees_runs=True)


def _split(name: str, regex: str, members: str) -> Probe:
    return _splitter(f"Split {name}", members, "a{0}1{0}{0}", pattern={"Regex": regex})


def _added(*flags: str) -> Json:
    return {"added_tokens": [added_token("x", *flags)]}


_MARK_ORDER = "a\u0301{0}\u0323{1} "
_WORD_ENDS = "{0}a{0} "  # casing may depend on the place in a word
_NORMALIZERS = (
    _normalizer("Lowercase", _CASED, _WORD_ENDS),
    _normalizer("StripAccents", r"[\p{M}]"),
    _normalizer("Nmt", _UNSEEN),
    _bert("clean_text", _UNSEEN),
    _bert("handle_chinese_chars", r"[\p{Han}]"),
    _bert("strip_accents", r"[\p{M}\p{NFD_QC=N}]"),
    _bert("lowercase", _CASED, _WORD_ENDS),
    _normalizer("NFC", _CANONICAL, _MARK_ORDER),
    _normalizer("NFD", _CANONICAL, "\u0301{0}\u0323"),
    _normalizer("NFKC", _COMPATIBLE),
    _normalizer("NFKD", _COMPATIBLE),
)
_A_TO_X = compile_charsmap({"a": "x"})
_STRIP = {"type": "Strip", "strip_left": True, "strip_right": True}
_CLASSES = r"\p{Lu}+|\p{Ll}+|\p{L}+|\p{M}+|\p{P}+|\p{S}+|\p{Z}+|\p{N}+"

# Most characters pass through every normalizer unchanged, so one pass can test them all.
ALL_NORMALIZERS = _normalizer(
    "Sequence", _UNSEEN, normalizers=[probe.stages["normalizer"] for probe in _NORMALIZERS]
)
PROBES = {
    probe.name: probe
    for probe in (
        _splitter("BertPreTokenizer", _PUNCTUATION),
        _splitter("Punctuation", _PUNCTUATION),
        _splitter("Digits", r"[\p{N}\p{Numeric_Type=Numeric}]"),
        _splitter("Whitespace", _WORD_LIKE),
        _splitter("WhitespaceSplit", _UNSEEN),
        _splitter("ByteLevel", _WORD_LIKE, "a{0}1{0}{0}", trim_offsets=True, use_regex=True),
        _splitter("UnicodeScripts", r"[\p{Lm}\p{Z}\p{Hiragana}\p{Katakana}]", "a{0}中{0}{0}!"),
        _split("words", r"\d+|[^\W\d]+|\s+", _WORD_LIKE),
        _split("categories", _CLASSES, _PUNCTUATION),
        _split("Llama 3", well_known.LLAMA3, _UNSEEN),
        _split("ignoring case", r"(?i:[a-zà-ÿа-я]+)", _CASED),
        _split("POSIX", r"\p{Han}+|[[:alpha:]]+|[[:punct:]]+|[[:digit:]]+|[[:space:]]+", _UNSEEN),
        # A character that extends the grapheme of `a` is replaced along with it.
        _normalizer("Precompiled", r"[\p{M}\p{Cf}\p{Sk}]", "a{0} ", precompiled_charsmap=_A_TO_X),
        *_NORMALIZERS,
        ALL_NORMALIZERS,
        Probe("Strip", {"normalizer": _STRIP} | _added(), _UNSEEN, "{0}a{0}x"),
        Probe("single_word", _added("single_word"), _WORD_LIKE, "{0}x x{0} "),
        Probe("lstrip", _added("lstrip"), _UNSEEN, "{0}x"),
        Probe("rstrip", _added("rstrip"), _UNSEEN, "x{0}"),
    )
}


@cache
def probe_subject(name: str, format: Format) -> Subject:
    probe = PROBES[name]
    model = _spelling_model() if probe.maps else word_level("<unk>", *_CONTEXT)
    return probe_file(probe.stages, model, format)


def showing_subject(stages: Json, format: Format) -> Subject:
    """These stages, with a model that spells out each piece and marks its end."""
    return probe_file(stages, _spelling_model() | {"end_of_word_suffix": "|"}, format)


def probe_file(stages: Json, model: Json, format: Format) -> Subject:
    absent = ("truncation", "padding", "normalizer", "pre_tokenizer", "post_processor", "decoder")
    document = {"version": "1.0", "added_tokens": [], **dict.fromkeys(absent), **stages}
    document["model"] = model
    if format == "2.0":
        from tokparity.generate.strategies.format2 import restated  # imports Hypothesis

        document = restated(document, Random(0))
    return Subject("probes", json.dumps(document, ensure_ascii=False), format)


def _spelling_model() -> Json:
    vocab = numbered("<unk>", *FALLBACK_TOKENS, *_CONTEXT)
    return plain("model", "BPE", unk_token="<unk>", byte_fallback=True, vocab=vocab)
