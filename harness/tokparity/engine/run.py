"""A run, from its options to its report.

Jobs examine units. This process takes their results in the order of the plan and does all the
reducing, so the findings do not depend on which job was quicker.
"""

import platform
import random
import time
import uuid
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import version

import tokparity
from tokparity.engine import workers
from tokparity.engine.examination import Examined, Sides, Task, examine
from tokparity.engine.executors import open_executor
from tokparity.engine.options import Options
from tokparity.engine.pairing import OpenPairing
from tokparity.engine.plan import Plan
from tokparity.errors import UnavailableError
from tokparity.findings.defects import Defects
from tokparity.findings.grouping import grouped
from tokparity.findings.known import read_known
from tokparity.findings.pair import Pair
from tokparity.inputs.batch import Unit
from tokparity.reports.model import Budget, Drift, Finding, NotRun, Report
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker


@dataclass(frozen=True)
class Progress:
    activity: str
    comparisons: int
    new_findings: int
    seconds_searched: float


class Observer:
    """Told what happens as it happens. This one does nothing with it."""

    def notice(self, message: str) -> None:
        pass

    def progress(self, progress: Progress) -> None:
        pass


def run(options: Options, observer: Observer | None = None) -> Report:
    """Ctrl-C ends the run early, with a report that is marked incomplete."""
    return _Run(options, observer or Observer()).to_the_end()


class _Run:
    def __init__(self, options: Options, observer: Observer) -> None:
        self._options, self._observer = options, observer
        self._id = uuid.uuid4().hex
        self._started = datetime.now(UTC)
        self._seed = random.randrange(10**9) if options.seed is None else options.seed
        self._notices: list[str] = []
        self._pairings: dict[Sides, OpenPairing] = {}
        self._defects = Defects()
        self._drift: dict[tuple[str, str], Drift] = {}
        self._search_started: float | None = None
        self._known = read_known(options.known)
        self._earlier = options.baseline.findings_apart if options.baseline else []
        self._plan = Plan(options, self._seed, self._notify)
        self._not_run = list(self._plan.not_run)

    def to_the_end(self) -> Report:
        try:
            with ExitStack() as stack:
                stack.callback(workers.release, self._id)
                self._open_pairings(stack)
                jobs = stack.enter_context(
                    open_executor(self._options.jobs, self._options.scheduler)
                )
                self._work_through(self._plan.fixed_work(), *jobs)
                self._search_started = time.monotonic()
                self._work_through(self._plan.search(), *jobs)
        except KeyboardInterrupt:
            return self._report(interrupted=True)
        return self._report(interrupted=False)

    def _open_pairings(self, stack: ExitStack) -> None:
        self._show("starting")
        for target in dict.fromkeys(self._options.targets):
            for reference in dict.fromkeys(self._plan.references.values()):
                try:
                    pair = Pair(*(self._start(spec, stack) for spec in (target, reference)))
                except UnavailableError as error:
                    self._not_run.append(NotRun(f"{target} against {reference}", str(error)))
                    continue
                pairing = OpenPairing(pair, self._known, self._notify)
                self._pairings[pairing.sides] = pairing
                for finding in self._earlier:
                    if (finding.target, finding.reference) == pairing.sides:
                        pairing.investigation.start_from_earlier(finding)

    def _start(self, spec: str, stack: ExitStack) -> Worker:
        return stack.enter_context(Worker(resolve(spec, self._notify), self._options.timeout))

    def _work_through(self, units: Iterator[Unit], executor: Executor, width: int) -> None:
        # Enough in flight that no job waits on a slow unit ahead of it. One job needs no more.
        window = 1 if width == 1 else 2 * width
        running: deque[tuple[Unit, Future[dict[Sides, Examined] | UnavailableError]]] = deque()
        while not self._has_failed_fast:
            while len(running) < window and self._goes_on and (unit := next(units, None)):
                if (task := self._task(unit)).lessons:
                    running.append((unit, executor.submit(examine, task)))
            if not running:
                break
            unit, future = running.popleft()
            if isinstance(result := future.result(), UnavailableError):
                self._not_run.append(NotRun(unit.source, str(result)))
            else:
                self._take(result, self._plan.file_of(unit))
            self._show("searching" if self._search_started else unit.source)

    def _task(self, unit: Unit) -> Task:
        lessons = {
            sides: pairing.lessons
            for sides, pairing in self._pairings.items()
            if self._plan.file_of(unit) not in pairing.unloadable
        }
        left = self._seconds_left
        deadline = None if left is None else time.time() + left
        return Task(self._id, unit, self._plan.references, lessons, self._options.timeout, deadline)

    def _take(self, results: dict[Sides, Examined], file: str | None) -> None:
        started = time.monotonic()
        for sides, examined in results.items():
            pairing = self._pairings[sides]
            if file in pairing.unloadable:  # it was on its way already, and counts only once
                continue
            self._defects.update(examined.defects.all)
            self._drift.update({(drift.case, drift.reference): drift for drift in examined.drift})
            if file and (load := examined.load) and load.verdict != "agreed":
                pairing.unloadable.add(file)
                if self._plan.is_of_named_files and load.verdict == "both_refused":
                    self._notify(f"both sides refuse {file}: {load.expected.message}")
            if examined.differences:
                self._show("reducing")
            pairing.take(examined, stop_at_first=self._options.fail_fast)
            if self._has_failed_fast:
                return
        if self._search_started:
            self._search_started += time.monotonic() - started  # reduction has its own bound

    @property
    def _seconds_left(self) -> float | None:
        if self._search_started is None or self._options.search_seconds is None:
            return None
        return self._options.search_seconds - (time.monotonic() - self._search_started)

    @property
    def _goes_on(self) -> bool:
        nothing_loads = self._plan.is_of_named_files and all(
            pairing.unloadable >= self._plan.files_for(reference)
            for (_, reference), pairing in self._pairings.items()
        )
        if not self._pairings or (nothing_loads and self._search_started):
            return False
        return (left := self._seconds_left) is None or left > 0

    @property
    def _has_failed_fast(self) -> bool:
        return self._options.fail_fast and any(
            pairing.investigation.has_new_finding for pairing in self._pairings.values()
        )

    @property
    def _findings(self) -> list[Finding]:
        return grouped(f for p in self._pairings.values() for f in p.investigation.findings)

    def _notify(self, message: str) -> None:
        if message not in self._notices:
            self._notices.append(message)
            self._observer.notice(message)

    def _show(self, activity: str) -> None:
        pairings = self._pairings.values()
        new = sum(finding.status == "new" for finding in self._findings)
        searched = time.monotonic() - self._search_started if self._search_started else 0.0
        compared = sum(pairing.coverage.total.compared for pairing in pairings)
        self._observer.progress(Progress(activity, compared, new, searched))

    def _report(self, *, interrupted: bool) -> Report:
        options, pairings = self._options, self._pairings.values()
        not_run = self._not_run + [
            NotRun(pairing.sides[0], "nothing was compared: it supports none of the requests.")
            for pairing in pairings
            if pairing.compared_only_loads
        ]
        return Report(
            complete=not (interrupted or not_run),
            interrupted=interrupted,
            seed=self._seed,
            comparisons=sum(pairing.coverage.total.compared for pairing in pairings),
            findings=self._findings,
            pairings=[pairing.as_reported() for pairing in pairings],
            reference_defects=self._defects.all,
            drift=list(self._drift.values()),
            not_run=list(dict.fromkeys(not_run)),
            skipped_cases=self._plan.skipped_cases,
            notices=self._notices,
            files=self._plan.files,
            budget=Budget(
                seconds=options.search_seconds, examples=options.examples, sweep=options.sweep
            ),
            shards=["{}/{}".format(*options.shard)] if options.shard else [],
            started=self._started.isoformat(timespec="seconds"),
            seconds=round((datetime.now(UTC) - self._started).total_seconds(), 2),
            versions={
                "tokparity": tokparity.__version__,
                "hypothesis": version("hypothesis"),
                "python": platform.python_version(),
            },
        )
