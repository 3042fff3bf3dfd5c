"""Chosen fields, padding, a changed tokenizer, and the cost of adding a case."""

import json
from pathlib import Path

import pytest

from tokparity.bundle import FIXTURES
from tokparity.cases.editor import Answer, CaseEditor, NewCase
from tokparity.cases.expectation import to_expectation, to_outcome
from tokparity.cases.loader import read_case_file
from tokparity.core.errors import TokparityError
from tokparity.core.protocol import Outcome
from tokparity.files.yaml_io import file as yaml_file

HEAD = 'format: 1\ntokenizer: fixture:bert-wordpiece\nrecorded_by: "ref 1"\ncases:\n'
TOKENIZER = '{"version": "1.0",\n"model": {"type": "BPE", "vocab": {"a": 0, "b": 1}, "merges": []}}'
NEW = NewCase(
    {"tokenizer": "fixture:bert-wordpiece"},
    {"id": "new", "text": "a"},
    Answer({"ids": [7]}, "ref 1"),
)


def cases_in(path):
    return [case for _, case in read_case_file(Path(path), pytest.fail).cases()]


def test_recording_keeps_to_the_chosen_fields_from_then_on(tokparity, load):
    path = load(HEAD + "- {id: a, text: a}\n- {id: b, ids: [5]}\n").path
    assert tokparity("case", "record", path, "--fields", "offsets")[0] == 0
    encoding, decoding = cases_in(path)
    assert encoding.fields == tuple(encoding.expect) == ("ids", "offsets")
    assert (decoding.fields, list(decoding.expect)) == (None, ["text"])
    assert tokparity("case", "record", path, "--update", "--fields", "ids")[0] == 0
    assert tokparity("case", "add", "fixture:floppy-bpe", "b", "--fields=ids", "--to", path)[0] == 0
    assert [list(case.expect) for case in cases_in(path)] == [["ids"], ["text"], ["ids"]]


def test_overflow_keeps_to_the_fields_too():
    window = {"ids": [2], "tokens": ["b"], "overflowing": []}
    outcome = Outcome(value={"ids": [1], "overflowing": [window]})
    assert to_expectation("encode", outcome)["overflowing"] == [{"ids": [2], "overflowing": []}]


@pytest.mark.parametrize("side", ["right", "left"])
def test_padding_is_a_count_and_is_still_compared(tokparity, load, side):
    padding = f"{{length: 512, direction: {side}, pad_type_id: 2}}"
    case = f"- id: a\n  text: a b c\n  truncation: {{max_length: 4}}\n  padding: {padding}\n"
    path = load(HEAD + case).path
    assert tokparity("case", "record", path)[0] == 0
    assert len(path.read_text().splitlines()) < 30
    assert cases_in(path)[0].expect["pad"] == {
        side: 508,
        "ids": 0,
        "tokens": "[PAD]",
        "type_ids": 2,
    }
    assert tokparity("case", "check", path)[0] == 0
    path.write_text(path.read_text().replace("508", "507"))
    assert tokparity("case", "check", path)[0] == 1


@pytest.mark.parametrize(
    "value",
    [
        {"ids": [0] * 9},
        {"ids": [0] * 9 + [1] + [2] * 9, "word_ids": [None] * 9 + [0] + [None] * 9},
        {"ids": [0] * 9, "word_ids": [None] * 9, "sequence_ids": [0] * 9, "type_ids": [1] * 9},
        {"ids": [5] * 9, "attention_mask": [1] * 9},
        {"ids": [0] * 9, "tokens": ["a"]},
    ],
)
def test_counting_loses_nothing(value):
    outcome = Outcome(value=value)
    assert to_outcome("encode", to_expectation("encode", outcome)) == outcome


@pytest.mark.parametrize(
    ("case", "form"),
    [
        ('inputs: ["a b"]', '[["a b"], ["c", "d"]]'),
        ("text: a, expect: [1, 2]", "expect: {ids: [1, 2]}"),
        ("text: a, xfail: true", 'xfail: "Accents'),
        ("text: a, xfail: {reason: why, in: [offset]}", "ids, tokens, offsets"),
        ("text: a, expect: {ids: [1], pad: {right: 9}}", "pad: {right: 120, ids: 0"),
        ("text: a, expect: {ids: [], pad: {left: 99999999999, ids: 0}}", "pad: {right: 120"),
    ],
)
def test_a_wrong_form_is_answered_with_the_right_one(load, case, form):
    with pytest.raises(TokparityError, match=r"cases\.yaml:5: ") as raised:
        load(f"{HEAD}- {{id: a, {case}}}\n")
    assert form in str(raised.value)


def test_a_changed_tokenizer_is_named_and_no_target_is_blamed(tokparity, folder):
    file, cases = folder / "tokenizer.json", Path("cases/regressions.yaml")
    file.write_text(TOKENIZER)
    assert tokparity("case", "add", file, "ab")[0] == 0
    file.write_bytes(TOKENIZER.replace("\n", "\r\n").encode())
    assert tokparity("case", "check")[0] == 0

    file.write_text(TOKENIZER.replace('"b": 1', '"b": 2'))
    before = cases.read_text()
    for code, *command in [
        (2, "case", "check", "--target", "puretok"),
        (2, "case", "add", file, "ba"),
        (2, "case", "export", cases),
        (1, "case", "record"),
        (2, "run", file, "--cases", cases, "--seconds", "0", "--jobs", "1"),
    ]:
        exit_code, printed = tokparity(*command)
        assert (exit_code, cases.read_text()) == (code, before)
        assert "has changed since" in printed
        assert f"case record --update {cases}" in printed
    assert tokparity("case", "record", "--update")[0] == 0
    assert cases_in(cases)[0].expect["ids"] == [0, 2]
    assert tokparity("case", "check")[0] == 0


def test_a_group_is_recorded_on_a_changed_file_wholly_or_not_at_all(tokparity, load):
    tokenizer = json.dumps(str(FIXTURES / "bert-wordpiece.json"))
    text = HEAD.replace("fixture:bert-wordpiece", f"{tokenizer}\nsha256: {'a' * 64}")
    text += "- {id: a, text: a, expect: {ids: [1]}}\n- {id: b, ids: [-1], expect: {text: b}}\n"
    path = load(text).path
    code, printed = tokparity("case", "record", path, "--update")
    assert (code, path.read_text()) == (1, text)
    assert "b cannot be recorded again" in printed


def test_adding_a_case_reads_the_others_once(load, monkeypatch):
    group = HEAD + "".join(f"- {{id: c{number}, text: a}}\n" for number in range(300))
    path = load(
        group + "---\n" + HEAD.replace("bert-wordpiece", "floppy-bpe") + "- {id: z, text: z}"
    ).path
    parsed, parse = [], yaml_file.parse
    monkeypatch.setattr(yaml_file, "parse", lambda it: parsed.append(len(it.text)) or parse(it))
    editor = CaseEditor(path, pytest.fail)
    editor.add([NEW])
    editor.save()
    assert sum(parsed) < 1.1 * len(editor.text)
    assert [case.id for case in cases_in(path)][-3:] == ["c299", "new", "z"]


def test_a_case_is_added_beside_aliases_but_never_through_one(load):
    editor = CaseEditor(load(HEAD + "- {id: a, text: &t a}\n- {id: b, text: *t}\n").path, print)
    editor.add([NEW])
    assert [case.id for _, case in editor.file.cases()] == ["a", "b", "new"]
    shared = HEAD.replace("cases:", "cases: &all []") + "---\ntokenizer_text: ''\ncases: *all\n"
    with pytest.raises(TokparityError, match="left as it is"):
        CaseEditor(load(shared).path, print).add([NEW])
