"""`tokparity targets bisect`, on made-up releases."""

import sys

import msgspec
import pytest
from typer.testing import CliRunner

from tokparity.cases import replay
from tokparity.cli import app
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.protocol import Outcome, Request
from tokparity.core.report import Example, Finding, Report
from tokparity.targets import registry, releases
from tokparity.targets.bisecting import between, bisect
from tokparity.targets.target import Target

ANSWERS = {
    "a": Outcome(value={"ids": [1]}),
    "A": Outcome(value={"ids": [1], "tokens": ["more"]}),
    "b": Outcome(value={"ids": [2]}),
    "c": Outcome("crash", message="died"),
    "?": Outcome("unsupported"),
}
WORKER = """
import json, sys
version = sys.argv[1]
value = {"ids": [1 if version < "3" else 2], "tokens": ["a" if version < "5" else "b"]}
hello = {"protocol": 1, "name": "tokie", "version": version, "capabilities": ["encode"]}
print(json.dumps(hello), flush=True)
for line in sys.stdin:
    values = [{} if request["op"] == "load" else value for request in json.loads(line)]
    print(json.dumps([{"value": each} for each in values]), flush=True)
"""
CASES = """
format: 1
tokenizer: fixture:bert-wordpiece
recorded_by: tokenizers 0.23.3
cases:
  - {id: one, text: a, expect: {ids: [1]}}
  - {id: two, text: b}
"""


def search(history):
    """Each letter is a release's answer, and `-` one that does not install."""
    asked = []

    def ask(version):
        asked.append(version)
        if history[int(version)] == "-":
            raise UnavailableError("no wheel")
        return ANSWERS[history[int(version)]]

    return bisect([*map(str, range(len(history)))], Request("encode"), ask, print), asked


@pytest.mark.parametrize("change", range(1, 32))
def test_a_change_is_found_wherever_it_is_in_few_steps(change):
    found, asked = search("a" * change + "b" * (32 - change))
    assert (found.before.version, found.after.version) == (str(change - 1), str(change))
    assert len(asked) <= 7


@pytest.mark.parametrize(
    ("history", "before", "after", "skipped", "again"),
    [
        ("-aa-?bb-", "2", "5", ("3", "4"), False),
        ("aAAAb", "3", "4", (), False),
        ("aacbb", "1", "2", (), True),
        ("ccca", "2", "3", (), False),
    ],
)
def test_gaps_new_fields_and_crashes(history, before, after, skipped, again):
    found, _ = search(history)
    assert (found.before.version, found.after.version) == (before, after)
    assert (found.has_changed, found.skipped, found.changes_again) == (True, skipped, again)


def test_without_two_answers_or_a_change_none_is_named():
    assert not search("aaA")[0].has_changed
    with pytest.raises(TokparityError, match="fewer than two"):
        search("-a?")


def test_the_range_is_of_real_releases():
    assert between("1234", "2", "3") == "23"
    for first, last, cure in (("9", None, "The newest are 1, 2"), ("3", "2", "an older one")):
        with pytest.raises(TokparityError, match=cure):
            between("1234", first, last)


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Ids change in release 3, and tokens in 5."""

    def resolve(spec, notify):
        return Target(spec, (sys.executable, "-c", WORKER, spec.partition("==")[2]))

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(releases, "releases_of", lambda _: tuple("123456"))
    for module in (registry, replay):
        monkeypatch.setattr(module, "resolve", resolve)
    (tmp_path / "cases.yaml").write_text(CASES, encoding="utf-8")
    return lambda *words: CliRunner().invoke(app, ["targets", "bisect", "tokie", *words])


def test_a_case_is_shown_in_both_releases(command):
    result = command("--case", "cases.yaml::one")
    assert result.exit_code == 0
    assert "changed in tokie 3, after 2." in result.output
    assert "recorded answer is that of 2." in result.output
    assert "--from 3" in result.output
    assert command("--case", "cases.yaml::two", "--to", "2").exit_code == 1
    assert "from: one, two" in str(command("--case", "cases.yaml").exception)
    assert "one of --case" in str(command().exception)


@pytest.mark.parametrize("tokenizer", ["{}", ""])
def test_a_finding_is_followed_in_its_own_field(command, tmp_path, tokenizer):
    answers = {
        "request": Request("encode", text="a"),
        "expected": Outcome(value={"ids": [1], "tokens": ["a"]}),
        "actual": Outcome(value={"ids": [1], "tokens": ["b"]}),
    }
    finding = Finding(
        **dict.fromkeys(("id", "component", "summary"), "mine"),
        target="tokie",
        reference="tokenizers",
        status="new",
        stage="model",
        field="tokens",
        count=1,
        impact="other fields",
        trigger=[],
        tokenizer=tokenizer,
        example=Example(model="fixture:bert-wordpiece", **answers),
        **answers,
    )
    report = Report(complete=True, seed=0, comparisons=1, findings=[finding])
    (tmp_path / "report.json").write_bytes(msgspec.json.encode(report))
    result = command("--finding", "mine", "--report", "report.json")
    assert "changed in tokie 5, after 4." in result.output
    assert "recorded answer is that of 4." in result.output
