"""One target against one reference, for the length of a run: all that has been learned of them."""

from collections.abc import Callable, Iterable
from pathlib import Path

from tokparity.engine.examination import Examined, Lessons, Sides
from tokparity.findings.investigation import Investigation
from tokparity.findings.known import Entry
from tokparity.findings.pair import Pair
from tokparity.reports.model import Coverage, Implementation, Pairing
from tokparity.targets.protocol import CAPABILITIES
from tokparity.targets.worker import Worker

# What is known to kill the target is avoided until so many requests have passed for each death.
_REQUESTS_A_DEATH = {"crash": 2_000, "timeout": 20_000}


class OpenPairing:
    def __init__(
        self, pair: Pair, known: Iterable[tuple[Path, Entry]], notify: Callable[[str], None]
    ) -> None:
        self.pair = pair
        self.coverage = Coverage()
        self.unloadable: set[str] = set()  # files that a side does not load; they get no more time
        self.investigation = Investigation(pair, notify)
        self._target, self._reference = map(_implementation, (pair.target, pair.reference))
        for path, entry in known:
            if entry.applies_to(self._target, self._reference):
                self.investigation.start_from_known(path, entry)

    @property
    def sides(self) -> Sides:
        return self._target.spec, self._reference.spec

    @property
    def compared_only_loads(self) -> bool:
        """Although there were requests: then the target supports none of them."""
        asked = [tally for name, tally in self.coverage.operations.items() if name != "load"]
        return bool(asked) and not any(tally.compared for tally in asked)

    @property
    def lessons(self) -> Lessons:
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
        return Lessons(causes, avoided)

    def take(self, examined: Examined, *, stop_at_first: bool = False) -> None:
        self.coverage.add(examined.coverage)
        self.investigation.count(examined.explained)
        self.investigation.absorb(examined.differences, stop_at_first=stop_at_first)

    def as_reported(self) -> Pairing:
        target, reference = (
            w.handshake.capabilities for w in (self.pair.target, self.pair.reference)
        )
        left_out = set((target ^ reference) & CAPABILITIES) - {"load", "train"}
        operations, fields = self.coverage.operations.items(), self.coverage.fields.items()
        left_out.update(
            name for name, tally in operations if tally.unsupported and not tally.compared
        )
        return Pairing(
            target=self._target,
            reference=self._reference,
            coverage=self.coverage,
            left_out=sorted(left_out) + [name for name, count in fields if not count],
        )


def _implementation(worker: Worker) -> Implementation:
    return Implementation(worker.target.spec, worker.handshake.name, worker.handshake.version)
