"""Format 2.0, offline. The `.v2` fixtures are as 1.0.0 saved them; `cases/` has its answers."""

import copy
import json

import pytest

import puretok
from puretok import FormatError, Tokenizer, piece_normalizers

NAMES = ["byte-level-bpe", "t5-unigram"]
TEXT = "The old  houses, ﬁne café 😀</s> <|endoftext|>"
A, B = {"seq": "A"}, {"seq": "B"}

# Some members of a file, and some of those that are saved.
UPGRADES = [
    (
        '"model": {"vocab": {"a": 0, "aa": 1}, "merges": ["#version", "a a", ["a", "a"]]}',
        {"merges": [["a", "a"], ["a", "a"]], "byte_level": False, "type": "BPE"},
    ),
    ('"model": {"vocab": [["a", 0.0]], "colour": 1}', {"type": "Unigram", "colour": 1}),
    ('"model": {"vocab": {"a": 0.0}, "unk_token": "a"}', {"type": "WordLevel"}),
    (
        '"post_processor": {"type": "RobertaProcessing", "cls": ["a", 1], "sep": ["b", 2]}',
        {"pair": [{"ids": [1]}, A, {"ids": [2, 2]}, B, {"ids": [2]}]},
    ),
    (
        '"post_processor": {"type": "Sequence", "processors": [{"type": "ByteLevel"}, '
        '{"type": "BertProcessing", "cls": ["a", 1], "sep": ["b", 2]}]}',
        {"single": [{"ids": [1]}, A, {"ids": [2]}]},
    ),
    (
        '"decoder": {"type": "Metaspace", "replacement": "_", "add_prefix_space": true}',
        {"prepend_scheme": "always"},
    ),
    ('"role_to_token": {"anything": "at all"}', {"anything": "at all"}),
]

# Some members of a file, a text, and the ids that 1.0.0 gives.
MARK = '"piece_normalizer": {"type": "Metaspace", "replacement": "b", "whitespace_match": '
BYTES = '"model": {"vocab": {"a": 0, "\\t": 1, "a\\t": 2}, "merges": [], "byte_level": true'
ANSWERS = [
    ('"pre_tokenizer": {"type": "FixedLength", "length": 0}', "ab", [0]),
    ('"pre_tokenizer": {"type": "CharDelimiterSplit", "delimiter": "ba"}', "aba", [1, 1]),
    ('"normalizer": {"type": "Replace", "pattern": {"String": ""}, "content": "b"}', "a", [1]),
    (MARK + '"any_unicode", "prepend": "never"}', " \t", [0]),
    (MARK + '"only_space", "prepend": "never"}', " ", [2]),
    (BYTES + "}", "\t", [1]),
    (BYTES + "}", "aa", [0, 0]),
    (BYTES + ', "ignore_merges": true}', "a\t", [2]),
]


@pytest.fixture
def read(fixtures):
    return lambda name: (fixtures / f"{name}.json").read_text("utf-8")


@pytest.mark.parametrize("name", NAMES)
def test_a_file_is_saved_as_it_was(name, read):
    text = read(f"{name}.v2")
    tokenizer = Tokenizer.from_str(text)
    assert text in (tokenizer.to_str(pretty=True), tokenizer.to_str())
    assert json.loads(tokenizer.to_str()) == json.loads(tokenizer.to_str(pretty=True))
    assert copy.deepcopy(tokenizer).to_str() == tokenizer.to_str()


@pytest.mark.parametrize("name", NAMES)
def test_the_old_spelling_is_upgraded_to_the_same_file(name, read):
    relabelled = json.dumps(json.loads(read(name)) | {"version": "2.0"})
    assert json.loads(Tokenizer.from_str(relabelled).to_str()) == json.loads(read(f"{name}.v2"))


@pytest.mark.parametrize("name", NAMES)
def test_ordinary_text_is_encoded_as_in_format_1_with_offsets(name, read):
    old, new = Tokenizer.from_str(read(name)), Tokenizer.from_str(read(f"{name}.v2"))
    expected, found = old.encode(TEXT, "a pair"), new.encode(TEXT, "a pair")
    assert (found.ids, found.offsets) == (expected.ids, expected.offsets)
    assert new.decode(found.ids) == old.decode(found.ids)


@pytest.mark.parametrize(("members", "expected"), UPGRADES)
def test_a_spelling_is_upgraded(members, expected, file_with):
    saved = json.loads(Tokenizer.from_str(file_with(members, "2.0")).to_str())
    assert saved[members.split('"')[1]].items() >= expected.items()


@pytest.mark.parametrize(("members", "text", "ids"), ANSWERS)
def test_what_differs_from_format_1(members, text, ids, file_with):
    tokenizer = Tokenizer.from_str(file_with(members, "2.0"))
    encoding = tokenizer.encode(text)
    assert (encoding.ids, len(encoding.offsets)) == (ids, len(ids))
    assert encoding.tokens == list(map(tokenizer.id_to_token, ids))


@pytest.mark.parametrize(
    ("name", "edit"),
    [
        ("t5-unigram", "t.normalizer = normalizers.Replace(Regex('[aeiou]'), 'x')"),
        ("t5-unigram", "t.piece_normalizer.prepend = 'never'"),
        ("t5-unigram", "t.piece_normalizer = piece_normalizers.PrefixSpace()"),
        ("t5-unigram", "t.post_processor.single = '$A'"),
        ("t5-unigram", "t.enable_truncation(5); t.enable_padding(length=7)"),
        ("byte-level-bpe", "t.pre_tokenizer.behavior = 'removed'"),
        ("byte-level-bpe", "t.pre_tokenizer = pre_tokenizers.ByteLevel(use_regex=False)"),
        ("byte-level-bpe", "t.model.end_of_word_suffix = '$'"),
        ("byte-level-bpe", "t.add_tokens(['old  house'])"),
    ],
)
def test_an_edit_is_used_saved_and_copied(name, edit, read):
    t = Tokenizer.from_str(read(f"{name}.v2"))
    before = t.encode(TEXT).ids
    exec(edit, vars(puretok) | {"t": t})
    assert before != t.encode(TEXT).ids == Tokenizer.from_str(t.to_str()).encode(TEXT).ids
    assert copy.copy(t).to_str() == t.to_str()


def test_format_1_refuses_what_only_format_2_can_hold(read):
    old, new = (Tokenizer.from_str(read(name)) for name in ("t5-unigram", "byte-level-bpe.v2"))
    with pytest.raises(FormatError, match=r"only a tokenizer of format 2\.0 has a piece_norm"):
        old.piece_normalizer = piece_normalizers.PrefixSpace()
    old.pre_tokenizer = new.pre_tokenizer
    with pytest.raises(FormatError, match=r"format 1\.0 cannot hold Regex.*fancy_regex"):
        old.to_str()
