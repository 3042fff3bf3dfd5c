"""Trials of the gate on planted faults. Each fault's list is kept in a folder, under its name."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tokparity.bench.faults import FAULTS
from tokparity.bench.faults.fault import Fault
from tokparity.bench.gate.trial import Search, Trial, new_findings, outcome_of
from tokparity.bench.power import PLANTED
from tokparity.core.protocol import LOAD, Outcome, Request
from tokparity.core.report import Finding
from tokparity.core.words import count, listed
from tokparity.deviations.edits import Edit
from tokparity.deviations.switches import SWITCHES
from tokparity.findings.accepting import Editor
from tokparity.findings.known import pins_path
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker

FRESH_SEEDS = 3
_TIMEOUT = 30.0  # no planted fault hangs, and a busy machine must not look as if one did


def accept(folder: Path, search: Search, name: str) -> list[Finding]:
    """Run the fault, and accept all that was found."""
    report = search.run(_target(name), timeout=_TIMEOUT)
    editor = Editor(_list(folder, name))
    editor.accept(report, new_findings(report), "It was planted.")
    editor.save()
    return report.findings


def is_one_finding(fault: Fault, findings: Sequence[Finding]) -> Trial:
    return Trial(fault.name, "" if len(findings) == 1 else _describe(findings))


def is_named(fault: Fault, findings: Sequence[Finding]) -> Trial:
    """By an edit of the declared component and option. Two values may do the same."""
    declared = Edit.parse(fault.edit)
    rules = (each.acceptance.deviation for f in findings for each in f.apart() if each.acceptance)
    edits = (Edit.parse(rule) for rule in rules if rule and rule not in SWITCHES)
    if any((e.component, e.option) == (declared.component, declared.option) for e in edits):
        return Trial(fault.name)
    return Trial(fault.name, f"not named as `{fault.edit}`; {_describe(findings)}")


def settles(folder: Path, search: Search, name: str) -> Trial:
    for seed in range(search.seed + 1, search.seed + 1 + FRESH_SEEDS):
        report = replace(search, seed=seed).run(_target(name), _list(folder, name), _TIMEOUT)
        if report.exit_code:
            return Trial(name, f"seed {seed}: {outcome_of(report)}")
    return Trial(name)


def shows_second(folder: Path, search: Search, pair: tuple[str, str]) -> Trial:
    """The run has the accepted run's seed, and must fail on an answer that the second changed."""
    first, second = pair
    subject, before, after = "+".join(pair), _target(first), _target(first, second)
    with _start(before) as one, _start(after) as both:
        if obstacle := _obstacle(one, both, FAULTS[first], FAULTS[second]):
            return Trial(subject, obstacle, is_eligible=False)
        accepted, carried = _list(folder, first), _list(folder, subject)
        carried.write_text(accepted.read_text("utf-8").replace(before, after), "utf-8")
        shutil.copyfile(pins_path(accepted), pins_path(carried))
        report = search.run(after, carried, _TIMEOUT)
        if not any(finding.known_in for finding in report.findings):
            return Trial(subject, "the list did not apply")
        for finding in new_findings(report):
            asked = [*finding.history, finding.request]
            if _answer(one, finding.tokenizer, asked) != _answer(both, finding.tokenizer, asked):
                return Trial(subject)
    return Trial(subject, outcome_of(report) + ", without the second" * bool(report.failures))


def _obstacle(one: Worker, both: Worker, first: Fault, second: Fault) -> str:
    together = _shown(both, second)
    if together == _shown(one, second):
        return "the second leaves no trace beside the first"
    # Where one fault's code trips over the other's, the run would fail for that alone.
    with _start(_target(second.name)) as other:
        if together.kind not in ("value", _shown(other, second).kind):
            return "they cannot be planted together"
    if _shown(both, first).kind not in ("value", _shown(one, first).kind):
        return "they cannot be planted together"
    return ""


def _shown(worker: Worker, fault: Fault) -> Outcome:
    return _answer(worker, fault.reproducer.tokenizer, fault.reproducer.requests or [LOAD])


def _answer(worker: Worker, tokenizer: str, requests: Sequence[Request]) -> Outcome:
    """To the last request, without the wording of a refusal. Earlier ones may load other files."""
    worker.forget()
    answer = loaded = worker.load(tokenizer)
    for number, request in enumerate(requests, 1):
        if request.op == "load" or number == len(requests):
            answer = loaded = worker.load(request.tokenizer or tokenizer)
        if request.op != "load" and loaded.kind == "value":
            (answer,) = worker.ask([request])
    return Outcome(answer.kind, answer.value)


def _describe(findings: Sequence[Finding]) -> str:
    ids = [finding.id for finding in findings]
    return f"{count(len(ids), 'finding')}: {listed(ids, 4)}" if ids else "not found"


def _target(first: str, *others: str) -> str:
    """It offers what the first fault's own target does, or else every pin would change."""
    narrowed = ["ids_only"] if others and FAULTS[first].ids_only else []
    return f"py:{PLANTED}:{'+'.join([*narrowed, first, *others])}"


def _start(target: str) -> Worker:
    return Worker(resolve(target, lambda _: None), _TIMEOUT)


def _list(folder: Path, name: str) -> Path:
    return folder / f"{name}.yaml"
