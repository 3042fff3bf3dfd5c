"""Diagnosis: naming a cause from what reduction could not remove."""

from dataclasses import dataclass
from functools import partial

from tokparity.core.compare import Comparison
from tokparity.core.report import SPELLING
from tokparity.findings.diagnosis.blame import Blame, blame, needed_features, scope_of
from tokparity.findings.diagnosis.characters import listed_code_points, use_ordinary_characters
from tokparity.findings.diagnosis.claims import Claims, Score
from tokparity.findings.diagnosis.condition import Condition, condition_of
from tokparity.findings.diagnosis.model import clear_model, respell, show_pieces
from tokparity.findings.gate import Cause
from tokparity.findings.reduction import reduce
from tokparity.findings.reduction.reducer import Reducer
from tokparity.findings.symptom import Symptom
from tokparity.findings.waiver import Waiver, with_filler
from tokparity.findings.witness import Witness


@dataclass(frozen=True)
class Diagnosis:
    cause: Cause
    blame: Blame
    witness: Witness
    comparison: Comparison
    needs: tuple[str, ...] = ()  # the features that reduction could not take out of the witness
    score: Score | None = None  # a deviation's
    code_points: tuple[str, ...] = ()
    reduced: bool = True
    condition: Condition | None = None  # as much of a waiver's scope as was seen to be needed


def diagnose(reducer: Reducer, claims: Claims, met: Witness) -> Diagnosis:
    """Reduce the witness, and say what is left of it. `met` is where the difference was met."""
    if reduce(reducer):
        role = clear_model(reducer)
        if role != "involved":
            respell(reducer)
        _fill_empty_input(reducer)
        use_ordinary_characters(reducer)
        needs = needed_features(reducer, role)
        at_fault = blame(reducer, needs, role)
    else:
        needs, at_fault = [SPELLING], Blame("load", "file")
    reduced = not reducer.out_of_time
    code_points = listed_code_points(reducer) if reduced else ()
    if reducer.keeps_model:
        show_pieces(reducer)
    witness, comparison = reducer.witness, reducer.comparison
    comparer = reducer.comparer
    cause: Cause
    score = condition = None
    best = partial(claims.best, needs_spelling=SPELLING in needs)
    if not witness.history and (claim := best(comparer, witness, comparison, met)):
        cause, score = claim
    else:
        cause = Waiver(scope_of(reducer, needs, at_fault), Symptom.of(comparison))
        condition = condition_of(comparer, witness, comparison, cause.scope, needs)
    at_fault = Blame.of(cause, at_fault)
    return Diagnosis(
        cause, at_fault, witness, comparison, tuple(needs), score, code_points, reduced, condition
    )


def _fill_empty_input(reducer: Reducer) -> None:
    """Reduction ends at empty input wherever it can. That is a cause only where it must."""
    witness = reducer.witness
    filled = with_filler(witness)
    if filled != witness and reducer.shows(filled, comparison := reducer.comparer.replay(filled)):
        reducer.witness, reducer.comparison = filled, comparison
