"""Inputs just past a size at which implementations have limits, each as small as it can be."""

from collections.abc import Iterator
from itertools import cycle, islice

from tokparity.core.protocol import Request
from tokparity.generate.sweeps.lengths import DEPTHS, beyond_truncation, far_in
from tokparity.generate.sweeps.thresholds import CALLS, MANY, ROWS, STREAM
from tokparity.generate.telling.decoding import words_of
from tokparity.generate.telling.topic import Told, encode
from tokparity.generate.text.hints import hints_of
from tokparity.generate.text.long_texts import filled

_IDS = ("ids",)
_RUNS = {"spaces": " ", "a letter": "a", "digits": "1234567", "line ends": "\n", "signs": "-="}
_LONGEST_LIMIT = 4096  # of a word or of the file's truncation, that is worth a case
_MATCH = 2**15 + 100  # characters


def lengths(tokenizer: str) -> Iterator[Told]:
    hints = hints_of(tokenizer)
    if hints.word_limit and hints.word_limit <= _LONGEST_LIMIT:
        for letter, size in (("a", 0), ("a", 1), ("ж", 0), ("ж", 1)):
            yield encode("word at the length limit", letter * (hints.word_limit + size))
    if (hints.max_length or 0) <= _LONGEST_LIMIT:
        for request in beyond_truncation(tokenizer):
            yield encode("beyond the truncation", str(request.text), pair=request.pair, fields=_IDS)
    yield encode("words that start alike", "international internationel internationan")
    # Where a short run is cut may show in its words alone.
    for size, fields in ((70, ("ids", "word_ids")), (300, _IDS)):
        for name, unit in _RUNS.items():
            yield encode(f"run of {size} {name}", f"b{filled(unit, size)}b", fields=fields)
        yield encode(f"word of {size} letters", filled("uncharacteristically", size))
    many = {"truncation": {"max_length": 4}, "fields": ("ids", "overflowing")}
    yield encode("many overflow windows", "a " * 80, **many)
    rows = (*[("a",)] * 40, ("a b c",))
    yield Told(
        "padding of many rows", Request("encode_batch", inputs=rows, padding={}, fields=_IDS)
    )
    yield encode(f"padding to {MANY}", "a", padding={"length": MANY}, fields=_IDS)


def thresholds(tokenizer: str) -> Iterator[Told]:
    """Each takes from ten to a hundred kilobytes."""
    hints = hints_of(tokenizer)
    entries = {hints.text_of(token).strip() for token in hints.longer_tokens}
    words = sorted(filter(str.isalpha, entries), key=lambda word: (len(word), word)) or ["a"]
    # Three bytes to a character, so that a cut at any power of two falls inside one.
    ids = hints.ids_of_bytes("中".encode()) or words_of(hints, "the cat")
    yield Told(f"decode {ROWS} ids", Request("decode", ids=tuple(islice(cycle(ids), ROWS))))
    window = {"truncation": {"max_length": 3}}
    yield encode("truncation of sparse text", f"{' ' * DEPTHS[0]}a b", **window)
    longest = filled(f" {words[-1]}", DEPTHS[0])
    yield encode("overflow of long tokens", longest, fields=("ids", "overflowing"), **window)
    for request in far_in(DEPTHS[0], 0, tokenizer):
        yield encode("far into a text", str(request.text))
    yield encode(f"word of {_MATCH} letters", filled(words[-1], _MATCH))
    first = words_of(hints, "a")[:1]
    yield Told(f"stream of {STREAM} ids", Request("decode_stream", ids=first * STREAM))
    yield encode(f"{CALLS} different words", " ".join([*words[:CALLS], *words[:100]]))
