"""Old and odd spellings are read as the reference reads them, and saved with its bytes."""

import pytest
import tokenizers

import puretok

SPELLINGS = """
"normalizer": {"type": "NFC"}, "normalizer": {"type": "NFD", "colour": 1}
"normalizer": {"strip_left": true, "strip_right": false}
"normalizer": {"type": "Unknown", "prepend": "a"}
"normalizer": {"normalizers": [["NFC"], {"type": {"NFD": null}}, ["a"]]}
"normalizer": {"type": "Bert", "clean_text": true, "handle_chinese_chars": true, "lowercase": true}
"normalizer": {"type": "Prepend", "prepend": "\\ud83d\\ude00\\u0000\\u007f\\u2028\\/\\t\\""}
"pre_tokenizer": {"type": "Metaspace", "replacement": "_", "add_prefix_space": true, "str_rep": "_"}
"pre_tokenizer": {"type": "Metaspace", "replacement": "_", "prepend_scheme": {"first": null}}
"pre_tokenizer": {"type": "Metaspace", "replacement": "_", "split": null}
"pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": false}
"pre_tokenizer": {"type": "Punctuation"}
"pre_tokenizer": {"type": "FixedLength"}
"post_processor": {"sep": ["b", 2], "cls": ["a", 1]}
"post_processor": {"type": "RobertaProcessing", "sep": ["b", 2], "cls": ["a", 1]}
"normalizer": [[["ByteLevel"], [{"ByteLevel": null}], [{"Nmt": null}], [true, false]]]
"pre_tokenizer": ["Split", {"String": "a"}, "Removed", false]
"post_processor": [["b", 2], ["a", 1]]
"decoder": {"type": "Sequence", "decoders": [["Fuse"], ["a", true]]}
"decoder": {"suffix": "a"}
"decoder": {"prefix": "a", "cleanup": false}
"truncation": {"max_length": 2, "strategy": "LongestFirst", "stride": 1}
"truncation": ["Left", 2, "OnlyFirst", 0]
"padding": [{"Fixed": 9}, "Left", null, 1, 2, "_"]
"padding": [{"BatchLongest": null}, "Right", 4, 0, 0, "_"], "added_tokens": []
"model": {"vocab": {"a": 0, "b": 1, "ab": 2}, "merges": ["#version: 0.2", "a b"], "fuse_unk": null}
"model": {"vocab": {"a": 0, "b": 1, "ab": 2, "ba": 3}, "merges": ["a b", "b a", "a b"]}
"model": {"vocab": {"b": 7, "a": 3, "a": 5}, "unk_token": "a"}
"model": {"vocab": {"a": 0}, "unk_token": "a", "merges": ["no such"]}
"model": {"vocab": {"a": 0}, "unk_token": "a", "continuing_subword_prefix": "#"}
"model": {"vocab": [["a", 0], ["b", -1], ["a", -2]], "unk_id": 0}
"""
DROPOUTS = ["0", "1", "1e-7", "0.000001", "0.1", "0.33333334"]
SCORES = """
0 -0 -0.0 0e999 1E2 1e15 1e16 1.5e300 1e-5 -1.25e-5 1e-6 4.9e-324 1e-999 -12.345678901234567
-9.123456789012345678901234 18446744073709551615 18446744073709551616 -9223372036854775809
123456789012345678901234567890.5 0.000000000000000000001234567890123456789
"""
FILES = """
bert-wordpiece byte-level-bpe llama-bpe t5-unigram musiclang-bpe.reconstructed
stories-bpe.reconstructed
"""


def saved(library, text):
    tokenizer = library.Tokenizer.from_str(text)
    return tokenizer.to_str(), tokenizer.to_str(pretty=True)


@pytest.mark.parametrize("members", SPELLINGS.strip().splitlines())
def test_a_spelling(members, file_with):
    text = file_with(members)
    assert saved(puretok, text) == saved(tokenizers, text)
    ours, theirs = (each.Tokenizer.from_str(text).encode("abab") for each in (puretok, tokenizers))
    assert (ours.ids, ours.offsets) == (theirs.ids, theirs.offsets)


@pytest.mark.parametrize(
    "model",
    [f'{{"vocab": [["a", {score}]]}}' for score in SCORES.split()]
    + [f'{{"vocab": {{}}, "merges": [], "dropout": {dropout}}}' for dropout in DROPOUTS],
)
def test_a_number_to_the_last_bit(model):
    text = f'{{"model": {model}}}'
    assert saved(puretok, text) == saved(tokenizers, text)


@pytest.mark.parametrize("name", FILES.split())
def test_a_whole_file(name, fixtures):
    text = (fixtures / f"{name}.json").read_text("utf-8")
    assert saved(puretok, text) == saved(tokenizers, text)
