"""One target against one reference, for the length of a run: all that has been learned of them."""

from collections.abc import Callable, Iterable
from pathlib import Path

from tokparity.core.errors import TokparityError
from tokparity.core.protocol import CAPABILITIES, Handshake
from tokparity.core.report import Coverage, Implementation, Pairing
from tokparity.engine.examination import Examined, Learned, Specs
from tokparity.findings.comparer import Comparer
from tokparity.findings.investigation import Investigation
from tokparity.findings.known import Entry
from tokparity.targets.worker import Worker

# What is known to kill the target is avoided until so many requests have passed for each death.
_REQUESTS_A_DEATH = {"crash": 2_000, "timeout": 20_000}
_MOST_DEATHS = {"crash": 100, "timeout": 5}


class PairingState:
    def __init__(
        self, comparer: Comparer, known: Iterable[tuple[Path, Entry]], notify: Callable[[str], None]
    ) -> None:
        self.comparer = comparer
        self.coverage = Coverage()
        self.handshakes = comparer.target.handshake, comparer.reference.handshake
        self.unloadable: set[str] = set()  # files that a side does not load; they get no more time
        self.investigation = Investigation(comparer, notify)
        self._target, self._reference = map(_implementation, (comparer.target, comparer.reference))
        for path, entry in known:
            if entry.applies_to(self._target, self._reference):
                self.investigation.start_from_known(path, entry)

    @property
    def sides(self) -> Specs:
        return self._target.spec, self._reference.spec

    @property
    def learned(self) -> Learned:
        """A trigger may be far wider than its fault, so only one that kills often is avoided."""
        causes, total = self.investigation.causes, self.coverage.total
        asked = total.compared + total.unsupported
        avoided = [
            cause
            for cause in causes
            if cause.can_be_avoided
            and self.investigation.times_seen(cause) * _REQUESTS_A_DEATH[cause.symptom.actual]
            > asked
        ]
        return Learned(causes, avoided, self.is_hopeless)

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
        self.investigation.count(examined.explained)
        self.investigation.absorb(examined.differences, stop_at_first=stop_at_first)
        while self.investigation.dropped:
            examined.ledger.drop(self.investigation.dropped.pop())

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
            if tally.unsupported and not (tally.compared or tally.no_verdict)
        )
        return Pairing(
            target=self._target,
            reference=self._reference,
            coverage=self.coverage,
            left_out=sorted(left_out) + [name for name, count in fields if not count],
        )


def _implementation(worker: Worker) -> Implementation:
    handshake = worker.handshake
    return Implementation(worker.target.spec, handshake.name, handshake.version, handshake.digest)


def _identity(handshake: Handshake) -> str:
    source = f", source {handshake.digest}" * bool(handshake.digest)
    return f"version {handshake.version}{source}, {len(handshake.capabilities)} capabilities"
