"""Each planted fault is real, is the only difference from the reference, and is there throughout.

The targets are asked through their adapter in this process: a worker each would take a minute.
"""

import json
import subprocess
import sys
from functools import lru_cache
from typing import get_args

import msgspec
import pytest

from tokparity.bench.faults import FAULTS
from tokparity.bench.faults.reproducer import Reproducer, encoding, part
from tokparity.bench.faults.scale import OF_SCALE
from tokparity.bench.faults.state import OF_STATE
from tokparity.cases.units import LOAD_INDEX, bundled_batches
from tokparity.core.compare import compare
from tokparity.core.protocol import LOAD, Outcome, Request
from tokparity.core.report import Stage
from tokparity.findings.comparer import Comparer
from tokparity.format.catalogue import SEQUENCE_MEMBERS
from tokparity.spec.keeping import judge
from tokparity.spec.rules import rules
from tokparity.targets.adapters.drop_in import Adapter
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker

PLANTED = "tokparity.bench.planted"
DEADLY = "strip_dies_on_blank_text"
SLOW = {fault.name for faults in (*OF_SCALE, *OF_STATE) for fault in faults}
HARMLESS = [name for name in FAULTS if name != DEADLY]

adapter_of = lru_cache(maxsize=4)(Adapter)


def outcome_of(call, argument):
    try:
        value = call(argument)
    except NotImplementedError:
        return Outcome("unsupported")
    except Exception as error:
        return Outcome("refusal", message=str(error))
    return Outcome(value=json.loads(json.dumps(value)))


def answer(adapter, request):
    return outcome_of(adapter.answer, json.loads(msgspec.json.encode(request)))


def last_outcome(adapter, reproducer):
    outcome = outcome_of(adapter.load, reproducer.tokenizer)
    for request in reproducer.requests:
        if outcome.kind == "value":
            outcome = answer(adapter, request)
    return outcome


def cases_of(rule):
    """Each case of the rule: its file, its requests with its own last, and its recording."""
    for batch in bundled_batches():
        for index, recording in batch.recordings.items():
            if recording.rule != rule:
                continue
            requests = [LOAD] if index == LOAD_INDEX else batch.requests[: index + 1]
            needed = [
                r for at, r in enumerate(requests) if at == index or at not in batch.recordings
            ]
            yield batch.subject.text, needed, recording


def verdicts_on(rule, names):
    for tokenizer, requests, recording in cases_of(rule):
        adapter = adapter_of(PLANTED, names)
        actual = loaded = outcome_of(adapter.load, tokenizer)
        if loaded.kind == "value" and requests != [LOAD]:
            *_, actual = [answer(adapter, request) for request in requests]
        yield judge(requests[-1], recording, loaded, actual).state


def verdict(names, reproducer):
    expected = last_outcome(adapter_of("tokenizers", "Tokenizer"), reproducer)
    actual = last_outcome(adapter_of(PLANTED, names), reproducer)
    return compare((Request("load"), *reproducer.requests)[-1], expected, actual).verdict


def asked(reproducer, **changes):
    requests = (msgspec.structs.replace(request, **changes) for request in reproducer.requests)
    return Reproducer(reproducer.file, tuple(requests))


def test_every_stage_has_faults_and_each_says_what_it_is():
    assert len(FAULTS) >= 50
    assert {fault.stage for fault in FAULTS.values()} == set(get_args(Stage)) - {"unknown"}
    assert all(fault.function.__doc__ for fault in FAULTS.values())


@pytest.mark.parametrize("name", HARMLESS)
def test_the_reproducer_shows_the_fault_and_the_base_is_sound(name):
    reproducer = FAULTS[name].reproducer
    assert verdict(name, reproducer) == "differed"
    assert verdict("none", reproducer) in ("agreed", "both_refused")


def test_each_fault_names_the_rule_that_it_violates_unless_no_case_is_large_enough():
    assert {fault.rule for fault in FAULTS.values()} - {""} <= rules().keys()
    of_scale = {fault.name for faults in OF_SCALE for fault in faults}
    assert {name for name, fault in FAULTS.items() if not fault.rule} <= of_scale


@pytest.mark.parametrize("name", [name for name in HARMLESS if FAULTS[name].rule])
def test_a_fault_breaks_the_rule_that_it_violates(name):
    assert "broken" in verdicts_on(FAULTS[name].rule, name)


def test_the_base_keeps_the_rules_that_the_faults_break():
    violated = {fault.rule for fault in FAULTS.values() if fault.rule}
    assert [rule for rule in violated if set(verdicts_on(rule, "none")) != {"kept"}] == []


def test_a_death_breaks_the_rule_too():
    verdicts = []
    with Worker(resolve(f"py:{PLANTED}:{DEADLY}", print)) as target:
        for tokenizer, requests, recording in cases_of(FAULTS[DEADLY].rule):
            loaded = target.load(tokenizer)
            actual = target.ask(requests)[-1]
            verdicts.append(judge(requests[-1], recording, loaded, actual).state)
    assert "broken" in verdicts


@pytest.mark.parametrize(
    "name", [name for name in HARMLESS if FAULTS[name].hook in ("section", "component", "word")]
)
def test_a_fault_is_there_after_a_reload_in_a_batch_and_in_a_sequence(name):
    fault = FAULTS[name]
    whole = f"{name}+last_id_has_no_token"  # which is not ids-only
    if name not in ("first_of_repeated_merges_wins", "only_65536_merges"):  # saving drops repeats
        assert verdict(whole, asked(fault.reproducer, reloaded=True)) == "differed"
    request = fault.reproducer.requests[-1]
    if request.op == "encode" and not request.pair:
        texts = [earlier.text for earlier in fault.reproducer.requests]
        inputs = tuple((text,) * count for count in (2, 1) for text in texts)
        batch = asked(fault.reproducer, op="encode_batch", text=None, inputs=inputs)
        assert verdict(whole, batch) == "differed"
    if key := SEQUENCE_MEMBERS.get(fault.stage):
        nested = part("Sequence", **{key: [fault.reproducer.file[fault.stage]]})
        reproducer = Reproducer(
            fault.reproducer.file | {fault.stage: nested}, fault.reproducer.requests
        )
        assert verdict(whole, reproducer) == "differed"


@pytest.mark.parametrize(
    "name", [name for name in HARMLESS if FAULTS[name].stage in SEQUENCE_MEMBERS]
)
def test_a_fault_in_a_component_leaves_other_stages_alone(name):
    of_scale = {fault.name for faults in OF_SCALE for fault in faults}
    for other in (fault for fault in FAULTS.values() if fault.name not in {*SLOW, *of_scale}):
        if FAULTS[name].stage not in other.reproducer.file and FAULTS[name].hook == "component":
            assert verdict(name, other.reproducer) != "differed", other.name


def test_faults_of_one_component_add_up():
    names = ["contractions_ignore_case", "prefix_space_ignored_without_regex", "stride_off_by_one"]
    for name in names:
        assert verdict("+".join(names), FAULTS[name].reproducer) == "differed"


def test_an_ids_only_target_offers_nothing_else():
    adapter = Adapter(PLANTED, "ids_only+last_merge_dropped")
    assert last_outcome(adapter, encoding("a")).value == {"ids": [97]}
    assert last_outcome(adapter, encoding("a", pair="b")).kind == "unsupported"


def test_a_worker_takes_several_names_and_can_die_of_a_fault():
    reproducer = FAULTS[DEADLY].reproducer
    with (
        Worker(resolve(f"py:{PLANTED}:{DEADLY}+nfc_skipped", print)) as target,
        Worker(resolve("tokenizers", print)) as reference,
    ):
        _, comparison = Comparer(target, reference).compare(
            reproducer.tokenizer, reproducer.requests
        )
    assert (comparison.expected.kind, comparison.actual.kind) == ("value", "crash")


def test_the_declarations_import_no_implementation():
    check = "import sys, tokparity.bench.faults; sys.exit('tokenizers' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
