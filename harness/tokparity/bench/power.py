"""The search's power: which planted faults it finds, how soon, and whether it blames them rightly.

Each fault gets a run of its own with no YAML cases, which ends at the first reduced finding. Its
time is the whole run's, with the workers' start and the reduction. A second run has only the cases.
"""

import math
import os
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tokparity.bench.faults import FAULTS
from tokparity.bench.faults.fault import Fault
from tokparity.bench.tables import figure, section, share, table
from tokparity.core.errors import TokparityError
from tokparity.core.notices import Notify
from tokparity.core.report import Finding
from tokparity.core.words import did_you_mean
from tokparity.engine.options import Options
from tokparity.engine.run import run

PLANTED = "tokparity.bench.planted"
SECONDS = 30
TOGETHER = (
    "lstrip_ignored",
    "lowercase_makes_final_sigma",
    "digits_are_ascii_only",
    "stride_off_by_one",
    "last_bytes_never_flushed",
)
"""Five faults for one target, which should give five findings."""


@dataclass(frozen=True)
class Trial:
    fault: Fault
    finding: Finding | None
    seconds: float
    cpu_seconds: float  # the workers' too
    caught_by_cases: bool

    @property
    def is_rightly_blamed(self) -> bool:
        return self.finding is not None and self.finding.stage == self.fault.stage


def named(names: Sequence[str]) -> list[Fault]:
    for name in names:
        if name not in FAULTS:
            raise TokparityError(
                f"no planted fault is named {name!r}. {did_you_mean(name, FAULTS)}"
                "`tokparity bench --list` has them."
            )
    return [FAULTS[name] for name in dict.fromkeys(names)]


def one_of_each_stage() -> list[Fault]:
    return list({fault.stage: fault for fault in reversed(FAULTS.values())}.values())[::-1]


def listing() -> str:
    rows = [
        [_title(fault), fault.stage, (fault.function.__doc__ or "").strip()]
        for fault in FAULTS.values()
    ]
    return table(["Fault", "Stage", "Mistake"], rows)


def measure(faults: Sequence[Fault], seconds: float, seed: int, notify: Notify) -> list[Trial]:
    trials = []
    for number, fault in enumerate(faults, 1):
        trials.append(trial := attempt(fault, seconds, seed))
        outcome = "found in" if trial.finding else "missed after"
        notify(f"{number}/{len(faults)} {fault.name}: {outcome} {figure(trial.seconds)} s")
    return trials


def attempt(fault: Fault, seconds: float, seed: int, module: str = PLANTED) -> Trial:
    options = Options(
        targets=(f"py:{module}:{fault.name}",), seed=seed, fail_fast=True, records_pins=False
    )
    wall, cpu = time.monotonic(), _cpu_seconds()
    found = _findings(replace(options, cases=(), seconds=seconds))
    wall, cpu = time.monotonic() - wall, _cpu_seconds() - cpu
    caught = _findings(replace(options, seconds=0))
    return Trial(fault, next(iter(found), None), wall, cpu, bool(caught))


def controls(seconds: float, seed: int, notify: Notify) -> list[list[str]]:
    """Rows for two whole runs: with no fault, or the other figures mean nothing, and with five."""
    rows = []
    for title, names in (("no fault", ["none"]), ("five faults", TOGETHER)):
        notify(f"A target with {title}")
        target = f"py:{PLANTED}:{'+'.join(names)}"
        found = _findings(Options(targets=(target,), cases=(), seconds=seconds, seed=seed))
        rows.append([f"Findings for a target with {title}", str(len(found))])
    return rows


def describe(trials: Sequence[Trial], seconds: float, controls: Sequence[Sequence[str]]) -> str:
    found = [trial for trial in trials if trial.finding and trial.seconds <= seconds]
    blamed = sum(trial.is_rightly_blamed for trial in trials)
    summary = [
        [f"Found within {seconds:g} s", share(len(found), len(trials))],
        ["Median time, wall", _median([t.seconds for t in trials if t.finding], len(trials))],
        ["Median time, CPU", _median([t.cpu_seconds for t in trials if t.finding], len(trials))],
        ["Blamed on the right stage", share(blamed, len(trials))],
        ["Caught by the cases alone", share(sum(t.caught_by_cases for t in trials), len(trials))],
    ]
    headings = ["Fault", "Stage", "Wall s", "CPU s", "Blamed on", "Cases"]
    return section(
        "Planted faults",
        table(headings, map(_row, trials)),
        table(["Measure", "Result"], [*summary, *controls]),
    )


def _findings(options: Options) -> list[Finding]:
    report = run(options)
    if report.interrupted:
        raise KeyboardInterrupt  # which ended that run, and should end them all
    return report.findings


def _row(trial: Trial) -> list[str]:
    blame = "missed"
    if finding := trial.finding:
        blame = "✓" if trial.is_rightly_blamed else f"✗ {finding.stage}"
    times = figure(trial.seconds), figure(trial.cpu_seconds)
    cases = "caught" if trial.caught_by_cases else "missed"
    return [_title(trial.fault), trial.fault.stage, *times, blame, cases]


def _title(fault: Fault) -> str:
    return f"`{fault.name}`" + (" (ids only)" if fault.ids_only else "")


def _median(times: list[float], total: int) -> str:
    """A fault that was missed counts as taking for ever."""
    median = statistics.median(times + [math.inf] * (total - len(times)))
    return f"{figure(median)} s" if median < math.inf else "half or more were missed"


def _cpu_seconds() -> float:
    return sum(os.times()[:4])
