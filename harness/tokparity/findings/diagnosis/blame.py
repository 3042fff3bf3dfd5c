"""Which of the components that are left in a reduced witness is at fault.

An earlier stage that only prepares the text has been applied to it, and a later one that only
shows the difference has given way to a substitute. So two that remain work together, and the one
that takes the other's result is the likelier to be wrong.
"""

import re
from typing import NamedTuple, cast, get_args

from tokparity.core.protocol import Operation, Request
from tokparity.core.report import Stage
from tokparity.findings.cause import ANY, without
from tokparity.findings.diagnosis.model import Role
from tokparity.findings.reduction.reducer import Reducer, features
from tokparity.findings.symptom import Symptom
from tokparity.format.content import sites
from tokparity.format.features import MISNUMBERED, component_of, is_optional, part_of

_LATE_STAGES = ("decoder", "padding", "truncation", "post_processor")
_ORDER = (*_LATE_STAGES, "model", "added_tokens", "piece_normalizer", "pre_tokenizer", "normalizer")
_SCENERY = ("normalizer", "pre_tokenizer", "post_processor")
_ANY_MODELS = re.compile(r"^[^.]*$|\.merges$|\.unk_|\.vocab=unmerged")  # features of most files
_STAGE_QUESTIONS: dict[str, Operation] = {
    "normalizer": "normalize",
    "pre_tokenizer": "pre_tokenize",
}
# With no component left, the stage whose default behaviour gives that answer.
_DEFAULT_STAGES: dict[str, Stage] = {
    "decode": "decoder",
    "vocab": "model",
    "save": "load",
    "type_ids": "post_processor",
    "sequence_ids": "post_processor",
    "special_tokens_mask": "post_processor",
    "attention_mask": "padding",
    "word_ids": "pre_tokenizer",
    "request:pair": "post_processor",
    "request:is_pretokenized": "pre_tokenizer",
    "request:reloaded=true": "load",
}


class Blame(NamedTuple):
    stage: Stage
    component: str  # its `type`, the stage's name where it has none, or "" for no component


def structural_trigger(reducer: Reducer, role: Role) -> list[str]:
    """The features that are left, but for those that any witness would have."""
    left = features(reducer.witness)
    idle = {feature for feature in sorted(left) if _only_lets_it_load(reducer, feature)}
    left -= idle - {component_of(feature) for feature in left - idle if "." in feature}
    of_model = {feature for feature in left if part_of(feature) == "model"}
    others = {feature for feature in left - of_model if part_of(feature) in _ORDER}
    if role == "innocent" or (others and len(of_model) == 1):
        left -= of_model
    elif others and role == "untestable":  # these may be there only to show what came before
        left -= {f for f in of_model if _ANY_MODELS.search(f)}
    # Two components need a Sequence to hold them. It is a cause only where it holds fewer.
    holders = {site.name for site in sites(reducer.document) if len(site.members) > 1}
    return sorted(left - holders)


def blame(reducer: Reducer, trigger: list[str], role: Role) -> Blame:
    symptom = Symptom.of(reducer.comparison)
    components = {component_of(f) for f in trigger if part_of(f) in _ORDER}
    suspect = max(sorted(components), key=lambda c: _suspicion(reducer, trigger, c), default="")
    part, _, type_ = suspect.partition(":")
    if symptom.family in ("load", "train"):
        return Blame("load" if symptom.family == "load" else "trainer", type_ or part)
    if symptom.family == "decode" and part == "added_tokens" and MISNUMBERED not in trigger:
        return Blame("decoder", "")  # which tokens to skip is decided while decoding
    if part == "model" and "request:decode_stream" in trigger:
        return Blame("decoder", "")  # the model names the same tokens for `decode`
    gives_wrong_ids = symptom.family == "encode" and symptom.is_wrong_answer
    if suspect and (part != "model" or role == "involved" or gives_wrong_ids):
        stage = part if part in get_args(Stage) else "pre_tokenizer"  # 2.0's piece_normalizer
        return Blame(cast(Stage, stage), type_ or part)
    clues = (symptom.family, symptom.detail, *trigger)
    return Blame(next((_DEFAULT_STAGES[c] for c in clues if c in _DEFAULT_STAGES), "unknown"), "")


def generalized(trigger: list[str], at_fault: Blame, symptom: Symptom) -> tuple[list[str], Blame]:
    """Name by its stage alone a component that only sets the scene for the one at fault.

    A token that ignores `normalized` shows it with any normalizer, and that is one cause.
    """
    if symptom.family == "load" and not symptom.is_deadly:
        return _of_refusal(trigger, at_fault, symptom)
    has_options = any(part_of(f) == at_fault.stage and f != component_of(f) for f in trigger)
    if not has_options and at_fault.stage not in _LATE_STAGES:
        return trigger, at_fault
    others = {*_SCENERY, "model"} - {at_fault.stage}
    stages = sorted({part_of(f) + ANY for f in trigger if part_of(f) in others - {"model"}})
    return [f for f in trigger if part_of(f) not in others] + stages, at_fault


def _of_refusal(trigger: list[str], at_fault: Blame, symptom: Symptom) -> tuple[list[str], Blame]:
    """One complaint is one cause, about whichever combination or broken component it is made."""
    components = {component_of(feature) for feature in trigger}
    is_untyped = any(f.endswith(".type=absent") and part_of(f) != "model" for f in trigger)
    if len(components) < 2 and symptom.expected == "value" and not is_untyped:
        return trigger, at_fault
    parts = sorted({part_of(component) for component in components} - {"model"})
    return [f"{part}{ANY}" for part in parts], Blame("load", parts[-1] if parts else "model")


def _suspicion(reducer: Reducer, trigger: list[str], component: str) -> tuple[int, ...]:
    part = part_of(component)
    has_options = any(feature.startswith(f"{component}.") for feature in trigger)
    return (
        _differs_alone(reducer, part),
        not _is_needed_to_load(reducer, component),
        part in _LATE_STAGES,
        has_options and part not in _LATE_STAGES,
        -_ORDER.index(part),
        has_options,
    )


def _differs_alone(reducer: Reducer, part: str) -> bool:
    """A hint, from targets that answer for a single stage."""
    witness = reducer.witness
    if part not in _STAGE_QUESTIONS or witness.request.ids is not None:
        return False
    questions = [Request(_STAGE_QUESTIONS[part], text=text) for text in witness.texts]
    _, *comparisons = reducer.comparer.compare(witness.tokenizer, questions)
    return any(comparison.verdict == "differed" for comparison in comparisons)


def _only_lets_it_load(reducer: Reducer, feature: str) -> bool:
    """Some targets insist on an added token, say, that has no part in the answer."""
    comparer, variants = reducer.comparer, without(reducer.witness, feature)
    return is_optional(feature) and any(
        comparer.is_idle_change(reducer.comparison, variant, after)
        for variant, after in zip(variants, comparer.compare_all(variants), strict=True)
    )


def _is_needed_to_load(reducer: Reducer, feature: str) -> bool:
    """Then reduction had to leave it, guilty or not."""
    if not is_optional(feature):
        return False
    variants = without(reducer.witness, feature)
    return all(reducer.comparer.target.load(v.tokenizer).kind != "value" for v in variants)
