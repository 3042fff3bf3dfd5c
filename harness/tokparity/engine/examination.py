"""Putting a unit's batches to every target. This is the part of a run that jobs share out.

It collects differences and sets aside those that the gate accounts for. It never reduces, and has
no effect but its result, so it can run anywhere, and run again.
"""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import compress
from typing import TypeAlias

from tokparity import __version__
from tokparity.core.batch import Batch, Format, Source, Unit
from tokparity.core.compare import Comparison, Verdict, compare
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.fields import Fields
from tokparity.core.protocol import (
    LOAD,
    NOT_ASKED,
    Handshake,
    Outcome,
    Request,
    family_of,
)
from tokparity.core.report import Coverage, Drift, FailingCase, ModelAnswer, RuleResult, add_rules
from tokparity.core.verdict import Ledger, fields_named_by, is_unput, obstacle, weigh
from tokparity.engine.answers import answer_from
from tokparity.engine.coverage import Counts
from tokparity.engine.sequences import split_at_gap
from tokparity.engine.workers import Setup, borrow
from tokparity.findings.comparer import Comparer
from tokparity.findings.defects import Defects
from tokparity.findings.difference import Accounts, Difference, on_small_file
from tokparity.findings.gate import Gate
from tokparity.findings.waiver import Waiver, is_in, without_all
from tokparity.findings.witness import Witness
from tokparity.format.features import part_of
from tokparity.spec.keeping import judge
from tokparity.targets.worker import Worker

Specs: TypeAlias = tuple[str, str]  # a target and a reference, as the user named them

_EARLIER_REQUESTS, _EARLIER_CHARACTERS = 3_000, 4_000_000
_MOST_GAPS = 5  # kinds of call that are left out of one sequence. Each costs a load
_HELD_BACK = Outcome("unsupported", message="held back, since such requests kill it")


@dataclass(frozen=True)
class Learned:
    """What the run has learned of one pairing so far."""

    gate: Gate
    known: frozenset[str]  # the ids of its causes that are on a list
    avoided: Sequence[Waiver] = ()  # those that cost too many workers to meet again just now
    is_hopeless: bool = False  # until then, named work is asked whatever it costs
    has_pins: bool = False
    unpinned: frozenset[str] = frozenset()  # the hashes of the run's files that have none


@dataclass(frozen=True)
class Task:
    run: str
    unit: Unit
    references: Mapping[Format, str]
    typed: Mapping[str, str]  # each side as it was typed: its name has lost any secret
    learned: Mapping[Specs, Learned]
    setup: Setup
    deadline: float | None = None  # by the calendar, which machines share; none: do it whole
    is_second_try: bool = False
    tokparity: str = field(default_factory=lambda: __version__)  # that of the run


@dataclass
class Examined:
    """What came of a unit for one pairing."""

    coverage: Coverage = field(default_factory=Coverage)
    accounts: Accounts = field(default_factory=Accounts)
    differences: list[Difference] = field(default_factory=list)
    defects: Defects = field(default_factory=Defects)
    drift: list[Drift] = field(default_factory=list)
    rules: dict[str, RuleResult] = field(default_factory=dict)
    xfails: list[FailingCase] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    load: Comparison | None = None  # of the last file
    ledger: Ledger = field(default_factory=Ledger)
    answers: list[ModelAnswer] = field(default_factory=list)  # one for each batch
    postponed: list[Batch] = field(default_factory=list)  # named work that a death cut short
    answered_by: set[tuple[Handshake, Handshake]] = field(default_factory=set)


def examine(task: Task) -> dict[Specs, Examined] | UnavailableError:
    if task.tokparity != __version__:
        raise TokparityError(
            f"a Dask worker has tokparity {__version__}, and the run has {task.tokparity}. "
            "Install the same on every worker."
        )
    deadline = task.deadline
    examinations = {sides: Examination(learned) for sides, learned in task.learned.items()}
    with borrow(task.run, task.setup) as workers:
        try:
            for batch in task.unit.batches():
                for sides, examination in examinations.items():
                    is_spent = deadline is not None and examination.met_hang
                    specs = task.typed[sides[0]], task.typed[sides[1]]
                    if specs[1] == task.references.get(batch.subject.format) and not is_spent:
                        comparer = workers.comparer(*specs, batch.subject.text)
                        spare = None if comparer.target.loads_models else workers.comparer(*specs)
                        examination.add(comparer, task.unit.source, batch, spare)
                if deadline is not None and time.time() > deadline:
                    break
        except UnavailableError as error:
            return error
    return {sides: examination.result() for sides, examination in examinations.items()}


class Examination:
    def __init__(self, learned: Learned) -> None:
        self.met_hang = False
        self._learned = learned
        self._counts = Counts()
        self._examined = Examined()
        self._journals: dict[Worker, list[Request]] = {}

    def add(
        self, comparer: Comparer, source: Source, batch: Batch, spare: Comparer | None = None
    ) -> list[Comparison]:
        """`spare` works the gate, so that `comparer` can keep a large file loaded."""
        batch = replace(batch, subject=comparer.target.introduce(batch.subject))
        asked = [i for i, request in enumerate(batch.requests) if comparer.fields.asks(request)]
        if batch.requests and not asked:
            return []
        batch = batch.only(asked) if len(asked) < len(batch.requests) else batch
        add = partial(self._add, comparer, spare or comparer, source)
        if source == "cases":
            comparer.target.forget()  # a case must not depend on its neighbours
        comparisons = add(batch)
        if source == "generated" and (repaired := self._repaired(comparer, batch, comparisons[0])):
            comparisons = add(batch := repaired)
        final = list(comparisons)
        if source != "cases" and (again := _without_special_tokens(comparisons)):
            _, *answers = add(replace(batch, requests=list(again.values())))
            for index, answer in zip(again, answers, strict=False):
                if answer.verdict != "unsupported" or _was_cut_off(answer):
                    final[index] = answer
        if batch.origin and not _fails_as_expected(batch, final):
            self._account_for(batch, source, final)
        return comparisons

    def result(self) -> Examined:
        for worker, journal in self._journals.items():
            worker.earlier = _last_files(journal)
        return replace(self._examined, coverage=self._counts.coverage())

    def _add(
        self, comparer: Comparer, spare: Comparer, source: Source, batch: Batch
    ) -> list[Comparison]:
        tokenizer, subject = batch.subject.text, batch.subject.name
        comparisons = self._compare(comparer, source, batch)
        if source != "cases" and comparer.target.takes_steps:
            comparisons, rest = split_at_gap(comparisons)
            for _ in range(_MOST_GAPS):
                again = (
                    self._compare(comparer, source, replace(batch, requests=rest)) if rest else []
                )
                more, rest = split_at_gap(again[1:])
                comparisons += more
        self._examined.answered_by.add((comparer.target.handshake, comparer.reference.handshake))
        journal = self._journals.setdefault(comparer.target, comparer.target.earlier)
        start = len(journal)
        journal += [Request("load", tokenizer=tokenizer), *(c.request for c in comparisons[1:])]
        differences, judged = [], list(comparisons)
        broken = self._judge_rules(batch, comparisons)
        self._note_xfail(comparer, batch, comparisons[-1])
        if _fails_as_expected(batch, comparisons):
            judged[-1] = judged[-1]._replace(verdict="waived")
        for position, comparison in enumerate(judged, start):
            if comparison.verdict == "differed":
                witness = Witness(tokenizer, comparison.request)
                corpus = batch.origin * (source == "corpus")
                rule = broken.get(position - start, "")
                met = Difference(witness, comparison, subject, journal, position, corpus, rule)
                differences.append(met)
                self.met_hang |= comparison.actual.kind == "timeout"
            elif comparison.verdict == "no_verdict":
                self._examined.defects.add(comparer.reference.target.spec, tokenizer, comparison)
        sorted_ = self._learned.gate.sort(spare, on_small_file(spare, differences))
        self._examined.accounts.add(sorted_.accounts)
        self._examined.differences += sorted_.rest
        for cause, accounted in sorted_.accounted:
            for difference in accounted if cause.id in self._learned.known else ():
                index = difference.position - start
                verdict: Verdict = "waived" if isinstance(cause, Waiver) else "predicted"
                judged[index] = judged[index]._replace(verdict=verdict)
        self._count(source, batch, judged, comparer.fields)
        if batch.subject.source:
            answer = answer_from(subject, comparer.target.target.spec, source, comparisons)
            self._examined.answers.append(answer)
        self._examined.drift += _drift(comparer, batch, comparisons)
        self._examined.load = comparisons[0]
        return comparisons

    def _judge_rules(self, batch: Batch, comparisons: list[Comparison]) -> dict[int, str]:
        """Gives the broken ones, by the index of the comparison that broke them."""
        broken: dict[int, str] = {}
        for index, recording in batch.recordings.items() if not batch.origin else ():
            if recording.rule:
                asked = comparisons[index + 1] if index + 1 < len(comparisons) else None
                request = batch.requests[index] if index >= 0 else LOAD
                actual = asked.actual if asked else NOT_ASKED
                result = judge(request, recording, comparisons[0].actual, actual)
                add_rules(self._examined.rules, {recording.rule: result})
                broken[index + 1] = recording.rule * bool(result.broken)
        return broken

    def _note_xfail(self, comparer: Comparer, batch: Batch, last: Comparison) -> None:
        if not (xfail := batch.xfail) or (state := xfail.state(last)) == "not seen":
            return
        if state == "failed otherwise":
            self._examined.notices.append(f"{batch.origin}: {xfail.case}: {xfail.advice(last)}")
            return
        case = FailingCase(
            case=xfail.case,
            file=batch.origin,
            target=comparer.target.target.spec,
            reason=xfail.reason,
            has_passed=state == "passed",
        )
        self._examined.xfails.append(case)

    def _count(
        self, source: Source, batch: Batch, comparisons: list[Comparison], fields: Fields
    ) -> None:
        are_cases = source == "cases"
        is_pinned = are_cases or self._is_guarded(batch)
        evidence = weigh(
            batch.requests,
            comparisons,
            are_cases=are_cases,
            is_pinned=is_pinned,
            fields=fields.names or fields_named_by(batch.requests if batch.origin else ()),
        )
        evidence = batch.xfail.evidence if batch.xfail else evidence
        self._examined.ledger.count(evidence, batch.subject.name, batch.origin)
        counted = [c for c in comparisons if not (batch.origin and _was_cut_off(c))]
        self._counts.add(source, batch, counted)

    def _is_guarded(self, batch: Batch) -> bool:
        """Pins go on checking a waived scope. On a file without them, it gives no evidence."""
        return self._learned.has_pins and batch.subject.sha256 not in self._learned.unpinned

    def _account_for(self, batch: Batch, source: Source, comparisons: list[Comparison]) -> None:
        """Each named request was put to both sides, is postponed, or is owed."""
        load, *asked = comparisons
        if load.expected.is_failure or load.actual.is_failure:
            self._examined.postponed.append(batch)
        elif load.verdict != "agreed":
            # A corpus may meet bundled files that do not load. A named one has a row of its own.
            if source == "cases" and is_unput(batch.requests, load):
                self._examined.ledger.owe(batch.origin, obstacle(load), len(batch.requests) or 1)
        elif cut_off := [index for index, c in enumerate(asked) if _was_cut_off(c)]:
            self._examined.postponed.append(batch.only(cut_off))
        if owed := [c for c in asked if c.verdict == "unsupported" and not _was_cut_off(c)]:
            self._examined.ledger.owe(batch.origin, obstacle(owed[0]), len(owed))

    def _compare(self, comparer: Comparer, source: Source, batch: Batch) -> list[Comparison]:
        """What is known to kill the target is not asked again, and is counted as not compared."""
        tokenizer, requests = batch.subject.text, batch.requests
        avoided = self._learned.avoided
        if source == "cases" and not self._learned.is_hopeless:  # few enough to afford a crash
            avoided = [waiver for waiver in avoided if waiver.symptom.kind == "hang"]
        if not avoided or (batch.origin and not self._learned.is_hopeless):
            return comparer.compare(tokenizer, requests)

        def is_safe(request: Request) -> bool:
            witness, family = Witness(tokenizer, request), family_of(request.op)
            return not any(w.symptom.family == family and is_in(witness, w.scope) for w in avoided)

        if source == "generated" and not is_safe(LOAD):  # any other file is loaded but once
            return [compare(LOAD, _HELD_BACK, _HELD_BACK)]
        safe = list(map(is_safe, requests))
        load, *asked = comparer.compare(tokenizer, list(compress(requests, safe)))
        if load.verdict != "agreed":
            return [load]
        answers = iter(asked)
        return [load] + [
            next(answers) if was_asked else compare(request, _HELD_BACK, _HELD_BACK)
            for request, was_asked in zip(requests, safe, strict=True)
        ]

    def _repaired(self, comparer: Comparer, batch: Batch, load: Comparison) -> Batch | None:
        """A generated file without a known gap in support, so that its requests are not wasted."""
        if load.verdict != "differed" or load.expected.kind != "value":
            return None
        witness = Witness(batch.subject.text, LOAD)
        scopes = [waiver.scope for waiver in self._learned.gate.waivers_for(witness, load)]
        optional = [scope for scope in scopes if part_of(scope) != "model"]
        for some in (*([scope] for scope in optional), optional):
            for variant in without_all(witness, some) if some else ():
                if comparer.target.load(variant.tokenizer).kind == "value":
                    return replace(batch, subject=replace(batch.subject, text=variant.tokenizer))
        return None


def _last_files(journal: Sequence[Request]) -> list[Request]:
    """Each with its requests, and no more than can travel with every difference."""
    start, characters = len(journal), 0
    for index in reversed(range(len(journal))[-_EARLIER_REQUESTS:]):
        request = journal[index]
        characters += len(request.tokenizer or request.text or "")
        if characters > _EARLIER_CHARACTERS:
            break
        start = index if request.op == "load" else start
    return list(journal[start:])


def _fails_as_expected(batch: Batch, comparisons: Sequence[Comparison]) -> bool:
    return bool(batch.xfail and batch.xfail.state(comparisons[-1]) == "failed")


def _was_cut_off(comparison: Comparison) -> bool:
    return comparison.expected is NOT_ASKED or comparison.actual is NOT_ASKED


def _without_special_tokens(comparisons: Sequence[Comparison]) -> dict[int, Request]:
    """A target that cannot add them would otherwise see no sweep or corpus on most real files."""
    return {
        index: Request("encode", text=c.request.text, add_special_tokens=False)
        for index, c in enumerate(comparisons)
        if c.verdict == "unsupported" and c.actual is not _HELD_BACK and not _was_cut_off(c)
        if c.request == Request("encode", text=c.request.text)
    }


def _drift(comparer: Comparer, batch: Batch, comparisons: Sequence[Comparison]) -> list[Drift]:
    handshake, drift = comparer.reference.handshake, []
    for index, recording in batch.recordings.items():
        if index + 1 < len(comparisons) and comparisons[index + 1].verdict != "no_verdict":
            request, now, *_ = comparisons[index + 1]
            if (against := compare(request, recording.outcome, now)).verdict == "differed":
                drift.append(
                    Drift(
                        case=recording.case,
                        recorded_by=recording.reference,
                        reference=f"{handshake.name} {handshake.version}",
                        field=against.field,
                        recorded=recording.outcome,
                        actual=now,
                    )
                )
    return drift
