"""One target against one reference, for the length of a run: all that has been learned of them."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import astuple

from tokparity.core.batch import Batch, Files, Subject
from tokparity.core.compare import compare
from tokparity.core.errors import TokparityError
from tokparity.core.notices import Notify
from tokparity.core.protocol import CAPABILITIES, EDITS, POSITION_FIELDS, Handshake
from tokparity.core.redaction import without_secrets
from tokparity.core.report import (
    SPELLING,
    Coverage,
    Evidence,
    Implementation,
    ModelAnswer,
    Pairing,
    Pins,
    RuleResult,
    add_rules,
)
from tokparity.core.verdict import Ledger
from tokparity.engine.answers import answer_from, completed
from tokparity.engine.examination import Examined, Learned, Specs
from tokparity.findings.accepted import Accepted
from tokparity.findings.investigation import Investigation
from tokparity.findings.known import KnownList
from tokparity.findings.waiver import OF_STATE
from tokparity.targets.worker import OF_THE_FILE_ITSELF, Worker

# What is known to kill the target is avoided until so many requests have passed for each death.
_REQUESTS_A_DEATH = {"crash": 2_000, "timeout": 20_000}
_MOST_DEATHS = {"crash": 100, "timeout": 5}


class PairingState:
    def __init__(
        self,
        investigation: Investigation,
        lists: Sequence[KnownList],
        notify: Notify,
        files: Files = (),
    ) -> None:
        self.investigation = investigation
        self.comparer = comparer = investigation.comparer
        self.coverage = Coverage()
        self.rules: dict[str, RuleResult] = {}
        self.handshakes = comparer.target.handshake, comparer.reference.handshake
        self.unloadable: set[str] = set()  # files that a side does not load; they get no more time
        self.implementations = (
            implementation_of(comparer.target),
            implementation_of(comparer.reference),
        )
        by_hash = dict(files)
        if comparer.target.loads_models:
            reads = [partial(self._introduced, read) for _, read in files]
            by_hash = {read().sha256: read for read in reads}
        self._answers: dict[str, ModelAnswer] = {}
        self.accepted = Accepted(investigation, lists, self.implementations, notify, by_hash)
        self.pins: Pins | None = None

    @property
    def sides(self) -> Specs:
        return self.comparer.target.target.spec, self.comparer.reference.target.spec

    @property
    def learned(self) -> Learned:
        """A scope may be far wider than its fault, so only one that kills often is avoided."""
        gate, findings = self.investigation.gate, self.investigation.findings
        asked = sum(astuple(self.coverage.total))
        deadly = {
            finding.id
            for finding in findings
            if finding.count * _REQUESTS_A_DEATH.get(finding.actual.kind, 0) > asked
        }
        avoided = [
            w for w in gate.waivers if w.id in deadly and w.scope not in (*OF_STATE, SPELLING)
        ]
        known = frozenset(finding.id for finding in findings if finding.status == "known")
        pins = self.accepted
        return Learned(gate, known, avoided, self.is_hopeless, pins.has_pins, pins.unpinned)

    @property
    def comparisons(self) -> int:
        """The requests that both sides answered or refused."""
        return self.coverage.total.compared + self.coverage.total.waived

    @property
    def is_hopeless(self) -> bool:
        """The run has failed on a death so common that asking all named work could take days."""
        return any(
            finding.status == "new" and finding.count >= _MOST_DEATHS[finding.actual.kind]
            for finding in self.investigation.findings
            if finding.actual.kind in _MOST_DEATHS
        )

    def take(self, examined: Examined, *, stop_at_first: bool = False) -> None:
        """Differences that no finding accounts for go into the ledger of `examined`."""
        self.coverage.add(examined.coverage)
        add_rules(self.rules, examined.rules)
        for answer in examined.answers:
            self._answers[answer.name] = self._counted(answer.name) + answer
        self.investigation.accounts.add(examined.accounts)
        self.investigation.absorb(examined.differences, stop_at_first=stop_at_first)
        while self.investigation.dropped:
            examined.ledger.drop(self.investigation.dropped.pop())

    def _introduced(self, read: Callable[[], Subject]) -> Subject:
        return self.comparer.target.introduce(read())

    def text_of(self, read: Callable[[], Subject] | None) -> str | None:
        """As this pairing knows that file."""
        return self._introduced(read).text if read else None

    def answer_for(self, model: str, evidence: Evidence) -> ModelAnswer:
        """A witness that was replayed counts too, if nothing else showed other ids."""
        answer = self._counted(model)
        for finding in self.investigation.findings:
            example = finding.example if finding.status != "fixed" else None
            if example and example.model == model and answer.verdict != "differs":
                seen = compare(example.request, example.expected, example.actual)
                replayed = answer_from(model, self.sides[0], "cases", [seen])
                answer = answer + replayed if replayed.verdict == "differs" else answer
        return completed(answer, evidence, self.as_reported().left_out)

    def _counted(self, model: str) -> ModelAnswer:
        return self._answers.get(model) or ModelAnswer(name=model, target=self.sides[0])

    def check_pins(self, *, stop_at_first: bool = False) -> Ledger:
        """Right pins that still hold are evidence, for the run as a whole."""
        held, ledger = self.accepted.check_pins(stop_at_first=stop_at_first), Ledger()
        if held:
            ledger.count(Evidence(encodings=held, ids_compared=held))
        while self.investigation.dropped:
            ledger.drop(self.investigation.dropped.pop())
        return ledger

    def record_pins(self, cases: Sequence[Batch]) -> None:
        """Only if `tokparity known` would have something to write."""
        has_moved = any(f.status == "new" or f.is_stale for f in self.investigation.findings)
        if has_moved or self.accepted.lacks_pins or self.accepted.first_pins():
            self.pins = self.accepted.record_pins(cases)

    def is_successor_of(self, pairing: Pairing) -> bool:
        """Whether that pairing of an earlier run was of the same two, at whatever versions."""
        return all(
            old.name == new.name or without_secrets(old.spec) == new.spec
            for old, new in zip(
                (pairing.target, pairing.reference), self.implementations, strict=True
            )
        )

    def require_same_copies(self, examined: Examined) -> None:
        """A Dask worker may hold an older copy, and a class may be edited while it is tested."""
        for handshakes in examined.answered_by:
            for spec, ours, theirs in zip(self.sides, self.handshakes, handshakes, strict=True):
                if ours != theirs:
                    raise TokparityError(
                        f"a job asked another copy of {spec} ({_identity(theirs)}) than the run "
                        f"started with ({_identity(ours)}). Give every Dask worker the same copy, "
                        "and do not edit it during a run."
                    )

    def as_reported(self) -> Pairing:
        target, reference = (
            w.handshake.capabilities for w in (self.comparer.target, self.comparer.reference)
        )
        left_out = set((target ^ reference) & CAPABILITIES) - {"load", "train"}
        operations, fields = self.coverage.operations.items(), self.coverage.fields.items()
        left_out.update(
            name
            for name, tally in operations
            if tally.unsupported and not (tally.compared or tally.no_verdict or tally.waived)
        )
        left_out.update(name for name, count in fields if not count)
        if "steps" in left_out:  # which says it all
            left_out -= {*EDITS, "then"}
        if "positions" in left_out:
            left_out -= set(POSITION_FIELDS)
        if self.comparer.target.loads_models:
            left_out -= OF_THE_FILE_ITSELF
        if asked := self.comparer.fields:
            left_out = {name for name in asked.names if not self.coverage.fields.get(name)}
        return Pairing(
            target=self.implementations[0],
            reference=self.implementations[1],
            rules=self.rules,
            pins=self.pins,
            coverage=self.coverage,
            left_out=sorted(left_out, key=lambda name: (name in self.coverage.fields, name)),
        )


def implementation_of(worker: Worker) -> Implementation:
    handshake = worker.handshake
    spec, name, version = worker.target.spec, handshake.name, handshake.version
    return Implementation(spec, name, version, handshake.digest, worker.loads_models)


def _identity(handshake: Handshake) -> str:
    source = f", source {handshake.digest}" * bool(handshake.digest)
    return f"version {handshake.version}{source}, {len(handshake.capabilities)} capabilities"
