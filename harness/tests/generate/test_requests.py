"""Text and requests for a given file."""

import json
from dataclasses import replace
from random import Random

import msgspec
import pytest
import regex
from tokenizers import pre_tokenizers

from tokparity.core.protocol import CAPABILITIES, Request
from tokparity.files.subjects import locate
from tokparity.format import byte_level
from tokparity.generate.requests import draw_requests
from tokparity.generate.sequences import sequences_for
from tokparity.generate.text import well_known
from tokparity.generate.text.composer import Composer
from tokparity.generate.text.hints import hints_of
from tokparity.generate.text.long_texts import SIZES, long_texts
from tokparity.generate.text.pattern_samples import samples_of


def hints(name):
    return hints_of(locate(f"fixture:{name}")[0].read(print).text)


@pytest.fixture(scope="module")
def requests():
    return draw_requests(hints("byte-level-bpe"), Random(1), 5000)


def test_every_operation_and_argument_is_asked(requests):
    asked = set().union(*(request.capabilities() for request in requests))
    sequences = sequences_for([replace(hints("byte-level-bpe")) for _ in range(60)], Random(1))
    asked = asked.union(*(request.capabilities() for each in sequences for request in each))
    assert asked == CAPABILITIES - {"load", "train"}


def test_requests_obey_the_protocol(requests):
    assert msgspec.json.decode(msgspec.json.encode(requests), type=list[Request]) == requests


def test_an_ids_only_target_gets_a_good_share(requests):
    assert sum(request.capabilities() == {"encode"} for request in requests) > len(requests) / 3


def test_most_texts_are_new_and_some_are_repeats(requests):
    texts = [request.text for request in requests if request.op == "encode"]
    assert 0.7 < len(set(texts)) / len(texts) < 0.97


def test_long_texts_pass_every_size_and_respect_the_limit():
    composer = Composer(hints("t5-unigram"), Random(1))
    lengths = [len(text) for text in long_texts(composer, 250_000, SIZES[-1])]
    assert all(any(size - 1 <= length < size * 1.5 for length in lengths) for size in SIZES)
    assert max(map(len, long_texts(composer, 5000, 128))) < 512


def test_words_are_tried_on_both_sides_of_the_limit():
    composer = Composer(hints("bert-wordpiece"), Random(1))
    assert {100, 101} <= {len(text) for _ in range(9) for text in long_texts(composer, 0, 128)}


@pytest.mark.parametrize(
    ("name", "token", "text"),
    [
        ("byte-level-bpe", "ĠcafÃ©", " café"),
        ("byte-level-bpe", "Ã", ""),
        ("llama-bpe", "▁the", " the"),
        ("bert-wordpiece", "##ing", "ing"),
    ],
)
def test_a_token_is_turned_back_into_text(name, token, text):
    assert hints(name).text_of(token) == text


def test_byte_letters_are_the_references():
    splitter = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
    text = "".join(map(chr, range(0x200))) + "中😀"
    assert byte_level.to_byte_letters(text) == splitter.pre_tokenize_str(text)[0][0]
    assert byte_level.from_byte_letters(byte_level.to_byte_letters(text)) == text


@pytest.mark.parametrize(
    "pattern",
    [r"https?://\w+", r"[一-龥]{2}", r"\d{1,3}(?=,)", r"\x41\.[^\s]", r" {40}", well_known.LLAMA3],
)
def test_samples_match_their_pattern(pattern):
    assert any(regex.match(pattern, sample) for sample in samples_of(pattern))


@pytest.mark.parametrize(
    "pattern", ["", "|", "[", "\\", "a{99999999999999}", r"[\x{110000}-\p{L}]", r"\ud800", "[--]"]
)
def test_any_pattern_can_be_sampled(pattern):
    assert len("".join(samples_of(pattern)).encode()) < 5000


@pytest.mark.parametrize(
    "file",
    [
        "",
        "[" * 100_000,
        '{"model": 1, "added_tokens": [1, {"content": 2}], "normalizer": {"normalizers": 3}}',
        '{"model": {"vocab": {"\\ud800x": 0, "b": -1, "c": "2"}, "merges": [1, [2], "a b c"]}}',
        '{"model": {"vocab": [[], [1], 2], "max_input_chars_per_word": -3}}',
        json.dumps({"decoder": {"type": [], "pattern": {"Regex": {}}}, "truncation": []}),
    ],
    ids=range(6),
)
def test_a_broken_file_still_gets_requests_that_can_be_sent(file):
    requests = draw_requests(hints_of(file), Random(1), 300)
    assert len(msgspec.json.decode(msgspec.json.encode(requests), type=list[Request])) >= 300
