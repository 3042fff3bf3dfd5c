"""An expected failure at each door, and the other things that pytest has to refuse to pass."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tokparity.cases.units import case_work
from tokparity.core.compare import compare
from tokparity.core.protocol import LOAD, Outcome, Request
from tokparity.core.xfail import ExpectedFailure
from tokparity.engine.checker import Checker
from tokparity.engine.examination import Examination, Learned
from tokparity.findings.gate import Gate

TARGET = "py:tokparity.bench.planted:offsets_in_utf16_units"
HEAD = """\
format: 1
tokenizer: {model: {type: BPE, vocab: ["a", "😀"]}}
recorded_by: "tokenizers 0.23.3"
cases:
"""
RIGHT = 'text: "a", fields: [ids, offsets], expect: {ids: [0], offsets: [[0, 1]]}'
WRONG = 'text: "😀", fields: [ids, offsets], expect: {ids: [1], offsets: [[0, 1]]}'
MARK = 'xfail: {reason: "In UTF-16.", in: [offsets]}'
# The cases of a file, the exit code, and what is said.
FILES = {
    "expected": ([RIGHT, f"{WRONG}, {MARK}"], 0, "expected"),
    "passes": ([RIGHT, f"{RIGHT}, {MARK}"], 1, "Remove its `xfail`"),
    "alone": ([f"{WRONG}, {MARK}"], 2, "proves nothing"),
    "same-cause": ([RIGHT, f"{WRONG}, {MARK}", WRONG], 1, "offsets"),
    "other-field": ([RIGHT, f'{WRONG}, xfail: "Wrong ids."'], 1, "in: [offsets]"),
}


def write(name):
    cases = (f"- {{id: {name}-{at}, {case}}}\n" for at, case in enumerate(FILES[name][0]))
    Path(f"{name}.yaml").write_text(HEAD + "".join(cases), encoding="utf-8")
    return f"{name}.yaml"


def run_pytest(*arguments):
    environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
    options = "-rA", "-p", "tokparity", "--tokparity-suite=none", "--tokparity-examples=0"
    finished = subprocess.run(
        [sys.executable, "-m", "pytest", *options, f"--tokparity-target={TARGET}", *arguments],
        env=environment | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "COLUMNS": "200"},
        capture_output=True,
        encoding="utf-8",
    )
    return finished.returncode, finished.stdout + finished.stderr


@pytest.mark.parametrize("name", FILES)
def test_the_check(tokparity, name):
    code, printed = tokparity("case", "check", write(name), "--target", TARGET)
    assert (code, FILES[name][2] in printed) == (FILES[name][1], True)


@pytest.mark.parametrize("name", ["expected", "passes", "alone"])
def test_a_run_agrees(tokparity, name):
    only = "--seconds", "0", "--jobs", "1", "--target", TARGET
    code, printed = tokparity("run", "--cases", write(name), *only)
    assert (code, FILES[name][2] in printed) == (FILES[name][1], True)
    assert ("<failure" in Path("reports/latest/junit.xml").read_text("utf-8")) == (code == 1)


def test_a_run_investigates_every_other_difference(folder):
    paths = [Path(write(name)) for name in ("same-cause", "other-field")]
    work = case_work(paths, network=False, bundled_formats=(), own_formats={"1.0"}, notify=print)
    with Checker(TARGET, "tokenizers") as checker:
        examination = Examination(Learned(Gate(), frozenset()))
        for batch in (batch for unit in work.units for batch in unit.batches()):
            examination.add(checker.comparer, "cases", batch)
    examined = examination.result()
    assert (len(examined.differences), len(examined.xfails)) == (2, 1)
    assert "in: [offsets]" in examined.notices[0]


def test_the_reference_is_held_to_the_recording_all_the_same(tokparity):
    assert tokparity("case", "check", write("passes")) == (0, "2 cases matched, 0 drifted.\n")


def test_pytest_agrees_and_takes_a_corpus(folder):
    Path("changed.yaml").write_text(
        f"format: 1\ntokenizer: fixture:floppy-bpe\nsha256: {'a' * 64}\nrecorded_by: r\n"
        f"cases: [{{id: changed, {RIGHT}}}]"
    )
    Path("good.jsonl").write_text('{"body": "a"}\n')
    Path("bad.jsonl").write_text('{"body": "a"}\n{"body": "a 😀"}\n', encoding="utf-8")
    files = [f"--tokparity-cases={path}" for path in (*map(write, FILES), "changed.yaml")]
    corpora = [f"--tokparity-corpus={name}.jsonl" for name in ("good", "bad")]
    others = "--tokparity-column=body", "--tokparity-tokenizers=fixture:bert-wordpiece"
    code, printed = run_pytest(*files, *corpora, *others, "-k", "not search")
    assert code == 1
    for said in [
        "XFAIL expected.yaml::expected-1 - In UTF-16.",
        "FAILED passes.yaml::passes-1 - Failed: [XPASS(strict)]",
        "FAILED same-cause.yaml::same-cause-2",
        "FAILED other-field.yaml::other-field-1",
        "alone.yaml: no ids were compared",
        "FAILED changed.yaml::changed - Failed: fixture:floppy-bpe has changed",
        "PASSED tokparity::corpus[good.jsonl-fixture:bert-wordpiece]",
        "FAILED tokparity::corpus[bad.jsonl-fixture:bert-wordpiece]",
        "bad.jsonl, record 2",
    ]:
        assert said in printed


ENCODE = Request("encode", text="a")
VALUE = {"ids": [1], "offsets": [[0, 1]], "word_ids": [0]}


@pytest.mark.parametrize(
    ("ways", "actual", "state"),
    [
        ("ids", {"ids": [2], "offsets": []}, "failed"),
        ("ids", "refusal", "failed"),
        ("ids", "crash", "failed otherwise"),
        ("crash", "crash", "failed"),
        ("ids", "unsupported", "not seen"),
        ("offsets", {"ids": [2], "offsets": []}, "failed otherwise"),
        ("offsets", {"ids": [1], "offsets": [], "word_ids": []}, "failed otherwise"),
        ("offsets", {"ids": [1]}, "not seen"),
    ],
)
def test_it_covers_only_what_it_names(ways, actual, state):
    outcome = Outcome(actual) if isinstance(actual, str) else Outcome(value=actual)
    xfail = ExpectedFailure("a", ENCODE, "why", (ways,))
    assert xfail.state(compare(ENCODE, Outcome(value=VALUE), outcome)) == state
    assert xfail.state(compare(LOAD, Outcome(), Outcome("refusal"))) == "failed otherwise"
