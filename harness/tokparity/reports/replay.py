"""Replaying the witnesses that a newer report says nothing about.

A report names its targets, and `cmd:` or `py:` would run what it says. So only shipped targets and
those that the user names are started. A replay counts only at the versions that the report records.
A finding with no toy witness needs its model, so only a run can replay it.
"""

from collections.abc import Collection, Iterator, Sequence

from tokparity.core.compare import OUTCOME_FIELD
from tokparity.core.errors import TokparityError
from tokparity.core.notices import Notify
from tokparity.core.redaction import without_secrets
from tokparity.core.report import Finding, Implementation, Pairing, Report
from tokparity.core.words import count, label, name
from tokparity.findings.comparer import Comparer
from tokparity.findings.witness import Witness
from tokparity.reports.changes import Key, keys_of, missed
from tokparity.reports.examples import has_toy
from tokparity.targets.registry import resolve
from tokparity.targets.shipped import IMPLEMENTATIONS
from tokparity.targets.worker import Worker


def replay_missed(
    old: Report, new: Report, named: Collection[str], notify: Notify
) -> dict[Key, bool]:
    """Whether each witness now passes. One that gave no verdict is left out."""
    passes: dict[Key, bool] = {}
    for pairing in new.pairings:
        findings = [
            f for f in missed(old, new) if has_toy(f) and _is_successor(pairing, f, old, new)
        ]
        if not findings:
            continue
        try:
            with (
                _start(pairing.target, named, notify) as target,
                _start(pairing.reference, named, notify) as reference,
            ):
                replays = _replay(Comparer(target, reference), findings)
                passes.update((keys_of(finding, old)[0], passed) for finding, passed in replays)
        except TokparityError as error:
            notify(f"{count(len(findings), 'finding')} not replayed: {error}")
    return passes


def _is_successor(pairing: Pairing, finding: Finding, old: Report, new: Report) -> bool:
    """Whether the pairing is the finding's own or, failing that, another release of the same."""
    if any(other.has(finding) for other in new.pairings):
        return pairing.has(finding)
    names = [(p.target.name, p.reference.name) for p in old.pairings if p.has(finding)]
    return (pairing.target.name, pairing.reference.name) in names


def _start(side: Implementation, named: Collection[str], notify: Notify) -> Worker:
    typed = {without_secrets(spec): spec for spec in named}.get(without_secrets(side.spec))
    if not typed and side.spec.partition("==")[0] not in IMPLEMENTATIONS:
        raise TokparityError(
            f"a report cannot start {name(side.spec)}. To allow it, name it with --target."
        )
    worker = Worker(resolve(typed or side.spec, notify))
    if worker.handshake.version != side.version:
        worker.stop()
        raise TokparityError(
            f"the report is about {label(side)}, and here it is {name(worker.handshake.version)}."
        )
    return worker


def _replay(comparer: Comparer, findings: Sequence[Finding]) -> Iterator[tuple[Finding, bool]]:
    for finding in findings:
        last = comparer.replay(Witness(finding.tokenizer, finding.request, tuple(finding.history)))
        if last.verdict == "differed":
            yield finding, False
        # What came and went may pass by chance, and a field that is gone was not compared.
        elif last.verdict in ("agreed", "both_refused") and finding.confirmed:
            shared = last.expected.value.keys() & last.actual.value.keys()
            if last.verdict == "both_refused" or finding.field in {*shared, OUTCOME_FIELD}:
                yield finding, True
