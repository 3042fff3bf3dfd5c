"""Trials of the gate on real implementations: a list must not hide a component that goes wrong."""

import shlex
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from tokparity.bench.gate import corrupting
from tokparity.bench.gate.trial import Search, Trial, new_findings, outcome_of
from tokparity.cases.units import bundled_batches
from tokparity.core.batch import DEFAULT_REFERENCES
from tokparity.core.errors import UnavailableError
from tokparity.engine.pairing import implementation_of
from tokparity.findings.comparer import Comparer
from tokparity.findings.known import read_list
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker


@dataclass(frozen=True)
class Corruption:
    known: Path
    spec: str  # starts the real target
    name: str  # by which the list knows it
    component: str = ""  # none: every answer is passed on as it is

    @property
    def target(self) -> str:
        words = [sys.executable, "-m", corrupting.__name__, self.spec, self.name, self.component]
        return f"cmd:{shlex.join(words)}"


def survey(search: Search, path: Path) -> list[Corruption] | Trial:
    """One for each component that the list's target has right on some case, or why none is fair."""
    if not (entries := read_list(path).entries):
        return Trial(path.name, "it has no entries", is_eligible=False)
    last = entries[-1]  # which is of the latest version that was accepted
    spec = f"{last.target}=={last.version}" if last.version else last.target
    control = Corruption(path, spec, last.target)
    try:
        with _start(spec) as target, _start(DEFAULT_REFERENCES["1.0"]) as reference:
            sides = implementation_of(target), implementation_of(reference)
            if not any(entry.applies_to(*sides) for entry in entries):
                return Trial(path.name, "it is about another reference", is_eligible=False)
            components = _right_on_some_case(Comparer(target, reference))
    except UnavailableError as error:
        return Trial(path.name, str(error), is_eligible=False)
    if (report := replace(search, examples=0).run(control.target, path)).failures:
        return Trial(path.name, f"it fails uncorrupted: {outcome_of(report)}", is_eligible=False)
    return [replace(control, component=component) for component in components]


def shows_corruption(search: Search, corruption: Corruption) -> Trial:
    """On the cases and pins alone, which `survey` saw pass. A search may meet other faults."""
    report = replace(search, examples=0).run(corruption.target, corruption.known)
    subject = f"{corruption.spec} {corruption.component}"
    return Trial(subject, "" if new_findings(report) else outcome_of(report))


def _right_on_some_case(comparer: Comparer) -> list[str]:
    right: set[str] = set()
    for batch in bundled_batches():
        if untried := corrupting.components_in(batch.subject.text) - right:
            right.update(
                component
                for c in comparer.compare(batch.subject.text, batch.requests)
                for component in untried
                if c.verdict == "agreed"
                and corrupting.corrupted(component, c.request.op, c.actual.value) != c.actual.value
            )
    return sorted(right)


def _start(spec: str) -> Worker:
    return Worker(resolve(spec, lambda _: None))
