"""The same rule at the other doors: `case check`, pytest, `assert_agrees` and JUnit."""

import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable

from tokparity import assert_agrees
from tokparity.core.errors import TokparityError


@pytest.fixture
def session(scene):
    """Runs pytest on the moody target, with these lines in its configuration."""

    def run(*arguments, table="tool.pytest.ini_options", **options):
        options = {"target": scene.target, "suite": "none", "examples": "0"} | options
        lines = [f"tokparity_{name} = {json.dumps(value)}" for name, value in options.items()]
        Path("pyproject.toml").write_text("\n".join([f"[{table}]", *lines]))
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
        done = subprocess.run(
            [sys.executable, "-m", "pytest", "-ra", "-p", "tokparity", *arguments],
            env=inherited | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "COLUMNS": "200"},
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        return done.returncode, done.stdout + done.stderr

    return run


def test_case_check_does_not_pass_over_a_case(scene, tokparity):
    cases = scene.cases("text: a", "ids: [1]")
    assert tokparity("case", "record", cases)[0] == 0
    assert tokparity("case", "check", cases, "--target", scene.target)[0] == 0
    scene.mood("decline")
    code, output = tokparity("case", "check", cases, "--target", scene.target)
    assert (code, "INCOMPLETE" in output, "in the case case-0" in output) == (2, True, True)


def test_pytest_passes_a_sound_target(scene, session):
    assert session(cases=[scene.cases("text: a")], tokenizers=["covid.json"], examples="3")[0] == 0


def test_pytest_fails_an_own_case_that_was_not_put(scene, session):
    code, output = session(cases=[scene.cases("text: a", "text: a, pair: b")])
    assert (code, "1 failed, 1 passed" in output, "INCOMPLETE" in output) == (1, True, True)


def test_pytest_refuses_a_typo_in_an_unrecorded_case(scene, session):
    code, output = session(cases=[scene.cases("text: a, truncation: {max_len: 3}")])
    assert (code, "max_length" in output) == (2, True)


@pytest.mark.parametrize("jobs", [[], ["-p", "xdist", "-n1"]])
def test_pytest_needs_ids_for_each_named_file(session, jobs):
    code, output = session(*jobs, tokenizers=["words.json", "dropout.json"])
    assert (code, "dropout.json: no ids were compared" in output) == (1, True)


def test_pytest_is_not_carried_by_decoding(scene, session):
    scene.mood("decline")
    code, output = session(examples="4")
    assert (code, " passed" in output, "no ids were compared" in output) == (1, True, True)


def test_pytest_fails_on_a_difference_that_does_not_recur(scene, session):
    scene.mood("hang", times=2)
    code, output = session(tokenizers=["words.json"])
    assert (code, "answered when asked again" in output) == (1, True)


def test_pytest_fails_without_its_reference(session, monkeypatch, tmp_path):
    monkeypatch.setenv("TOKPARITY_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("UV_OFFLINE", "1")
    code, output = session(reference="tokenizers==0.23.99", examples="2")
    assert (code, "cannot install tokenizers 0.23.99" in output) == (2, True)


def test_last_failed_keeps_a_failed_search(scene, session):
    scene.mood("garble")
    Path("test_other.py").write_text("def test_other(): assert False")
    assert "2 failed" in session(tokenizers=["words.json"])[1]
    assert "2 failed" in session("--lf", tokenizers=["words.json"])[1]


@pytest.mark.skipif(pytest.version_tuple < (9,), reason="the typed table is new in pytest 9")
def test_the_typed_table_takes_numbers(session):
    code, output = session(table="tool.pytest", examples=2, seed=5)
    assert (code, " passed" in output) == (0, True)
    code, output = session(table="tool.pytest", examples=2, known="known.yaml")
    assert (code, "tokparity_known is mistyped" in output) == (2, True)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("covid.json", "covid"),
        ("dropout.json", "ab"),
        ("unloadable.json", "a"),
        ("refusing.json", "a"),
    ],
)
def test_assert_agrees_does_not_pass_without_ids(scene, file, text):
    with pytest.raises(TokparityError, match="no ids were compared"):
        assert_agrees("puretok", file, text)


def test_in_a_property_an_example_without_ids_is_discarded(scene):
    def check(*files):
        @given(st.sampled_from(files))
        @settings(database=None, deadline=None)
        def agrees(file):
            assert_agrees("puretok", file, "ab")

        agrees()

    check("dropout.json", "covid.json")
    with pytest.raises(Unsatisfiable):
        check("dropout.json")


def test_junit_names_hold_no_version_and_an_error_has_a_body(scene, tokparity):
    tokparity("run", "words.json", "dropout.json", "--examples", "1", "--jobs", "1")
    suites = ElementTree.parse("reports/latest/junit.xml")
    classes = {test.get("classname") for test in suites.iter("testcase")}
    assert classes == {"puretok against tokenizers", "models", "run"}
    assert "BPE dropout" in suites.find(".//error").text
    assert suites.find(".//property[@name='regex']").get("value")


def test_a_death_in_what_a_case_asks_first_is_a_difference(scene, tokparity):
    cases = scene.cases("text: a, after: [{text: doc}]")
    assert tokparity("case", "record", cases)[0] == 0
    scene.mood("crash", text="doc")
    assert tokparity("case", "check", cases, "--target", scene.target)[0] == 1


def test_a_case_that_expects_no_ids_is_no_evidence_of_them(scene, tokparity):
    cases = scene.cases("text: a, expect: {attention_mask: [1]}")
    Path(cases).write_text(Path(cases).read_text() + '\nrecorded_by: "tokenizers 0.23.3"')
    code, output = tokparity("case", "check", cases, "--target", scene.target)
    assert (code, "expects no ids" in output) == (2, True)


def test_pytest_needs_a_named_field_whose_operation_the_target_lacks(session):
    code, output = session(tokenizers=["words.json"], fields="ids,id", examples="2")
    assert (code, "no answer had id " in output) == (1, True)
