"""Reading the user's own text."""

import bz2
import csv
import gzip
import io
import json
import lzma
import os
import sys
import threading
import tracemalloc

import pyarrow
import pytest
from pyarrow import parquet
from xopen import xopen

from tokparity.core.batch import Subject
from tokparity.core.errors import TokparityError
from tokparity.files.corpora import json_stream
from tokparity.files.corpus import corpus_units, open_corpus

TEXT = "Café  \r\n\r\n\tline\rtwo\x0b\x85\u2028\0 中😀\n" * 400 + "x" * 250_000 + " no line end"


TEXTS = ["the café", ' a, "b"; c\td ', "two\r\nlines\n", "“7” €", "0"]
RECORDS = [{"id": n, "label": "good", "text": text} for n, text in enumerate(TEXTS)]
ROWS = [list(record.values()) for record in RECORDS]
NAMES = list(RECORDS[0])


def read_documents(path, notify, column=None):
    with open_corpus(path, column, notify) as corpus:
        yield from corpus.documents()


def delimited(rows, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


def as_parquet(records):
    parquet.write_table(pyarrow.Table.from_pylist(records), data := io.BytesIO())
    return data.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(content, name="corpus.txt", notify=pytest.fail, column=None):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_documents(path, notify, column))

    return read


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_the_documents_are_the_text(read, encoding):
    notices = []
    documents = read(("Plain " + TEXT).encode(encoding), notify=notices.append)
    assert [encoding.upper() in n for n in notices] == [True] * ("8" not in encoding)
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
        ("é" + " far" * 300_000 + "\n").encode() + b"\xe9 in",
        b"a\n\xe9 first" + (" far" * 300_000 + "é").encode(),
    ],
    ids=range(6),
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
        (b"PAR1\x15\x04\x15", "corpus.parquet", "as Parquet"),
        (b"PAR1\x15\x04\x15", "corpus", r"name it \*.parquet"),
        ("[\n" + '"a",\n' * 30_000 + "oops]", "corpus.json", "line 30002, is not JSON"),
        ('["a",\n"b"', "corpus.json", "line 2, is not JSON .it is cut off"),
        ("[" * 100_000, "corpus.json", "too large"),
        ("plain words", "corpus.json", "line 1, is not JSON"),
        ("id,body\n1,a\n", "corpus.csv", 'It has "id", "body".*--column'),
        ("text,text\na,b\n", "corpus.csv", "several columns"),
        ('id,text\n1,"a\nb"\n2,c,d\n', "corpus.csv", "line 4, .*2 fields, and it has 3"),
        ("id\ttext\n1\ta\n2\n", "corpus.tsv", "line 3, .*2 fields, and it has 1"),
        ('id,text\n1,a\n2,"b\n3,c\n', "corpus.csv", "line 3, is not a row"),
        ("My export\nid,text\n1,a\n", "corpus.csv", "line 2, .*first row must name"),
        ("id,text\n", "corpus.csv", "holds no text"),
        ("", "corpus.csv", "holds no text"),
        (as_parquet([{"id": 1, "body": "a"}]), "corpus.parquet", 'It has "id", "body"'),
        (b"a.txt".ljust(257, b"\0") + b"ustar  \0", "corpus.tar", "a tar archive"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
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


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "records.json", "wrapped.json", "columns.json"])
def test_a_corpus_is_never_held_whole(tmp_path, name):
    texts = ["word " * 200] * 12_000
    records = [{"text": text} for text in texts]
    shapes = {"records": records, "wrapped": {"data": records}, "columns": {"text": texts}}
    path = tmp_path / name
    path.write_text(
        json.dumps(shapes[path.stem]) if "json" in name else "\n".join(["text", *texts])
    )
    tracemalloc.start()
    try:
        size = sum(len(text) for text in read_documents(path, print))
        assert tracemalloc.get_traced_memory()[1] < size / 3
    finally:
        tracemalloc.stop()


LAYOUTS = {
    "records": RECORDS,
    "columns": {name: {r["id"]: r[name] for r in RECORDS} for name in NAMES},
    "lists": {name: [r[name] for r in RECORDS] for name in NAMES},
    "index": dict(enumerate(RECORDS)),
    "split": {"columns": NAMES, "index": list("abcde"), "data": ROWS},
    "table": {"schema": {"fields": [{"name": "id"}], "pandas_version": "1.4.0"}, "data": RECORDS},
    "wrapped": {"count": 5, "result": {"rows": [{"row": record} for record in RECORDS]}},
}
FILES = {
    **{f"{name}.json": json.dumps(value).encode() for name, value in LAYOUTS.items()},
    "indented.JSON": json.dumps(RECORDS, indent=2).encode("utf-8-sig"),
    "indented": json.dumps(RECORDS, indent=2).encode(),
    "in-a-row.json": "\n".join(json.dumps(record, indent=2) for record in RECORDS).encode(),
    "a.jsonl": "\n".join(map(json.dumps, RECORDS)).encode(),
    "a.csv": delimited([NAMES, *ROWS]).encode(),
    "semicolons.csv": delimited([NAMES, *ROWS, [], ["", "", ""]], ";").encode("utf-8-sig"),
    "western.csv": delimited([NAMES, *ROWS], ";").encode("cp1252"),
    "wide.tsv": delimited([NAMES, *ROWS], "\t").encode("utf-16"),
    "one.csv": delimited([row[2:] for row in (NAMES, *ROWS)], ";").encode(),
    "a.parquet": as_parquet(RECORDS),
}


@pytest.mark.parametrize("packing", ["", ".gz", ".bz2", ".xz", ".zst"])
def test_every_format_gives_the_same_documents_and_digest(tmp_path, packing):
    digests = set()
    for name, content in FILES.items():
        with xopen(path := tmp_path / (name + packing), "wb", compresslevel=1, threads=0) as file:
            file.write(content)
        notices = []
        with open_corpus(path, None, notices.append) as corpus:
            assert (list(corpus.documents()), corpus.count) == (TEXTS, 5), name
        assert len(notices) == name.startswith(("western", "wide")), name
        digests.add(corpus.sha256)
    assert len(digests) == 1


def test_the_digest_tells_where_documents_end(tmp_path):
    digests = set()
    for texts in (["ab", "c"], ["a", "bc"]):
        (path := tmp_path / "a.json").write_text(json.dumps(texts))
        with open_corpus(path, None, pytest.fail) as corpus:
            digests.add(corpus.sha256)
    assert len(digests) == 2


@pytest.mark.parametrize("name", [name for name in FILES if name != "one.csv"])
def test_a_column_can_be_named(read, name):
    assert read(FILES[name], name, print, "label") == ["good"] * 5
    with pytest.raises(TokparityError, match=r'no column "body"\. It has .*"label", "text"'):
        read(FILES[name], name, print, "body")


def test_a_named_column_makes_a_table_of_a_text_file(read):
    assert read(FILES["wide.tsv"], "excel.txt", print, "text") == TEXTS
    with pytest.raises(TokparityError, match='no column "text"'):
        read("plain words\n", column="text")


@pytest.mark.parametrize(
    ("content", "name", "texts"),
    [
        (json.dumps(TEXTS), "a.json", TEXTS),
        ('[[1, "a"], [2, "b"]]', "a.json", ["a", "b"]),
        ('{"q": {"0": "a"}, "r": ["b"]}', "a.json", ["a", "b"]),
        ('[{"n": NaN, "text": "a\tb"}, "\\ud83d", "\\ude00"]', "a.json", ["a\tb"]),
        ("[1] A footnote\n", "notes", ["[1] A footnote\n"]),
        ("id, Text\n1,a\n", "a.csv", ["a"]),
        ("text\n" + "a" * 300_000, "a.csv", ["a" * 300_000]),
        ("sep=;\nid;text\n1;a\n  \n2; \n", "a.csv", ["a", " "]),
        ("not packed", "a.gz", ["not packed"]),
        ('<meta charset="windows-1252">é', "a.txt", ['<meta charset="windows-1252">é']),
        ("\x1b[31mÃ©\0\1\2", "a.txt", ["\x1b[31mÃ©\0\1\2"]),
        (as_parquet([{"chat": [{"say": "a"}, {"say": "b"}]}]), "a.parquet", ["a", "b"]),
    ],
    ids=range(12),
)
def test_odd_files_are_read_in_silence(read, content, name, texts):
    assert read(content, name) == texts


@pytest.mark.parametrize(
    ("content", "name", "texts", "notice"),
    [
        ('{"about": "x", "rows": [{"text": "a"}, "b"]}', "a.json", ["a", "b"], 'not "about"'),
        ('{"text": {"0": "a", "1": null}}', "a.json", ["a"], "no text in 1 of its rows"),
        (as_parquet([{"text": "a"}, {"text": None}]), "a.parquet", ["a"], "no text in 1 "),
        ("review\na\n", "a.csv", ["a"], 'first row, "review"'),
        ('n\ttext\n1\t"a" b\n2\t"c"\n', "a.tsv", ['"a" b', '"c"'], "quotation marks"),
        ('[{"text": "a"},', "a", ['[{"text": "a"},'], "read as plain text"),
        ("привет, мир, это я".encode("utf-16-le"), "a", ["привет, мир, это я"], "UTF-16-LE"),
        (b"a" * 2_000_000 + b"\xe9", "a", None, "Windows-1252"),
        (b"a\0\0\0\0", "a", ["a\0\0\0\0"], "zero bytes"),
    ],
    ids=range(9),
)
def test_what_might_surprise_is_announced(read, content, name, texts, notice):
    notices = []
    documents = read(content, name, notices.append)
    assert documents == texts if texts else documents[-1].endswith("é")
    assert [notice in each for each in notices] == [True]


def test_json_may_be_cut_into_blocks_anywhere(monkeypatch):
    items = [-1.5e-7, 10**40, 'é"\\🙂' * 9, {"a": [None, True]}, float("-inf"), []]
    for block in range(1, 200):
        monkeypatch.setattr(json_stream, "_BLOCK", block)
        stream = json_stream.JsonStream(io.StringIO(json.dumps({"k": items}, indent=1)))
        assert list(stream.pieces()) == [(("k",), item, True) for item in items]


def test_parquet_says_what_to_install(read, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(TokparityError, match="pip install pyarrow"):
        read(FILES["a.parquet"], "a.parquet")
