"""From one pairing's differences to its findings.

Each difference is first sifted through the causes so far. The smallest one that is left is
reduced and named, which gives one more cause to sift the others through.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from tokparity.core.compare import Comparison
from tokparity.core.errors import TokparityError
from tokparity.core.report import Finding
from tokparity.findings.cause import EARLIER_TOKENIZERS, LISTED, Cause, length_of
from tokparity.findings.code_points import ranges_of, spans_of
from tokparity.findings.comparer import Comparer
from tokparity.findings.diagnosis import Diagnosis, diagnose, undiagnosed
from tokparity.findings.diagnosis.summary import impact_of, summarize
from tokparity.findings.known import Entry
from tokparity.findings.reduction.reducer import Reducer
from tokparity.findings.sifting import Difference, sift
from tokparity.findings.symptom import Symptom
from tokparity.findings.witness import Witness

SECONDS_PER_REDUCTION = 40.0
SECONDS_FOR_ALL_REDUCTIONS = 600.0
_MOST_REDUCTIONS_OF_ONE = 5  # each may slide into another fault, which then bars the way there
_TIMEOUT_WHILE_REDUCING_A_HANG = 0.5


class Investigation:
    def __init__(self, comparer: Comparer, notify: Callable[[str], None]) -> None:
        self.comparer = comparer
        self.dropped: list[Comparison] = []  # differences that are part of no finding
        self._notify = notify
        self._seconds_left = SECONDS_FOR_ALL_REDUCTIONS
        self._causes: dict[str, Cause] = {}
        self._findings: dict[str, Finding] = {}
        self._seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._merged_into: dict[str, str] = {}

    @property
    def causes(self) -> list[Cause]:
        return list(self._causes.values())

    @property
    def findings(self) -> list[Finding]:
        return [self._counted(finding) for finding in self._findings.values()]

    @property
    def has_new_finding(self) -> bool:
        return any(finding.status == "new" for finding in self._findings.values())

    def times_seen(self, cause: Cause) -> int:
        return self._seen[cause.id].total()

    def start_from_known(self, path: Path, entry: Entry) -> None:
        """Replay the entry's witness. It explains other differences only while it still differs."""
        comparison = self._replay(entry)
        if comparison.verdict in ("unsupported", "no_verdict"):
            self._notify(f"{path}: {entry.id} is left out: its witness can no longer be compared.")
            return
        still_differs = comparison.verdict == "differed"
        shared = (name for name in Finding.__struct_fields__ if name in Entry.__struct_fields__)
        self._findings[entry.id] = Finding(
            **{name: getattr(entry, name) for name in shared} | self._sides(comparison),
            status="known" if still_differs else "fixed",
            known_in=str(path),
        )
        if still_differs:
            self._causes[entry.id] = entry.cause

    def start_from_earlier(self, finding: Finding) -> None:
        """Replay a finding of an earlier run, so that it keeps its id or is shown to be fixed."""
        if finding.id in self._findings or finding.status == "fixed":
            return
        if finding.asked_again and not finding.confirmed:  # it may pass by chance
            return
        comparison = self._replay(finding)
        now = msgspec.structs.replace(finding, **self._sides(comparison), reason="", known_in="")
        if comparison.verdict in ("agreed", "both_refused"):
            self._findings[finding.id] = msgspec.structs.replace(now, status="fixed")
        elif comparison.verdict == "differed":
            difference = Difference(_witness_of(finding), comparison, "")
            known = [cause for cause in self.causes if self._status(cause.id) == "known"]
            if sift(self.comparer, known, [difference]).rest:  # else it has become known
                self._findings[finding.id] = msgspec.structs.replace(now, status="new")
                if finding.reduced:
                    trigger, listed = tuple(finding.trigger), tuple(finding.code_points)
                    self._causes[finding.id] = Cause(
                        finding.id, Symptom.of(comparison), trigger, listed
                    )

    def count(self, explained: Mapping[tuple[str, str], int]) -> None:
        for (id_, subject), count in explained.items():
            while id_ in self._merged_into:
                id_ = self._merged_into[id_]
            self._seen[id_][subject] += count

    def absorb(self, differences: Sequence[Difference], *, stop_at_first: bool = False) -> None:
        """Account for every difference: it ends up in the count of some finding."""
        waiting = list(differences)
        try:
            while waiting and not (stop_at_first and self.has_new_finding):
                sifted = sift(self.comparer, self.causes, waiting)
                self.count(sifted.explained)
                waiting = sorted(sifted.rest, key=_effort)
                while waiting and self._seconds_left > 0:
                    is_unsettled = self._pursue(waiting[0])
                    first = waiting.pop(0)
                    if is_unsettled:
                        waiting.append(replace(first, reductions=first.reductions + 1))
                        break
                if self._seconds_left <= 0:
                    self._file_unreduced(waiting)
                    return
        except KeyboardInterrupt:
            self._file_unreduced(waiting)
            raise

    def _counted(self, finding: Finding) -> Finding:
        seen = self._seen[finding.id]
        # What led to it may have been counted under another cause. Then its witness is the one.
        seen_in = dict(+seen) or dict.fromkeys(list(seen)[:1], 1)
        return msgspec.structs.replace(finding, count=sum(seen_in.values()), seen_in=seen_in)

    def _pursue(self, difference: Difference) -> bool:
        """Reduce one difference. True if that changed the causes, which should now explain it."""
        started = time.monotonic()
        try:
            diagnosis = self._diagnose(difference)
            if diagnosis is None:
                return False
            before = dict(self._causes)
            id_ = self._register(diagnosis)
        finally:
            self._seconds_left -= time.monotonic() - started
        if self._causes != before and difference.reductions < _MOST_REDUCTIONS_OF_ONE:
            self._seen[id_].setdefault(difference.subject, 0)
            return True
        self.count({(id_, difference.subject): 1})
        return False

    def _diagnose(self, difference: Difference) -> Diagnosis | None:
        target = self.comparer.target
        is_hang = difference.comparison.actual.kind == "timeout"
        if not (start := self._reproduce(difference)):
            # A stall, or what was left of an explained difference: no finding, and no pass either.
            if is_hang or difference.outlasted:
                self.dropped.append(difference.comparison)
                return None
            return self._undiagnosed(difference, (EARLIER_TOKENIZERS,))
        timeout = target.timeout
        target.timeout = min(timeout, _TIMEOUT_WHILE_REDUCING_A_HANG) if is_hang else timeout
        try:
            return diagnose(Reducer(self.comparer, *start, self.causes, SECONDS_PER_REDUCTION))
        except TokparityError:
            raise
        except Exception as error:  # files can be broken in any way, and the finding must survive
            self._notify(f"a reduction failed, which is a bug in tokparity: {error!r}")
            return self._undiagnosed(difference, ())
        finally:
            target.timeout = timeout

    def _reproduce(self, difference: Difference) -> tuple[Witness, Comparison] | None:
        """In a fresh worker: alone, or else after more and more of what came before."""
        if (
            difference.comparison.request.op == "load"
            and not difference.comparison.actual.is_failure
        ):
            return difference.witness, difference.comparison  # a fresh worker confirms it later
        earlier = list(difference.journal[: difference.position])
        last_load = max(
            (i for i, request in enumerate(earlier) if request.op == "load"), default=-1
        )
        for history in dict.fromkeys((len(earlier), last_load + 1, 0)):
            witness = replace(difference.witness, history=tuple(earlier[history:]))
            self.comparer.target.stop()
            comparison = self.comparer.replay(witness)
            if comparison.verdict == "differed":
                return replace(witness, request=comparison.request), comparison
        return None

    def _register(self, diagnosis: Diagnosis) -> str:
        """File the diagnosis under a cause that explains it, or else as a new one."""
        cause = diagnosis.cause
        if not (diagnosis.reduced or cause.trigger):  # it would explain everything
            self._findings.setdefault(cause.id, self._finding(diagnosis, confirm=False))
            return cause.id
        own = Difference(diagnosis.witness, diagnosis.comparison, "")
        for id_, _ in sift(self.comparer, self.causes, [own]).explained:
            return id_
        while LISTED in cause.trigger and self._status(cause.id) in ("known", "fixed"):
            cause = replace(cause, id=f"{cause.id}-more")  # code points beyond the accepted ones
        if cause.id not in self._causes:
            self._absorb_narrower(cause)
        elif cause.code_points:
            listed = (*cause.code_points, *self._causes[cause.id].code_points)
            cause = replace(cause, code_points=tuple(ranges_of(spans_of(listed))))
        else:
            return cause.id
        self._causes[cause.id] = cause
        self._findings[cause.id] = self._finding(replace(diagnosis, cause=cause), confirm=True)
        return cause.id

    def _absorb_narrower(self, cause: Cause) -> None:
        """Findings that the new cause explains are merged into it, so that order matters less."""
        for id_, finding in list(self._findings.items()):
            if finding.status == "new" and id_ in self._causes and not finding.history:
                witness = _witness_of(finding)
                comparison = Comparison(
                    finding.request, finding.expected, finding.actual, "differed", finding.field
                )
                if sift(self.comparer, [cause], [Difference(witness, comparison, "")]).explained:
                    del self._findings[id_], self._causes[id_]
                    self._seen[cause.id] += self._seen.pop(id_, Counter())
                    self._merged_into[id_] = cause.id
        self._merged_into.pop(cause.id, None)

    def _file_unreduced(self, differences: Sequence[Difference]) -> None:
        """One finding for each symptom. It has no trigger, and so explains nothing else."""
        for difference in differences:
            id_ = self._register(self._undiagnosed(difference, ()))
            self.count({(id_, difference.subject): 1})

    def _undiagnosed(self, difference: Difference, trigger: tuple[str, ...]) -> Diagnosis:
        spec = self.comparer.target.target.spec
        return undiagnosed(spec, difference.witness, difference.comparison, trigger)

    def _finding(self, diagnosis: Diagnosis, *, confirm: bool) -> Finding:
        cause, witness, comparison = diagnosis.cause, diagnosis.witness, diagnosis.comparison
        if confirm:
            self.comparer.target.stop()
        return Finding(
            id=cause.id,
            status="new",
            stage=diagnosis.blame.stage,
            component=diagnosis.blame.component,
            field=comparison.field,
            summary=summarize(self.comparer.target.target.spec, diagnosis),
            impact=impact_of(diagnosis),
            trigger=list(cause.trigger),
            tokenizer=witness.tokenizer,
            request=witness.request,
            history=list(witness.history),
            code_points=list(cause.code_points),
            unicode_note=diagnosis.unicode_note,
            reduced=diagnosis.reduced,
            confirmed=confirm and self.comparer.replay(witness).verdict == "differed",
            asked_again=confirm,
            **self._sides(comparison),
        )

    def _sides(self, comparison: Comparison) -> dict[str, Any]:
        return {
            "target": self.comparer.target.target.spec,
            "reference": self.comparer.reference.target.spec,
            "expected": comparison.expected,
            "actual": comparison.actual,
            "count": 0,
        }

    def _replay(self, record: Entry | Finding) -> Comparison:
        return self.comparer.replay(_witness_of(record))

    def _status(self, id_: str) -> str:
        return self._findings[id_].status if id_ in self._findings else ""


def _witness_of(record: Entry | Finding) -> Witness:
    return Witness(record.tokenizer, record.request, tuple(record.history))


def _effort(difference: Difference) -> tuple[bool, int, int]:
    """Wrong answers first, since they explain the most; then what is quickest to reduce."""
    witness = difference.witness
    is_wrong_answer = Symptom.of(difference.comparison).is_wrong_answer
    return not is_wrong_answer, len(witness.tokenizer), length_of(witness)
