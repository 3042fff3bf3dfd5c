"""The gate: which differences the causes so far account for, and which are left.

1. An answer that the deviations predict is theirs.
2. Otherwise every waived scope that could matter is taken out, and both sides are asked again. If
   the difference is gone, it needed a waived scope.
3. What is left is a difference in its own right, on the edited file, and starts again at 1. That
   is how a common fault is kept from hiding a rare one on the same input.
4. So does a difference after steps, if a file alone gives the very same two answers.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import TypeAlias

from tokparity.core.compare import Comparison
from tokparity.core.recent import LARGE_FILE
from tokparity.deviations.deviation import Deviation
from tokparity.findings.comparer import Comparer
from tokparity.findings.confusion import as_history
from tokparity.findings.difference import Account, Accounts, Difference
from tokparity.findings.steps import with_same_answers, without_questions
from tokparity.findings.symptom import Symptom
from tokparity.findings.waiver import EARLIER_TOKENIZERS, LONG, OF_STATE, Waiver, is_in, without_all
from tokparity.findings.witness import Witness

Cause: TypeAlias = Deviation | Waiver

_MOST_LASTING = 3  # differences that were asked alone in vain, where that is costly


@dataclass
class Sorted:
    accounted: list[tuple[Cause, list[Difference]]] = field(default_factory=list)
    rest: list[Difference] = field(default_factory=list)

    @property
    def accounts(self) -> Accounts:
        accounts = Accounts()
        for cause, differences in self.accounted:
            accounts[cause.id].add(Account.of(differences))
        return accounts

    def give(self, cause: Cause, differences: list[Difference]) -> None:
        if differences:
            self.accounted.append((cause, differences))


@dataclass(frozen=True)
class Gate:
    deviations: tuple[Deviation, ...] = ()
    waivers: tuple[Waiver, ...] = ()

    def plus(self, cause: Cause) -> "Gate":
        if isinstance(cause, Deviation):
            return replace(self, deviations=tuple(dict.fromkeys((*self.deviations, cause))))
        narrowest_first = sorted({*self.waivers, cause}, key=lambda w: (-len(w.scope), w.id))
        return replace(self, waivers=tuple(narrowest_first))

    def on(self, model: str) -> "Gate":
        """With just the causes of that whole model. Those of any other target have none."""
        return Gate(
            tuple(deviation for deviation in self.deviations if deviation.model == model),
            tuple(waiver for waiver in self.waivers if waiver.model == model),
        )

    def waivers_for(self, witness: Witness, comparison: Comparison) -> tuple[Waiver, ...]:
        symptom = Symptom.of(comparison)
        return tuple(waiver for waiver in self.waivers if waiver.may_cover(witness, symptom))

    def sort(self, comparer: Comparer, differences: Sequence[Difference]) -> Sorted:
        result, by_model = Sorted(), defaultdict[str, list[Difference]](list)
        for difference in differences:
            by_model[comparer.target.models.key_of(difference.witness.tokenizer)].append(difference)
        for model, its in by_model.items():
            self.on(model)._sort(comparer, its, result)
        return result

    def _sort(self, comparer: Comparer, differences: list[Difference], result: Sorted) -> None:
        while differences:
            groups: defaultdict[tuple[object, ...], list[Difference]] = defaultdict(list)
            for d in self._unpredicted(comparer, differences, result):
                groups[self.waivers_for(d.witness, d.comparison), d.witness.tokenizer].append(d)
            differences = [
                left
                for group in groups.values()
                for left in self._unwaived(comparer, group, result)
            ]

    def _unpredicted(
        self, comparer: Comparer, differences: Sequence[Difference], result: Sorted
    ) -> Iterator[Difference]:
        by_file: defaultdict[str, list[Difference]] = defaultdict(list)
        for difference in differences:
            by_file[difference.witness.tokenizer].append(difference)
        expecting = comparer.expecting(self.deviations)
        for tokenizer, group in by_file.items():
            beyond = expecting.beyond_prediction(tokenizer, [d.comparison for d in group])
            trials = list(zip(group, beyond, strict=True))
            self._credit(comparer, [d for d, now in trials if now.verdict != "differed"], result)
            yield from (d.moved(d.witness, now) for d, now in trials if now.verdict == "differed")

    def _credit(self, comparer: Comparer, predicted: list[Difference], result: Sorted) -> None:
        """Each goes to the first deviation without which it would not have been predicted."""
        suspects = [
            deviation
            for deviation in self.deviations
            if any(deviation.may_touch(d.witness.tokenizer, d.witness.request) for d in predicted)
        ]
        for deviation in suspects:
            if deviation is suspects[-1] or not predicted:
                result.give(deviation, predicted)
                break
            others = comparer.expecting([other for other in suspects if other is not deviation])
            tokenizer, comparisons = (
                predicted[0].witness.tokenizer,
                [d.comparison for d in predicted],
            )
            trials = list(
                zip(predicted, others.beyond_prediction(tokenizer, comparisons), strict=True)
            )
            result.give(deviation, [d for d, now in trials if now.verdict == "differed"])
            predicted = [d for d, now in trials if now.verdict != "differed"]

    def _unwaived(
        self, comparer: Comparer, group: list[Difference], result: Sorted
    ) -> list[Difference]:
        """What is left of differences on one file, all of which may fall to the same waivers."""
        waivers = self.waivers_for(group[0].witness, group[0].comparison)
        expecting = comparer.expecting(self.deviations)
        for waiver in (waiver for waiver in waivers if waiver.scope in OF_STATE):
            needing, group = _split_by_need_of_state(expecting, waiver.scope, group)
            result.give(waiver, needing)
        if not (waivers := tuple(waiver for waiver in waivers if waiver.scope not in OF_STATE)):
            simpler = [(d, with_same_answers(expecting, d.witness, d.comparison)) for d in group]
            result.rest += (difference for difference, found in simpler if not found)
            return [difference.moved(*found) for difference, found in simpler if found]
        scopes = frozenset(waiver.scope for waiver in waivers)
        lasting = _lasting(expecting, group, scopes)
        waived = [difference for difference, left in zip(group, lasting, strict=True) if not left]
        if waived:  # one of them tells whose count they go to
            one = waived[:1] if LONG in scopes else [_quickest(expecting, waived)]
            needed = (w for w in waivers[:-1] if not _lasting(expecting, one, {w.scope})[0])
            result.give(self._as_met(next(needed, waivers[-1]), waived[0]), waived)
        return list(filter(None, lasting))

    def _as_met(self, waiver: Waiver, difference: Difference) -> Waiver:
        """A scope that only taking out another brought in, such as a model, gets no count."""
        met = difference.as_met
        if not difference.taken_out or is_in(met.witness, waiver.scope):
            return waiver
        earlier = self.waivers_for(met.witness, met.comparison)
        return next((w for w in reversed(earlier) if w.scope in difference.taken_out), waiver)


def _lasting(
    comparer: Comparer, group: Sequence[Difference], scopes: Set[str]
) -> list[Difference | None]:
    """Each without these scopes, or None if it is gone then, or can no longer be asked."""
    variants = [
        without_all(d.witness, scopes - d.taken_out) if scopes - d.taken_out else [] for d in group
    ]
    answers = iter(comparer.compare_all([variant for its in variants for variant in its]))
    lasting: list[Difference | None] = []
    for difference, its in zip(group, variants, strict=True):
        left = [
            replace(difference.moved(variant, now), taken_out=difference.taken_out | scopes)
            for variant, now in zip(its, answers, strict=False)
            if now.verdict == "differed" and now.request == variant.request
        ]
        lasting.append(next(iter(left), None))
    return lasting


def _quickest(comparer: Comparer, group: Sequence[Difference]) -> Difference:
    """The shortest, or a part of it. Some targets take seconds over each long text."""
    shortest = min(group, key=lambda difference: difference.witness.length)
    is_long = is_in(shortest.witness, LONG)
    return (is_long and _lasting(comparer, [shortest], {LONG})[0]) or shortest


def _split_by_need_of_state(
    comparer: Comparer, scope: str, group: list[Difference]
) -> tuple[list[Difference], list[Difference]]:
    """Those that were seen to vanish without what came before, and the others."""

    def vanish(differences: Sequence[Difference]) -> list[bool]:
        target = comparer.target
        target.stop() if scope == EARLIER_TOKENIZERS else target.forget(at_any_cost=True)
        answers = comparer.compare_all([without_questions(d.witness) for d in differences])
        return [now.verdict in ("agreed", "both_refused") for now in answers]

    # Asking alone can cost a new process or a slow load. Most vanish in any other company as well.
    is_large = any(len(difference.witness.tokenizer) > LARGE_FILE for difference in group)
    is_costly = scope == EARLIER_TOKENIZERS or is_large or comparer.target.loads_models
    gone = vanish(group[::-1])[::-1] if is_costly else [False] * len(group)
    lasting = 0
    for index, difference in enumerate(group):
        if not gone[index] and not (is_costly and lasting >= _MOST_LASTING):
            gone[index] = vanish([difference])[0] or bool(as_history(comparer, difference.witness))
            lasting += not gone[index]
    return list(compress(group, gone)), [d for d, it in zip(group, gone, strict=True) if not it]
