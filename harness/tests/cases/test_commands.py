import json
from pathlib import Path

import msgspec
import pytest

from tokparity.bundle import CASES
from tokparity.cases.loader import read_case_file
from tokparity.core.protocol import Outcome, Request
from tokparity.core.report import Finding, Implementation, Pairing, Report

REGRESSIONS = Path("cases/regressions.yaml")
TOKENIZER = '{"version": "1.0", "model": {"type": "BPE", "vocab": {"a": 0, "b": 1}, "merges": []}}'
UNRECORDED = f"""\
format: 1
tokenizer: {TOKENIZER}
cases:
  - id: kept  # a comment
    text: "ab"
"""


def test_add_records_any_text_beside_a_relative_path(tokparity, folder):
    (folder / "tokenizer.json").write_text(TOKENIZER)
    text = 'no: "a\\b" \x85\u2028\x1b\ufeff b'
    code, printed = tokparity("case", "add", ".", text, "--pair", "", "--note", "why")
    assert (code, "\x1b" in printed) == (0, False)
    ((group, case),) = read_case_file(REGRESSIONS, pytest.fail).cases()
    assert (group.group.tokenizer, case.note) == ("../tokenizer.json", "why")
    assert case.request == Request("encode", text=text, pair="")
    assert case.expect["ids"] == [0, 1, 1]
    assert group.group.recorded_by.startswith("tokenizers 0.23.")

    before = REGRESSIONS.read_bytes()
    assert "Already there" in tokparity("case", "add", ".", text, "--pair", "")[1]
    assert REGRESSIONS.read_bytes() == before


def test_add_takes_the_input_as_diff_does(tokparity):
    assert tokparity("case", "add", "fixture:floppy-bpe", r"a\u200b", "--escapes")[0] == 0
    assert tokparity("case", "add", "fixture:floppy-bpe", "--ids", "25,9")[0] == 0
    (_, text), (_, ids) = read_case_file(REGRESSIONS, pytest.fail).cases()
    assert (text.text, ids.ids, ids.expect) == ("a\u200b", (25, 9), {"text": "Th e"})


def test_an_id_that_was_asked_for_is_never_changed(tokparity, load):
    path = load(UNRECORDED).path
    code, printed = tokparity("case", "add", "fixture:floppy-bpe", "a", "--id=kept", "--to", path)
    assert (code, path.read_text()) == (2, UNRECORDED)
    assert "another case named kept" in printed


def test_what_the_reference_cannot_answer_is_not_recorded(tokparity, load):
    file = load(
        "format: 1\ntokenizer: {model: {type: BPE, dropout: 0.5}}\ncases: [{id: dice, text: a}]\n"
        "---\ntokenizer_text: '{'\ncases: [{id: broken, text: a}]\n"
        "---\ntokenizer: {pre_tokenizer: {type: FixedLength, length: 0}, model: {type: BPE}}\n"
        "cases: [{id: panic, text: a}]\n"
    )
    code, printed = tokparity("case", "record", file.path)
    assert code == 1
    assert all(cause in printed for cause in ("at random", "refuses", "panics", "3 not"))
    assert file.path.read_text() == file.yaml.text


def test_drift_is_reported_and_rewritten_only_when_asked(tokparity, load):
    path = load(UNRECORDED).path
    assert tokparity("case", "check", path) == (
        1,
        f"{path}:4: kept: no recording. Run `tokparity case record`.\n",
    )
    assert tokparity("case", "record", path) == (0, "1 case recorded.\n")
    true = path.read_text()
    drifted = true.replace("ids: [0, 1]", "ids: [0, 9]")
    path.write_text(drifted)

    code, printed = tokparity("case", "check", path)
    assert (code, "0 cases matched, 1 drifted" in printed, "^ item 1" in printed) == (1, True, True)
    assert tokparity("case", "record", path)[0] == 1
    assert path.read_text() == drifted

    code, printed = tokparity("case", "record", "--update", path)
    assert (code, path.read_text()) == (0, true)
    assert "-    expect: {ids: [0, 9]" in printed
    assert "+    expect: {ids: [0, 1]" in printed


def test_check_tells_of_every_file_and_never_passes_on_nothing(tokparity, folder):
    (folder / "a.yaml").write_text("text: no")
    (folder / "b.yaml").write_text(UNRECORDED)
    (folder / "c.yaml").write_text(UNRECORDED)
    code, printed = tokparity("case", "check", ".")
    assert code == 2
    assert "error: a.yaml:1:" in printed
    assert "c.yaml:4: kept: b.yaml has this id too" in printed
    assert tokparity("case", "check", "b.yaml", "--id", "other")[0] == 2


def write_report(*findings):
    reference = Implementation("tokenizers", "tokenizers", "0.23.3")
    pairing = Pairing(target=Implementation("cmd:never-run", "mine", "1"), reference=reference)
    report = Report(complete=True, seed=0, comparisons=1, findings=[*findings], pairings=[pairing])
    Path("report.json").write_bytes(msgspec.json.encode(report))


def finding(id_, **witness):
    usual = {
        "tokenizer": TOKENIZER,
        "request": Request("encode", text="a"),
        "expected": Outcome(value={"ids": [0]}),
    }
    return Finding(
        **usual | witness,
        **dict.fromkeys(("component", "field", "summary"), "text"),
        id=id_,
        target="cmd:never-run",
        reference="tokenizers",
        status="new",
        stage="model",
        count=1,
        impact="rare text",
        trigger=[],
        actual=Outcome("crash"),
    )


def test_promote_holds_any_finding(tokparity):
    findings = [
        finding("plain"),
        finding("load", tokenizer="\ufeff{", request=Request("load"), expected=Outcome("refusal")),
        finding("spelling", tokenizer=TOKENIZER.replace('"a": 0', '"a": 1, "a": 0')),
        finding("deep", tokenizer=TOKENIZER.replace("[]", f'[], "x": {"[" * 110}{"]" * 110}')),
        finding("history", history=[Request("decode_stream", ids=(1,)), Request("vocab")]),
        finding("other-file", history=[Request("load", tokenizer="{}")]),
    ]
    write_report(*findings)
    assert tokparity("case", "promote", *(f.id for f in findings), "--report", ".")[0] == 0
    held = {
        case.id: (
            group.subject(pytest.fail).text,
            [question.request for question in (*case.after, case)],
            group.recording(case).outcome,
            group.recording(case).reference,
        )
        for group, case in read_case_file(REGRESSIONS, pytest.fail).cases()
    }
    assert held == {
        f.id: (f.tokenizer, [*f.history, f.request], f.expected, "tokenizers 0.23.3")
        for f in findings
    }
    assert tokparity("case", "check") == (0, "6 cases matched, 0 drifted.\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["promote", "x", "--report", "."], "Choose from: ab, ac."),
        (["promote", "a", "--report", "."], "several findings"),
        (["promote", "ab"], "cannot read the report"),
        (["add", "fixture:floppy-bpe", "a", "--id", "a b"], "cannot be an id"),
        (["add", "fixture:floppy-bpe", "\udcff"], "not UTF-8"),
        (["add", "fixture:floppy-bpe", "a", "--note", "\udcff"], "not UTF-8"),
        (["add", "fixture:floppy-bpe"], "give a text"),
        (["add", "fixture:floppy-bpe", "a", "--to", "report.json"], "Use a *.yaml name"),
        (["export", "--out", "mine.yaml"], "Use a *.json name"),
        (["record"], "no folder `cases`"),
    ],
)
def test_a_wrong_call_gets_one_message_and_writes_nothing(tokparity, folder, arguments, message):
    write_report(finding("ab"), finding("ac"))
    code, printed = tokparity("case", *arguments)
    assert (code, printed.count("\n")) == (2, 1)
    assert message in printed
    assert [path.name for path in folder.iterdir()] == ["report.json"]


def test_promote_keeps_to_fields_and_marks_what_fails(tokparity):
    right = {"ids": [0], "tokens": ["a"], "offsets": [[0, 1]]}
    sides = {"expected": Outcome(value=right), "actual": Outcome(value=right | {"offsets": []})}
    write_report(msgspec.structs.replace(finding("units"), field="offsets", **sides))
    promote = "case", "promote", "units", "--report", ".", "--xfail", "Later."
    assert "leaves out" in tokparity(*promote, "--fields", "ids")[1]
    assert tokparity(*promote, "--fields", "offsets")[0] == 0
    ((_, case),) = read_case_file(REGRESSIONS, pytest.fail).cases()
    assert (list(case.expect), case.expected_failure.ways) == (["ids", "offsets"], ("offsets",))


def test_the_export_replays_with_nothing_but_a_tokenizer(tokparity):
    from tokenizers import Tokenizer

    groups = json.loads(tokparity("case", "export", CASES / "model", CASES / "hub.yaml")[1])[
        "groups"
    ]
    replayed = 0
    for group in groups:
        for case in group["cases"]:
            request, expected = case["request"], case["expected"]
            if group["hub"] or expected["kind"] != "value":
                continue
            if json.loads(group["tokenizer"]).get("version") == "2.0":  # 0.23 cannot read it
                continue
            if request.pop("op") == "encode" and set(request) <= {"text", "pair"}:
                encoding = Tokenizer.from_str(group["tokenizer"]).encode(*request.values())
                assert encoding.ids == expected["value"]["ids"]
                assert encoding.attention_mask == expected["value"]["attention_mask"]
                replayed += 1
    assert replayed > 80
