"""What the gate's measures share: a run that is bounded by count, and what came of a trial."""

from dataclasses import dataclass
from pathlib import Path

from tokparity.core.report import Finding, Report
from tokparity.core.words import listed
from tokparity.engine.options import Options
from tokparity.engine.run import run
from tokparity.targets.worker import DEFAULT_TIMEOUT


@dataclass(frozen=True)
class Trial:
    subject: str
    miss: str = ""  # what went wrong, or why it is not eligible
    is_eligible: bool = True


@dataclass(frozen=True)
class Search:
    seed: int
    examples: int

    def run(
        self, target: str, known: Path | None = None, timeout: float = DEFAULT_TIMEOUT
    ) -> Report:
        """With a list, it is a gate, and stops at its first new finding."""
        report = run(
            Options(
                targets=(target,),
                seed=self.seed,
                examples=self.examples,
                known=[known] if known else [],
                fail_fast=bool(known),
                records_pins=not known,
                timeout=timeout,
            )
        )
        if report.interrupted:
            raise KeyboardInterrupt  # which ended that run, and should end them all
        return report


def new_findings(report: Report) -> list[Finding]:
    """A run also fails on an entry that looks fixed, but that shows no new fault."""
    return [finding for finding in report.findings_apart if finding.status == "new"]


def outcome_of(report: Report) -> str:
    if report.failures:
        return listed([f"{finding.status} {finding.id}" for finding in report.failures], 3)
    return f"incomplete: {report.not_run[0].why}" if report.not_run else "passed"
