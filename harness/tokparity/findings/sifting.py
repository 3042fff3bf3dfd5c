"""Sorting differences into those that known causes explain, and the rest.

A cause explains a difference only if the difference vanishes whichever part of the trigger is
taken out. If it outlasts one, what is left is a difference in its own right, and is sifted again.
That is how a common fault is kept from hiding a rare one on the same input.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tokparity.core.compare import Comparison
from tokparity.core.protocol import Request
from tokparity.core.report import SPELLING
from tokparity.findings.cause import EARLIER_REQUESTS, EARLIER_TOKENIZERS, Cause
from tokparity.findings.comparer import Comparer
from tokparity.findings.reduction.vocabulary import cut_for_all
from tokparity.findings.symptom import Symptom
from tokparity.findings.witness import Witness
from tokparity.format.features import features_of, is_optional, part_of
from tokparity.targets.worker import LARGE_FILE

# Taking anything else out may disturb these, so they are tried first. Then come narrow triggers.
_FRAGILE = frozenset({EARLIER_REQUESTS, EARLIER_TOKENIZERS, SPELLING})
# Asking alone can cost a slow load or a new process. Then a few speak for their batch.
_MOST_COSTLY_REPLAYS = 3


@dataclass(frozen=True)
class Difference:
    witness: Witness
    comparison: Comparison
    subject: str
    # What the target had been asked before: the first `position` items of a shared journal.
    journal: Sequence[Request] = field(default=(), repr=False)
    position: int = 0
    outlasted: frozenset[str] = frozenset()  # features that were taken out to no effect
    reductions: int = 0  # that started here, and may have ended at another cause


@dataclass
class Sifted:
    explained: Counter[tuple[str, str]] = field(default_factory=Counter)  # by cause and subject
    rest: list[Difference] = field(default_factory=list)


def on_small_file(comparer: Comparer, differences: Sequence[Difference]) -> list[Difference]:
    """One large file's differences, moved to a cut of it wherever they stay as they were.

    Sifting loads the file again for every part that it takes out.
    """
    asked = [d for d in differences if d.comparison.request.op != "load"]
    if not asked or len(tokenizer := asked[0].witness.tokenizer) <= LARGE_FILE:
        return list(differences)
    small = cut_for_all(tokenizer, [(d.witness, d.comparison) for d in asked])
    witnesses = [difference.witness.on(small) for difference in asked]
    return [
        replace(old, witness=witness, comparison=now) if _is_alike(old.comparison, now) else old
        for old, witness, now in zip(asked, witnesses, comparer.compare_all(witnesses), strict=True)
    ]


def _is_alike(before: Comparison, after: Comparison) -> bool:
    """Ids have moved, so only their number can be compared."""

    def shape(comparison: Comparison) -> object:
        sides = comparison.expected, comparison.actual
        answers = [(s.kind, s.value.get("text"), _count(s.value.get("ids"))) for s in sides]
        return comparison.request.op, comparison.verdict, comparison.field, answers

    return shape(before) == shape(after)


def _count(ids: object) -> int | None:
    return len(ids) if isinstance(ids, list) else None


def sift(comparer: Comparer, causes: Sequence[Cause], differences: Sequence[Difference]) -> Sifted:
    causes = sorted(causes, key=lambda c: (_FRAGILE.isdisjoint(c.trigger), -len(c.trigger), c.id))
    sifted = Sifted()
    while differences:
        suspects: defaultdict[Cause, list[Difference]] = defaultdict(list)
        for difference in differences:
            if cause := next((c for c in causes if _is_suspect(c, difference)), None):
                suspects[cause].append(difference)
            else:
                sifted.rest.append(difference)
        differences = []
        for cause, group in suspects.items():
            explained, left = _test(comparer, cause, group, causes)
            sifted.explained.update((cause.id, difference.subject) for difference in explained)
            differences += left
    return sifted


def _test(
    comparer: Comparer, cause: Cause, group: list[Difference], causes: Sequence[Cause]
) -> tuple[list[Difference], list[Difference]]:
    """Those that the cause explains, and for any of them what is left when it is taken out."""
    suspects = dict(enumerate(group))
    left: dict[int, Difference] = {}
    for feature in cause.telling_features:
        for index, after in _left_without(comparer, cause, feature, suspects).items():
            if part_of(feature) == "model" and _is_of_substitute(causes, group[index], after):
                continue
            if Symptom.of(after.comparison).can_show_as(Symptom.of(group[index].comparison)):
                del suspects[index]
                left[index] = after
            elif after.witness.tokenizer == group[index].witness.tokenizer:
                # It went, and uncovered another kind. On an edited file, the edit may be to blame.
                left.setdefault(index, after)
    return list(suspects.values()), list(left.values())


def _is_suspect(cause: Cause, difference: Difference) -> bool:
    return difference.outlasted.isdisjoint(cause.trigger) and cause.fits(
        difference.witness, difference.comparison
    )


def _is_of_substitute(causes: Sequence[Cause], before: Difference, after: Difference) -> bool:
    """Whether what is left may be a known fault of the model that was swapped in."""
    brought = features_of(after.witness.tokenizer) - features_of(before.witness.tokenizer)
    return any(not brought.isdisjoint(c.trigger) and _is_suspect(c, after) for c in causes)


def _left_without(
    comparer: Comparer, cause: Cause, feature: str, group: dict[int, Difference]
) -> dict[int, Difference]:
    """By the group's keys, what still differs with the feature taken out."""
    if feature in (EARLIER_REQUESTS, EARLIER_TOKENIZERS):
        trials = _asked_alone(comparer, group, in_new_process=feature == EARLIER_TOKENIZERS)
    else:
        variants = [
            (index, variant)
            for index, difference in group.items()
            for variant in cause.without(difference.witness, feature)
        ]
        comparisons = comparer.compare_all([variant for _, variant in variants])
        trials = [
            (i, group[i].witness, group[i].comparison)
            if is_optional(feature) and comparer.is_idle_change(group[i].comparison, variant, after)
            else (i, variant, after)
            for (i, variant), after in zip(variants, comparisons, strict=True)
        ]
    return {
        index: replace(
            group[index],
            witness=witness,
            comparison=comparison,
            outlasted=group[index].outlasted | {feature},
        )
        for index, witness, comparison in reversed(trials)
        if comparison.verdict == "differed" and comparison.request == witness.request
    }


def _asked_alone(
    comparer: Comparer, group: dict[int, Difference], *, in_new_process: bool
) -> list[tuple[int, Witness, Comparison]]:
    costly = in_new_process or any(len(d.witness.tokenizer) > LARGE_FILE for d in group.values())
    trials = []
    for index, difference in list(group.items())[: _MOST_COSTLY_REPLAYS if costly else None]:
        if in_new_process:
            comparer.target.stop()
        comparer.target.forget()
        trials.append((index, difference.witness, comparer.replay(difference.witness)))
    return trials
