import json
import shlex

import pytest
from typer.testing import CliRunner

from tokparity.bundle import FIXTURES
from tokparity.cli import app
from tokparity.cli.typed_request import typed_request
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.visible import quoted
from tokparity.reports.diff import table

BERT = "fixture:bert-wordpiece"
FAULTY = """
import json
from types import SimpleNamespace

import tokenizers


class KeepsAccents:
    @staticmethod
    def from_str(text):
        file = json.loads(text)
        file["normalizer"]["strip_accents"] = False
        return tokenizers.Tokenizer.from_str(json.dumps(file))


class Picky:
    @staticmethod
    def from_str(text):
        raise NotImplementedError


class IdsOnly:
    @classmethod
    def from_str(cls, text):
        self = cls()
        self._tokenizer = KeepsAccents.from_str(text)
        return self

    def encode(self, text):
        return SimpleNamespace(ids=self._tokenizer.encode(text).ids)
"""


@pytest.fixture
def diff(tmp_path, monkeypatch):
    (tmp_path / "faulty.py").write_text(FAULTY)
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(app, ["diff", *words])


def test_a_file_that_the_target_does_not_support_gives_no_verdict(diff):
    result = diff(BERT, "a", "--target", "py:faulty:Picky")
    assert result.exit_code == 2
    assert result.stdout.endswith("No verdict, since py:faulty:Picky does not support this file.\n")


def test_agreement_shows_every_stage(diff):
    result = diff(BERT, "Héllo\u200b", "--pair", "the [MASK]")
    assert result.exit_code == 0
    assert r'"Héllo\u200b"' in result.stdout
    assert [line[:-6] for line in result.stdout.splitlines() if line.endswith(": same")] == [
        "normalizer",
        "pre_tokenizer",
        "normalizer, second text",
        "pre_tokenizer, second text",
        "added tokens + model",
        "post_processor",
        "decoder",
        "decoder, special tokens kept",
    ]


def test_only_the_first_difference_is_marked(diff):
    result = diff(BERT, "the café", "--target", "py:faulty:KeepsAccents")
    assert result.exit_code == 1
    assert result.stdout.count("<-- first difference") == 1
    assert "normalizer: DIFFERENT in normalized   <-- first" in result.stdout
    assert "pre_tokenizer: same" in result.stdout  # both were given the reference's text
    assert "model: DIFFERENT in ids" in result.stdout


def test_a_target_with_only_ids(diff):
    result = diff(BERT, "the café", "--target", "py:faulty:IdsOnly")
    assert result.exit_code == 1
    (marked,) = (line for line in result.stdout.splitlines() if line.startswith("  >"))
    assert '"ca"' in marked and '"[UNK]"' in marked
    assert "The cause may lie earlier, in: normalizer, pre_tokenizer." in result.stdout


def test_what_a_target_cannot_do_is_never_agreement(diff):
    result = diff(BERT, "--ids", "2,3", "--target", "py:faulty:IdsOnly")
    assert result.exit_code == 2
    assert "No verdict" in result.stdout


def test_a_reference_that_panics_gives_no_verdict(diff, tmp_path):
    file = json.loads((FIXTURES / "floppy-bpe.txt").read_bytes())
    file["pre_tokenizer"] = {"type": "FixedLength", "length": 0}
    (tmp_path / "tokenizer.json").write_text(json.dumps(file))
    result = diff(".", "a", "--target", "tokenizers")
    assert result.exit_code == 2
    assert "panics: chunk size" in result.stdout


def test_two_refusals_give_no_verdict(diff, tmp_path):
    model = {"type": "WordLevel", "vocab": {"a": 0}, "unk_token": "missing"}
    (tmp_path / "no-unk.json").write_text(json.dumps({"version": "1.0", "model": model}))
    for name, what in {"fixture:musiclang-bpe.web-page": "the file", "no-unk.json": "this"}.items():
        result = diff(name, "b")
        assert result.exit_code == 2
        assert f"No verdict, since both refuse {what}" in result.stdout
        assert "agree" not in result.stdout


@pytest.mark.parametrize(
    ("targets", "code"),
    [
        (["py:faulty:KeepsAccents", "py:faulty:Missing", "puretok"], 1),
        (["py:faulty:Picky", "puretok"], 2),
        (["tokenizers", "puretok"], 0),
    ],
)
def test_every_target_is_shown_and_counts(diff, targets, code):
    result = diff(BERT, "café", *(f"--target={target}" for target in targets))
    assert result.exit_code == code
    assert result.stdout.count("\ntarget     ") == len(targets)
    assert result.stdout.endswith("agree         puretok\n")


@pytest.mark.parametrize("name", ["b.json", "model", "./models", "saved", "hub:owner/name", BERT])
def test_a_second_tokenizer_is_not_taken_for_text(diff, tmp_path, name):
    (tmp_path / "model").mkdir()
    (tmp_path / "models").mkdir()
    for path in ("b.json", "model/tokenizer.json", "saved"):
        (tmp_path / path).write_bytes((FIXTURES / "floppy-bpe.txt").read_bytes())
    for words in ([name], ["a", "--pair", name]):
        error = diff(BERT, *words).exception
        assert isinstance(error, TokparityError) and "name a tokenizer" in str(error)
    way_out = shlex.split(str(error).partition("--escapes")[2])[0]
    assert typed_request(way_out, None, None, escapes=True).text == name


@pytest.mark.parametrize(
    "text", ["", ".", "faulty.py", "a" * 5000, "a\0", "~nobody_x", "hub: a"], ids=range(7)
)
def test_other_names_are_text(diff, text):
    assert typed_request(text, None, None, escapes=False).text == text


@pytest.mark.network
def test_format_2_is_compared_with_1_0_0(diff):
    result = diff("fixture:t5-unigram.v2", "Hello")
    if isinstance(result.exception, UnavailableError):
        pytest.skip(str(result.exception))
    assert result.exit_code == 0
    assert "the reference is tokenizers==1.0.1" in result.stderr
    assert "reference  tokenizers 1.0.1" in result.stdout


def test_an_extra_token_leaves_the_rest_in_step():
    vocabulary = dict(enumerate("abcd"))
    assert table.side_by_side(
        ["left", "right"], {"ids": [0, 2]}, {"ids": [0, 1, 2]}, vocabulary
    ) == [
        "  left      │ right",
        "  id  token │ id  token",
        '  0   "a"   │ 0   "a"',
        '>           │ 1   "b"',
        '  2   "c"   │ 2   "c"',
    ]


def test_a_long_table_is_cut_around_the_difference():
    ids = list(range(1000))
    expected = {"ids": ids, "word_ids": ids}
    actual = {"ids": ids, "word_ids": [*ids[:700], None, *ids[701:]]}
    lines = table.side_by_side(["left", "right"], expected, actual, {})
    assert len(lines) < 40
    assert [line.split()[1] for line in lines if line.startswith(">")] == ["700"]


def test_escapes_read_what_reports_write():
    text = 'a\\n\n\t"\u0301\0\U000e0001é'
    assert typed_request(quoted(text)[1:-1], None, None, escapes=True).text == text
    assert typed_request(r"\ud83d\ude42", None, None, escapes=True).text == "🙂"
    assert typed_request(r"\n", None, None, escapes=False).text == r"\n"


@pytest.mark.parametrize("typed", ["1,2", "1 2", "[1, 2]"])
def test_ids_as_people_type_them(typed):
    assert typed_request(None, None, typed, escapes=False).ids == (1, 2)


@pytest.mark.parametrize(
    ("text", "ids", "cause"),
    [
        (None, None, "give a text"),
        ("a", "1", "not both"),
        (None, "1,-2", '"-2" is none'),
        (None, "4294967296", "is none"),
        ("\udcff", None, "not Unicode"),
        (r"\q", None, "no escape"),
    ],
)
def test_a_wrong_call_is_explained(text, ids, cause):
    with pytest.raises(TokparityError, match=cause):
        typed_request(text, None, ids, escapes=True)
