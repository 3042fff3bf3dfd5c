"""A run says which rules a target keeps, breaks or cannot be asked."""

import json
from pathlib import Path

import pytest

from tokparity.core.batch import Recording
from tokparity.core.protocol import Outcome, Request
from tokparity.spec.keeping import judge

PLANTED = "py:tokparity.bench.planted"
SIGMA = f"{PLANTED}:lowercase_makes_final_sigma"
ITS_TEXT = "Lowercase always turns `Σ` into `σ`"


def value(**fields):
    return Outcome(value=fields)


def report():
    return json.loads(Path("reports/latest/report.json").read_bytes())


@pytest.mark.parametrize(
    ("shows", "loaded", "actual", "state"),
    [
        ("", value(), value(ids=[1], offsets=[[0, 2]]), "kept"),
        ("", value(), value(ids=[2], offsets=[[0, 1]]), "broken"),
        ("", value(), Outcome("refusal"), "broken"),
        ("", value(), Outcome("crash"), "broken"),
        ("", value(), Outcome("unsupported"), "not asked"),
        ("", Outcome("refusal"), Outcome("refusal"), "not asked"),
        ("offsets", value(), value(ids=[1], offsets=[[0, 1]]), "kept"),
        ("offsets", value(), value(ids=[1], offsets=[[0, 2]]), "broken"),
        ("offsets", value(), value(ids=[2], offsets=[[0, 1]]), "not asked"),
        ("offsets", value(), value(ids=[1]), "not asked"),
    ],
)
def test_a_rule_is_judged_on_the_field_that_shows_it(shows, loaded, actual, state):
    recording = Recording("case", "", value(ids=[1], offsets=[[0, 1]]), "a.rule", shows)
    assert judge(Request("encode", text="a"), recording, loaded, actual).state == state


def test_a_broken_rule_is_counted_and_quoted_in_every_view(tokparity):
    code, output = tokparity("run", "--target", SIGMA, "--rule", "lowercase", "--jobs", "1")
    assert code == 1
    assert "3 kept, 1 broken, 0 not asked; published models use 1 of the broken" in output
    assert f"lowercase.no-final-sigma: {ITS_TEXT}" in output
    (finding,) = report()["findings"]
    assert (list(finding["rules"]), finding["published"]) == (["lowercase.no-final-sigma"], True)
    assert "BROKEN     lowercase.no-final-sigma" in tokparity("report", "show", "--format=rules")[1]
    for view in ("markdown", "table", "html"):
        assert "3 kept, 1 broken" in tokparity("report", "show", "--format", view)[1]

    assert tokparity("run", "--target", SIGMA, "--rule", "nfc", "--jobs", "1", "--out", "b")[0] == 0
    assert tokparity("report", "merge", "reports/latest", "b", "--out", "both")[0] == 1
    assert "4 kept, 1 broken" in tokparity("report", "show", "both", "--format", "rules")[1]


@pytest.mark.parametrize(
    ("rule", "why"), [("offsets", "it gives no offsets"), ("v2-save", "no case of it")]
)
def test_a_named_rule_that_is_not_asked_is_no_pass(tokparity, rule, why):
    arguments = "--target", f"{PLANTED}:ids_only", "--rule", f"nfc,{rule}", "--jobs", "1"
    code, output = tokparity("run", *arguments)
    assert (code, why in output) == (2, True)


def test_a_wrong_call_names_the_way_out(tokparity):
    assert "Did you mean lowercase?" in tokparity("run", "--rule", "lowercas")[1]
    assert "Leave out" in tokparity("run", "--rule", "nfc", "--seconds", "3")[1]


def test_rules_are_printed_with_the_families_that_use_them(tokparity):
    output = tokparity("rules", "lowercase.no-final-sigma", "ctc")[1]
    assert (ITS_TEXT in output, "CLIP" in output, "no published model" in output) == (True,) * 3
