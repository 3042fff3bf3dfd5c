"""Faults in models and their trainers. Offsets and word ids are the model's, which makes them."""

import struct
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tokparity.bench.faults.fault import Aligned, Call, Encode, Encoding, Faults
from tokparity.bench.faults.reproducer import asking, bpe, encoding, part, unigram, wordpiece, words
from tokparity.core.protocol import Request
from tokparity.format.content import halves
from tokparity.format.options import Json

model = Faults("model")
trainer = Faults("trainer")

UNKNOWN_CHARACTER = "\U0010fffd"


@model.component(
    "BPE",
    encoding("abc", model=bpe("a b c ab bc", "b c", "a b")),
    rule="bpe.lowest-rank-first",
    ids_only=True,
)
def merges_ranked_by_id(bpe: Json) -> Json:
    """Ranks a merge by the id of its result, as tiktoken's format does."""
    prefix = bpe.get("continuing_subword_prefix") or ""

    def id_of_result(merge: Any) -> int:
        left, *right = halves(merge)
        return int(bpe["vocab"].get(left + "".join(right).removeprefix(prefix), 0))

    return bpe | {"merges": sorted(bpe["merges"], key=id_of_result)}


@model.component(
    "BPE",
    encoding("ab", model=bpe("a b ab", "a b")),
    rule="bpe.lowest-rank-first",
    edit="model:BPE.merges=all but the last",
)
def last_merge_dropped(bpe: Json) -> Json:
    """Expects the list of merges to end with an empty line."""
    return bpe | {"merges": bpe["merges"][:-1]}


@model.component(
    "BPE", encoding("abc", model=bpe("a b c ab bc", "a b", "b c", "a b")), rule="merges.repeated"
)
def first_of_repeated_merges_wins(bpe: Json) -> Json:
    """Keeps the first rank of a merge that is listed twice."""
    unique = {tuple(halves(merge)): merge for merge in bpe["merges"]}
    return bpe | {"merges": list(unique.values())}


@model.component(
    "BPE",
    encoding("ab", model=bpe("a b ab", ignore_merges=True)),
    rule="bpe.ignore-merges",
    ids_only=True,
    edit="model:BPE.ignore_merges=false",
)
def ignore_merges_ignored(bpe: Json) -> Json:
    """Does not look a whole word up first."""
    return bpe | {"ignore_merges": False} if bpe.get("ignore_merges") else bpe


@model.component(
    "BPE",
    encoding("xy", model=bpe("?", unk_token="?", fuse_unk=True, byte_fallback=True)),
    rule="bpe.fuse-unknown",
    edit="model:BPE.fuse_unk=false if byte_fallback=true",
)
def fuse_unk_ignored_with_byte_fallback(bpe: Json) -> Json:
    """Assumes that nothing is unknown when there is a fallback."""
    return bpe | {"fuse_unk": False} if bpe.get("byte_fallback") else bpe


@model.at(
    "word",
    encoding("b" + "a" * 256, model=bpe("a b aa", "a a")),
    rule="size.long-text",
    ids_only=True,
    only="BPE",
)
def long_words_merged_in_blocks(word: Aligned, call: Call) -> list[Aligned]:
    """Merges 256 characters at a time."""
    length = len(word.normalized)
    if length <= 256:
        return [word]
    return [word.slice((start, min(start + 256, length))) for start in range(0, length, 256)]


@model.at(
    "word",
    asking(*(Request("encode", text=f"internationali{end}") for end in ("se", "ze"))),
    rule="calls.no-history",
    only="BPE",
)
def word_cache_keyed_by_prefix(word: Aligned, call: Call) -> list[Aligned]:
    """Its cache knows a word by its length and first 8 bytes, so it may give another's tokens."""
    text = word.normalized
    cached = iter(call.memory.setdefault((len(text), text.encode()[:8]), text))
    word.map(lambda _: next(cached))
    return [word]


@model.component(
    "WordPiece",
    encoding("aaa", model=wordpiece("a ##a", limit=3)),
    rule="wordpiece.length-limit",
    edit="model:WordPiece.max_input_chars_per_word=one less",
)
def word_limit_off_by_one(wordpiece: Json) -> Json:
    """Gives up on a word of exactly `max_input_chars_per_word`."""
    limit = wordpiece["max_input_chars_per_word"]
    return wordpiece | {"max_input_chars_per_word": max(limit - 1, 0)}


@model.at(
    "word",
    encoding("éé", model=wordpiece("é ##é", limit=3)),
    rule="wordpiece.length-limit",
    ids_only=True,
    only="WordPiece",
)
def word_limit_counts_bytes(word: Aligned, call: Call) -> list[Aligned]:
    """Holds `max_input_chars_per_word` against the length in UTF-8."""
    limit = call.file["model"]["max_input_chars_per_word"]
    if len(word.normalized) <= limit < len(word.normalized.encode()):
        word.map(lambda _: UNKNOWN_CHARACTER)
    return [word]


@model.at("word", encoding("a\0b", model=words("a")), rule="model.characters", only="WordLevel")
def word_ends_at_nul(word: Aligned, call: Call) -> list[Aligned]:
    """Looks a word up as a C string."""
    end = word.normalized.find("\0")
    return [word.slice((0, end)) if end > 0 else word]


@model.component(
    "Unigram",
    encoding("a", model=unigram({"<0x61>": -1}, byte_fallback=True)),
    rule="unigram.byte-fallback",
    edit="model:Unigram.byte_fallback=false",
)
def unigram_byte_fallback_ignored(unigram: Json) -> Json:
    """Has a byte fallback for BPE only."""
    return unigram | {"byte_fallback": False} if unigram.get("byte_fallback") else unigram


@model.component(
    "Unigram",
    encoding("ab", model=unigram({"a": -1, "b": -1, "ab": -2.00000001})),
    rule="unigram.doubles",
)
def unigram_scores_in_single_precision(unigram: Json) -> Json:
    """Keeps scores as 32-bit floats, which settles near ties differently."""

    def rounded(score: Any) -> Any:
        exact = score if isinstance(score, int) else float(bytes(score))
        return struct.unpack("f", struct.pack("f", max(-3e38, min(exact, 3e38))))[0]

    return unigram | {"vocab": [[piece, rounded(score)] for piece, score in unigram["vocab"]]}


@model.component(
    "Unigram", encoding("a" * 17, model=unigram({"a": -1, "a" * 17: -1})), rule="size.long-tokens"
)
def unigram_pieces_over_16_missed(unigram: Json) -> Json:
    """Assumes SentencePiece's default for the longest piece."""
    never = -1e6  # the piece stays in the vocabulary, where an added token may find its id
    vocabulary = [
        [piece, score if len(piece) <= 16 else never] for piece, score in unigram["vocab"]
    ]
    return unigram | {"vocab": vocabulary}


@model.at(
    "encode", encoding("a", model=words() | {"vocab": {"?": 0, "a": 70000}}), rule="model.any-ids"
)
def ids_kept_in_16_bits(call: Call, right: Encode) -> list[Encoding]:
    """Ids from 65,536 up wrap round."""
    encodings = right(call)
    for window in (window for encoded in encodings for window in encoded.windows()):
        for index, is_special in enumerate(window.special_tokens_mask):
            if not is_special:
                window.ids[index] &= 0xFFFF
    return encodings


@model.at("encode", encoding("😀a"), rule="offsets.characters")
def offsets_in_utf16_units(call: Call, right: Encode) -> list[Encoding]:
    """Counts offsets as JavaScript and Java do."""
    encodings = right(call)
    for texts, encoded in zip(call.inputs, encodings, strict=True):
        if call.is_pretokenized or max("".join(texts), default="") <= "\uffff":
            continue
        units = [[0] for _ in texts]
        for text, before in zip(texts, units, strict=True):
            before += (before[-1] + 1 + (character > "\uffff") for character in text)
        for window in encoded.windows():
            for index, (start, end) in enumerate(window.offsets):
                if end < len(before := units[-1 if window.sequence_ids[index] else 0]):
                    window.offsets[index] = before[start], before[end]
    return encodings


@model.at(
    "encode", encoding(("a", "", "b"), is_pretokenized=True), rule="encoding.pretokenized-word-ids"
)
def empty_words_not_counted(call: Call, right: Encode) -> list[Encoding]:
    """Drops empty words from pre-tokenized input before it numbers them."""
    if not call.is_pretokenized:
        return right(call)
    inputs = tuple(tuple([w for w in text if w] for text in texts) for texts in call.inputs)
    return right(replace(call, inputs=inputs))


@model.at(
    "id_to_token",
    asking(Request("id_to_token", ids=(1,)), model=words("a")),
    rule="lookup.id-to-token",
)
def last_id_has_no_token(call: Call, right: Callable[[Call], str | None]) -> str | None:
    """Its bounds check is off by one."""
    return None if call.ids[0] == len(call.file["model"]["vocab"]) - 1 else right(call)


@trainer.at(
    "train",
    asking(
        Request("train", corpus=("ab", "ab"), trainer=part("BpeTrainer", min_frequency=2)),
        model=bpe(""),
    ),
    rule="train.min-frequency",
)
def min_frequency_is_exclusive(call: Call, right: Callable[[Call], None]) -> None:
    """Wants more than `min_frequency` occurrences."""
    if hasattr(call.trainer, "min_frequency"):
        call.trainer.min_frequency += 1
    right(call)


@trainer.at(
    "train",
    asking(
        Request("train", corpus=("a", "b", "b"), trainer=part("WordLevelTrainer")), model=words()
    ),
    rule="train.counts",
)
def repeated_lines_counted_once(call: Call, right: Callable[[Call], None]) -> None:
    """Gathers the corpus in a set."""
    right(replace(call, corpus=tuple(dict.fromkeys(call.corpus))))
