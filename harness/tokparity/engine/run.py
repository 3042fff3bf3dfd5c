"""A run, from its options to its report.

Jobs examine units. This process takes their results in the order of the plan and does all the
reducing, so the findings do not depend on which job was quicker.
"""

import platform
import random
import time
import traceback
import uuid
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from itertools import product, starmap

from tokparity import __version__
from tokparity.core.batch import Ready, Unit
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.redaction import without_secrets
from tokparity.core.report import (
    Against,
    Budget,
    Drift,
    Evidence,
    FailingCase,
    Finding,
    ModelAnswer,
    NotRun,
    Report,
    Run,
)
from tokparity.core.runs import terms_of
from tokparity.core.verdict import KEEPS_DYING, Ledger, sealed
from tokparity.deviations.changes import Change
from tokparity.engine import interrupts, workers
from tokparity.engine.changes import changes_in
from tokparity.engine.examination import Examined, Specs, Task, examine
from tokparity.engine.executors import default_jobs, open_executor
from tokparity.engine.options import Options
from tokparity.engine.pairing import PairingState
from tokparity.engine.plan import Plan
from tokparity.engine.workers import Setup
from tokparity.findings.comparer import Comparer
from tokparity.findings.defects import Defects
from tokparity.findings.grouping import grouped
from tokparity.findings.investigation import SECONDS_FOR_ALL_REDUCTIONS, Investigation
from tokparity.findings.known import ignored, read_known
from tokparity.spec.keeping import unasked_rules
from tokparity.targets.worker import Worker

_LEAST_REDUCTION_SECONDS = 30.0
_FREE_SHARE_OF_REDUCTION = 1 / 3  # of its time, on named files. The rest shortens the search
_SECONDS_ALWAYS_SEARCHED = 15.0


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
        self._pairings: dict[Specs, PairingState] = {}
        self._defects = Defects()
        self._drift: dict[tuple[str, str], Drift] = {}
        self._xfails: list[FailingCase] = []
        self._search_started: float | None = None
        self._seconds_reducing = 0.0
        self._known = read_known(options.known)
        self._ledgers: defaultdict[str, Ledger] = defaultdict(Ledger)
        with interrupts.allowed():
            self._plan = Plan(options, self._seed, self._notify)
        self._not_run = list(self._plan.not_run)
        against = self._plan.against
        self._setup = Setup(options.timeout, against.source if against else "", options.fields)
        self._against = Against(name=against.name, sha256=against.sha256) if against else None

    def to_the_end(self) -> Report:
        try:
            with ExitStack() as stack, interrupts.allowed():
                stack.callback(self._plan.close)
                stack.callback(workers.release, self._id)
                self._open_pairings(stack)
                self._work()
        except KeyboardInterrupt:
            return self._report(interrupted=True)
        return self._report(interrupted=False)

    def _work(self) -> None:
        """Whatever goes wrong from here on, what was learned so far is still reported."""
        try:
            with open_executor(self._jobs, self._options.scheduler) as jobs:
                self._work_through(self._plan.fixed_work(), *jobs)
                self._search_started = time.monotonic()
                self._work_through(self._plan.search(), *jobs)
            if (lost := self._seconds_charged) >= 1:
                self._notify(
                    f"reducing the findings took {lost:.0f} s from the search. Once they are "
                    "accepted, run again with --known to search for longer."
                )
            workers.release(self._id)  # which frees their memory for what follows
            for pairing in self._pairings.values():
                self._show("shortening examples")
                pairing.investigation.shorten_examples(
                    partial(self._text_of, pairing), self._plan.place_in
                )
            for pairing in self._pairings.values() if self._options.records_pins else ():
                self._show("recording its answers, for `known accept`")
                pairing.record_pins(self._plan.cases)
        except TokparityError as error:
            self._not_run.append(NotRun("the rest of the run", str(error)))
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            why = f"please report this bug in tokparity: {error!r} in {where.name}:{where.lineno}"
            self._not_run.append(NotRun("the rest of the run", without_secrets(why)))

    def _open_pairings(self, stack: ExitStack) -> None:
        self._show("starting")
        comparers = list(self._start_comparers(stack))
        changes = self._changes(comparers[0].reference) if comparers else []
        for comparer in comparers:
            investigation = Investigation(
                comparer, self._notify, self._seed, self._reduction_seconds, changes
            )
            pairing = PairingState(investigation, self._known, self._notify, self._plan.by_hash)
            self._pairings[pairing.sides] = pairing
            of_pins = pairing.check_pins(stop_at_first=self._options.fail_fast)
            of_pins.count(Evidence(fields_asked=self._options.fields.names))  # whatever else is
            self._ledgers[pairing.sides[0]].add(of_pins)
            for finding in self._earlier_findings(pairing):
                if (tokenizer := self._file_of(finding, pairing)) is not None:
                    investigation.follow(finding, tokenizer)
        for notice in ignored(self._known, [p.implementations for p in self._pairings.values()]):
            self._notify(notice)

    def _start_comparers(self, stack: ExitStack) -> Iterator[Comparer]:
        references = dict.fromkeys(self._plan.references.values())
        for sides in product(dict.fromkeys(self._options.targets), references):
            try:
                target, reference = (
                    stack.enter_context(self._setup.worker(role, spec, self._notify))
                    for role, spec in zip(("target", "reference"), sides, strict=True)
                )
            except UnavailableError as error:
                self._not_run.append(NotRun(without_secrets(" against ".join(sides)), str(error)))
                continue
            if target.loads_models and not (self._options.tokenizers or self._options.cases):
                raise TokparityError(
                    f"{target.target.spec} loads whole models. Name a folder, or hub:owner/name."
                )
            yield Comparer(target, reference, fields=self._setup.fields)

    def _text_of(self, pairing: PairingState, model: str) -> str | None:
        return pairing.text_of(self._plan.subject_named(model))

    def _file_of(self, finding: Finding, pairing: PairingState) -> str | None:
        """One that was met on a whole model names it, and this run may not have it."""
        if finding.example and finding.acceptance and finding.acceptance.model:
            return self._text_of(pairing, finding.example.model)
        return finding.tokenizer

    def _changes(self, reference: Worker) -> list[Change]:
        other = self._plan.against
        if not (other and other.text and (old := self._plan.subject_named(self._plan.models[0]))):
            return []
        changes, sentences = changes_in(reference, old().text, other.text)
        self._against = Against(name=other.name, sha256=other.sha256, changes=sentences)
        return changes

    def _earlier_findings(self, pairing: PairingState) -> Iterator[Finding]:
        """Those of the same pairing or, if the baseline has none, of another release of it."""
        if baseline := self._options.baseline:
            earlier = [p for p in baseline.pairings if pairing.is_successor_of(p)]
            same = [p for p in earlier if (p.target.spec, p.reference.spec) == pairing.sides]
            for old in same or earlier[-1:]:
                yield from filter(old.has, baseline.findings_apart)

    @property
    def _jobs(self) -> int:
        if self._options.jobs is None and self._plan.has_huge_file and not self._options.scheduler:
            self._notify("a job needs 2 GB for files of this size, so there is one. See --jobs.")
            return 1
        return self._options.jobs or default_jobs()

    @property
    def _reduction_seconds(self) -> float:
        """Someone who names models and a budget waits for an answer about those."""
        seconds = self._options.search_seconds
        if seconds and self._plan.is_of_named_files:
            return max(_LEAST_REDUCTION_SECONDS, seconds)
        return SECONDS_FOR_ALL_REDUCTIONS

    def _work_through(self, units: Iterator[Unit], executor: Executor, width: int) -> None:
        # Enough in flight that no job waits on a slow unit ahead of it. One job needs no more.
        window = 1 if width == 1 else 2 * width
        running: deque[tuple[Task, Future[dict[Specs, Examined] | UnavailableError]]] = deque()
        while not self._has_failed_fast:
            while len(running) < window and self._goes_on and (unit := next(units, None)):
                if (task := self._task(unit, self._pairings)).learned:
                    running.append((task, executor.submit(examine, task)))
            if not running:
                break
            task, future = running.popleft()
            if isinstance(results := future.result(), UnavailableError):
                self._not_run.append(NotRun(task.unit.source, str(results)))
                continue
            for sides, examined in results.items():
                if not self._has_failed_fast:
                    self._take(self._pairings[sides], examined, self._plan.file_of(task.unit))
                    if again := self._second_try(task, sides, examined):
                        running.appendleft((again, executor.submit(examine, again)))
            self._show("searching" if self._search_started else task.unit.source)

    def _task(self, unit: Unit, pairings: Iterable[Specs]) -> Task:
        learned = {
            sides: self._pairings[sides].learned
            for sides in pairings
            if self._plan.file_of(unit) not in self._pairings[sides].unloadable
        }
        left = self._seconds_left
        deadline = None if left is None else time.time() + left
        references = self._plan.references
        typed = {without_secrets(s): s for s in (*self._options.targets, *references.values())}
        return Task(self._id, unit, references, typed, learned, self._setup, deadline)

    def _take(self, pairing: PairingState, examined: Examined, file: str | None) -> None:
        started = time.monotonic()
        pairing.require_same_copies(examined)
        if file and examined.load and examined.load.verdict != "agreed" and not examined.postponed:
            if file in pairing.unloadable:  # it was on its way already, and counts only once
                return
            pairing.unloadable.add(file)
        self._defects.update(examined.defects.all)
        self._drift.update({(drift.case, drift.reference): drift for drift in examined.drift})
        self._xfails += examined.xfails
        for notice in examined.notices:
            self._notify(notice)
        if examined.differences:
            self._show("reducing")
        pairing.take(examined, stop_at_first=self._options.fail_fast)
        self._ledgers[pairing.sides[0]].add(examined.ledger)
        self._seconds_reducing += (seconds := time.monotonic() - started)
        if self._search_started:
            self._search_started += seconds  # reduction has its own bound

    def _second_try(self, task: Task, sides: Specs, examined: Examined) -> Task | None:
        """Named work that a death cut short is asked again, for as long as that gets anywhere."""
        if not examined.postponed:
            return None
        rest = Ready(tuple(examined.postponed), task.unit.source)
        is_stuck = task.is_second_try and _size(rest) == _size(task.unit)
        if is_stuck or self._pairings[sides].is_hopeless:
            for batch in rest.work:
                self._ledgers[sides[0]].owe(batch.origin, KEEPS_DYING, len(batch.requests) or 1)
            return None
        return replace(self._task(rest, [sides]), is_second_try=True)

    @property
    def _seconds_left(self) -> float | None:
        if self._search_started is None or self._options.search_seconds is None:
            return None
        searched = time.monotonic() - self._search_started
        return self._options.search_seconds - searched - self._seconds_charged

    @property
    def _seconds_charged(self) -> float:
        """One who waits for an answer about named files has it by then. Others want every fault."""
        overdrawn = self._seconds_reducing - self._reduction_seconds * _FREE_SHARE_OF_REDUCTION
        spare = (self._options.search_seconds or 0) - _SECONDS_ALWAYS_SEARCHED
        return max(min(overdrawn, spare), 0) * self._plan.is_of_named_files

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
        if (message := without_secrets(message)) not in self._notices:
            self._notices.append(message)
            self._observer.notice(message)

    def _show(self, activity: str) -> None:
        pairings = self._pairings.values()
        new = sum(finding.status == "new" for finding in self._findings)
        searched = time.monotonic() - self._search_started if self._search_started else 0.0
        compared = sum(pairing.comparisons for pairing in pairings)
        self._observer.progress(Progress(activity, compared, new, searched))

    def _answer(self, model: str, target: str) -> ModelAnswer:
        """There is one also where the file or the target could not be had."""
        for (its_target, reference), pairing in self._pairings.items():
            if its_target == target and model in self._plan.files_for(reference):
                return pairing.answer_for(model, self._ledgers[target].about([model])[model])
        why = (e.why for e in self._not_run if e.what == model or e.what.startswith(target))
        return ModelAnswer(name=model, target=target, why_not=next(why, "it was not reached."))

    def _report(self, *, interrupted: bool) -> Report:
        options, pairings = self._options, self._pairings.values()
        reported = [pairing.as_reported() for pairing in pairings]
        started = {pairing.target.spec: self._ledgers[pairing.target.spec] for pairing in reported}
        undone = (entry for target, ledger in started.items() for entry in ledger.undone(target))
        targets = dict.fromkeys(map(without_secrets, options.targets))
        shards = ["{}/{}".format(*options.shard)] if options.shard else []
        report = Report(
            complete=False,
            interrupted=interrupted,
            seed=self._seed,
            comparisons=sum(pairing.comparisons for pairing in pairings),
            findings=self._findings,
            models=list(starmap(self._answer, product(self._plan.models, targets))),
            against=self._against,
            fields=list(options.fields.names),
            profile=options.profile,
            rules=self._plan.rules,
            pairings=reported,
            reference_defects=self._defects.all,
            drift=list(self._drift.values()),
            xfails=self._xfails,
            not_run=[*self._not_run, *undone, *unasked_rules(options.rules, reported)],
            skipped_cases=self._plan.skipped_cases,
            notices=self._notices,
            files=self._plan.files,
            budget=Budget(
                seconds=options.search_seconds, examples=options.examples, sweep=options.sweep
            ),
            shards=shards,
            runs=[
                Run(
                    terms=self._plan.terms | terms_of(reported),
                    shards=shards,
                    evidence={t: ledger.about(self._plan.named) for t, ledger in started.items()},
                )
            ],
            started=self._started.isoformat(timespec="seconds"),
            seconds=round((datetime.now(UTC) - self._started).total_seconds(), 2),
            versions={
                "tokparity": __version__,
                "hypothesis": version("hypothesis"),
                "regex": version("regex"),
                "python": platform.python_version(),
            },
        )
        return sealed(report)


def _size(unit: Unit) -> int:
    return sum(1 + len(batch.requests) for batch in unit.batches())
