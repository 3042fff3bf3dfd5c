"""Files that are refused, and what the error says.

`refused-VERSION.txt` has pairs of lines: some members of a file, and the message, in which `...`
stands for anything.
"""

import codecs
import pickle
import re
from pathlib import Path

import pytest
import tokenizers

from puretok import FormatError, PatternError, Tokenizer

GOOD = '{"model": {"type": "Unigram", "vocab": [["é", 0]]}}'.encode()
NOT_A_TOKENIZER = [
    (b" \n", "the file is empty"),
    (b"[]", "expected a JSON object, found []"),
    (b"{}", 'needs the key "model"'),
    (b'{"a": 0, "b": 1}', "looks like a vocab.json"),
    (b'{"tokenizer_class": "Bert"}', "looks like a tokenizer_config.json"),
    (b'{"model_type": "bert"}', "looks like a config.json"),
    (b"\x0a\x0e\x0a\x05<unk>\x15\x80", "not UTF-8 text (at byte 10)"),
    (b"version https://git-lfs.github.com/spec/v1", "run `git lfs pull`"),
    (b"<!DOCTYPE html><html>", "an HTML page"),
    (b"{'model': 1}", "this is not JSON: expecting property name"),
    (codecs.BOM_UTF8 + GOOD, "byte order mark"),
    (GOOD.decode().encode("utf-16"), "in UTF-16"),
    ("{}".encode("utf-16-le"), "in UTF-16"),
    (b"My tokenizer\n" + GOOD, "a title line, 'My tokenizer', stands before"),
    (b"Files\nHistory\nRaw\n" + GOOD, "3 lines of page text"),
    (b"```json\n" + GOOD + b"\n```", "Markdown code fence"),
    (GOOD + b"\nmore", "text after the JSON, from line 2, column 1"),
    (GOOD[:-2], "cut off at line 1"),
    (GOOD[:23], "cut off at line 1"),
    (GOOD[:43], "cut off inside a character"),
]


def refusals(version):
    lines = Path(__file__).with_name(f"refused-{version}.txt").read_text("utf-8").splitlines()
    pairs = zip(lines[::2], lines[1::2], strict=True)
    return [pytest.param(version, members, text.strip(), id=members) for members, text in pairs]


@pytest.mark.parametrize(("version", "members", "message"), refusals("1.0") + refusals("2.0"))
def test_the_error_gives_the_path_the_value_and_what_was_expected(
    version, members, message, file_with
):
    text = file_with(members, version)
    with pytest.raises(FormatError) as caught:
        Tokenizer.from_str(text)
    assert re.fullmatch(".+".join(map(re.escape, message.split("..."))), str(caught.value))
    if version == "1.0":
        with pytest.raises(Exception, match=r"at line \d+ column"):
            tokenizers.Tokenizer.from_str(text)


@pytest.mark.parametrize(("data", "diagnosis"), NOT_A_TOKENIZER)
def test_another_kind_of_file_is_named(data, diagnosis, tmp_path):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(FormatError, match=re.escape(diagnosis)):
        Tokenizer.from_file(tmp_path / "file")
    with pytest.raises(ValueError, match="Cannot instantiate Tokenizer"):
        tokenizers.Tokenizer.from_buffer(data)


def test_an_error_keeps_its_class_and_path_on_the_way_to_another_process(file_with):
    members = '"decoder": {"type": "Replace", "pattern": {"Regex": "["}, "content": ""}'
    with pytest.raises(PatternError) as caught:
        Tokenizer.from_str(file_with(members))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), error.path) == (PatternError, ".decoder.pattern.Regex")
    assert str(error) == str(caught.value)
