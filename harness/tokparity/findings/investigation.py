"""From one pairing's differences to its findings.

Each difference first meets the gate. The smallest one that is left is reduced and named, which
gives the gate one more cause. So a new finding keeps its repeats away, just as a known one does.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from itertools import compress

from msgspec.structs import replace as with_fields

from tokparity.core.compare import OUTCOME_FIELD, Comparison
from tokparity.core.errors import TokparityError
from tokparity.core.notices import Notify
from tokparity.core.recent import LARGE_FILE
from tokparity.core.report import Example, Finding, Status
from tokparity.deviations.changes import Change
from tokparity.deviations.deviation import Deviation
from tokparity.findings.comparer import Comparer
from tokparity.findings.confusion import as_history
from tokparity.findings.diagnosis import Diagnosis, diagnose
from tokparity.findings.diagnosis.blame import Blame, scope_of
from tokparity.findings.diagnosis.claims import Claims
from tokparity.findings.diagnosis.condition import Condition, condition_of, likeness
from tokparity.findings.diagnosis.summary import impact_of, summarize
from tokparity.findings.diagnosis.whole_model import diagnose_on_model, scope_on_model
from tokparity.findings.difference import Account, Accounts, Difference, intricacy
from tokparity.findings.examples import Place, shortened, with_tokens
from tokparity.findings.gate import Cause, Gate
from tokparity.findings.known import acceptance_of, unpinned
from tokparity.findings.long_input import is_long
from tokparity.findings.reduction.reducer import VERY_MANY, Reducer, features
from tokparity.findings.symptom import Symptom
from tokparity.findings.waiver import ANYTHING, EARLIER_TOKENIZERS, Waiver
from tokparity.findings.witness import Witness
from tokparity.format.request_features import THREADS
from tokparity.spec.rules import texts_of

SECONDS_FOR_ALL_REDUCTIONS = 600.0

_SECONDS_PER_REDUCTION = 20.0
_SECONDS_PER_LARGE_REDUCTION = 45.0  # bisection takes twenty trials, of up to a second each
_SECONDS_PER_HURRIED_REDUCTION = 1.0  # once the time for all is spent, a scope is still needed
_SECONDS_PER_EXAMPLE, _SECONDS_FOR_ALL_EXAMPLES = 3.0, 12.0
_MOST_REDUCTIONS_OF_ONE = 4  # each may slide into another fault, which then bars the way there
_TIMEOUT_WHILE_REDUCING_A_HANG = 0.5


class Investigation:
    def __init__(
        self,
        comparer: Comparer,
        notify: Notify,
        seed: int = 0,
        seconds: float = SECONDS_FOR_ALL_REDUCTIONS,
        changes: Sequence[Change] = (),
    ) -> None:
        """`changes` are those of the file that the target loads in the place of the named one."""
        self.comparer = comparer
        self.changes = changes
        self.gate = Gate()
        self.accounts = Accounts()
        self.dropped: list[Comparison] = []  # differences that are part of no finding
        self._notify = notify
        self._seconds_left = seconds
        self._seed, self._claims = seed, Claims(seed)
        self._findings: dict[str, Finding] = {}
        self._alike: defaultdict[Hashable, list[tuple[str, Diagnosis]]] = defaultdict(list)

    @property
    def findings(self) -> list[Finding]:
        return [self._counted(finding) for finding in self._findings.values()]

    @property
    def has_new_finding(self) -> bool:
        return any(finding.status == "new" for finding in self._findings.values())

    def status(self, id_: str) -> Status | None:
        return self._findings[id_].status if id_ in self._findings else None

    def file(self, finding: Finding, cause: Cause | None = None) -> None:
        """From now on its cause, if it has one, accounts for differences."""
        self._findings[finding.id] = finding
        if cause:
            self.gate = self.gate.plus(cause)

    def follow(self, earlier: Finding, tokenizer: str) -> None:
        """Replay a finding of an earlier run. It is fixed, or goes on under today's cause."""
        if earlier.status == "fixed" or (earlier.asked_again and not earlier.confirmed):
            return  # the second kind comes and goes, so it may pass by chance
        witness = Witness(tokenizer, earlier.request, tuple(earlier.history))
        comparison = self.comparer.replay(witness)
        if comparison.verdict in ("agreed", "both_refused") and earlier.id not in self._findings:
            if earlier.field not in self.comparer.fields and earlier.field != OUTCOME_FIELD:
                return
            answers = {"expected": comparison.expected, "actual": comparison.actual}
            specs = {"target": self._target, "reference": self.comparer.reference.target.spec}
            self.file(
                with_fields(earlier, **answers, **specs, status="fixed", reason="", known_in="")
            )
        elif comparison.verdict == "differed":
            history = earlier.history
            alone = replace(witness, history=(), request=comparison.request)
            for id_ in self.absorb(
                [Difference(alone, comparison, "baseline", history, len(history))]
            ):
                if id_ != earlier.id:
                    now = self._findings[id_]
                    self.file(with_fields(now, formerly=[*now.formerly, earlier.id]))

    def absorb(self, differences: Sequence[Difference], *, stop_at_first: bool = False) -> set[str]:
        """Account for every difference. Gives the ids of the findings that they went to."""
        met: set[str] = set()
        waiting, unsorted = list[Difference](), list(differences)
        try:
            while (waiting or unsorted) and not (stop_at_first and self.has_new_finding):
                sorted_ = self.gate.sort(self.comparer, unsorted)
                self.accounts.add(accounts := sorted_.accounts)
                met.update(accounts)
                waiting, unsorted = sorted([*waiting, *sorted_.rest], key=_effort), []
                if waiting:
                    cause, is_settled = self._pursue(first := waiting[0])
                    waiting = waiting[1:]
                    if cause and is_settled:
                        self.accounts[cause.id].add(Account.of([first]))
                        met.add(cause.id)
                    elif cause:
                        waiting.append(replace(first, reductions=first.reductions + 1))
                    touched = [bool(cause and _may_account_for(cause, d)) for d in waiting]
                    unsorted = list(compress(waiting, touched))
                    waiting = [
                        d for d, is_touched in zip(waiting, touched, strict=True) if not is_touched
                    ]
        except KeyboardInterrupt:
            for difference in (*waiting, *unsorted):
                id_ = self._register(self._unreduced(difference, ANYTHING), confirm=False)
                self.accounts[id_].add(Account.of([difference]))
            raise
        return met

    def settle(self, differences: Sequence[Difference]) -> None:
        """For those that were counted already. Each new waiver has the gate edit them otherwise."""
        gate = None
        while gate != self.gate:
            gate = self.gate
            self.absorb(gate.sort(self.comparer, differences).rest)

    def shorten_examples(self, text_of: Callable[[str], str | None], place: Place) -> None:
        """Of the files that `text_of` has. The new findings come first, while there is time."""
        deadline = time.monotonic() + _SECONDS_FOR_ALL_EXAMPLES
        for finding in sorted(self.findings, key=lambda f: (f.status != "new", -f.documents)):
            met = self.accounts[finding.id].example
            if not (example := finding.example) or not (tokenizer := text_of(example.model)):
                continue
            # A witness on this very file is short already, and gives way only to a plainer one.
            is_better = met and (finding.tokenizer or intricacy(met) < intricacy(example))
            if met and is_better and not finding.history:
                seconds = min(_SECONDS_PER_EXAMPLE, deadline - time.monotonic())
                example = shortened(
                    self.comparer, self.gate, finding.id, met, tokenizer, place, seconds
                )
            shown = with_fields(finding, example=with_tokens(example, tokenizer))
            if not finding.tokenizer:
                answers = {"expected": example.expected, "actual": example.actual}
                shown = with_fields(shown, request=example.request, **answers)
            self.file(shown)

    def finding_of(self, diagnosis: Diagnosis) -> Finding:
        cause, witness = diagnosis.cause, diagnosis.witness
        name, reference = unpinned(self._target), self.comparer.reference.target.spec
        name = self._target if name == unpinned(reference) else name
        if isinstance(cause, Deviation) and isinstance(cause.rule, Change):
            name = "The new file"
        request, expected, actual, *_ = diagnosis.comparison
        model = self.comparer.target.models.of(witness.tokenizer)
        example = model and Example(
            model=model.name, request=request, expected=expected, actual=actual
        )
        summary = summarize(name, cause, diagnosis.comparison, diagnosis.condition)
        return Finding(
            id=cause.id,
            target=self._target,
            reference=reference,
            status="new",
            stage=diagnosis.blame.stage,
            component=diagnosis.blame.component,
            field=diagnosis.comparison.field,
            count=0,
            summary=summary,
            impact=impact_of(diagnosis.blame.stage, witness, diagnosis.comparison),
            trigger=list(diagnosis.needs),
            tokenizer="" if model else witness.tokenizer,
            example=example,
            request=witness.request,
            expected=expected,
            actual=actual,
            history=list(witness.history),
            code_points=list(diagnosis.code_points),
            deviation=summary if isinstance(cause, Deviation) else None,
            score=str(diagnosis.score or ""),
            acceptance=acceptance_of(cause),
            reduced=diagnosis.reduced,
        )

    @property
    def _target(self) -> str:
        return self.comparer.target.target.spec

    def _counted(self, finding: Finding) -> Finding:
        account = self.accounts[finding.id]
        seen_in = dict(account.seen_in)
        count = sum(seen_in.values()) or int(finding.status == "new")  # if only its witness
        example = finding.example or account.example
        is_in_their_text = account.documents and finding.impact == "rare text"
        return with_fields(
            finding,
            impact="ordinary text" if is_in_their_text else finding.impact,
            count=count,
            seen_in=seen_in,
            documents=account.documents,
            example=example,
            published=account.is_published and finding.impact != "lenient",
            rules=texts_of(account.rules),
        )

    def _pursue(self, difference: Difference) -> tuple[Cause | None, bool]:
        """Its cause, and whether that is settled. A reduction may have ended at another fault."""
        started = time.monotonic()
        try:
            if not (diagnosis := self._diagnose(difference)):
                return None, True
            is_settled = not diagnosis.reduced or bool(diagnosis.witness.history)
            is_progress = self.status(diagnosis.cause.id) in (None, "fixed")
            if not is_progress and not (is_settled and self.status(diagnosis.cause.id) == "new"):
                diagnosis, is_settled = self._unreduced(difference), True
            self._register(diagnosis, confirm=True)
            return diagnosis.cause, is_settled
        finally:
            self._seconds_left -= time.monotonic() - started

    def _diagnose(self, difference: Difference) -> Diagnosis | None:
        gate = self._gate_for(difference)
        target, comparer = self.comparer.target, self.comparer.expecting(gate.deviations)
        is_hang = difference.comparison.actual.kind == "timeout"
        if not (start := _reproduce(comparer, difference)):
            if is_hang:  # a stall: no finding, and no pass either
                self.dropped.append(difference.comparison)
                return None
            is_race = bool(difference.witness.request.meanwhile)
            return self._unreduced(difference, THREADS if is_race else EARLIER_TOKENIZERS)
        if difference.reductions >= _MOST_REDUCTIONS_OF_ONE:
            return self._unreduced(difference)
        wanted = _SECONDS_PER_LARGE_REDUCTION if _is_large(start[0]) else _SECONDS_PER_REDUCTION
        seconds = max(min(wanted, self._seconds_left), _SECONDS_PER_HURRIED_REDUCTION)
        timeout = target.timeout
        target.timeout = min(timeout, _TIMEOUT_WHILE_REDUCING_A_HANG) if is_hang else timeout
        try:
            if not is_hang and (of_state := as_history(comparer, start[0])):
                start = of_state, comparer.replay(of_state)
            reducer = Reducer(comparer, *start, gate.waivers, seconds)
            if target.loads_models:
                return diagnose_on_model(reducer, self.changes, self._seed)
            return diagnose(reducer, self._claims, difference.witness)
        except TokparityError:
            raise
        except Exception as error:  # files can be broken in any way, and the finding must survive
            self._notify(f"a reduction failed, which is a bug in tokparity: {error!r}")
            return self._unreduced(difference, ANYTHING)
        finally:
            target.timeout = timeout

    def _unreduced(self, difference: Difference, scope: str = "") -> Diagnosis:
        """Under the scope that is given, or else one that this very difference needs."""
        witness, comparison = difference.witness, difference.comparison
        gate, condition = self._gate_for(difference), None
        comparer = self.comparer.expecting(gate.deviations)
        model = comparer.target.models.key_of(witness.tokenizer)
        if model and not scope:
            scope = scope_on_model(comparer, witness, comparison)
        elif not scope:
            reducer = Reducer(comparer, witness, comparison, gate.waivers, 0)
            scope = scope_of(reducer, sorted(features(witness)), Blame("unknown", ""))
            is_small = len(witness.tokenizer) <= LARGE_FILE
            condition = condition_of(comparer, witness, comparison, scope) if is_small else None
        cause = Waiver(scope, Symptom.of(comparison), model)
        blame = Blame.of(cause)
        return Diagnosis(cause, blame, witness, comparison, reduced=False, condition=condition)

    def _gate_for(self, difference: Difference) -> Gate:
        return self.gate.on(self.comparer.target.models.key_of(difference.witness.tokenizer))

    def _register(self, diagnosis: Diagnosis, *, confirm: bool) -> str:
        cause = diagnosis.cause
        if self.status(cause.id) in (None, "fixed"):
            confirmed = False
            if confirm:  # which also gives the reference's own answer, in a prediction's place
                if not self.comparer.target.loads_models:  # a job met it, in another worker
                    self.comparer.target.stop()
                plain = self.comparer.replay(diagnosis.witness)
                # A hang was reduced with a short timeout, so its witness may be only slow.
                is_hang = diagnosis.comparison.actual.kind == "timeout"
                if confirmed := plain.verdict == "differed" and (
                    plain.actual.kind == "timeout" or not is_hang
                ):
                    diagnosis = replace(diagnosis, comparison=plain)
            finding = self.finding_of(diagnosis)
            self.file(with_fields(finding, confirmed=confirmed, asked_again=confirm), cause)
            self._reword_alike(diagnosis)
        return cause.id

    def _reword_alike(self, newest: Diagnosis) -> None:
        """Once two components have shown the same, each is only an example."""
        if not (like := likeness(newest.cause, newest.comparison)):
            return
        (alike := self._alike[like[1]]).append((like[0], newest))
        for component, diagnosis in alike if len(dict(alike)) > 1 else ():
            said = diagnosis.condition or Condition(component)
            if said.scope.startswith(component):  # it has not given way to a wider one
                worded = replace(diagnosis, condition=said._replace(among="components"))
                now = self.finding_of(worded)
                was = self._findings[now.id]
                self.file(with_fields(was, summary=now.summary, deviation=now.deviation))


def _is_large(witness: Witness) -> bool:
    has_long_history = len(witness.history) > VERY_MANY
    return len(witness.tokenizer) > LARGE_FILE or is_long(witness.request) or has_long_history


def _may_account_for(cause: Cause, difference: Difference) -> bool:
    witness = difference.witness
    if isinstance(cause, Deviation):
        return cause.may_touch(witness.tokenizer, witness.request)
    return cause.may_cover(witness, Symptom.of(difference.comparison))


def _reproduce(comparer: Comparer, difference: Difference) -> tuple[Witness, Comparison] | None:
    """In a fresh worker: alone, or else after more and more of what came before."""
    if difference.comparison.request.op == "load" and not difference.comparison.actual.is_failure:
        return difference.witness, difference.comparison  # a fresh worker confirms it later
    earlier = list(difference.journal[: difference.position])
    last_load = max((i for i, request in enumerate(earlier) if request.op == "load"), default=-1)
    for history in dict.fromkeys((len(earlier), last_load + 1, 0)):
        witness = replace(difference.witness, history=tuple(earlier[history:]))
        if not comparer.target.loads_models or witness.history:  # which is slow to start
            comparer.target.stop()
        comparison = comparer.replay(witness)
        if comparison.verdict == "differed":
            return replace(witness, request=comparison.request), comparison
    return None


def _effort(difference: Difference) -> tuple[bool, int, bool, int]:
    """Wrong answers first, since they explain the most; then what is quickest to reduce."""
    witness = difference.witness
    symptom = Symptom.of(difference.comparison)
    is_look_up = symptom.family not in ("encode", "decode")  # which makes a poor witness
    return not symptom.is_wrong_answer, len(witness.tokenizer), is_look_up, witness.length
