"""Which of the components that are left in a reduced witness is at fault.

An earlier stage that only prepares the text has been applied to it, and a later one that only
shows the difference has given way to a substitute. So two that remain work together, and the one
that takes the other's result is the likelier to be wrong.
"""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, cast, get_args

from tokparity.core.protocol import Operation, Request
from tokparity.core.report import SPELLING, Stage
from tokparity.deviations.changes import Change
from tokparity.findings.diagnosis.model import Role
from tokparity.findings.gate import Cause
from tokparity.findings.reduction.reducer import Reducer, features
from tokparity.findings.steps import without_questions
from tokparity.findings.symptom import Symptom
from tokparity.findings.text_scopes import LONG_WORD
from tokparity.findings.waiver import (
    ANYTHING,
    EARLIER_REQUESTS,
    EARLIER_TOKENIZERS,
    EMPTY,
    LONG,
    MANY_TOKENS,
    NO_DECODER,
    NO_TOKENS,
    OMISSIONS,
    PARTIAL_VOCABULARY,
    SEQUENCE,
    UNKNOWN_ID,
    WHOLE_STAGE,
    Waiver,
    is_in,
    without,
)
from tokparity.findings.witness import Witness
from tokparity.format.catalogue import COMPONENTS, SEQUENCE_MEMBERS
from tokparity.format.content import sites, steps
from tokparity.format.features import MISNUMBERED, component_of, is_optional, part_of
from tokparity.format.request_features import OF_SEQUENCES, OF_STREAMS, STEPS

_LATE_STAGES = ("decoder", "padding", "truncation", "post_processor")
_ORDER = (*_LATE_STAGES, "model", "added_tokens", "piece_normalizer", "pre_tokenizer", "normalizer")
_ANY_MODELS = re.compile(r"^[^.]*$|\.merges$|\.unk_|\.vocab=unmerged")  # features of most files
_OF_ANY_VOCABULARY = re.compile(r"^model:\w+(\.vocab=(?:holes|empty|large)|\.unk_token=undefined)$")
_STAGE_QUESTIONS: dict[str, Operation] = {
    "normalizer": "normalize",
    "pre_tokenizer": "pre_tokenize",
}
# With no component left, the stage whose default behaviour gives that answer.
_DEFAULT_STAGES: dict[str, Stage] = {
    "decode": "decoder",
    "vocab": "model",
    "save": "load",
    "load": "load",
    "train": "trainer",
    "type_ids": "post_processor",
    "sequence_ids": "post_processor",
    "special_tokens_mask": "post_processor",
    "attention_mask": "padding",
    "word_ids": "pre_tokenizer",
    "request:pair": "post_processor",
    "request:is_pretokenized": "pre_tokenizer",
    "request:reloaded=true": "load",
    "request:copy": "load",
    "request:add_tokens": "added_tokens",
    "request:set_truncation": "truncation",
    "request:set_padding": "padding",
    "added_tokens": "added_tokens",
    "special_count": "post_processor",
}


class Blame(NamedTuple):
    stage: Stage
    component: str  # its `type`, the stage's name where it has none, or "" for no component

    @staticmethod
    def component_in(feature: str) -> str:
        """`normalizer:Strip.strip_left=true` -> `Strip`, and `padding.direction` -> `padding`."""
        return component_of(feature).rpartition(":")[2]

    @classmethod
    def of(cls, cause: Cause, otherwise: "Blame | None" = None) -> "Blame":
        """The component that a cause names. `otherwise` is what a reduction made of it."""
        if isinstance(cause, Waiver):
            feature, family = cause.scope, cause.symptom.family
        elif isinstance(cause.rule, Change):
            return cls(cast(Stage, cause.rule.part), "")
        else:
            feature, family = min(cause.rule.features, default=""), cause.family
        part, component = part_of(feature), cls.component_in(feature.replace(WHOLE_STAGE, ""))
        is_exact = isinstance(cause, Waiver) or len(cause.rule.features) == 1
        if otherwise and (family in ("load", "train") or not is_exact or part not in _ORDER):
            return otherwise
        if family == "load" or part not in _ORDER or feature == NO_DECODER:
            return cls(
                _DEFAULT_STAGES.get(family, "unknown"),
                component * (part in _ORDER and family == "load"),
            )
        if family == "decode" and part == "added_tokens" and feature != MISNUMBERED:
            return cls("decoder", "")  # which tokens to skip is decided while decoding
        return cls(cast(Stage, part if part in get_args(Stage) else "pre_tokenizer"), component)


def needed_features(reducer: Reducer, role: Role) -> list[str]:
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


def blame(reducer: Reducer, needs: list[str], role: Role) -> Blame:
    symptom = Symptom.of(reducer.comparison)
    components = {component_of(f) for f in needs if part_of(f) in _ORDER}
    suspect = max(sorted(components), key=lambda c: _suspicion(reducer, needs, c), default="")
    part, _, type_ = suspect.partition(":")
    if symptom.family in ("load", "train"):
        return Blame("load" if symptom.family == "load" else "trainer", type_ or part)
    if symptom.family == "decode" and part == "added_tokens" and MISNUMBERED not in needs:
        return Blame("decoder", "")  # which tokens to skip is decided while decoding
    edits = [feature for feature in OF_SEQUENCES if feature in needs and STEPS in needs]
    if part == "model" and "request:decode_stream" in needs:
        return Blame("decoder", "")  # the model names the same tokens for `decode`
    gives_wrong_ids = symptom.family == "encode" and symptom.is_wrong_answer
    if suspect and (part != "model" or role == "involved" or gives_wrong_ids):
        stage = part if part in get_args(Stage) else "pre_tokenizer"  # 2.0's piece_normalizer
        return Blame(cast(Stage, stage), type_ or part)
    clues = (*edits, symptom.detail, symptom.family, *needs)
    return Blame(next((_DEFAULT_STAGES[c] for c in clues if c in _DEFAULT_STAGES), "unknown"), "")


def scope_of(reducer: Reducer, needs: list[str], at_fault: Blame) -> str:
    """The narrowest scope without which this difference is gone. Another may take its place."""
    witness, symptom = reducer.witness, Symptom.of(reducer.comparison)
    if witness.history or _needs_earlier_questions(reducer):
        return scope_of_state(witness)
    if symptom.family == "vocab" and not needs:  # every model shows it
        return ANYTHING
    likely = [*_steps_in_a_row(reducer), *scopes_for(needs, at_fault, symptom)]
    others = scopes_for(sorted(features(witness)), Blame("unknown", ""), symptom)
    untestable = []
    for scope in dict.fromkeys(filter(partial(is_in, witness), likely + others)):
        variants = without(witness, scope)
        trials = zip(variants, reducer.comparer.compare_all(variants), strict=True)
        lasts = [reducer.repeats(v, now) for v, now in trials if now.request == v.request]
        if not lasts:
            untestable.append(scope)
        elif not (any if is_optional(scope) else all)(lasts):  # one sound model is enough
            return scope
    return next(iter(untestable), ANYTHING)


def _needs_earlier_questions(reducer: Reducer) -> bool:
    """Steps that edit nothing are a history like any other."""
    alone = without_questions(reducer.witness)
    if alone == reducer.witness or alone.request.steps:
        return False
    return reducer.comparer.replay(alone).verdict != "differed"


def _steps_in_a_row(reducer: Reducer) -> list[str]:
    """A target that dies on three decoders in a row has one fault, whichever three they are."""
    dies = Symptom.of(reducer.comparison).is_death
    parts = [part for part in _ORDER if part in SEQUENCE_MEMBERS] * dies
    return [part + SEQUENCE for part in parts if len(steps(reducer.document, part)) > 1]


def scope_of_state(witness: Witness) -> str:
    loads = any(earlier.op == "load" for earlier in witness.history)
    return EARLIER_TOKENIZERS if loads else EARLIER_REQUESTS


def scopes_for(needs: Sequence[str], at_fault: Blame, symptom: Symptom) -> list[str]:
    """Those that might do, the best first."""
    if symptom.family == "load" and symptom.kind == "leniency":
        return [ANYTHING]  # a file can be broken in endless ways, and none harms a sound one
    of_file = [f for f in needs if part_of(f) in _ORDER and "~" not in f]
    blamed = [f for f in of_file if Blame.component_in(f) == at_fault.component]
    ranked = sorted(of_file, key=lambda feature: (feature not in blamed, _breadth(feature)))
    ranked = [_OF_ANY_VOCABULARY.sub(r"model:*\1", feature) for feature in ranked]
    if symptom.family == "load" and symptom.kind == "refusal":
        # What a target lacks in one stage is one gap, however many components it covers.
        stages = sorted(ranked, key=lambda feature: part_of(feature) == "model")
        ranked = [part_of(feature) + WHOLE_STAGE for feature in stages] or [f"model{WHOLE_STAGE}"]
    if "model:BPE" in ranked:
        ranked.insert(ranked.index("model:BPE"), PARTIAL_VOCABULARY)
    if at_fault.component:
        first, last = ranked, []
    else:  # the model is in every file, so it is the last resort
        first, last = [f for f in ranked if is_optional(f) and f != PARTIAL_VOCABULARY], ranked
    of_request = [f for f in needs if part_of(f) == "request" and f != STEPS]
    of_spelling = [*[SPELLING] * (SPELLING in needs), *[OMISSIONS] * (symptom.family == "load")]
    no_decoder = [NO_DECODER] * (symptom.family == "decode")
    # What plain calls on a file get right.
    calls = [feature for feature in (*OF_SEQUENCES, *OF_STREAMS) if feature in needs]
    calls = [feature for feature in calls if feature != "request:reloaded=true"]
    full_buffer = [LONG_WORD] * (symptom.family == "decode" and symptom.is_death)
    sizes = [scope for scope in (NO_TOKENS, MANY_TOKENS) if scope in ranked]
    odd_inputs = [*of_spelling, *calls, UNKNOWN_ID, *full_buffer, *sizes, LONG]
    return [*dict.fromkeys([*odd_inputs, *first, *of_request, EMPTY, *no_decoder, *last])]


def _breadth(feature: str) -> int:
    """A setting, an oddity, a whole component, and what only seems to be a condition."""
    if "." not in feature:
        return 2
    # The witness was built around a marker such as `replacement`, so it cannot do without it.
    is_marker = "=" not in feature and part_of(feature) in ("decoder", "pre_tokenizer")
    return 3 if is_marker else 0 if is_setting(feature) else 1 + feature.endswith(".merges")


def is_setting(feature: str) -> bool:
    """An option that someone chose, as opposed to an oddity of the data or an old spelling."""
    component, _, option = feature.partition(".")
    name, _, value = option.partition("=")
    part, _, type_ = component.partition(":")
    listed = COMPONENTS.get(part, {}).get(type_, {}).get(name)
    values = listed and listed.values
    return option == "pattern=Regex" or bool(values and name != "merges" and value != "absent")


def _suspicion(reducer: Reducer, needs: list[str], component: str) -> tuple[int, ...]:
    part = part_of(component)
    options = [feature for feature in needs if feature.startswith(f"{component}.")]
    has_options, has_setting = bool(options), any(map(is_setting, options))
    return (
        _differs_alone(reducer, part),
        not _is_needed_to_load(reducer, component),
        # A decoder is often there only because the target applies a model's setting inside it.
        part == "model" and has_setting and reducer.witness.request.ids is not None,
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
