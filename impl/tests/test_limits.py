"""Past each limit comes a `LimitError`, and at it an answer. No cache grows without bound."""

import gc
import os
import sys

import pytest

from puretok import (
    LimitError,
    Tokenizer,
    decoders,
    limits,
    models,
    normalizers,
    pre_tokenizers,
)
from puretok.machinery.cache import WordCache

SMALL = '{"model": {"vocab": {"a": 0}, "merges": []}}'


def tokenizer_with(**stages):
    tokenizer = Tokenizer.from_str(SMALL)
    for name, stage in stages.items():
        setattr(tokenizer, name, stage)
    return tokenizer


def test_file_size(tmp_path, monkeypatch):
    path = tmp_path / "sparse"
    path.touch()
    os.truncate(path, limits.FILE_SIZE + 1)
    with pytest.raises(LimitError, match="bytes of JSON are past the limit of 268,435,456"):
        Tokenizer.from_file(path)
    monkeypatch.setattr(limits, "FILE_SIZE", len(SMALL))
    for load, text in [(Tokenizer.from_str, SMALL), (Tokenizer.from_buffer, SMALL.encode())]:
        assert load(text).get_vocab_size() == 1
        with pytest.raises(LimitError, match="of JSON are past the limit"):
            load(text + text[:1])


def test_nesting():
    def nested(levels):
        return SMALL[:-2] + ', "colour": ' + "[" * (levels - 2) + "]" * (levels - 2) + "}}"

    assert Tokenizer.from_str(nested(limits.NESTING)).get_vocab_size() == 1
    for levels in (limits.NESTING + 1, 1_000_000):
        with pytest.raises(LimitError, match="nested past the limit of 127"):
            Tokenizer.from_str(nested(levels))


def test_padded_length():
    encoding = tokenizer_with().encode("a")
    encoding.pad(limits.PADDED_LENGTH)
    with pytest.raises(LimitError, match="padded tokens are past the limit"):
        encoding.pad(limits.PADDED_LENGTH + 1)
    assert len(encoding) == limits.PADDED_LENGTH


@pytest.mark.parametrize(("length", "texts"), [(1, ["a" * 9]), (2, ["aaa", "aaa"])])
def test_overflow_windows_count_only_when_they_are_read(length, texts, monkeypatch):
    tokenizer = tokenizer_with()
    tokenizer.enable_truncation(length)
    monkeypatch.setattr(limits, "OVERFLOW_WINDOWS", 8)
    assert len(tokenizer.encode(*texts).overflowing) == 8
    longer = tokenizer.encode(*(text + "a" for text in texts))
    assert longer.ids == [0] * length
    with pytest.raises(LimitError, match="overflow windows are past the limit of 8"):
        _ = longer.overflowing


DOUBLING = normalizers.Sequence([normalizers.Replace("a", "aa")] * 60)
RESPELLING = normalizers.Sequence([normalizers.ByteLevel()] * 60)
GROWING = {
    "replacing": {"normalizer": DOUBLING},
    "mapping": {"normalizer": RESPELLING},
    "prefixes": {"normalizer": normalizers.Prepend("a" * 9_000)},
    "pre-tokenizer": {"pre_tokenizer": pre_tokenizers.Sequence([pre_tokenizers.ByteLevel()] * 60)},
    "affixes": {"model": models.BPE(continuing_subword_prefix="#" * 9_000)},
}


@pytest.fixture
def little_room(monkeypatch):
    monkeypatch.setattr(limits, "GROWTH_ALLOWANCE", 1_000)


@pytest.mark.parametrize("stages", GROWING.values(), ids=GROWING)
@pytest.mark.parametrize("path", ["plain_ids", "aligned"])
def test_growth_of_text(stages, path, little_room):
    with pytest.raises(LimitError, match="characters of rewritten text are past the limit"):
        getattr(tokenizer_with(**stages)._pipeline(), path)("a é")


def test_growth_is_counted_over_the_whole_text(little_room):
    tokenizer = tokenizer_with(normalizer=normalizers.Prepend("a" * 500))
    tokenizer.add_special_tokens(["|"])
    assert len(tokenizer.encode("a|")) == 502
    with pytest.raises(LimitError):
        tokenizer.encode("a|" * 100)


def test_growth_of_added_tokens_and_of_decoded_text():
    tokenizer = tokenizer_with(normalizer=normalizers.Replace("a", "a" * 2_000))
    with pytest.raises(LimitError):
        tokenizer.add_tokens(["a" * 2_000])
        tokenizer.encode("")
    with pytest.raises(LimitError):
        decoders.Sequence([decoders.Replace("a", "a" * 2_000)] * 9).decode(["a"])


def test_a_cache_starts_afresh_when_full_and_skips_long_words(monkeypatch):
    monkeypatch.setattr(limits, "CACHE_SIZE", 100)
    cache = WordCache(str.upper, len)
    for word in map("w{:04}".format, range(100)):
        assert cache[word] == word.upper()
        assert word in cache
        assert len(cache) <= 11
    long_word = "a" * (limits.CACHED_WORD + 1)
    assert cache[long_word] == long_word.upper()
    assert long_word not in cache


@pytest.mark.parametrize("name", ["bert-wordpiece", "byte-level-bpe", "llama-bpe", "t5-unigram"])
def test_memory_stays_flat_over_ever_new_words(name, fixtures, monkeypatch, request):
    gc.freeze()  # This keeps each collection short.
    request.addfinalizer(gc.unfreeze)
    tokenizer = Tokenizer.from_file(fixtures / f"{name}.json")

    def growth(cache_size, numbers):
        monkeypatch.setattr(limits, "CACHE_SIZE", cache_size)
        gc.collect()
        before = sys.getallocatedblocks()
        for number in numbers:
            assert tokenizer.encode(f"the{number}é").offsets
        gc.collect()
        return sys.getallocatedblocks() - before

    growth(100, range(50))  # What is built once is built here.
    assert 10 * growth(100, range(1_000, 1_400)) < growth(10**6, range(2_000, 2_400))
