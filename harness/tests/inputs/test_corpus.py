"""Reading the user's own text."""

import bz2
import gzip
import json
import lzma
import os
import threading
import tracemalloc

import pytest

from tokparity.errors import TokparityError
from tokparity.inputs.batch import Subject
from tokparity.inputs.corpus import corpus_units, open_corpus, read_documents

TEXT = "Café  \r\n\r\n\tline\rtwo\x0b\x85\u2028\0 中😀\n" * 400 + "x" * 250_000 + " no line end"


@pytest.fixture
def read(tmp_path):
    def read(content, name="corpus.txt", notify=pytest.fail):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_documents(path, notify))

    return read


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_the_documents_are_the_text(read, encoding):
    documents = read(("Plain " + TEXT).encode(encoding))
    assert "".join(documents) == "Plain " + TEXT
    assert 5 < len(documents) < 100


@pytest.mark.parametrize("packer", [gzip, bz2, lzma])
def test_a_compressed_corpus_is_unpacked(read, packer):
    assert "".join(read(packer.compress(TEXT.encode()), "corpus.z")) == TEXT


def test_western_text_is_read_with_a_notice(read):
    notices, text = [], "“Voilà” l'été – 5 €\r\n"
    assert read(text.encode("cp1252"), notify=notices.append) == [text]
    assert "Windows-1252" in notices[0]


@pytest.mark.parametrize(
    "content",
    [
        "a\n日本語の文章".encode("shift_jis"),
        "a\nпривет".encode("cp1251"),
        "café\n".encode() + b"\xff",
        "é\n中".encode()[:-1],
    ],
)
def test_an_unknown_encoding_is_not_guessed(read, content):
    with pytest.raises(TokparityError, match=r"not UTF-8 text, from line 2 on.*iconv"):
        read(content)


@pytest.mark.parametrize("name", ["corpus.jsonl", "corpus.json", "corpus"])
def test_json_lines_give_their_texts(read, name):
    records = [{"id": "7", "text": " a\u2028b\n"}, "c", {"chat": [{"say": "d"}, 1], "e": ""}]
    lines = "\r\n\n".join(json.dumps(record, ensure_ascii=False) for record in records)
    assert read(lines, name) == [" a\u2028b\n", "c", "d", ""]


def test_json_in_a_text_file_stays_text(read):
    assert read('{"text": "a"}\n') == ['{"text": "a"}\n']


def test_half_a_surrogate_pair_is_left_out_and_counted(tmp_path):
    (path := tmp_path / "corpus.jsonl").write_text('"\\ud83d"\n"\\ud83d\\ude00"')
    with open_corpus(path, None, pytest.fail) as corpus:
        assert list(corpus.documents()) == list(corpus.documents()) == ["😀"]
        assert (corpus.count, corpus.left_out) == (1, 1)


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ('"a"\n{"text": \n', "corpus.jsonl", "line 2, is not JSON"),
        ("", "corpus.txt", "holds no text"),
        ('{"n": 1}', "corpus.jsonl", "holds no text"),
        (gzip.compress(b"abc" * 99)[:-9], "corpus.gz", "cannot read"),
        ("version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "corpus.txt", "LFS pointer"),
        (b"PAR1\x15\x04\x15", "corpus.parquet", "a Parquet table"),
    ],
    ids=["not JSON", "empty", "no strings", "cut off", "pointer", "table"],
)
def test_a_bad_corpus_is_explained(read, content, name, message):
    with pytest.raises(TokparityError, match=message):
        read(content, name)


def test_a_missing_corpus_is_explained(tmp_path):
    with pytest.raises(TokparityError, match=r"gone\.txt does not exist"):
        next(read_documents(tmp_path / "gone.txt", print))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_reaches_every_tokenizer(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_text, args=("a b\n",), daemon=True).start()
    subjects = [lambda name=name: Subject(name, "{}") for name in "xy"]
    with open_corpus(pipe, None, print) as corpus:
        units = list(corpus_units(subjects, [corpus]))
    assert {unit.corpus for unit in units} == {str(pipe)}
    batches = [batch for unit in units for batch in unit.batches()]
    assert [(b.subject.name, b.requests[0].text) for b in batches] == [
        ("x", "a b\n"),
        ("y", "a b\n"),
    ]


def test_a_corpus_is_never_held_whole(tmp_path):
    (path := tmp_path / "corpus.txt").write_text(("word " * 200 + "\n") * 12_000)
    tracemalloc.start()
    try:
        size = sum(len(text) for text in read_documents(path, print))
        assert tracemalloc.get_traced_memory()[1] < size / 3
    finally:
        tracemalloc.stop()
