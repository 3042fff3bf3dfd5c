import json
import os
import pickle

import pytest

from tokparity.cases import terse
from tokparity.cases.expectation import to_expectation, to_outcome
from tokparity.cases.loader import find_case_files
from tokparity.cases.units import LOAD_INDEX, NEEDS_NETWORK, NEEDS_REFERENCE, case_work
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.protocol import Outcome, Request
from tokparity.files import subjects

HEAD = "format: 1\ntokenizer: fixture:floppy-bpe\ncases:\n"
CLEAN = HEAD + '  - id: one\n    text: "é"\n'


def requests_in(file):
    return [case.request for _, case in file.cases()]


def test_the_operation_follows_from_the_arguments(load):
    file = load(
        HEAD + "- {id: a, text: x, pair: y}\n- {id: b, ids: [1]}\n- {id: c, inputs: [[x]]}\n"
        "- {id: d, op: normalize, text: x}\n- {id: e, text: [x], is_pretokenized: true}"
    )
    assert requests_in(file) == [
        Request("encode", text="x", pair="y"),
        Request("decode", ids=(1,)),
        Request("encode_batch", inputs=(("x",),)),
        Request("normalize", text="x"),
        Request("encode", text=("x",), is_pretokenized=True),
    ]


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ("{id: a, text: [CLS]}", 'as in "[CLS]"'),
        ("{id: a, text: 12}", "double quotes"),
        ("{id: a, text: null}", "asks nothing"),
        ("{id: a, txet: x}", "Did you mean `text`?"),
        ("{text: x}", "`id` is missing"),
        ("{id: a b, text: x}", "only the characters"),
        ('{id: a, ids: ["1"]}', "without quotes"),
        ("{id: a, text: x, ids: [1]}", "encode takes no `ids`"),
        ("{id: a, ids: [1], add_special_tokens: false}", "decode takes no `add_special_tokens`"),
        ("{id: a, op: decode_stream}", "needs `ids`"),
        ("{id: a, op: id_to_token, ids: []}", "one id"),
        ("{id: a, inputs: [[x, y, z]]}", "one text, or of a pair"),
        ("{id: a, text: x, after: [{op: load}]}", "exact text"),
        ("{id: a, text: x, expect: {idz: [1]}}", "no answer to encode"),
        ("{id: a, text: x, expect: {}}", "no answer to encode"),
        ("{id: a, text: x, expect: {ids: [1]}}", "only the reference writes"),
        ("{id: a, text: x, tokenizer: other.json}", "new group"),
        ("{id: a, text: x, target: 'cmd:false'}", 'unknown key "target"'),
        ("{id: first, text: x}", "line 4 has the id first already"),
    ],
)
def test_a_wrong_case_is_named_with_its_line(load, case, message):
    with pytest.raises(TokparityError, match=r"cases\.yaml:5: ") as error:
        load(f"{HEAD}- {{id: first, text: x}}\n- {case}\n")
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("tokenizer", "message"),
    [
        ("missing.json", "starts from the case file's folder"),
        ("cmd:false", "no tokenizer file"),
        ("fixture:nope", "The fixtures are"),
        ("'{\"model\": 1}'", "`tokenizer_text`"),
        ("{}", "needs a `model`"),
        ("{normaliser: null, model: {type: BPE}}", "Did you mean `normalizer`?"),
        ("{model: {type: BPE, fuse_unknown: true}}", "Did you mean `fuse_unk`?"),
        ("{model: {type: BPE, vocab: [a, 1]}}", "in double quotes"),
        ("{model: {type: BPE, vocab: [a, a]}}", "each token once"),
        ("{added_tokens: [[CLS]], model: {type: BPE}}", "needs keys and values"),
        ("{post_processor: {single: 'X $A'}, model: {type: BPE}}", "Add it to `added_tokens`"),
    ],
)
def test_a_wrong_tokenizer_is_named_with_its_line(load, tokenizer, message):
    with pytest.raises(TokparityError, match=r"cases\.yaml:2: ") as error:
        load(f"format: 1\ntokenizer: {tokenizer}\ncases: []\n")
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("name: CI\njobs: {}", "not a case file"),
        ('{"version": "1.0", "model": {}}', "Name it in a case file's `tokenizer`"),
        ("<!DOCTYPE html><html></html>", "not a case file"),
        (CLEAN.replace("format: 1", ""), "Add `format: 1`"),
        (CLEAN.replace("format: 1", "format: 2\nnew_key: 1"), "Upgrade tokparity"),
        (CLEAN[:-2], "cut off"),
        ("format: 1\ncases: []", "either `tokenizer` or `tokenizer_text`"),
        (f"```yaml\n{CLEAN}```\nand\n```yaml\n{CLEAN}```", "not valid YAML"),
    ],
)
def test_a_wrong_file_is_named_for_what_it_is(load, text, message):
    with pytest.raises(TokparityError) as error:
        load(text)
    assert message in str(error.value)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_tokenizer_must_be_a_regular_file(load, folder):
    os.mkfifo(folder / "pipe")
    with pytest.raises(TokparityError, match="no tokenizer file"):
        load("format: 1\ntokenizer: pipe\ncases: []")


@pytest.mark.parametrize(
    ("text", "encoding", "notices"),
    [
        (CLEAN, "utf-8-sig", 0),
        (CLEAN.replace("\n", "\r\n"), "utf-16", 0),
        (CLEAN.replace("\n", "\r"), "utf-8", 0),
        (f"---\n{CLEAN}---\n", "utf-8", 0),
        (f"My cases\n\n{CLEAN}", "utf-8", 1),
        (f"Try this:\n```yaml\n{CLEAN}```\nGood luck!\n", "utf-8", 1),
        (f"```\n{CLEAN}```\n".replace("\n", "\r\n"), "utf-8", 1),
    ],
)
def test_files_as_people_save_them(load, text, encoding, notices):
    said = []
    assert requests_in(load(text, encoding, said.append)) == [Request("encode", text="é")]
    assert len(said) == notices


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "Git LFS pointer"),
        ("<!DOCTYPE html>\n<html></html>", "HTML page"),
        ("format: 1\ncases: [{id: a, ids: [1, 2", "cut off"),
    ],
)
def test_a_failed_download_is_named(load, text, cause):
    with pytest.raises(TokparityError, match=cause):
        load(text)


def test_a_terse_tokenizer_becomes_the_file_that_the_reference_saves():
    from tokenizers import Tokenizer

    text = terse.to_text(
        {
            "truncation": {"max_length": 8},
            "padding": {},
            "added_tokens": ["[CLS]", {"content": "a", "lstrip": True}, "[SEP]"],
            "post_processor": {"single": "[CLS] $A", "pair": "$A [SEP]:1 $B:1"},
            "model": {"type": "BPE", "vocab": ["b", "a"]},
        }
    )
    ours, saved = json.loads(text), json.loads(Tokenizer.from_str(text).to_str())
    ours["added_tokens"].sort(key=lambda token: token["id"])
    assert ours == saved


@pytest.mark.parametrize(
    "text",
    ['{"version": "1.0", "a": 1, "a": 2}', '{"version": "1.0", "a": 1.50}', '{"a": 1}', "[", "NaN"],
)
def test_text_that_parsing_would_change_is_not_written_inline(text):
    assert terse.to_inline(text) is None


def test_a_complete_file_is_written_tersely():
    short = {"normalizer": {"type": "NFC"}, "model": {"type": "BPE", "vocab": ["a", "é"]}}
    assert terse.to_inline(terse.to_text(short)) == short


WINDOW = {"ids": [7], "word_ids": [0], "type_ids": [1], "attention_mask": [1], "overflowing": []}


@pytest.mark.parametrize(
    ("operation", "outcome"),
    [
        ("encode", Outcome(value={"ids": [7], "type_ids": [0]})),
        ("encode", Outcome(value=WINDOW | {"overflowing": [WINDOW]})),
        ("encode_batch", Outcome(value={name: [v, v] for name, v in WINDOW.items()})),
        ("token_to_id", Outcome(value={"id": None})),
        ("load", Outcome()),
        ("decode", Outcome("refusal")),
    ],
)
def test_a_recording_gives_back_the_outcome(operation, outcome):
    assert to_outcome(operation, to_expectation(operation, outcome)) == outcome


MIXED = """\
format: 1
tokenizer: fixture:floppy-bpe
recorded_by: tokenizers 0.23.3
cases:
  - {id: a, text: a}
  - {id: b, op: load, expect: loads}
  - {id: c, ids: [1], after: [{text: b}], expect: refused}
---
tokenizer: hub:owner/name
cases: [{id: d, text: a}, {id: e, text: b}]
---
tokenizer: {version: "2.0"}
cases: [{id: f, text: a}]
"""


def work_for(path, *, network=False):
    formats = {"bundled_formats": {"1.0"}, "own_formats": {"1.0"}}
    return case_work([path], network=network, **formats, notify=pytest.fail)


def test_units_hold_what_can_run_and_the_rest_is_accounted_for(load):
    work = work_for(load(MIXED).path)
    (unit,), (missing,) = work.units, work.not_run
    assert work.skipped == {NEEDS_NETWORK: 2}
    assert NEEDS_REFERENCE["2.0"] in missing.why
    dependent, rest = pickle.loads(pickle.dumps(unit)).batches()
    assert dependent.requests == [Request("encode", text="b"), Request("decode", ids=(1,))]
    assert {index: r.case for index, r in dependent.recordings.items()} == {1: "c"}
    assert {index: r.case for index, r in rest.recordings.items()} == {LOAD_INDEX: "b"}


def test_files_that_a_case_loads_first_come_first(load):
    path = load(HEAD + "- {id: a, text: a, after: [{op: load, tokenizer: x}, {text: b}]}").path
    (unit,) = work_for(path).units
    other, own = unit.batches()
    assert (other.subject.text, other.requests) == ("x", [Request("encode", text="b")])
    assert (own.subject.name, own.requests) == ("fixture:floppy-bpe", [Request("encode", text="a")])


def test_a_hub_outage_is_missing_work_and_no_skip(load, monkeypatch):
    def away(*_):
        raise UnavailableError("the Hub is away")

    monkeypatch.setattr(subjects.Location, "read", away)
    path = load("format: 1\ntokenizer: hub:a/b\ncases: [{id: a, text: a}]").path
    work = work_for(path, network=True)
    assert (work.units, work.skipped) == ([], {})
    assert [missing.why for missing in work.not_run] == ["the Hub is away"]


def test_a_folder_gives_each_case_file_once_and_no_known_differences(folder):
    for name in ("a.yaml", "b/c.YML", "known/d.yaml", ".github/e.yml", "f.json"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()
    found = find_case_files([folder, folder / "a.yaml"])
    assert found == [folder / "a.yaml", folder / "b/c.YML"]
