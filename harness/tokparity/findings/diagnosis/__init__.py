"""Diagnosis: naming a cause from what reduction could not remove."""

import hashlib
import re
from dataclasses import dataclass, replace

from tokparity.core.compare import Comparison
from tokparity.core.report import SPELLING
from tokparity.findings.cause import (
    ANY,
    BYTE_LEVEL_BPE,
    EARLIER_REQUESTS,
    EARLIER_TOKENIZERS,
    EMPTY,
    LENGTH,
    LISTED,
    MESSAGE,
    NO_DECODER,
    NOT_BYTE_LEVEL,
    UNKNOWN_ID,
    UNKNOWN_TEXT,
    Cause,
    has_unknown_id,
    is_empty,
    length_of,
    meets_unknown_token,
    with_decoder,
    with_filler,
)
from tokparity.findings.diagnosis.blame import Blame, blame, generalized, structural_trigger
from tokparity.findings.diagnosis.characters import Characters, telling_characters
from tokparity.findings.diagnosis.model import clear_model, show_pieces
from tokparity.findings.reduction import reduce
from tokparity.findings.reduction.reducer import Reducer
from tokparity.findings.substitutes import as_byte_level_bpe
from tokparity.findings.symptom import Symptom, complaint
from tokparity.findings.witness import Witness
from tokparity.format.features import features_of, is_optional

_TELLING_LENGTH = 16


@dataclass(frozen=True)
class Diagnosis:
    cause: Cause
    blame: Blame
    witness: Witness
    comparison: Comparison
    unicode_note: str = ""
    reduced: bool = True


def diagnose(reducer: Reducer) -> Diagnosis:
    """Reduce the witness, and say what is left of it."""
    if reduce(reducer):
        role = clear_model(reducer)
        _fill_empty_input(reducer)
        trigger = structural_trigger(reducer, role)
        at_fault = blame(reducer, trigger, role)
        trigger, at_fault = generalized(trigger, at_fault, Symptom.of(reducer.comparison))
    else:
        trigger, at_fault = [SPELLING], Blame("load", "file")
    reduced = not reducer.out_of_time
    # Characters that one normalizer needs to act on say nothing of the next.
    scenery = {f"normalizer{ANY}", f"pre_tokenizer{ANY}"}.intersection(trigger)
    is_set_scene = bool(scenery) and at_fault.stage != "normalizer"
    characters = telling_characters(reducer) if reduced and not is_set_scene else Characters()
    trigger += [*characters.features, *_circumstances(reducer.witness, reducer.comparison)]
    if _needs_no_decoder(reducer, trigger):
        trigger, at_fault = [NO_DECODER], Blame("decoder", "")
    if characters.features and _needs_no_byte_level(reducer, trigger):
        trigger.append(NOT_BYTE_LEVEL)
    if not trigger and Symptom.of(reducer.comparison).family == "vocab":
        trigger = [f"request:{reducer.witness.request.op}"]
    is_decoding = reducer.witness.request.ids is not None
    may_need_unknown = not trigger if is_decoding else at_fault.stage == "model"
    if may_need_unknown and meets_unknown_token(reducer.witness, reducer.comparison):
        trigger.append(UNKNOWN_TEXT)
    if reducer.keeps_model:
        show_pieces(reducer)
    cause = Cause("", Symptom.of(reducer.comparison), tuple(trigger), characters.code_points)
    cause = replace(cause, id=_cause_id(reducer.comparer.target.target.spec, at_fault, cause))
    return Diagnosis(cause, at_fault, reducer.witness, reducer.comparison, characters.note, reduced)


def undiagnosed(
    target: str, witness: Witness, comparison: Comparison, trigger: tuple[str, ...]
) -> Diagnosis:
    """For a difference that could not be reproduced, or that there was no time to reduce."""
    at_fault = Blame("unknown", "")
    cause = Cause("", Symptom.of(comparison), trigger)
    cause = replace(cause, id=_cause_id(target, Blame("unknown", "unreduced"), cause))
    return Diagnosis(cause, at_fault, witness, comparison, reduced=False)


def _cause_id(target: str, at_fault: Blame, cause: Cause) -> str:
    """Never from the witness, nor from the listed code points, which a later search may add to."""
    symptom = cause.symptom
    facts = (target, *at_fault, symptom.family, symptom.detail, *sorted(cause.trigger))
    kinds = () if LISTED in cause.trigger else (symptom.expected, symptom.actual)
    digest = hashlib.sha256("\0".join((*facts, *kinds)).encode()).hexdigest()[:6]
    name = at_fault.component or at_fault.stage
    return f"{re.sub('[^a-z0-9]+', '-', re.sub('(?<=[a-z])(?=[A-Z])', '-', name).lower())}-{digest}"


def _fill_empty_input(reducer: Reducer) -> None:
    """Reduction ends at empty input wherever it can. That is a trigger only where it must."""
    witness = reducer.witness
    filled = with_filler(witness)
    if filled != witness and reducer.shows(filled, comparison := reducer.comparer.replay(filled)):
        reducer.witness, reducer.comparison = filled, comparison


def _needs_no_decoder(reducer: Reducer, trigger: list[str]) -> bool:
    """Else a wrong default would have no trigger, and so explain every fault of every decoder."""
    is_bare = all(not is_optional(feature) for feature in trigger)
    if not is_bare or Symptom.of(reducer.comparison).family != "decode":
        return False
    return reducer.comparer.replay(with_decoder(reducer.witness)).verdict == "agreed"


def _needs_no_byte_level(reducer: Reducer, trigger: list[str]) -> bool:
    """Half of a byte-level BPE is mistaken for a whole. That says nothing of real whole ones."""
    of_file = {f for f in trigger if not f.startswith(("text:", "model:BPE.unk_token"))}
    is_whole = features_of(reducer.witness.tokenizer) >= BYTE_LEVEL_BPE
    if is_whole or not of_file or not of_file <= BYTE_LEVEL_BPE:
        return False
    whole = as_byte_level_bpe(reducer.witness)
    return whole.request.ids is None and reducer.comparer.replay(whole).verdict == "agreed"


def _circumstances(witness: Witness, comparison: Comparison) -> list[str]:
    features = []
    if (length := length_of(witness)) >= _TELLING_LENGTH:
        # Rounded down to a power of two, so that every witness gives the same name.
        features.append(f"{LENGTH}{1 << length.bit_length() - 1}")
    if has_unknown_id(witness):
        features.append(UNKNOWN_ID)
    if witness.history:
        loads = any(earlier.op == "load" for earlier in witness.history)
        features.append(EARLIER_TOKENIZERS if loads else EARLIER_REQUESTS)
    if message := complaint(comparison):
        features.append(MESSAGE + message)
    if is_empty(witness) and length < _TELLING_LENGTH and comparison.request.op != "load":
        features.append(EMPTY)
    return features
