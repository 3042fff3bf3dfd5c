"""The engine, a batch at a time and in this process: the door that pytest uses."""

from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

from tokparity.core.batch import Batch, Files, Source
from tokparity.core.compare import Comparison
from tokparity.core.fields import ALL_FIELDS, Fields
from tokparity.core.report import Drift, Finding
from tokparity.core.verdict import Ledger
from tokparity.engine.examination import Examination
from tokparity.engine.pairing import PairingState
from tokparity.findings.comparer import Comparer
from tokparity.findings.investigation import Investigation
from tokparity.findings.known import read_known
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker


@dataclass(frozen=True)
class Checked:
    comparisons: list[Comparison]  # the load's, and then each request's
    findings: list[Finding]  # the causes of this batch's differences, new or known
    drift: list[Drift]
    ledger: Ledger
    postponed: list[Batch] = field(default_factory=list)  # named work that a death cut short


class Checker:
    """It remembers causes, so one that fails many batches is reduced once."""

    def __init__(
        self,
        target: str,
        reference: str,
        known: Iterable[Path] = (),
        files: Files = (),
        fields: Fields = ALL_FIELDS,
    ) -> None:
        """`files` are those that a pin may name, by their hashes."""
        self.notices: list[str] = []
        notify = self.notices.append
        with ExitStack() as stack:
            workers = (Worker(resolve(spec, notify)) for spec in (target, reference))
            self.comparer = Comparer(*map(stack.enter_context, workers), fields=fields)
            self._pairing = PairingState(
                Investigation(self.comparer, notify), read_known(known), notify, files
            )
            self.implementations = self._pairing.implementations
            stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.comparer.restart()

    @property
    def findings(self) -> list[Finding]:
        """All so far, and every known difference that applies, the stale ones too."""
        return self._pairing.investigation.findings

    @property
    def has_pins(self) -> bool:
        return self._pairing.accepted.has_pins

    @cached_property
    def pins(self) -> Checked:
        """What has moved among the pins. They are asked once."""
        before = {finding.id for finding in self.findings}
        ledger = self._pairing.check_pins()
        return Checked([], [f for f in self.findings if f.id not in before], [], ledger)

    def check(self, batch: Batch, source: Source = "cases") -> Checked:
        before = {finding.id: finding.count for finding in self.findings}
        examination = Examination(self._pairing.learned)
        comparisons = examination.add(self.comparer, source, batch)
        examined = examination.result()
        self._pairing.take(examined)
        met = [finding for finding in self.findings if finding.count > before.get(finding.id, 0)]
        return Checked(comparisons, met, examined.drift, examined.ledger, examined.postponed)
