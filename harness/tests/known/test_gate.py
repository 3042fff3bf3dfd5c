"""A list passes tomorrow on today's faults, and fails on the next one."""

import hashlib
from pathlib import Path

import pytest
from msgspec.structs import replace

from tokparity.engine.examination import Examination
from tokparity.findings.known import read_list
from tokparity.findings.reduction.reducer import Reducer
from tokparity.reports.store import write_report

SEARCH = "fixture:bert-wordpiece", "--examples", 4


def new(result):
    return [finding for finding in result.report.findings_apart if finding.status == "new"]


@pytest.mark.parametrize(
    ("fault", "kind", "tally"),
    [("keeps case", "deviation", "predicted"), ("closes twice", "waiver", "waived")],
)
def test_what_was_accepted_passes_on_fresh_seeds(project, fault, kind, tally):
    project.release(fault)
    assert project.run(*SEARCH).code == 1
    assert project.accept().code == 0
    (entry,) = read_list(project.known).entries
    assert getattr(entry, kind)
    for seed in (2, 3):
        result = project.run(*SEARCH, seed=seed)
        assert (result.code, list(result.statuses.values())) == (0, ["known"])
        total = result.report.pairings[0].coverage.total
        assert (getattr(total, tally) > 0, total.differed) == (True, 0)


def test_a_second_fault_in_a_waived_scope_fails_by_the_pins(project):
    said = project.accepted("closes twice")
    assert "the widest first:\n  wrong ids, other fields and refusals that need the Templ" in said
    project.release("closes twice", "never opens")
    result = project.run_on(["other words"])
    assert result.code == 1
    assert [f.id.startswith("pins.changed.") for f in new(result)] == [True]

    # Neither pruning nor another list takes the new answers for granted.
    assert project.call("known", "prune").code == 0
    refused = project.accept(into="other.yaml")
    assert (refused.code, "Accept into the list that has" in refused.said) == (2, True)
    assert project.run_on(["other words"]).code == 1

    assert project.accept().code == 0
    assert project.run_on(["other words"]).code == 0


@pytest.mark.all_pins
def test_an_answer_that_goes_wrong_only_while_pins_are_recorded_is_a_finding(project):
    project.release("loses $", "forgets")
    result = project.run_on(["for 5$"])
    assert [finding for finding in new(result) if "pinned" in finding.seen_in]


def test_a_file_on_which_all_is_waived_passes_only_once_it_has_pins(project):
    project.accepted("closes twice")
    other = project.large_file()
    result = project.run_on(["other words"], file=other)
    assert (result.code, "no pin guards this file" in result.said) == (2, True)
    assert project.accept().code == 0
    assert project.run_on(["more words"], file=other).code == 0


def test_a_second_fault_behind_a_deviation_fails_on_an_input_that_has_no_pin(project):
    assert "no longer checked" not in project.accepted("keeps case", texts=["The Cat"])
    project.release("keeps case", "loses z")
    result = project.run_on(["The lazy dog"])
    assert result.code == 1
    assert any("fixture:bert-wordpiece" in f.seen_in for f in new(result))


def test_accepting_one_finding_leaves_the_other_failing(project):
    project.release("closes twice", "keeps case")
    first, second = project.run_on(["The Cat"]).statuses
    assert project.accept("--only", first).code == 0
    assert project.run_on(["The Cat"]).statuses == {first: "known", second: "new"}


@pytest.mark.parametrize(
    ("fault", "scope"), [("remembers", "earlier:requests"), ("leaks", "earlier:tokenizers")]
)
def test_a_fault_of_state_is_blamed_on_no_option_and_can_be_accepted(project, fault, scope):
    project.release(fault)
    arguments = ["the cat", "a cat", "a leak"], "fixture:t5-unigram", "fixture:llama-bpe"
    (finding,) = project.run_on(*arguments).report.findings_apart
    assert finding.acceptance.waiver == scope
    assert finding.history and finding.confirmed
    assert "earlier" in project.accept().said
    assert project.run_on(*arguments).code == 0

    project.release(fault, "keeps case")
    assert project.run_on(["The Cat"]).code == 1


def test_a_finding_that_there_was_no_time_to_reduce_can_be_accepted(project, monkeypatch):
    project.release("closes twice", "loses $")
    texts = ["The cat costs 5$", "a dog"]
    with monkeypatch.context() as patch:
        patch.setattr(Reducer, "out_of_time", True)
        findings = project.run_on(texts).report.findings_apart
    assert {finding.reduced for finding in findings} == {False}
    assert project.accept().code == 0
    assert project.run_on(texts).code == 0


def test_a_run_that_recorded_no_pins_can_be_accepted_and_pinned_later(project):
    project.release("closes twice")
    report = project.run_on(["a cat"]).report
    report.pairings = [replace(pairing, pins=None) for pairing in report.pairings]
    write_report(report, Path("reports/latest"))
    assert "known upgrade known.yaml --target py:mine:Tokenizer" in project.accept().said
    result = project.run_on(["a cat"])  # all its ids are waived, so nothing at all is checked
    assert (result.code, "no pins guard 1 entry" in result.said) == (2, True)
    assert project.call("known", "upgrade", project.known, "--target", project.target).code == 0
    assert project.run_on(["a cat"]).code == 0


@pytest.mark.parametrize("through", ["run", "case"])
def test_a_large_model_is_named_and_never_embedded(project, through):
    large = project.large_file()
    Path("mine.yaml").write_text(f"format: 1\ntokenizer: {large}\ncases: [{{id: a, text: a}}]")

    def run():
        if through == "case":
            return project.run("--cases", "mine.yaml", "--seconds", 0)
        return project.run_on(["filler7 filler19999"], file=large)

    project.release("closes twice")
    assert (run().code, project.accept().code) == (1, 0)
    stored = project.known.read_text() + project.pins.read_text()
    assert "filler12345" not in stored
    assert f'{large}","sha256":"{hashlib.sha256(Path(large).read_bytes()).hexdigest()}' in stored
    result = run()
    assert (result.code, "left out" in result.said) == (0, False)

    result = project.run_on(["a"])
    assert (new(result), f"{large} are left out" in result.said) == ([], True)


def test_a_steady_fault_does_not_hide_among_those_of_state(project):
    project.known.write_text(
        "format: 2\ndifferences:\n"
        f"- {{waiver: 'earlier:requests', affects: [ids], reason: r, target: '{project.target}',"
        " reference: tokenizers 0.23}"
    )
    texts, large = ["cat", "cat 1", "cat 2", "cat 3"], project.large_file()
    project.release("remembers", "loses $")
    assert new(project.run_on(texts, file=large)) == []
    assert project.run_on([*texts, "a long text for 5$"], file=large).code == 1


def test_an_entry_that_was_edited_by_hand_keeps_its_pins(project):
    project.accepted("loses z", texts=["a lazy qqq dog"])
    (entry,) = read_list(project.known).entries
    project.known.write_text(project.known.read_text().replace(entry.waiver, "any"))
    project.release("loses z", "loses qqq")
    assert [f.id for f in new(project.run_on(["other words"]))] == ["pins.changed.any.ids"]


def test_a_loss_of_support_can_be_accepted(project):
    project.accepted("loses $")
    project.release("loses $", "ASCII only")
    assert [f.id for f in new(project.run_on(["a"]))] == ["pins.unsupported"]
    assert project.accept().code == 0
    assert project.run_on(["a"]).code == 0


def test_a_corpus_of_long_documents_passes_once_it_is_accepted(project):
    texts = ["a lazy dog " * 30]
    project.accepted("closes twice", texts=texts)
    assert project.run_on(texts).code == 0


def test_a_fix_that_changes_answers_with_a_second_fault_needs_only_pruning(project):
    project.release("keeps case", "closes twice")
    assert project.run_on(["The Cat", "a dog"]).code == 1
    project.accept()
    project.release("keeps case")
    result = project.run_on(["The Cat"])
    assert (result.code, new(result)) == (1, [])
    assert project.call("known", "prune").code == 0
    assert project.run_on(["The Cat"]).code == 0


def test_a_fix_excuses_no_answer_that_was_right(project):
    project.accepted("closes twice", "loses $")
    project.release("loses $", "never opens")
    assert project.run_on(["a"]).code == 1
    project.call("known", "prune")
    assert project.run_on(["a"]).code == 1


def test_a_case_that_the_run_held_back_is_a_finding_before_the_list_is_made(project, monkeypatch):
    project.call("case", "add", "fixture:llama-bpe", "a qqq", "--fields", "ids")
    project.call("case", "add", "fixture:bert-wordpiece", "The Cat", "--fields", "ids")
    project.release("keeps case", "loses qqq")
    add = Examination.add

    def holding_back(self, comparer, source, batch, spare=None):
        return [] if "llama" in batch.subject.name else add(self, comparer, source, batch, spare)

    with monkeypatch.context() as patch:
        patch.setattr(Examination, "add", holding_back)
        assert len(new(project.run("--cases", "cases", "--seconds", 0))) == 2
    project.accept()
    assert project.run("--cases", "cases", "--seconds", 0).code == 0
