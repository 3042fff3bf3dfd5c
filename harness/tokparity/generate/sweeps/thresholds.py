"""Each kind of size that an implementation may have a limit for, crossed once.

A size is a little over a power of two, so that it passes the round numbers below that as well.
Most of these ask for ids alone, which costs a tenth of all the fields.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from heapq import nlargest
from itertools import cycle, islice, product
from random import Random
from string import ascii_lowercase, ascii_uppercase

from tokparity.core.batch import Format, Subject, Unit
from tokparity.core.protocol import Request
from tokparity.files.subjects import locate_one
from tokparity.format.building import added_token, byte_level, numbered, sequence, split
from tokparity.format.byte_level import ALPHABET
from tokparity.format.catalogue import plain
from tokparity.format.content import editable
from tokparity.format.options import Json
from tokparity.generate.sweeps.probes import PROBES, probe_file, probe_subject
from tokparity.generate.text import prose, well_known
from tokparity.generate.text.hints import hints_of
from tokparity.generate.text.long_texts import filled
from tokparity.generate.unit import OneBatch

DOCUMENT = 2**20 + 5000  # characters
MANY = 2**16 + 4500  # characters of one match; and words, tokens, ids or merges
CALLS = 10_500  # caches often hold 10,000 entries
ROWS = 2**10 + 100  # of a batch; and overflow windows and added tokens
TOKEN = 2**10 + 100  # characters of one entry, or of one added token
STREAM = 2**12 + 1000  # ids
HELD_BACK = 300  # ids of a stream that give no character

_IDS = ("ids",)
_TAIL = " The cat's 12 é中😀, too. "
_LETTERS = (ascii_lowercase + ascii_uppercase)[:41]  # their pairs and triples are MANY


def _ids_of(text: str, **arguments: object) -> Request:
    return Request("encode", text=text, fields=_IDS, **arguments)  # type: ignore[arg-type]


def _words(count: int) -> list[str]:
    return ["".join(word) for word in islice(product(ascii_lowercase[:17], repeat=4), count)]


def runs(_: str) -> list[Request]:
    """One match of a pattern, and one word for the model. A cut must not fall between repeats."""
    return [_ids_of(f"b{filled(unit, MANY)}b") for unit in ("the", " ", "-=")]


def document(_: str) -> list[Request]:
    """No two round positions fall at the same place in a word."""
    return [_ids_of(filled("tokens think light tokens. ", DOCUMENT) + _TAIL)]


def many_words(_: str) -> list[Request]:
    """A cache fills up, and then its first and its last entries are asked for again."""
    words = _words(MANY)
    return [_ids_of(" ".join([*words, *words[:300], *words[-300:]]))]


def many_tokens(_: str) -> list[Request]:
    """With every field, since any of them may count in 16 bits."""
    return [Request("encode", text="a " * MANY + _TAIL)]


def many_calls(_: str) -> list[Request]:
    words = _words(CALLS)
    return [*map(_ids_of, (*words, *words[:100], *words[-100:]))]


def sparse_text(_: str) -> list[Request]:
    """Few tokens in many characters, so a text that is cut before it is encoded comes up short."""
    gaps = (" " * MANY, "\u200b" * MANY, f" {'x' * MANY} ")
    return [
        _ids_of(f"a{gap}b c d e f{gap}g", truncation={"max_length": 6, "direction": direction})
        for gap, direction in zip(gaps, cycle(("right", "left")), strict=False)
    ] + [_ids_of(f"a{gaps[0]}b c d e f")]


def long_streams(tokenizer: str) -> list[Request]:
    """Of bytes where the file has them. Three to a character, so that a cut falls inside one."""
    hints = hints_of(tokenizer)
    first = hints.spelled("a") or hints.added_ids[:1] or [0]
    repeated = hints.spelled("中") or [*islice(hints.ids.values(), 100, 103)] or first
    ids = (*first, *islice(cycle(repeated), MANY - MANY % 3))
    broken = (*first, *hints.ids_of_bytes(b"\x80" * HELD_BACK), *first, *first)
    return [
        Request("decode", ids=ids),
        Request("decode_stream", ids=ids[:STREAM]),
        Request("decode_stream", ids=broken),
        Request("decode_stream", prompt=ids[: STREAM - STREAM % 3 + 1], ids=ids[1:7]),
        Request("decode_batch", ids=tuple(islice(cycle(hints.ids.values()), ROWS))),
    ]


def many_rows(_: str) -> list[Request]:
    """The longest row is the last, so each share of a batch must wait for its padding.

    The others vary in length, so that a batch which is sorted for its threads comes back changed.
    """
    rows = tuple((word + " a" * (number % 3),) for number, word in enumerate(_words(CALLS)))
    words = tuple(islice(cycle(prose.WORDS), ROWS))
    return [
        Request("encode_batch", inputs=(*rows[:ROWS], (_TAIL,)), padding={}),
        Request("encode_batch", inputs=rows, fields=_IDS),
        Request("encode", text=words, is_pretokenized=True),
        Request("encode", text="a " * 4 * ROWS, truncation={"max_length": 6}),
        _ids_of("a", padding={"length": MANY}),
        _ids_of("a " * MANY, truncation={"max_length": MANY - 100}),
    ]


def many_additions(_: str) -> list[Request]:
    tokens = tuple(f"<extra_{number}>" for number in range(ROWS))
    steps = (Request("add_tokens", tokens=tokens),)
    return [_ids_of(" ".join(tokens[::7]) + tokens[-1], steps=steps)]


def last_entries(tokenizer: str) -> list[Request]:
    """Each before a letter too, so that a late merge competes with an early one."""
    hints, rng = hints_of(tokenizer), Random(0)
    tokens = [*hints.tokens[-4000::40], *hints.tokens[::1000], *hints.added[-3:]]
    texts = [hints.text_of(token) + rng.choice(("", *_LETTERS)) for token in tokens]
    ids = (*(hints.ids[token] for token in hints.tokens[-3:]), *hints.added_ids[-3:])
    return [
        *(Request("encode", text=text) for text in (*texts, *hints.tokens[-20:])),
        Request("decode", ids=ids, skip_special_tokens=False),
        Request("id_to_token", ids=ids[-1:]),
        Request("token_to_id", text=tokens[-1]),
        Request("vocab_size"),
    ]


def longest_entries(tokenizer: str) -> list[Request]:
    """A matcher may stop looking ahead, and a token may not fit its buffer."""
    hints = hints_of(tokenizer)
    ids = dict(hints.ids) | dict(zip(hints.added, hints.added_ids, strict=False))
    return [
        request
        for token in nlargest(3, ids, key=len)
        for request in (
            _ids_of(hints.text_of(token)),
            Request("token_to_id", text=token),
            Request("id_to_token", ids=(ids[token],)),
            Request("decode", ids=(ids[token],), skip_special_tokens=False),
        )
    ]


def thresholds_through(subject: Callable[[], Subject]) -> Iterator[Unit]:
    """A named file has the vocabulary that it has, and its sweep goes through all of that."""
    of_text = (runs, long_streams, sparse_text, many_rows, many_words, document, many_tokens)
    kinds = (longest_entries, *of_text)
    return (OneBatch(subject, partial(_unless_it_overflows, kind)) for kind in kinds)


def _unless_it_overflows(kind: Callable[[str], list[Request]], tokenizer: str) -> list[Request]:
    """Under the file's own truncation, all the fields of a long text are thousands of windows."""
    hints = hints_of(tokenizer)
    is_cut = hints.max_length is not None
    return [r for r in kind(tokenizer) if r.fields or r.ids or not is_cut] if hints.ids else []


def threshold_probes(format: Format) -> Iterator[Unit]:
    """The cheapest come first."""

    def on(name: str, kind: Callable[[str], list[Request]]) -> Unit:
        return OneBatch(partial(probe_subject if name in PROBES else _file, name, format), kind)

    yield on("long Unigram tokens", longest_entries)
    yield on("long WordPiece tokens", longest_entries)
    yield on("long BPE tokens", longest_entries)
    yield on("byte-level-bpe", long_streams)
    yield on("bert-wordpiece", sparse_text)
    yield on("Split words", runs)
    yield on("ByteLevel", runs)
    yield on("many merges", last_entries)
    yield on("llama-bpe", long_streams)
    yield on("byte-level-bpe", runs)
    yield on("bert-wordpiece", many_rows)
    yield on("byte-level-bpe", many_words)
    yield on("many added tokens", last_entries)
    yield on("byte-level-bpe", many_additions)
    yield on("byte-level-bpe", document)
    yield on("truncating", sparse_text)
    yield on("bert-wordpiece", many_tokens)
    yield on("many pieces", last_entries)
    yield on("Llama 3", runs)
    yield on("byte-level-bpe", many_calls)
    yield on("t5-unigram", runs)
    yield on("bert-wordpiece", document)


@cache
def _file(name: str, format: Format) -> Subject:
    fixture, changes = _CHANGED.get(name, (name, dict))
    file = editable(locate_one(f"fixture:{fixture}").read(lambda _: None).text) | changes()
    return probe_file(file, file["model"], format)


def _entries() -> list[tuple[str, str]]:
    """Pairs of letters and then triples, each as the two parts that make it."""
    pairs = list(product(_LETTERS, _LETTERS))
    return [*pairs, *((a + b, c) for (a, b), c in product(pairs, _LETTERS))]


def _many_merges() -> Json:
    merges = _entries()
    vocab = numbered(*ALPHABET, *map("".join, merges))
    return {"added_tokens": [], "model": plain("model", "BPE", vocab=vocab, merges=merges)}


def _many_pieces() -> Json:
    pieces = ["<unk>", "▁", *_LETTERS, *map("".join, _entries())]
    vocab = [[piece, -1 - number % 7 / 8] for number, piece in enumerate(pieces)]
    model = plain("model", "Unigram", vocab=vocab, unk_id=0)
    return {"added_tokens": [], "normalizer": None, "post_processor": None, "model": model}


def _many_added_tokens() -> Json:
    tokens = [added_token(f"<|{n}|>", *["special"] * (n % 2)) for n in range(ROWS)]
    model = plain("model", "BPE", vocab=numbered(*ALPHABET))
    numbers = enumerate(tokens, len(ALPHABET))
    return {"added_tokens": [token | {"id": id_} for id_, token in numbers], "model": model}


def _long_tokens(type: str) -> Json:
    """Runs of one letter, each twice the one before, and an added token that is longer still."""
    halves = ["a" * 2**power for power in range(TOKEN.bit_length() - 1)]
    vocab = numbered("?", *halves, halves[-1] * 2)
    options: dict[str, Json] = {
        "BPE": {"vocab": vocab, "merges": [(half, half) for half in halves]},
        "Unigram": {"vocab": [[piece, -1.0] for piece in vocab], "unk_id": 0},
        "WordPiece": {"vocab": vocab, "unk_token": "?", "max_input_chars_per_word": TOKEN},
    }
    return {
        **dict.fromkeys(("normalizer", "pre_tokenizer", "post_processor")),
        "added_tokens": [added_token("b" * TOKEN) | {"id": len(vocab)}],
        "model": plain("model", type, **options[type]),
    }


def _llama_3() -> Json:
    steps = split(well_known.LLAMA3), byte_level(use_regex=False)
    return {"pre_tokenizer": sequence("pre_tokenizer", *steps)}


_CHANGED: dict[str, tuple[str, Callable[[], Json]]] = {
    "many merges": ("byte-level-bpe", _many_merges),
    "many pieces": ("t5-unigram", _many_pieces),
    "many added tokens": ("byte-level-bpe", _many_added_tokens),
    "long BPE tokens": ("byte-level-bpe", partial(_long_tokens, "BPE")),
    "long Unigram tokens": ("t5-unigram", partial(_long_tokens, "Unigram")),
    "long WordPiece tokens": ("bert-wordpiece", partial(_long_tokens, "WordPiece")),
    "Llama 3": ("byte-level-bpe", _llama_3),
    "truncating": ("bert-wordpiece", lambda: {"truncation": plain("truncation", max_length=6)}),
}
