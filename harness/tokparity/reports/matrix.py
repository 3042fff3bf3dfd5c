"""Targets by component and by tokenizer: what was compared, and what is to blame.

A request counts for every component that it runs, so a difference alone accuses none of them: only
a finding does. A cell is clean only if answers were compared and every one agreed.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import get_args

from tokparity.core.report import Finding, Pairing, Report, Stage, Tally
from tokparity.core.words import label
from tokparity.format.features import component_of
from tokparity.reports.wording import split_gaps

MEANINGS = {
    "agreed": "every answer agreed",
    "new": "new findings",
    "known": "known findings",
    "gap": "some such files are refused",
    "refused": "refused, and nothing agreed",
    "mixed": "differences, blamed on something else",
    "none": "no answers compared",
}


@dataclass(frozen=True)
class Cell:
    tally: Tally
    findings: list[Finding]

    @property
    def count(self) -> int:
        """The findings that `state` speaks of."""
        return sum(finding.status == self.state for finding in split_gaps(self.findings)[0])

    @property
    def state(self) -> str:
        """One of `MEANINGS`."""
        if faults := split_gaps(self.findings)[0]:
            return "new" if any(finding.status == "new" for finding in faults) else "known"
        if self.findings:
            return "gap" if self.tally.agreed else "refused"
        if self.tally.differed or self.tally.predicted or self.tally.waived:
            return "mixed"
        return "agreed" if self.tally.agreed else "none"


Matrix = dict[str, list[Cell]]
"""By row, a cell for each of the report's pairings."""


def headings(report: Report) -> list[str]:
    """A name for each pairing. It names the reference only if that is not the first one."""
    first = report.pairings[0].reference if report.pairings else None
    return [
        label(pairing.target) + f" vs {label(pairing.reference)}" * (pairing.reference != first)
        for pairing in report.pairings
    ]


def open_findings(report: Report, pairing: Pairing) -> list[Finding]:
    return [f for f in report.findings if f.status != "fixed" and pairing.has(f)]


def score(report: Report, pairing: Pairing) -> dict[str, int]:
    """Findings, and then requests, by heading. A finding is a fault or a gap in support."""
    faults, gaps = split_gaps(open_findings(report, pairing))
    new, total = sum(finding.status == "new" for finding in faults), pairing.coverage.total
    return {
        "New faults": new,
        "Known faults": len(faults) - new,
        "Gaps in support": sum(map(len, gaps.values())),
        "Agreed": total.agreed,
        "Both refused": total.both_refused,
        "Differed": total.differed + total.predicted,
        "Not compared": total.unsupported + total.no_verdict + total.waived,
    }


def coverage(report: Report) -> dict[str, dict[str, list[int]]]:
    """For each way of counting, and each row of it, how often each pairing compared it."""
    tables = {}
    for kind in ("source", "operation", "field", "component", "option"):
        columns = [getattr(pairing.coverage, f"{kind}s") for pairing in report.pairings]
        tables[kind] = {
            row: [_compared(column.get(row, 0)) for column in columns]
            for row in sorted({row for column in columns for row in column}, key=_pipeline_order)
        }
    return tables


def most_telling(rows: Matrix, limit: int) -> Matrix:
    """At most `limit` rows, in their order. Those without findings go first."""
    kept = set(sorted(rows, key=lambda row: not any(cell.findings for cell in rows[row]))[:limit])
    return {row: cells for row, cells in rows.items() if row in kept}


def by_component(report: Report) -> Matrix:
    matrix = _matrix(report, lambda pairing: pairing.coverage.components, components_of)
    return dict(sorted(matrix.items(), key=lambda row: _pipeline_order(row[0])))


def by_tokenizer(report: Report) -> Matrix:
    matrix = _matrix(report, lambda pairing: pairing.coverage.tokenizers, lambda f: f.seen_in)
    unreached = {file.name: [Cell(Tally(), [])] * len(report.pairings) for file in report.files}
    return dict(sorted((unreached | matrix).items()))


def components_of(finding: Finding) -> list[str]:
    """The rows of the finding and its variants, spelled as coverage spells them."""
    return list(dict.fromkeys(map(_component_row, finding.apart())))


def _component_row(finding: Finding) -> str:
    for component in map(component_of, finding.trigger):
        if finding.stage == "load" and finding.component == component.rpartition(":")[2]:
            return component
    if finding.component in ("", finding.stage):
        return finding.stage
    return f"{finding.stage}:{finding.component}"


def _compared(entry: Tally | int) -> int:
    return entry.compared if isinstance(entry, Tally) else entry


def _pipeline_order(component: str) -> tuple[int, str]:
    stage, stages = re.split("[:.]", component)[0], get_args(Stage)
    return (stages.index(stage) if stage in stages else len(stages)), component


def _matrix(
    report: Report,
    tallies_of: Callable[[Pairing], Mapping[str, Tally]],
    rows_of: Callable[[Finding], Iterable[str]],
) -> Matrix:
    columns = []
    for pairing in report.pairings:
        column = {row: Cell(tally, []) for row, tally in tallies_of(pairing).items()}
        for finding in open_findings(report, pairing):
            for row in rows_of(finding):
                column.setdefault(row, Cell(Tally(), [])).findings.append(finding)
        columns.append(column)
    rows = dict.fromkeys(row for column in columns for row in column)
    return {row: [column.get(row, Cell(Tally(), [])) for column in columns] for row in rows}
