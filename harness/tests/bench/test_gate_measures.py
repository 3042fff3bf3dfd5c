"""`bench gate` counts a miss as a miss, and its declared edits are true."""

from dataclasses import replace

import pytest

from tokparity.bench.faults import FAULTS
from tokparity.bench.gate import measures, planted, shipped
from tokparity.bench.gate.trial import Search, Trial
from tokparity.bench.power import PLANTED
from tokparity.core.compare import compare
from tokparity.core.protocol import family_of
from tokparity.deviations.deviation import Deviation, predict
from tokparity.findings.known import pins_path
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker

CASES_ONLY = Search(seed=0, examples=0)
FIRST = "stride_off_by_one"


def start(spec):
    return Worker(resolve(spec, print), 30)


@pytest.fixture(scope="module")
def reference():
    with start("tokenizers") as worker:
        yield worker


@pytest.fixture(scope="module")
def accepted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")
    return folder, planted.accept(folder, CASES_ONLY, FIRST)


@pytest.mark.parametrize("name", [name for name, fault in FAULTS.items() if fault.edit])
def test_a_declared_edit_gives_the_faults_answer(name, reference):
    fault = FAULTS[name]
    tokenizer, (request,) = fault.reproducer.tokenizer, fault.reproducer.requests
    deviation = Deviation.parse(fault.edit, family_of(request.op))
    (predicted,) = predict(reference, [deviation], tokenizer, [request])
    with start(f"py:{PLANTED}:{name}") as target:
        target.load(tokenizer)
        assert compare(request, predicted, *target.ask([request])).verdict == "agreed"


def test_a_fault_is_explained_only_by_one_finding_and_by_its_own_edit(accepted):
    fault, (_, findings) = FAULTS[FIRST], accepted
    assert planted.is_one_finding(fault, findings) == Trial(FIRST)
    assert planted.is_one_finding(fault, []).miss == "not found"
    assert planted.is_one_finding(fault, findings * 2).miss.startswith("2 findings")
    assert planted.is_named(fault, findings) == Trial(FIRST)
    assert planted.is_named(replace(fault, edit="truncation.direction=Left"), findings).miss


def test_a_second_fault_fails_the_run(accepted):
    pair = FIRST, "only_second_taken_for_longest_first"
    assert planted.shows_second(accepted[0], CASES_ONLY, pair) == Trial("+".join(pair))


def test_a_second_fault_that_the_first_ones_target_cannot_show_is_not_eligible(tmp_path):
    pair = "closing_special_token_missing", "type_ids_are_zero_or_one"
    trial = planted.shows_second(tmp_path, CASES_ONLY, pair)
    assert not trial.is_eligible and "no trace" in trial.miss


def test_a_list_that_lacks_the_fault_does_not_settle(tmp_path):
    (tmp_path / f"{FIRST}.yaml").write_text("format: 2\ndifferences: []\n")
    assert planted.settles(tmp_path, CASES_ONLY, FIRST).miss.startswith("seed 1: new truncation")


def test_a_corrupted_component_fails_a_list_that_passes_without_it(accepted):
    path = accepted[0] / f"{FIRST}.yaml"
    assert pins_path(path).exists()
    corruptions = {each.component: each for each in shipped.survey(CASES_ONLY, path)}
    assert {"decoder:CTC", "model:BPE", "truncation"} <= corruptions.keys()
    assert not shipped.shows_corruption(CASES_ONLY, corruptions["decoder:CTC"]).miss
    unused = replace(corruptions["decoder:CTC"], component="decoder:None")
    assert shipped.shows_corruption(CASES_ONLY, unused).miss == "passed"


def test_the_table_counts_only_eligible_trials_and_has_a_row_for_each_miss():
    trials = [Trial("a+b"), Trial("a+c", "passed"), Trial("a+d", "no trace", is_eligible=False)]
    text = measures.describe({measures.PAIRS: trials}, measures.FULL)
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in text.splitlines()]
    assert [measures.PAIRS, "1 of 2 (50%)", "1"] in rows
    assert rows[-1] == ["Hides nothing", "`a+c`", "passed"]
