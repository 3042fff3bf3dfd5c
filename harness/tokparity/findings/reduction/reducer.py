"""The smallest witness so far, and the test that a smaller one must pass.

It must show the same difference, and not slide into an easier one: it keeps the symptom and the
complaint, gains no feature, gives no two tokens one id, comes under no waiver, and does not make
an empty text go wrong.
"""

import hashlib
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

import msgspec

from tokparity.core.compare import Comparison
from tokparity.core.recent import of_file
from tokparity.findings.comparer import Comparer
from tokparity.findings.symptom import Symptom, complaint
from tokparity.findings.waiver import OF_STATE, Waiver
from tokparity.findings.witness import Witness
from tokparity.format.content import Json, model_of, parse, token_ids, vocabulary
from tokparity.format.features import features_of
from tokparity.format.request_features import request_features

T = TypeVar("T")

_FINEST_SHARE = 32  # of a long list: finer cuts would cost hundreds of trials and rarely work
VERY_MANY = 2000  # items. Each trial is then slow, and their number is probably what matters


class Reducer:
    def __init__(
        self,
        comparer: Comparer,
        witness: Witness,
        comparison: Comparison,
        waivers: Sequence[Waiver],
        seconds: float,
    ) -> None:
        self.comparer = comparer
        self.witness = witness
        self.comparison = comparison
        self.keeps_model = False  # set while a substitute is the model
        self._waivers = [
            waiver
            for waiver in waivers
            if waiver.scope not in OF_STATE
            and not waiver.may_cover(witness, Symptom.of(comparison))
        ]
        self._deadline = time.monotonic() + seconds
        self._tried = {_digest(witness)}
        # The worker has just been given the history. If the fault is still there without it, the
        # state is the whole process's, and one attempt would prepare the next.
        alone = replace(witness, history=())
        self._restarts = alone != witness and comparer.replay(alone).verdict == "differed"

    @property
    def document(self) -> Json:
        return parse(self.witness.tokenizer)

    @property
    def out_of_time(self) -> bool:
        return time.monotonic() > self._deadline

    def attempt(self, candidate: Witness, *, may_gain_features: bool = False) -> bool:
        """Keep the candidate if it shows the same difference. None is tried twice."""
        if self.out_of_time or (digest := _digest(candidate)) in self._tried:
            return False
        if not may_gain_features and not features(candidate) <= features(self.witness):
            return False
        if _clashes(candidate.tokenizer) > _clashes(self.witness.tokenizer):
            return False
        self._tried.add(digest)
        if self._restarts:
            self.comparer.target.stop()
        comparison = self.comparer.replay(candidate)
        # The very same answers are the same difference, whatever else they have come to fit.
        if self._has_same_answers(comparison) or (
            self.shows(candidate, comparison) and not self._spoils_empty_text(candidate)
        ):
            self.witness, self.comparison = candidate, comparison
            return True
        return False

    def attempt_any(
        self, candidates: Iterable[Witness], *, may_gain_features: bool = False
    ) -> bool:
        return any(self.attempt(c, may_gain_features=may_gain_features) for c in candidates)

    def shows(self, witness: Witness, comparison: Comparison) -> bool:
        """A wrong answer may be what lay behind a refusal or a wrong detail, and tells more."""
        symptom, current = Symptom.of(comparison), Symptom.of(self.comparison)
        if symptom != current and symptom.can_show_as(current):
            return self._is_unexplained(witness, comparison)
        return self.repeats(witness, comparison)

    def repeats(self, witness: Witness, comparison: Comparison) -> bool:
        """The very same symptom. On other characters, anything else would be another fault."""
        return (
            Symptom.of(comparison) == Symptom.of(self.comparison)
            and complaint(comparison) == complaint(self.comparison)
            and self._is_unexplained(witness, comparison)
        )

    def shrink(
        self,
        items: Sequence[T],
        rebuild: Callable[[list[T]], Witness],
        *,
        may_gain_features: bool = False,
    ) -> None:
        """Delta debugging: drop ever smaller runs of `items`. `rebuild` gets those that stay."""
        attempt = partial(self.attempt, may_gain_features=may_gain_features)
        kept, size = list(items), len(items)
        while size >= max(1, len(kept) // (2 if len(kept) > VERY_MANY else _FINEST_SHARE)):
            at = 0
            while at < len(kept) and not self.out_of_time:
                fewer = kept[:at] + kept[at + size :]
                if attempt(rebuild(fewer)):
                    kept = fewer
                else:
                    at += size
            size = 0 if size == 1 else (min(size, len(kept)) + 1) // 2
        if len(kept) > VERY_MANY:
            fewest = self._fewest(kept, lambda fewer: attempt(rebuild(fewer)))
            if len(fewest) <= VERY_MANY:
                self.shrink(fewest, rebuild, may_gain_features=may_gain_features)

    def _fewest(self, items: list[T], holds: Callable[[list[T]], bool]) -> list[T]:
        """Bisection to a threshold. What must stay may be at either end, or at both."""
        for share_before in (1, 0, 0.5):

            def cut_to(size: int) -> list[T]:
                before = int(size * share_before)  # noqa: B023
                return items[:before] + items[len(items) - size + before :]  # noqa: B023

            too_few, enough = 0, len(items)
            if not holds(cut_to(enough - 1)):
                continue
            enough -= 1
            while enough - too_few > 1 and not self.out_of_time:
                size = (too_few + enough) // 2
                too_few, enough = (too_few, size) if holds(cut_to(size)) else (size, enough)
            items = cut_to(enough)
        return items

    def _is_unexplained(self, witness: Witness, comparison: Comparison) -> bool:
        return (
            comparison.verdict == "differed"
            and comparison.request == witness.request
            and not any(w.may_cover(witness, Symptom.of(comparison)) for w in self._waivers)
        )

    def _spoils_empty_text(self, candidate: Witness) -> bool:
        """A target may take part of a file for granted, such as a template: another fault."""
        request = candidate.request
        is_plain = request.op == "encode" and request.text and not request.inner
        if candidate.tokenizer == self.witness.tokenizer or candidate.history or not is_plain:
            return False
        empty = candidate.with_texts(lambda _: "")
        (now,) = self.comparer.compare_all([empty])
        if now.verdict != "differed" or now.field != "ids":
            return False
        (before,) = self.comparer.compare_all([empty.on(self.witness.tokenizer)])
        return before.verdict == "agreed"

    def _has_same_answers(self, comparison: Comparison) -> bool:
        return comparison.verdict == "differed" and comparison[1:] == self.comparison[1:]


def features(witness: Witness) -> frozenset[str]:
    found = features_of(witness.tokenizer) | request_features(witness.request)
    # Merges play no part in what is made of ids, and can go only if their tokens may stay.
    return found if witness.request.ids is None else found - {"model:BPE.vocab=unmerged"}


@of_file
def _clashes(tokenizer: str) -> int:
    """Tokens that share an id or a text. Making one would be a fault of the reduction's own."""
    file = parse(tokenizer)
    ids, entries = token_ids(file), model_of(file).get("vocab")
    repeated = len(entries) - len(vocabulary(file)) if isinstance(entries, list) else 0
    return len(ids) - len(set(ids.values())) + repeated


def _digest(witness: Witness) -> bytes:
    return hashlib.sha1(msgspec.msgpack.encode(witness), usedforsecurity=False).digest()
