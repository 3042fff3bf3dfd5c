"""Faults in reading the file."""

import re
import unicodedata

from tokparity.bench.faults.fault import Faults
from tokparity.bench.faults.files import with_model
from tokparity.bench.faults.reproducer import asking, bpe, encoding, words
from tokparity.format.content import halves
from tokparity.format.options import Json

load = Faults("load")

_UNTYPED_BPE = {"vocab": {"a": 0, "aa": 1}, "merges": ["a a"], "continuing_subword_prefix": ""}


@load.at(
    "misread", encoding("ab", model=bpe("a b ab", ["a", "b"])), rule="merges.pairs", ids_only=True
)
def merge_pairs_not_read(text: str) -> str:
    """Reads merges only as strings, and finds none in a file that lists pairs."""

    def edit(model: Json) -> Json:
        return model | {"merges": [merge for merge in model["merges"] if isinstance(merge, str)]}

    return with_model(text, edit)


@load.at("misread", encoding("##", model=bpe("# ##", "# #")), rule="merges.strings")
def hash_merges_taken_for_comments(text: str) -> str:
    """Skips every merge line that starts with `#`, not just `#version`."""

    def edit(model: Json) -> Json:
        return model | {"merges": [merge for merge in model["merges"] if merge[0] != "#"]}

    return with_model(text, edit)


@load.at("misread", asking(model=bpe("a b ab", "a b", "a c")), rule="merges.in-vocabulary")
def merges_outside_vocabulary_skipped(text: str) -> str:
    """Drops a merge of unknown tokens, where it should refuse the file."""

    def edit(model: Json) -> Json:
        known = model["vocab"].keys()
        return model | {"merges": [m for m in model["merges"] if set(halves(m)) <= known]}

    return with_model(text, edit)


@load.at("misread", encoding("aa", model=_UNTYPED_BPE), rule="type.model")
def untyped_bpe_taken_for_wordpiece(text: str) -> str:
    """Takes any untyped model with a subword prefix field for WordPiece."""

    def edit(model: Json) -> Json:
        return {"type": "WordPiece"} | model if "continuing_subword_prefix" in model else model

    return with_model(text, edit)


@load.at("misread", encoding("\xe9", model=words("\xe9", "e\u0301")), rule="model.exact-tokens")
def equivalent_vocabulary_keys_collide(text: str) -> str:
    """Keeps the vocabulary in a map to which canonically equivalent strings are one key."""

    def edit(model: Json) -> Json:
        keys = {token: unicodedata.normalize("NFC", token) for token in model["vocab"].keys()}  # noqa: SIM118 (a list has none)
        last = {keys[token]: id for token, id in model["vocab"].items()}
        return model | {"vocab": {token: last[key] for token, key in keys.items()}}

    return with_model(text, edit)


@load.at("misread", encoding("😀", model=words("😀")), rule="load.json")
def escaped_surrogate_pairs_garbled(text: str) -> str:
    """Its JSON parser reads each half of an escaped astral character by itself."""
    escape = r"(\\\\)|\\u[dD][89abAB]..\\u[dD][c-fC-F].."
    return re.sub(escape, lambda match: match[1] or "\ufffd\ufffd", text)
