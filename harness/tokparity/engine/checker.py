"""The engine, a batch at a time and in this process: the door that pytest uses."""

from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tokparity.core.batch import Batch, Source
from tokparity.core.compare import Comparison
from tokparity.core.report import Drift, Finding
from tokparity.core.verdict import Ledger
from tokparity.engine.examination import Examination
from tokparity.engine.pairing import PairingState
from tokparity.findings.comparer import Comparer
from tokparity.findings.known import read_known
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker


@dataclass(frozen=True)
class Checked:
    comparisons: list[Comparison]  # the load's, and then each request's
    findings: list[Finding]  # the causes of this batch's differences, new or known
    drift: list[Drift]
    ledger: Ledger


class Checker:
    """It remembers causes, so one that fails many batches is reduced once."""

    def __init__(self, target: str, reference: str, known: Iterable[Path] = ()) -> None:
        self.notices: list[str] = []
        with ExitStack() as stack:
            workers = (Worker(resolve(spec, self.notices.append)) for spec in (target, reference))
            self.comparer = Comparer(*map(stack.enter_context, workers))
            self._pairing = PairingState(self.comparer, read_known(known), self.notices.append)
            stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.comparer.restart()

    @property
    def findings(self) -> list[Finding]:
        """All so far, and every known difference that applies, the stale ones too."""
        return self._pairing.investigation.findings

    def check(self, batch: Batch, source: Source = "cases") -> Checked:
        before = {finding.id: finding.count for finding in self.findings}
        examination = Examination(self._pairing.learned)
        comparisons = examination.add(self.comparer, source, batch)
        examined = examination.result()
        self._pairing.take(examined)
        met = [finding for finding in self.findings if finding.count > before.get(finding.id, 0)]
        return Checked(comparisons, met, examined.drift, examined.ledger)
