"""Models that stand in for a file's own, and show in their ids what the earlier stages gave them.

If a difference outlasts a change to another type of model, the model is not its cause.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

from tokparity.findings.witness import Witness
from tokparity.format.byte_level import ALPHABET
from tokparity.format.content import UNKNOWN_TOKEN

Model: TypeAlias = dict[str, Any]


def word_level(pieces: Iterable[str] = ()) -> Model:
    """Shows how many pieces there are, and which of them are these."""
    tokens = dict.fromkeys((UNKNOWN_TOKEN, *pieces))
    return {"type": "WordLevel", "vocab": _numbered(tokens), "unk_token": UNKNOWN_TOKEN}


def word_piece(pieces: Iterable[str]) -> Model:
    """With no continuations, it shows what `word_level` does."""
    options = {"continuing_subword_prefix": "##", "max_input_chars_per_word": 100}
    return word_level(pieces) | {"type": "WordPiece"} | options


def plain_bpe(tokens: Iterable[str], *, byte_fallback: bool = False) -> Model:
    return {
        "type": "BPE",
        "dropout": None,
        "unk_token": UNKNOWN_TOKEN,
        "continuing_subword_prefix": None,
        "end_of_word_suffix": None,
        "fuse_unk": False,
        "byte_fallback": byte_fallback,
        "ignore_merges": False,
        "vocab": _numbered(dict.fromkeys((UNKNOWN_TOKEN, *tokens))),
        "merges": [],
    }


def unigram(pieces: Iterable[str] = ()) -> Model:
    """With no pieces, its `tokens` are the pieces that it was given, since unknown runs fuse."""
    vocab = [[token, 0.0] for token in dict.fromkeys((UNKNOWN_TOKEN, *pieces))]
    return {"type": "Unigram", "unk_id": 0, "vocab": vocab, "byte_fallback": False}


def _numbered(tokens: Iterable[str]) -> dict[str, int]:
    return {token: id_ for id_, token in enumerate(tokens)}


SHOWS_CHARACTERS = plain_bpe((f"<0x{byte:02X}>" for byte in range(256)), byte_fallback=True)
SHOWS_BOUNDARIES = word_level()


def as_byte_level_bpe(witness: Witness) -> Witness:
    """The kind of file that many implementations take every file for."""
    step = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True, "use_regex": True}
    model = plain_bpe(()) | {"unk_token": None, "vocab": _numbered(ALPHABET)}
    return witness.edited(lambda d: d.update(pre_tokenizer=step, model=model, decoder=step))


def with_model(witness: Witness, model: Model) -> Witness:
    return witness.edited(lambda document: document.update(model=model))
