"""Diagnosis for a target that loads whole models: only the request can be reduced.

The cause is a change of the `--against` file, or else an edit that the reference answers for, or
else a kind of text.
"""

from collections.abc import Sequence
from dataclasses import replace

from tokparity.core.compare import Comparison
from tokparity.core.protocol import LOAD
from tokparity.deviations.changes import Change
from tokparity.deviations.deviation import Deviation
from tokparity.findings.comparer import Comparer
from tokparity.findings.diagnosis import Diagnosis
from tokparity.findings.diagnosis.blame import Blame, scope_of_state
from tokparity.findings.diagnosis.model_claims import best_claim, change_behind
from tokparity.findings.gate import Cause
from tokparity.findings.reduction.reducer import Reducer
from tokparity.findings.reduction.requests import shorten_request
from tokparity.findings.symptom import Symptom
from tokparity.findings.text_scopes import TEXT_SCOPES
from tokparity.findings.waiver import ANYTHING, EMPTY, UNKNOWN_ID, Waiver, is_in, without
from tokparity.findings.witness import Witness
from tokparity.format.features import part_of
from tokparity.format.request_features import request_features

_MOST_CHARACTERS = 12


def diagnose_on_model(reducer: Reducer, changes: Sequence[Change], seed: int) -> Diagnosis:
    shorten_request(reducer)
    if not changes:  # which are about particular tokens
        _use_plain_letters(reducer)
    comparer, witness, comparison = reducer.comparer, reducer.witness, reducer.comparison
    reduced, score = not reducer.out_of_time, None
    can_predict = not (witness.history or comparison.actual.is_failure or witness.request == LOAD)
    cause: Cause
    if can_predict and (change := change_behind(comparer, witness, comparison, changes)):
        cause = Deviation(change)
    elif can_predict and (claim := best_claim(comparer, witness, comparison, seed)):
        cause, score = claim
    else:
        cause = Waiver(scope_on_model(comparer, witness, comparison), Symptom.of(comparison))
    cause = replace(cause, model=comparer.target.models.key_of(witness.tokenizer))
    return Diagnosis(cause, Blame.of(cause), witness, comparison, score=score, reduced=reduced)


def scope_on_model(comparer: Comparer, witness: Witness, comparison: Comparison) -> str:
    """The first part of the request without which the difference is gone."""
    if witness.history:
        return scope_of_state(witness)
    arguments = sorted(f for f in request_features(witness.request) if part_of(f) == "request")
    symptom = Symptom.of(comparison)
    for scope in (*arguments, UNKNOWN_ID, EMPTY, *TEXT_SCOPES):
        if is_in(witness, scope):
            answers = comparer.compare_all(without(witness, scope))
            if not any(c.verdict == "differed" and Symptom.of(c) == symptom for c in answers):
                return scope
    return ANYTHING


def _use_plain_letters(reducer: Reducer) -> None:
    """So that no kind of text is left that only fills a place."""
    for character in sorted(set("".join(reducer.witness.texts)))[:_MOST_CHARACTERS]:
        reducer.attempt(reducer.witness.with_texts(lambda t: t.replace(character, "a")))  # noqa: B023
