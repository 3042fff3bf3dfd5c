"""Blueprints in the shapes of published models. Many implementations load nothing else."""

from typing import Any

from hypothesis import strategies as st

from tokparity.generate.pipeline import Json
from tokparity.generate.strategies import specials
from tokparity.generate.strategies.added_tokens import added_token
from tokparity.generate.strategies.blueprints import Blueprint
from tokparity.generate.strategies.charsmaps import usual_charsmap
from tokparity.generate.strategies.choices import FLAG, component, record, weighted
from tokparity.generate.strategies.models import UNK
from tokparity.generate.strategies.normalizers import bert_normalizers
from tokparity.generate.strategies.processors import bert_processors, roberta_processors, template
from tokparity.generate.text import well_known


def _family(**fields: Any) -> st.SearchStrategy[Blueprint]:
    return record(**fields).map(lambda chosen: Blueprint(**chosen))


def _sequence(members: str, *steps: Json) -> Json:
    return {"type": "Sequence", members: list(steps)}


def _bpe(**options: Any) -> st.SearchStrategy[Json]:
    texts = dict.fromkeys(
        ("dropout", "unk_token", "continuing_subword_prefix", "end_of_word_suffix")
    )
    flags = dict.fromkeys(("fuse_unk", "byte_fallback", "ignore_merges"), False)
    return component("BPE", **texts | flags | options)


def _byte_level(prefix: bool = False, trim: bool = True, regex: bool = True) -> Json:
    flags = {"add_prefix_space": prefix, "trim_offsets": trim, "use_regex": regex}
    return {"type": "ByteLevel", **flags}


def _metaspace(scheme: str = "always", split: bool = True) -> Json:
    return {"type": "Metaspace", "replacement": "▁", "prepend_scheme": scheme, "split": split}


def _split(regex: str, behavior: str = "Isolated", invert: bool = False) -> Json:
    return {"type": "Split", "pattern": {"Regex": regex}, "behavior": behavior, "invert": invert}


def _replace(kind: str, pattern: str, content: str) -> Json:
    return {"type": "Replace", "pattern": {kind: pattern}, "content": content}


_NFC = {"type": "NFC"}
_MASK = [added_token("<mask>", lstrip=True, special=True)]
_SPACE_RUNS = [added_token(" " * length, normalized=True) for length in (4, 3, 2)]
_TOOLS = [added_token("<think>"), added_token("</think>"), added_token("<|end|>", rstrip=True)]
_WORDS = [added_token("{0}{1}", normalized=True), added_token("newword", normalized=True)]
_BOS_FIRST = template("bos A", "bos A bos:1 B:1")

_gpt2 = _family(
    normalizer=(None, None, _NFC),
    pre_tokenizer=(
        *(_byte_level(),) * 3,
        _byte_level(prefix=True),
        _sequence("pretokenizers", {"type": "Digits", "individual_digits": True}, _byte_level()),
    ),
    model=_bpe(continuing_subword_prefix=(None, ""), end_of_word_suffix=(None, "")),
    post_processor=(None, _byte_level(True, False), template("bos A eos", "bos A eos B eos")),
    decoder=_byte_level(prefix=True),
    specials=(specials.GPT, specials.CHAT),
    added_tokens=([], [], _SPACE_RUNS, _SPACE_RUNS + _MASK, _WORDS),
)
_roberta = _family(
    pre_tokenizer=(_byte_level(), _byte_level(prefix=True)),
    model=_bpe(continuing_subword_prefix="", end_of_word_suffix=""),
    post_processor=roberta_processors,
    decoder=_byte_level(prefix=True),
    special_flags=({}, {"normalized": True}),
    added_tokens=_MASK,
)
_llama3 = _family(
    normalizer=(None, _NFC),
    pre_tokenizer=tuple(
        _sequence("pretokenizers", _split(regex), _byte_level(regex=False))
        for regex in (well_known.LLAMA3, well_known.QWEN, well_known.O200K, well_known.CL100K)
    ),
    model=_bpe(ignore_merges=FLAG),
    post_processor=(
        _byte_level(trim=False, regex=False),
        _sequence("processors", _byte_level(True, False), _BOS_FIRST),
    ),
    decoder=_byte_level(prefix=True),
    specials=specials.CHAT,
    added_tokens=([], _TOOLS),
)
_MARK_SPACES = _replace("String", " ", "▁")
_UNMARK = (_replace("String", "▁", " "), {"type": "ByteFallback"}, {"type": "Fuse"})
_STRIP_ONE = {"type": "Strip", "content": " ", "start": 1, "stop": 0}
_LLAMA: Json = {
    "model": _bpe(unk_token=UNK, fuse_unk=True, byte_fallback=True),
    "post_processor": _BOS_FIRST,
    "decoder": _sequence("decoders", *_UNMARK, _STRIP_ONE),
    "added_tokens": ([], [], _TOOLS, _WORDS),
}
_llama2 = _family(
    normalizer=_sequence("normalizers", {"type": "Prepend", "prepend": "▁"}, _MARK_SPACES),
    special_flags=({}, {}, {"normalized": True}),
    **_LLAMA,
)
_mistral = _family(pre_tokenizer=(_metaspace("first", False), _metaspace(split=False)), **_LLAMA)
_gemma = _family(normalizer=_MARK_SPACES, **_LLAMA | {"decoder": _sequence("decoders", *_UNMARK)})
_bert = _family(
    normalizer=weighted(
        (
            2,
            component(
                "BertNormalizer",
                clean_text=True,
                handle_chinese_chars=True,
                strip_accents=None,
                lowercase=FLAG,
            ),
        ),
        (1, bert_normalizers),
    ),
    pre_tokenizer={"type": "BertPreTokenizer"},
    model={
        "type": "WordPiece",
        "unk_token": UNK,
        "continuing_subword_prefix": "##",
        "max_input_chars_per_word": 100,
    },
    post_processor=weighted(
        (2, st.just(template("bos A eos", "bos A eos B:1 eos:1"))), (1, bert_processors)
    ),
    decoder={"type": "WordPiece", "prefix": "##", "cleanup": True},
    specials=specials.BERT,
    added_tokens=([], [], _WORDS),
)
_CHARSMAP = {"type": "Precompiled", "precompiled_charsmap": usual_charsmap()}
_t5 = _family(
    normalizer=(
        _CHARSMAP,
        _sequence("normalizers", _CHARSMAP, _replace("Regex", " {2,}", " ")),
        {"type": "NFKC"},
    ),
    pre_tokenizer=(
        _metaspace(),
        _sequence("pretokenizers", {"type": "WhitespaceSplit"}, _metaspace()),
    ),
    model=component("Unigram", unk_id=specials.IdOf("unk"), byte_fallback=(False, False, *FLAG)),
    post_processor=(template("A eos", "A eos B eos"), template("bos A eos", "bos A eos eos B eos")),
    decoder=_metaspace(),
    added_tokens=([], _MASK, [added_token(f"<extra_id_{n}>", special=True) for n in (1, 10)]),
)
_clip = _family(
    normalizer=_sequence(
        "normalizers", _NFC, _replace("Regex", r"\s+", " "), {"type": "Lowercase"}
    ),
    pre_tokenizer=_sequence(
        "pretokenizers", _split(well_known.CLIP, "Removed", True), _byte_level()
    ),
    model=_bpe(unk_token=UNK, continuing_subword_prefix="", end_of_word_suffix="</w>"),
    post_processor=roberta_processors,
    decoder=_byte_level(prefix=True),
    specials=specials.CLIP,
    special_flags=({}, {"normalized": True}),
)

families = weighted(
    (4, _bert), (4, _gpt2), (2, _roberta), (4, _llama3), (2, _llama2), (2, _mistral), (1, _gemma),
    (4, _t5), (1, _clip),
)  # fmt: skip
