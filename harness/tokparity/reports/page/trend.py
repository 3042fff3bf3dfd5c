"""The trend plot's geometry: for each target, its open findings run by run.

Each plot has its own scale, from zero. A run that did not compare the target leaves a gap.
"""

from itertools import groupby
from typing import NamedTuple

from tokparity.core.report import Point, Report
from tokparity.reports.changes import point


class Mark(NamedTuple):
    x: float  # both from 0 to 100, with y downwards
    y: float
    findings: int
    run: Point


class Plot(NamedTuple):
    target: str
    peak: int
    lines: list[list[Mark]]
    latest: int | None  # None if the last run did not compare it


def plots(report: Report) -> list[Plot]:
    if not report.history:
        return []
    runs = [*report.history, point(report)]
    targets = dict.fromkeys(target for run in reversed(runs) for target in run.findings)
    return [_plot(target, runs) for target in targets]


def _plot(target: str, runs: list[Point]) -> Plot:
    peak = max(1, *(run.findings.get(target, 0) for run in runs))

    def mark(index: int, run: Point) -> Mark:
        found = run.findings[target]
        x, y = 100 * index / (len(runs) - 1), 100 * (1 - found / peak)
        return Mark(round(x, 2), round(y, 2), found, run)

    stretches = groupby(enumerate(runs), key=lambda entry: target in entry[1].findings)
    lines = [[mark(*entry) for entry in stretch] for compared, stretch in stretches if compared]
    return Plot(target, peak, lines, runs[-1].findings.get(target))
