"""A target and its reference, asked the same questions.

The target goes first, so that the reference is spared what the target does not support. What takes
long, both sides do at once: plain text, and whatever the target offers on a large file.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from itertools import compress, groupby
from typing import TypeAlias

from tokparity.core.compare import Comparison, compare
from tokparity.core.fields import ALL_FIELDS, Fields
from tokparity.core.protocol import FIELDS, LOAD, NOT_OFFERED, Outcome, Request
from tokparity.core.recent import LARGE_FILE, of_file
from tokparity.deviations.deviation import Deviation, predict, puretok_agrees
from tokparity.deviations.switches import Switch
from tokparity.findings.broken_alignment import REASON, misaligned
from tokparity.findings.witness import Witness
from tokparity.targets.randomness import DROPOUT, Randomness, is_rewrite
from tokparity.targets.worker import Worker

_Answers: TypeAlias = tuple[list[Outcome], list[Outcome]]  # the reference's, and the target's

_randomness = of_file(Randomness)
_TOSSES = 12


class Comparer:
    """Given deviations, it takes the answers that they predict for right as well."""

    def __init__(
        self,
        target: Worker,
        reference: Worker,
        *,
        deviations: Sequence[Deviation] = (),
        fields: Fields = ALL_FIELDS,
    ) -> None:
        self.deviations = tuple(deviations)
        self.fields = fields
        self.target = target
        self.reference = reference

    def expecting(self, deviations: Sequence[Deviation]) -> "Comparer":
        return Comparer(self.target, self.reference, deviations=deviations, fields=self.fields)

    def in_all_fields(self) -> "Comparer":
        return Comparer(self.target, self.reference, deviations=self.deviations)

    def compare(self, tokenizer: str, requests: Sequence[Request]) -> list[Comparison]:
        """The load's comparison and, if both sides loaded the file, one for each request."""
        load = self._load(tokenizer)
        if load.verdict != "agreed" or not requests:
            return self.beyond_prediction(tokenizer, [load])
        comparisons = list(map(compare, requests, *self._ask(tokenizer, requests)))
        randomness = _randomness(tokenizer, self.reference)
        comparisons = [
            _without_chance(c, randomness) if randomness or c.request.steps else c
            for c in comparisons
        ]
        if is_rewrite(self.target) and len(tokenizer) <= LARGE_FILE:
            comparisons = self._without_luck(tokenizer, comparisons)
        # Looking costs a load, so it waits for a difference. Then agreements are struck out too,
        # lest a target that is right by chance pass on those alone.
        if any(comparison.verdict == "differed" for comparison in comparisons):
            for index in misaligned(self.reference, tokenizer, requests):
                if _is_excusable(comparisons[index]):
                    comparisons[index] = _excused(comparisons[index], "broken alignment", REASON)
        return [load, *self.beyond_prediction(tokenizer, comparisons)]

    def beyond_prediction(self, tokenizer: str, comparisons: list[Comparison]) -> list[Comparison]:
        """Differences are held against the prediction, wherever that is nearer to the answer."""
        differing = {i: c for i, c in enumerate(comparisons) if c.verdict == "differed"}
        if not (self.deviations and differing):
            return comparisons
        requests = [comparison.request for comparison in differing.values()]
        predictions = predict(self.reference, self.deviations, tokenizer, requests)
        nearer = {
            index: against
            for (index, c), predicted in zip(differing.items(), predictions, strict=True)
            if predicted and _is_nearer(against := compare(c.request, predicted, c.actual), c)
        }
        if nearer and any(isinstance(d.rule, Switch) for d in self.deviations):
            asked = [comparison.request for comparison in nearer.values()]
            is_trusted = puretok_agrees(self.reference, tokenizer, asked)
            nearer = dict(compress(nearer.items(), is_trusted))
        return [nearer.get(index, comparison) for index, comparison in enumerate(comparisons)]

    def compare_all(self, witnesses: Sequence[Witness]) -> list[Comparison]:
        """Each witness's comparison, or its load's. Each file is loaded once."""
        by_file: defaultdict[str, list[int]] = defaultdict(list)
        for index, witness in enumerate(witnesses):
            by_file[witness.tokenizer].append(index)
        results: dict[int, Comparison] = {}
        for tokenizer, indices in by_file.items():
            asked = [index for index in indices if witnesses[index].request != LOAD]
            load, *rest = self.compare(tokenizer, [witnesses[index].request for index in asked])
            results |= dict.fromkeys(indices, load) | dict(zip(asked, rest, strict=False))
        return [results[index] for index in range(len(witnesses))]

    def against_reference(self, witness: Witness, actual: Outcome) -> Comparison:
        """For an answer that the target has given already."""
        expected = self.reference.load(witness.tokenizer)
        if witness.request != LOAD and expected.kind == "value":
            (expected,) = self.reference.ask([witness.request])
        return compare(witness.request, expected, self.fields.narrowed(actual))

    def replay(self, witness: Witness) -> Comparison:
        """Compare one witness, on a target that has been asked just its history."""
        if any(earlier.op == "load" for earlier in witness.history):
            self.target.stop()
        elif witness.history or len(witness.tokenizer) <= LARGE_FILE:
            self.target.forget(at_any_cost=bool(witness.history))
        current = witness.tokenizer
        for is_load, requests in groupby(witness.history, lambda earlier: earlier.op == "load"):
            if is_load:
                for load in requests:
                    self.target.load(current := load.tokenizer or "")
            elif self.target.load(current).kind == "value":
                self.target.ask(list(requests))
        return self.compare_all([witness])[0]

    def is_idle_change(self, before: Comparison, variant: Witness, after: Comparison) -> bool:
        """The target cannot load the changed file, and the reference answers just as it did.

        That the difference is gone then says nothing of what was changed.
        """
        is_unloaded = after.verdict in ("differed", "unsupported")
        is_refused = is_unloaded and after.request == LOAD != variant.request
        if not is_refused or self.reference.load(variant.tokenizer).kind != "value":
            return False
        return self.reference.ask([variant.request]) == [before.expected]

    def restart(self) -> None:
        """Fresh workers answer the next question."""
        self.target.stop()
        self.reference.stop()

    def _without_luck(self, tokenizer: str, comparisons: list[Comparison]) -> list[Comparison]:
        """For 1.0, each load of some files tosses a coin. The wrong answer is the one to judge."""
        chance = _randomness(tokenizer, self.target)
        lucky = {
            index: c
            for index, c in enumerate(comparisons if chance else ())
            if c.verdict == "agreed" and chance.reason(c.request, c.expected)
        }
        unlucky: dict[int, Comparison] = {}
        for _ in range(_TOSSES):
            if not (left := {index: c for index, c in lucky.items() if index not in unlucky}):
                break
            self.target.forget()
            self.target.load(tokenizer)
            answers = self.target.ask([c.request for c in left.values()])
            for (index, c), answer in zip(left.items(), answers, strict=True):
                now = compare(c.request, c.expected, self.fields.narrowed(answer))
                unlucky |= {index: now} if now.verdict == "differed" else {}
        return [unlucky.get(index, comparison) for index, comparison in enumerate(comparisons)]

    def _load(self, tokenizer: str) -> Comparison:
        at_once = len(tokenizer) > LARGE_FILE and not self.target.loads_models
        request = Request("load", tokenizer=tokenizer)
        with self.reference.starting_on([request]) if at_once else nullcontext():
            loaded = self.target.load(tokenizer)
        is_offered = loaded.kind != "unsupported" or not self.target.loads_models
        return compare(LOAD, self.reference.load(tokenizer) if is_offered else Outcome(), loaded)

    def _ask(self, tokenizer: str, requests: Sequence[Request]) -> _Answers:
        if not self.fields:
            return self._ask_both(tokenizer, requests)
        is_asked = list(map(self.fields.asks, requests))
        compact = [*map(self.fields.compact, compress(requests, is_asked))]
        expected, actual = self._ask_both(tokenizer, compact)
        return _spread(expected, is_asked), _spread(map(self.fields.narrowed, actual), is_asked)

    def _ask_both(self, tokenizer: str, requests: Sequence[Request]) -> _Answers:
        is_slow = self.target.offers if len(tokenizer) > LARGE_FILE else _is_plain_text
        if len(requests) > 1 and all(map(is_slow, requests)):
            with self.reference.starting_on(requests):
                actual = self.target.ask(requests)
            expected = self.reference.ask(requests)
        else:
            actual = self.target.ask(requests)
            is_supported = [outcome.kind != "unsupported" for outcome in actual]
            asked = list(compress(requests, is_supported))
            expected = _spread(self.reference.ask(asked), is_supported)
        for index, outcome in enumerate(actual):
            if outcome.kind == "timeout":
                actual[index] = self.target.after_timeout(requests[index], outcome, expected[index])
        return expected, actual


def _is_plain_text(request: Request) -> bool:
    return request.op == "encode" and not request.arguments()


def _spread(outcomes: Iterable[Outcome], was_asked: Sequence[bool]) -> list[Outcome]:
    answers = iter(outcomes)
    return [next(answers) if it else NOT_OFFERED for it in was_asked]


def _is_nearer(against_prediction: Comparison, plain: Comparison) -> bool:
    """It has the field right that differed. A later one may still differ, for another cause."""
    request, predicted, actual, verdict, _ = against_prediction
    if predicted.kind == "panic":  # An edit can lead into a defect of the reference's own.
        return predicted == actual
    if verdict == "both_refused" or request.op == "load":
        return verdict in ("agreed", "both_refused")
    fields = FIELDS[request.op]
    field = plain.field if plain.field in fields else fields[0]
    if field not in predicted.value or field not in actual.value:
        return False
    return verdict == "agreed" or fields.index(against_prediction.field) > fields.index(field)


def _is_excusable(comparison: Comparison, *, may_panic: bool = False) -> bool:
    """Whichever answer is right, a crash or a hang is not."""
    if comparison.verdict in ("unsupported", "no_verdict"):
        return False
    return not comparison.actual.is_failure or (may_panic and comparison.actual.kind == "panic")


def _without_chance(comparison: Comparison, randomness: Randomness) -> Comparison:
    if not _is_excusable(comparison, may_panic=True):
        return comparison
    reason = randomness.reason(comparison.request, comparison.expected)
    # The token that chance picks may be one on which the reference panics too: "", say.
    if reason and _is_excusable(comparison, may_panic=reason != DROPOUT):
        return _excused(comparison, "random", reason)
    return comparison


def _excused(comparison: Comparison, kind: str, reason: str) -> Comparison:
    expected = Outcome(value=comparison.expected.value, message=reason)
    return comparison._replace(verdict="no_verdict", field=kind, expected=expected)
