"""Any bytes give a tokenizer or a PuretokError.

A tokenizer that loads gives the same ids on both paths, decodes them and saves, or else raises a
PuretokError. Most changes to bytes break the JSON, so the fuzzer also changes whole values.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

import atheris
from driver import fuzz

from tokparity.generate.search import Generated

with atheris.instrument_imports(include=["puretok"]):
    from puretok import Tokenizer
    from puretok.errors import PuretokError
    from puretok.text.regex import guarded

TEXTS = ("", "a b", " Ab,  é1\n中😀▁a's <s>[UNK] " * 3)
ODD_VALUES = (None, True, 0, -1, 1.0, 1e308, 2**32 - 1, 2**64, "", "a", "é", [], [[]], {})
LARGEST_SEED = 2500
LONGEST_READ = 10_000  # A file may pad to millions of tokens, which only slows the search.


def load(data: bytes) -> None:
    try:
        tokenizer = Tokenizer.from_buffer(data)
    except PuretokError:
        return
    for text in TEXTS:
        with suppress(PuretokError):
            use(tokenizer, text)
    with suppress(PuretokError):
        repr(tokenizer)
        tokenizer.get_vocab()
        Tokenizer.from_str(tokenizer.to_str())


def use(tokenizer: Tokenizer, text: str) -> None:
    encoding = tokenizer.encode(text, pair=text[:3] or None)
    if len(encoding) < LONGEST_READ:
        assert len(encoding.ids) == len(encoding.offsets) == len(encoding.word_ids)
        tokenizer.decode(encoding.ids, skip_special_tokens=False)
    pipeline = tokenizer._pipeline()
    assert pipeline.needs_alignment or pipeline.plain_ids(text) == list(pipeline.aligned(text).ids)


def mutate(data: bytes, longest: int, seed: int) -> bytes:
    """Drop one value, or replace it by an odd one or by another from the same file."""
    rng = Random(seed)
    with suppress(ValueError, RecursionError):
        if rng.random() < 0.7 and (slots := list(slots_in(document := json.loads(data)))):
            (parent, key), (other, its_key) = rng.choices(slots, k=2)
            if rng.random() < 0.2:
                del parent[key]
            else:
                value = rng.choice(ODD_VALUES) if rng.random() < 0.5 else other[its_key]
                parent[key] = json.loads(json.dumps(value))
            return json.dumps(document, ensure_ascii=False).encode()[:longest]
    return atheris.Mutate(data, longest)


def slots_in(value: Any) -> Iterator[tuple[Any, Any]]:
    """Each list or object with each of its first keys, so that no vocabulary drowns the rest."""
    if isinstance(value, dict | list):
        for key in list(value if isinstance(value, dict) else range(len(value)))[:12]:
            yield value, key
            yield from slots_in(value[key])


def seeds() -> Iterator[bytes]:
    for format in ("1.0", "2.0"):
        for batch in Generated("fuzz", format, 400).batches():
            if len(data := batch.subject.text.encode()) < LARGEST_SEED:
                yield data


if __name__ == "__main__":
    guarded.SECONDS = 0.1
    fuzz(load, seeds(), mutate)
