"""Files as people save them: the clean file's text, or an error that says what the file is."""

import gzip
import json

import pytest

from tokparity.bundle import FIXTURES
from tokparity.core.errors import TokparityError
from tokparity.files.reading import read_text
from tokparity.files.subjects import locate_one

# It has a repeated key, and a no-break space and a brace inside a string.
CLEAN = '{\n  "version": "1.0",\n  "model": {"vocab": {"é": 0, "é": 1, "\u00a0}": 2}}\n}'
TEXT = "one\r\ntwo\rthree\n\ufeff é 🙂\0"


@pytest.fixture
def read(tmp_path):
    def read(content):
        path, notices = tmp_path / "tokenizer.json", []
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return locate_one(str(path)).read(notices.append).text, notices

    return read


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
def test_text_is_not_altered(tmp_path, encoding):
    (tmp_path / "corpus.txt").write_bytes(TEXT.encode(encoding))
    assert read_text(tmp_path / "corpus.txt") == TEXT


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("fox\x1b[0ma\x1b[0mjumps\0fox jumps\x1b[0m", "utf-8"),
        ("a\0brown\1jumps\0", "utf-8"),
        *(("dog ", encoding) for encoding in ("utf-16-le", "utf-16-be")),
        *(("a ", encoding) for encoding in ("utf-32-le", "utf-32-be")),
    ],
)
def test_a_short_file_without_a_mark_is_read_rightly(tmp_path, text, encoding):
    (tmp_path / "corpus.txt").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "corpus.txt") == text


def test_a_legacy_encoding_is_not_guessed(tmp_path):
    (tmp_path / "corpus.txt").write_bytes("one\ncafé au lait".encode("cp1252"))
    with pytest.raises(TokparityError, match="line 2 has the byte 0xE9"):
        read_text(tmp_path / "corpus.txt")


@pytest.mark.parametrize(
    "content", [CLEAN, CLEAN.replace("\n", "\r\n"), f"\n\n{CLEAN}\n\n", "[]", "{}", '{"a": NaN}']
)
def test_json_is_passed_on_exactly_and_in_silence(read, content):
    assert read(content) == (content, [])


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (CLEAN.encode("utf-8-sig"), "byte-order mark"),
        (CLEAN.encode("utf-16"), "UTF-16"),
        (CLEAN.encode("utf-16-be"), "UTF-16"),
        (f"tokenizer.json\n\n{CLEAN}", '"tokenizer.json"'),
        (f"```json\n{CLEAN}\n```\n", '"```"'),
        (f"{{my model}}\n{CLEAN}", "{my model}"),
        (f"Files [2]\nraw {{blame}}\n{CLEAN}\nTerms\nPrivacy", "2 lines of text below"),
        (f"title\n{CLEAN}".encode("utf-16"), "UTF-16-LE encoding and the line"),
        (CLEAN.replace("\n  ", "\n\u00a0\u00a0"), "web page's spaces"),
    ],
)
def test_wrapping_is_taken_off_with_one_notice(read, content, named):
    text, (notice,) = read(content)
    assert text == CLEAN
    assert named in notice


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("", "empty"),
        (CLEAN[:-12], "cut off: it ends on line 3"),
        (f"```json\n{CLEAN[:-1]}```\n", "cut off"),
        (CLEAN.encode()[: CLEAN.index("é") + 1], "cut off in the middle of a character"),
        ("version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n", "git lfs pull"),
        (f"<!doctype html>\n<html><script>{CLEAN}</script></html>", "HTML page"),
        ('{"model_max_length": 512, "tokenizer_class": "X"}', "tokenizer_config.json"),
        ('{"model_type": "bert"}', "config.json"),
        ('{"a": 0, "model": 1}', "vocab.json"),
        ("#version: 0.2\na b\n", "merges.txt"),
        ("Entry not found", 'not JSON: it begins "Entry not found"'),
        (gzip.compress(CLEAN.encode(), mtime=0), "gzip"),
        (b"\n\x0e\n\x05<unk>\x15\0\0\0\0\x18\x02", "SentencePiece"),
        (CLEAN.replace("2}}", "2},}"), "line 3.*Remove the comma"),
        (CLEAN.replace("\n", "\n// note\n", 1), "line 2.*Remove the comment"),
        (CLEAN.replace('"version"', "“version”"), "straight double quotes"),
        (f"{CLEAN}\n{CLEAN}", "more than one tokenizer"),
        # Cutting the first whole object out of these would silently drop the rest of the file.
        (CLEAN.replace('"1.0",', '"1.0"},'), "not valid JSON at line 2"),
        (f'"tokenizer": {CLEAN}, "more": 1}}', "not valid JSON"),
    ],
)
def test_anything_else_is_named_for_what_it_is(read, content, named):
    with pytest.raises(TokparityError, match=named):
        read(content)


def test_a_file_cut_anywhere_is_called_cut_off(read):
    text = json.dumps({"version": "1.0", "a": [None, True, -1.5e-7, 'é"\\🙂']}, indent=1)
    for end in range(1, len(text)):
        with pytest.raises(TokparityError, match="cut off"):
            read(text[:end])


def test_a_sample_under_a_title_is_its_json(read):
    stored = (FIXTURES / "dex-wordlevel.txt").read_bytes()
    assert read(stored)[0] == stored.decode().removeprefix("tokenizer.json\n\n")
