"""The nightly job: every shipped implementation, on a fresh seed, as one report.

A run has one reference and either names its files or generates them, so this makes three runs and
merges them. The report that is already in the folder is the baseline.
"""

import argparse
import os
import secrets
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from tokparity import bundle
from tokparity.cli.progress import ProgressDisplay
from tokparity.core.batch import DEFAULT_REFERENCES
from tokparity.core.errors import TokparityError
from tokparity.core.notices import notify
from tokparity.core.report import Finding, NotRun, Report
from tokparity.engine import interrupts
from tokparity.engine.options import Options
from tokparity.engine.run import run
from tokparity.files.subjects import hub_manifest
from tokparity.files.writing import check_writable, write_atomically
from tokparity.findings.known import SHIPPED
from tokparity.findings.pins import PINNED
from tokparity.reports.markdown import render_table
from tokparity.reports.merge import merge
from tokparity.reports.store import read_report, write_report
from tokparity.reports.terminal import summary
from tokparity.targets.shipped import LISTED

TARGETS = [spec for spec in LISTED if spec != DEFAULT_REFERENCES["1.0"]]


def parts(whole: Options, seconds: float) -> Iterator[tuple[str, Options]]:
    # Cases on Hub files run only when cases are named.
    bundled = replace(whole, cases=[bundle.CASES], seconds=0.5 * seconds)
    yield "cases, fixtures and generated files", bundled
    hub = [location.name for location in hub_manifest()]
    yield "the Hub manifest", replace(whole, tokenizers=hub, seconds=0.4 * seconds)
    if "puretok" in whole.targets:  # no other target reads it
        only_puretok = replace(bundled, targets=["puretok"], seconds=0.1 * seconds)
        yield "format 2.0", replace(only_puretok, reference=DEFAULT_REFERENCES["2.0"])


def run_parts(whole: Options, seconds: float) -> Iterator[Report]:
    for title, options in parts(whole, seconds):
        notify(f"running {title}, with seed {options.seed}")
        with ProgressDisplay(options.seconds) as display:
            report = run(options, display)
        yield report
        if report.interrupted:
            return


def main(arguments: argparse.Namespace) -> int:
    out: Path = arguments.out
    check_writable(out)
    baseline = read_report(out) if (out / "report.json").exists() else None
    whole = Options(
        targets=arguments.target or TARGETS,
        seed=secrets.randbelow(10**9) if arguments.seed is None else arguments.seed,
        jobs=arguments.jobs,
        known=[SHIPPED],
        baseline=baseline,
    )
    report = merge(list(run_parts(whole, arguments.seconds)))
    if "puretok" in whole.targets:  # what one run skips for its format, another has run
        skipped = report.skipped_cases.items()
        report.skipped_cases = {why: n for why, n in skipped if not why.startswith("format ")}
    write_report(report, out, baseline)
    print(summary(report, out))
    if arguments.table:
        write_atomically(arguments.table, render_table(report))
    return exit_code(report)


def exit_code(report: Report) -> int:
    """As a run's. But for other people's implementations the night is a scoreboard, on which only
    a changed pin counts: they are fixed releases, so the change is ours."""
    others = {pairing.target.spec for pairing in report.pairings} - {"puretok"}

    def counts(finding: Finding) -> bool:
        return finding.target not in others or (
            finding.status == "new" and any(PINNED in each.seen_in for each in finding.apart())
        )

    def is_ours(missing: NotRun) -> bool:
        said = f"{missing.what} {missing.why}"
        return "puretok" in said or not any(other in said for other in others)

    if any(map(counts, report.failures)):
        return 1
    is_lacking = report.interrupted or not report.comparisons or any(map(is_ours, report.not_run))
    return 2 if is_lacking else 0


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--seconds", type=float, default=3600, help="of search, in all (default: 3600)")
    add("--seed", type=int, help="default: a fresh one")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="default: one for each core")
    add("--target", action="append", help=f"default: {', '.join(TARGETS)}")
    add("--out", type=Path, default=Path("reports/nightly"), help="default: reports/nightly")
    add("--table", type=Path, help="also write the parity table to this file")
    arguments = parser.parse_args()
    if not arguments.seconds > 0 or arguments.jobs < 1:
        parser.error("--seconds and --jobs must be above 0")
    return arguments


if __name__ == "__main__":
    try:
        with interrupts.held():
            sys.exit(main(parse_arguments()))
    except TokparityError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
