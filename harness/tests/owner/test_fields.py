"""`--fields`, and the answer for each model."""

import subprocess
import sys

import pytest

from tokparity import assert_agrees
from tokparity.core.errors import TokparityError
from tokparity.core.report import Share

OFFSETS = "py:tokparity.bench.planted:offsets_in_utf16_units"


def test_wrong_offsets_fail_a_run_but_leave_the_ids_the_same(owner):
    arguments = owner.model("m", "shifts offsets"), "--target", owner.runtime, *owner.corpus("a b")
    result = owner.run(*arguments)
    (row,) = result.report.models
    assert (result.code, row.verdict, row.documents) == (1, "same", Share(1, 0))
    assert row.also_differs == ["offsets"] and "tokens" in row.lacks
    assert owner.run(*arguments, "--fields", "ids").code == 0
    assert owner.run(*arguments, "--fields", "offsets").code == 1


def test_ids_alone_still_fail_on_ids(owner):
    model = owner.model("m", "shifts offsets", "loses dollars")
    result = owner.run(model, "--target", owner.runtime, *owner.corpus("5$"), "--fields", "ids")
    assert [finding.field for finding in result.report.failures] == ["ids"]


def test_a_list_that_was_accepted_with_every_field_serves_a_run_with_fewer(owner):
    arguments = "--target", owner.runtime, *owner.corpus("a b")
    owner.run(owner.model("m", "shifts offsets"), *arguments)
    known = owner.accept()
    assert owner.run("m", *arguments, *known, "--fields", "ids").code == 0
    assert owner.run(owner.model("m"), *arguments, *known, "--fields", "ids").code == 0
    assert owner.run("m", *arguments, *known).code == 1  # fixed, so the entry is stale


def test_a_field_that_the_target_lacks_is_no_pass(owner):
    arguments = owner.model("m"), "--target", owner.runtime, *owner.corpus("a b")
    result = owner.run(*arguments, "--fields", "ids,word_ids")
    assert result.code == 2 and "no answer had word_ids" in result.said


def test_a_misspelt_field_is_a_wrong_call(owner):
    result = owner.run("--fields", "id,offset")
    assert result.code == 2 and "Did you mean offsets?" in result.said


def test_an_example_is_short_and_says_where_it_came_from(owner):
    corpus = owner.corpus("plain words", "more of them", "a cup of 😀, please")
    (finding,) = owner.run(owner.model("m"), "--target", OFFSETS, *corpus).report.findings
    assert (finding.example.request.text, finding.example.origin) == ("😀", "mine.txt, line 3")
    assert finding.tokenizer and finding.documents == 1


def test_pytest_and_the_assertion_take_fields(owner):
    assert_agrees(OFFSETS, "fixture:bert-wordpiece", "😀", fields="ids")
    with pytest.raises(AssertionError, match="offsets"):
        assert_agrees(OFFSETS, "fixture:bert-wordpiece", "😀")
    command = [sys.executable, "-m", "pytest", "-x", "--tokparity-target", owner.runtime]
    command += ["--tokparity-tokenizers", owner.model("m", "shifts offsets")]
    command += ["--tokparity-suite=none", "--tokparity-examples=1"]
    codes = [subprocess.run(command + more).returncode for more in ([], ["--tokparity-fields=ids"])]
    assert codes == [1, 0]


def test_a_field_that_the_target_lacks_is_no_pass_in_pytest_or_the_assertion(owner):
    ids_only = "py:tokparity.bench.planted:ids_only+none"
    with pytest.raises(TokparityError, match="no answer had offsets"):
        assert_agrees(ids_only, "fixture:bert-wordpiece", "a b", fields="offsets")
    with pytest.raises(TokparityError, match="encodes a text"):
        assert_agrees(ids_only, "fixture:bert-wordpiece", "a b", fields="ids,text")
    command = [sys.executable, "-m", "pytest", "--tokparity-target", owner.runtime]
    command += ["--tokparity-tokenizers", owner.model("m"), "--tokparity-fields=word_ids"]
    command += ["--tokparity-suite=none", "--tokparity-examples=1"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1 and "no answer had word_ids" in result.stdout


def test_a_named_field_is_needed_for_each_model(owner):
    models = owner.model("a", "has no offsets"), owner.model("b")
    result = owner.run(
        *models, "--target", owner.runtime, *owner.corpus("a"), "--fields", "offsets"
    )
    assert [entry.what for entry in result.report.not_run] == ["a/tokenizer.json"]
