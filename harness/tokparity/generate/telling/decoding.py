"""From ids back to text: at once, in rows and as a stream; and looking tokens up."""

from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from tokparity.core.protocol import Request
from tokparity.format.byte_level import to_byte_letters
from tokparity.generate.sweeps.plan import in_turn
from tokparity.generate.sweeps.vocabulary import every_byte
from tokparity.generate.telling.topic import Told
from tokparity.generate.text import awkward
from tokparity.generate.text.hints import Hints

_IDS_A_DECODE = 64


def decodings(hints: Hints) -> Iterator[Told]:
    return in_turn([_at_once(hints), _in_parts(hints), _look_ups(hints)])


def words_of(hints: Hints, text: str) -> tuple[int, ...]:
    """The ids of its words where each is a token, however the file marks one, or else spelled."""
    marked = to_byte_letters(" ") if hints.is_byte_level else min(hints.space_markers)
    ids = []
    for word in text.split():
        found = [hints.ids[token] for token in (marked + word, word) if token in hints.ids]
        ids += found[:1] or hints.spelled(word)
    return tuple(ids)


def _at_once(hints: Hints) -> Iterator[Told]:
    words, wide = words_of(hints, "the cat"), tuple(hints.spelled("é中😀"))
    added = (*hints.added_ids[:3], *words, *hints.added_ids[-3:])
    yield _decode("special tokens skipped", *added, *wide)
    yield _decode("special tokens kept", *added, *wide, skip_special_tokens=False)
    yield _decode("spaces before punctuation", *words_of(hints, " a ".join(awkward.SPACED)))
    yield _decode("nothing")
    yield _decode("a repeated id", *words[:1] * 3, *words)
    yield _decode("unknown ids", *words, *_unknown(hints), *words)
    yield _decode("a character that is cut short", *words, *wide[:-1])
    yield _decode("the end of a character", *wide[1:], *words)
    inner = [hints.ids[t] for t in hints.longer_tokens if hints.text_of(t) == t.lstrip("#")]
    yield _decode("the middle of a word", *inner[-2:], *words, *inner[:2])
    ids = [id_ for request in every_byte(hints) for id_ in request.ids or ()]
    yield _decode("every byte", *ids)
    for data in awkward.NOT_UTF8:
        if broken := hints.ids_of_bytes(data):
            yield _decode(f"bytes {data.hex()}", *words[:1], *broken, *words[1:])
    every = list(hints.ids.values())
    yield _decode("the first ids", *every[:_IDS_A_DECODE])
    yield _decode("the last ids", *every[-_IDS_A_DECODE:])
    yield _decode("ids from all over", *every[:: len(every) // _IDS_A_DECODE + 1])


def _in_parts(hints: Hints) -> Iterator[Told]:
    words = words_of(hints, "the cat is")
    ids = (*words, *hints.spelled("中😀"), *hints.added_ids[:1], *words)
    stream = Request("decode_stream", ids=ids)
    yield Told("stream", stream)
    yield Told("stream after a prompt", replace(stream, prompt=words))
    yield Told("decode batch", Request("decode_batch", ids=ids, groups=(2, 0, 3)))
    yield Told("stream unknown ids", replace(stream, ids=(*words, *_unknown(hints), *words)))
    yield Told("stream special tokens", replace(stream, skip_special_tokens=False))
    yield Told("stream in groups", replace(stream, groups=(2, 0, 3)))
    yield Told("stream forked", replace(stream, fork=len(words) + 1))


def _look_ups(hints: Hints) -> Iterator[Told]:
    yield Told("vocabulary size", Request("vocab_size"))
    last = max(hints.ids.values(), default=0)
    for id_ in dict.fromkeys((last, _end_of(hints) - 1, _end_of(hints), 0)):
        yield Told(f"token of id {id_}", Request("id_to_token", ids=(max(id_, 0),)))
    for token in chain(hints.added[-1:], hints.tokens[-1:], ["no such token", ""]):
        yield Told(f"id of token {token}", Request("token_to_id", text=token))
    yield Told("vocabulary size of the model", Request("vocab_size", with_added_tokens=False))
    yield Told("special count", Request("special_count"))
    yield Told("settings", Request("settings"))


def _decode(about: str, *ids: int, skip_special_tokens: bool = True) -> Told:
    request = Request("decode", ids=ids, skip_special_tokens=skip_special_tokens)
    return Told(f"decode {about}", request)


def _unknown(hints: Hints) -> tuple[int, ...]:
    """The first, one that 16 bits take for a known id, and one that is negative in 32."""
    return _end_of(hints), 2**20 + 1, 2**31


def _end_of(hints: Hints) -> int:
    """The first id after all that the file has."""
    return min(max([*hints.ids.values(), *hints.added_ids], default=0) + 1, 2**32 - 1)
