"""Targets that load a model's folder, and are never given another file."""

from pathlib import Path

import pytest

from tokparity.findings.diagnosis import model_claims
from tokparity.findings.diagnosis.claims import Row

LINES = ("a quiet start", "the cat paid 5$ for it", "The dog has 7 bones")


def test_each_model_gets_its_own_answer_though_their_files_are_equal(owner):
    models = owner.model("right"), owner.model("wrong", "loses dollars")
    result = owner.run(*models, "--target", owner.runtime, *owner.corpus(*LINES))
    assert (result.code, result.verdicts) == (1, {"right": "same", "wrong": "differs"})
    (finding,) = result.report.findings
    assert finding.summary.endswith("gives other ids with some ASCII punctuation.")
    assert (finding.tokenizer, finding.documents, finding.confirmed) == ("", 1, True)
    example = finding.example
    assert (example.model, example.request.text) == ("wrong/tokenizer.json", "$")
    assert example.origin == "mine.txt, line 2"
    assert example.tokens[example.expected.value["ids"][1]] == "$"
    assert {*Path("loaded.txt").read_text().split()} == {str(Path(m).absolute()) for m in models}


def test_an_edit_on_the_side_of_the_reference_names_the_fault(owner):
    def add_filler(file):
        vocab = file["model"]["vocab"]
        kept = list(vocab)[:10]  # the special tokens, whose ids the file repeats
        tokens = dict.fromkeys([*kept, *(f"filler{n}" for n in range(20_000)), *vocab])
        file["model"]["vocab"] = {token: id_ for id_, token in enumerate(tokens)}

    model = owner.model("large", "keeps case", edit=add_filler)
    result = owner.run(model, "--target", owner.runtime, "--examples", 1)
    assert [finding.deviation for finding in result.report.findings] == [
        f"{owner.runtime} ignores `lowercase` in the BertNormalizer normalizer."
    ]
    known = owner.accept()
    assert owner.run(model, "--target", owner.runtime, "--examples", 2, *known, seed=2).code == 0
    assert sum(path.stat().st_size for path in Path().glob("known.*")) < 10_000
    assert Path("reports/latest/report.json").stat().st_size < 100_000


def test_what_is_accepted_hides_neither_another_kind_of_text_nor_another_model(owner):
    arguments = "--target", owner.runtime, *owner.corpus(*LINES)
    first, second = owner.model("first", "loses dollars"), owner.model("second")
    assert owner.run(first, second, *arguments).code == 1
    known = owner.accept()
    accepted = owner.run(first, second, *arguments, *known)
    assert (accepted.code, accepted.verdicts["first"]) == (0, "differs")

    owner.model("second", "loses dollars")
    (new,) = owner.run(first, second, *arguments, *known).report.failures
    assert new.example.model == "second/tokenizer.json"

    owner.model("first", "loses dollars", "loses sevens")
    failures = owner.run(first, *arguments, *known).report.failures
    assert "input:numbers" in {f.acceptance.waiver for f in failures if f.acceptance}

    owner.model("first")
    assert {f.status for f in owner.run(first, *arguments, *known).report.failures} == {"fixed"}


def test_a_baseline_is_replayed_on_the_named_model(owner):
    arguments = "--target", owner.runtime, *owner.corpus(*LINES)
    owner.run(owner.model("model", "loses dollars"), *arguments)
    result = owner.run(owner.model("model"), *arguments, "--baseline", "reports/latest")
    assert (result.code, len(result.report.changes.fixed)) == (0, 1)


def test_without_a_folder_nothing_passes(owner):
    unnamed = owner.run("--target", owner.runtime)
    assert unnamed.code == 2 and "loads whole models. Name a folder" in unnamed.said
    loose = owner.run("fixture:t5-unigram", "--target", owner.runtime, *owner.corpus(*LINES))
    (row,) = loose.report.models
    assert (loose.code, row.verdict) == (2, "not checked")
    assert "holds this file as tokenizer.json" in row.why_not


def test_a_list_holds_however_the_model_is_named_and_whatever_is_beside_it(owner):
    arguments = "--target", owner.runtime, *owner.corpus(*LINES)
    owner.run(owner.model("wrong", "loses dollars"), *arguments)
    known = owner.accept()
    result = owner.run(owner.model("right"), Path("wrong").absolute(), *arguments, *known)
    assert (result.code, result.verdicts) == (0, {"right": "same", "wrong": "differs"})


def test_a_shared_list_says_nothing_of_the_models_that_a_run_lacks(owner):
    models = owner.model("one", "loses dollars"), owner.model("two", "loses sevens")
    arguments = "--target", owner.runtime, *owner.corpus("a $ 7", "b")
    owner.run(*models, *arguments)
    result = owner.run("one", *arguments, *owner.accept())
    assert result.code == 0
    assert [finding.acceptance.model for finding in result.report.findings] == [
        "one/tokenizer.json"
    ]
    assert not result.report.notices
    assert "differs (known)" in result.said


def test_a_folder_of_converted_models_is_told_to_be_several(owner):
    Path("converted").mkdir()
    Path("converted/a.gguf").touch()
    result = owner.run(owner.model("one"), "--against", "converted")
    assert (result.code, "such as converted/a.gguf" in result.said) == (2, True)


@pytest.mark.parametrize(("predicted", "holds"), [(19, False), (20, True)])
def test_two_faults_that_cancel_out_once_do_not_refute_a_deviation(predicted, holds):
    rows = [Row(True, False, True)] * predicted + [Row(True, True, False), Row(False, True, True)]
    score = model_claims._score(rows)
    assert bool(score) == holds
    assert not holds or "and 1 of 2 agreements" in str(score)
