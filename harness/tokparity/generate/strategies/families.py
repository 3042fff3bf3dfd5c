"""Blueprints in the shapes of published models. Many implementations load nothing else."""

from functools import partial
from typing import Any

from hypothesis import strategies as st

from tokparity.format.building import (
    added_token,
    byte_level,
    metaspace,
    replacement,
    sequence,
    split,
)
from tokparity.format.catalogue import plain
from tokparity.format.options import Json
from tokparity.generate.strategies import specials
from tokparity.generate.strategies.blueprints import Blueprint
from tokparity.generate.strategies.charsmaps import usual_charsmap
from tokparity.generate.strategies.choices import SELDOM, component, record, weighted
from tokparity.generate.strategies.processors import bert_processors, roberta_processors, template
from tokparity.generate.strategies.specials import UNK
from tokparity.generate.text import well_known


def _family(**fields: Any) -> st.SearchStrategy[Blueprint]:
    return record(**fields).map(lambda chosen: Blueprint(**chosen))


def _bpe(**choices: Any) -> st.SearchStrategy[Json]:
    return record(**plain("model", "BPE", unk_token=None) | choices)


_NFC = {"type": "NFC"}
_PREFIXING = byte_level(add_prefix_space=True)
_UNTRIMMED = byte_level(add_prefix_space=True, trim_offsets=False)
_MASK = [added_token("<mask>", "lstrip", "special")]
_SPACE_RUNS = [added_token(" " * length, "normalized") for length in (4, 3, 2)]
_TOOLS = [added_token("<think>"), added_token("</think>"), added_token("<|end|>", "rstrip")]
_WORDS = [added_token("{0}{1}", "normalized"), added_token("newword", "normalized")]
_FALCON = sequence(
    "pre_tokenizer",
    {"type": "Punctuation", "behavior": "Contiguous"},
    byte_level(),
    {"type": "Digits", "individual_digits": False},
    split("[0-9][0-9][0-9]"),
)
_BOS_FIRST = template("bos A", "bos A bos:1 B:1")

_gpt2 = _family(
    normalizer=(None, None, _NFC),
    pre_tokenizer=(
        *(byte_level(),) * 3,
        _PREFIXING,
        sequence("pre_tokenizer", {"type": "Digits", "individual_digits": True}, byte_level()),
        _FALCON,
    ),
    model=_bpe(continuing_subword_prefix=(None, ""), end_of_word_suffix=(None, "")),
    post_processor=(None, _UNTRIMMED, template("bos A eos", "bos A eos B eos")),
    decoder=_PREFIXING,
    specials=(specials.GPT, specials.CHAT),
    added_tokens=([], [], _SPACE_RUNS, _SPACE_RUNS + _MASK, _WORDS),
)
_roberta = _family(
    pre_tokenizer=(byte_level(), _PREFIXING),
    model=_bpe(continuing_subword_prefix="", end_of_word_suffix=""),
    post_processor=roberta_processors,
    decoder=_PREFIXING,
    special_flags=({}, {"normalized": True}),
    added_tokens=_MASK,
)
_llama3 = _family(
    normalizer=(None, _NFC),
    pre_tokenizer=tuple(
        sequence("pre_tokenizer", split(regex), byte_level(use_regex=False))
        for regex in (well_known.LLAMA3, well_known.QWEN, well_known.O200K, well_known.CL100K)
    ),
    model=_bpe(ignore_merges=(False, True)),
    post_processor=(
        byte_level(trim_offsets=False, use_regex=False),
        sequence("post_processor", _UNTRIMMED, _BOS_FIRST),
    ),
    decoder=_PREFIXING,
    specials=specials.CHAT,
    added_tokens=([], _TOOLS),
)
_MARK_SPACES = replacement("String", " ", "▁")
_UNMARK = (replacement("String", "▁", " "), {"type": "ByteFallback"}, {"type": "Fuse"})
_STRIP_ONE = {"type": "Strip", "content": " ", "start": 1, "stop": 0}
_LLAMA: Json = {
    "model": _bpe(unk_token=UNK, fuse_unk=True, byte_fallback=True),
    "post_processor": _BOS_FIRST,
    "decoder": sequence("decoder", *_UNMARK, _STRIP_ONE),
    "added_tokens": ([], [], _TOOLS, _WORDS),
}
_llama2 = _family(
    normalizer=sequence("normalizer", {"type": "Prepend", "prepend": "▁"}, _MARK_SPACES),
    special_flags=({}, {}, {"normalized": True}),
    **_LLAMA,
)
_mistral = _family(
    pre_tokenizer=(metaspace("first", split=False), metaspace(split=False)), **_LLAMA
)
_gemma = _family(normalizer=_MARK_SPACES, **_LLAMA | {"decoder": sequence("decoder", *_UNMARK)})
_berts = partial(component, "normalizer", "BertNormalizer")
_bert = _family(
    normalizer=weighted(
        (2, _berts(clean_text=True, handle_chinese_chars=True, strip_accents=None)), (1, _berts())
    ),
    pre_tokenizer={"type": "BertPreTokenizer"},
    model=plain("model", "WordPiece", unk_token=UNK),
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
        sequence("normalizer", _CHARSMAP, replacement("Regex", " {2,}", " ")),
        {"type": "NFKC"},
    ),
    pre_tokenizer=(
        metaspace(),
        sequence("pre_tokenizer", {"type": "WhitespaceSplit"}, metaspace()),
    ),
    model=component(
        "model", "Unigram", unk_id=specials.IdOf("unk"), byte_fallback=(False, *SELDOM)
    ),
    post_processor=(template("A eos", "A eos B eos"), template("bos A eos", "bos A eos eos B eos")),
    decoder=metaspace(),
    added_tokens=([], _MASK, [added_token(f"<extra_id_{n}>", "special") for n in (1, 10)]),
)
_clip = _family(
    normalizer=sequence(
        "normalizer", _NFC, replacement("Regex", r"\s+", " "), {"type": "Lowercase"}
    ),
    pre_tokenizer=sequence(
        "pre_tokenizer", split(well_known.CLIP, "Removed", invert=True), byte_level()
    ),
    model=_bpe(unk_token=UNK, continuing_subword_prefix="", end_of_word_suffix="</w>"),
    post_processor=roberta_processors,
    decoder=_PREFIXING,
    specials=specials.CLIP,
    special_flags=({}, {"normalized": True}),
)

families = weighted(
    (4, _bert), (4, _gpt2), (2, _roberta), (4, _llama3), (2, _llama2), (2, _mistral), (1, _gemma),
    (4, _t5), (1, _clip),
)  # fmt: skip
