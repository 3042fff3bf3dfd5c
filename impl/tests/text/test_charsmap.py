import base64
import pickle
import random
import struct

import pytest
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from puretok import limits
from puretok.errors import EncodeError, FormatError
from puretok.text.charsmap import CharsMap
from tokparity.format.charsmap import compile_charsmap

RULES = {
    "ª": "a",
    "ﬁ": "fi",
    "\x01": "",
    "e\u0301": "é",
    "\r": " ",
    "\u0600b": "xyz",
    "😀": ":)",
    "º": "",
}


def table(rules):
    return base64.b64decode(compile_charsmap(rules))


def test_text_and_offsets_are_the_references():
    ours, reference = CharsMap(table(RULES)), Tokenizer(models.WordLevel({"?": 0}, "?"))
    reference.normalizer = normalizers.Precompiled(ours.data)
    reference.pre_tokenizer = pre_tokenizers.FixedLength(1)
    draw = random.Random(0)
    for _ in range(3000):
        text = "".join(
            draw.choices("ªºﬁ\x01e\u0301\u0301\r\n\u0600b😀\u200d\0", k=draw.randrange(7))
        )
        expected = reference.normalizer.normalize_str(text)
        starts = [start for start, _ in reference.encode(text).offsets]
        result, sources = ours.apply_aligned(text)
        assert (result, list(sources)) == (expected, starts)
        assert ours.apply(text) == expected


def test_only_a_short_cluster_loses_its_marks():
    assert CharsMap(table(RULES)).apply("ª\u0301 ª\u0301\u0301") == "a a\u0301\u0301"


def test_a_map_pickles():
    assert pickle.loads(pickle.dumps(CharsMap(table(RULES)))).apply("ﬁ") == "fi"


def test_the_cache_of_characters_is_bounded(monkeypatch):
    monkeypatch.setattr(limits, "CACHED_CHARACTERS", 3)
    mapping = CharsMap(table(RULES))
    assert mapping.apply("abcdﬁeª") == "abcdfiea"
    assert len(mapping._table) <= 3


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", "0 bytes, too few"),
        (struct.pack("<II", 8, 0), "should have 8 bytes, but only 4 follow"),
        (struct.pack("<II", 4, 0) + b"a\xff", "byte 1 .* is not UTF-8"),
    ],
)
def test_a_malformed_map_is_refused(data, problem):
    with pytest.raises(FormatError, match=problem):
        CharsMap(data)


@pytest.mark.parametrize(
    "data",
    [
        struct.pack("<I", 0),
        struct.pack("<II", 4, 0),
        table({"x": "long", "a": "b"})[:-4],
        table({"x": "", "a": "b"})[:-3] + "é".encode(),
    ],
    ids=["no trie", "child outside", "replacement outside", "inside a character"],
)
def test_a_damaged_map_is_reported_when_text_reaches_the_damage(data):
    with pytest.raises(EncodeError, match="damaged: looking up 'a'"):
        CharsMap(data).apply("a")
