"""The speed table's machinery. No test here holds a time against a limit."""

import json

import pytest

from tokparity.bench import documents, speed
from tokparity.bench.speed import Row, Sample
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.targets.registry import resolve


def cells(table):
    return [cell.strip() for cell in table.splitlines()[2].split("|")[2:-1]]


def timings(*seconds, digests=(1, 2, 3, 4)):
    return [Sample(seconds=time, digests=list(digests)) for time in seconds]


def test_ratios_are_taken_within_a_round_and_wrong_answers_are_marked():
    samples = {
        "tokenizers": timings(1, 2, 4),
        "puretok": timings(0.5, 0.5, 2),
        speed.SHOWN[2]: [Sample(failure="no offsets")],
        "iree": timings(1, 1, 1),
        "tokie": timings(0.1, 0.2, 0.4, digests=(1, 2, 3, 0)),
    }
    assert cells(speed.encoding_table([Row("T5", None, "ids", samples=samples)], 4_000_000)) == [
        "2.0 MB/s (1.0–4.0)",
        "8.0 MB/s, 2.0x (2.0–4.0) ✓",
        "—",
        "tokie: 20 MB/s, 10x (10–10) ✗ 25%",
    ]


def test_what_could_not_be_had_is_not_run():
    assert cells(speed.encoding_table([Row("T5", None, "ids")], 1)) == ["not run"] * 4
    row = Row("T5", None, "ids", samples={"tokenizers": timings(1)})
    assert cells(speed.encoding_table([row], 1))[1:] == ["not run"] * 3


@pytest.mark.parametrize("field", ["ids", "offsets"])
def test_each_implementation_answers_in_its_own_process(tmp_path, field):
    (file := tmp_path / "tokenizer").write_bytes(speed.read("fixture:t5-unigram", print).encode())
    (text := tmp_path / "text").write_text(json.dumps(["a cat", "déjà vu all over again"]))
    row = Row("T5", file, field, text)
    speed.sample_each(row, {spec: resolve(spec, print) for spec in ("tokenizers", "puretok")})
    (reference,), (own,) = row.samples.values()
    assert (reference.failure, own.failure) == ("", "")
    assert own.digests == reference.digests
    assert len(set(own.digests)) == 2


def test_a_refused_file_is_tried_once(tmp_path):
    (file := tmp_path / "tokenizer").write_text("{}")
    row, targets = Row("broken", file, "ids"), {"tokenizers": resolve("tokenizers", print)}
    speed.sample_each(row, targets)
    speed.sample_each(row, targets)
    (sample,) = row.samples["tokenizers"]
    assert "Model missing" in sample.failure


def test_offline_the_text_is_english_and_says_so(monkeypatch):
    def unavailable(*_):
        raise UnavailableError("no network")

    monkeypatch.setattr(documents, "python_environment", unavailable)
    notices = []
    texts, kinds = documents.gather((), 100_000, notices.append)
    assert notices == ["The text will be all English: no network"]
    assert "prose" in kinds and "code" in kinds and "languages" not in kinds
    assert 1900 < documents.size_of(texts) / len(texts) < 2600


def test_a_corpus_is_cut_up_and_loses_its_repeats(tmp_path):
    lines = [f"line {number} of a corpus that has them all twice" for number in range(200)]
    (path := tmp_path / "own.txt").write_text("\n".join(lines * 2))
    texts, kinds = documents.gather([path], 10**6, print)
    assert ("".join(texts).splitlines(), len(texts), kinds) == (lines, 5, "own.txt")


def test_an_empty_corpus_is_refused(tmp_path):
    (path := tmp_path / "own.txt").write_text("\n")
    with pytest.raises(TokparityError, match="no text"):
        documents.gather([path], 10**6, print)
