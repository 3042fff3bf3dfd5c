"""Models that stand in for a file's own, and show in their ids what the earlier stages gave them.

If a difference outlasts a change to another type of model, the model is not its cause.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

from tokparity.core.recent import of_file
from tokparity.findings.witness import Witness
from tokparity.format import building
from tokparity.format.building import byte_level, sequence
from tokparity.format.byte_level import ALPHABET, FALLBACK_TOKENS
from tokparity.format.catalogue import plain
from tokparity.format.content import (
    UNKNOWN_TOKEN,
    Json,
    is_byte_level,
    model_of,
    model_type,
    parse,
    vocabulary,
)

Model: TypeAlias = dict[str, Any]


def word_level(pieces: Iterable[str] = ()) -> Model:
    """Shows how many pieces there are, and which of them are these."""
    return building.word_level(*dict.fromkeys((UNKNOWN_TOKEN, *pieces)))


def word_piece(pieces: Iterable[str]) -> Model:
    """With no continuations, it shows what `word_level` does."""
    options = {"continuing_subword_prefix": "##", "max_input_chars_per_word": 100}
    return word_level(pieces) | {"type": "WordPiece"} | options


def plain_bpe(tokens: Iterable[str], *, byte_fallback: bool = False) -> Model:
    vocab = building.numbered(*dict.fromkeys((UNKNOWN_TOKEN, *tokens)))
    return plain("model", "BPE", unk_token=UNKNOWN_TOKEN, byte_fallback=byte_fallback, vocab=vocab)


def only_characters(text: str) -> Model:
    """Without an unknown token, which some implementations take only if it is special."""
    return plain("model", "BPE", vocab=building.numbered(*dict.fromkeys(text)))


def unigram(pieces: Iterable[str] = ()) -> Model:
    """With no pieces, its `tokens` are the pieces that it was given, since unknown runs fuse."""
    vocab = [[token, 0.0] for token in dict.fromkeys((UNKNOWN_TOKEN, *pieces))]
    return {"type": "Unigram", "unk_id": 0, "vocab": vocab, "byte_fallback": False}


SHOWS_CHARACTERS = plain_bpe(FALLBACK_TOKENS, byte_fallback=True)
SHOWS_BOUNDARIES = word_level()


def with_model(witness: Witness, model: Model) -> Witness:
    return witness.edited(lambda document: document.update(model=model))


@of_file
def cannot_spell_every_byte(tokenizer: str) -> bool:
    file = parse(tokenizer)
    tokens, falls_back = model_of(file).get("vocab"), model_of(file).get("byte_fallback")
    if model_type(file) != "BPE" or not isinstance(tokens, dict):
        return False
    ways = (is_byte_level(file), ALPHABET), (falls_back, FALLBACK_TOKENS)
    return not any(is_on and tokens.keys() >= set(needed) for is_on, needed in ways)


def make_byte_level(file: Json) -> None:
    """Its tokens and merges stay, so that a fault in them still shows on ASCII."""
    tokens = file["model"]["vocab"]
    missing = (letter for letter in ALPHABET if letter not in tokens)
    free = max(vocabulary(file).values(), default=-1) + 1
    file["model"]["vocab"] = tokens | {letter: id_ for id_, letter in enumerate(missing, free)}
    if not is_byte_level(file):
        last, earlier = byte_level(use_regex=False), file.get("pre_tokenizer")
        file["pre_tokenizer"] = sequence("pre_tokenizer", earlier, last) if earlier else last
        file["decoder"] = file.get("decoder") or byte_level()
