"""A cause in words: one sentence, and how much it matters.

A sentence names only what was tested. So it leaves out the witness's characters, its length and the
oddities of its data, which the fault may not need.
"""

from collections.abc import Iterator
from typing import Any

from tokparity.core.compare import Comparison
from tokparity.core.report import SPELLING, Impact
from tokparity.deviations.deviation import Deviation
from tokparity.findings import long_input
from tokparity.findings import waiver as scopes
from tokparity.findings.diagnosis.blame import is_setting
from tokparity.findings.diagnosis.characters import needs_rare_text
from tokparity.findings.diagnosis.condition import Condition
from tokparity.findings.gate import Cause
from tokparity.findings.symptom import ACTIVITIES, Symptom
from tokparity.findings.text_scopes import TEXT_SCOPES
from tokparity.findings.waiver import Waiver
from tokparity.findings.witness import Witness
from tokparity.format.catalogue import COMPONENTS
from tokparity.format.content import unknown_id
from tokparity.format.features import component_of, describe_component, part_of
from tokparity.format.oddities import MANY_ENTRIES
from tokparity.targets.worker import MALFORMED

_DEATHS = {"panic": "panics", "crash": "crashes", "timeout": "hangs"}
_PLURALS = {
    "refusal": "refusals",
    "leniency": "missing refusals",
    "failure": "failures",
    "hang": "hangs",
}
_CIRCUMSTANCES = {
    **TEXT_SCOPES,
    scopes.NO_DECODER: "a file without a decoder",
    scopes.PARTIAL_VOCABULARY: "a BPE model that cannot spell every byte",
    scopes.NO_TOKENS: "an empty vocabulary",
    "model:*.vocab=holes": "gaps in the ids of a vocabulary",
    "model:*.unk_token=undefined": "an `unk_token` that is not in the vocabulary",
    scopes.MANY_TOKENS: f"a vocabulary of over {MANY_ENTRIES:,} tokens",
    scopes.LONG: f"an input of over {long_input.LIMIT:,} characters or ids",
    scopes.EMPTY: "empty input",
    scopes.UNKNOWN_ID: "an id that no token has",
    scopes.EARLIER_REQUESTS: "earlier requests",
    scopes.EARLIER_TOKENIZERS: "a tokenizer that was loaded earlier, or by chance",
    scopes.OMISSIONS: "a file that leaves out a stage's key",
    SPELLING: "some spellings of a file",
    "request:pair": "a pair",
    "request:encode_batch": "a batch",
    "request:decode_stream": "a stream",
    "request:decode_batch": "a batch",
    "request:prompt": "a stream that is given a prompt",
    "request:groups": "several ids at a time",
    "request:fork": "a stream that is copied midway",
    "request:reshape": "an encoding that is padded, truncated or merged afterwards",
    "request:set_encode_special_tokens": "`encode_special_tokens` set before other calls",
    "request:positions": "look-ups of positions",
    "request:meanwhile": "other threads on the same tokenizer",
    "request:then": "other calls before an encoding is read",
    "request:clear": "a caller that empties a list or dict that it was given",
    "request:copy": "a copy or a pickle",
    "request:unset": "a stage that was set to none after loading",
    "request:add_tokens": "tokens that were added after loading",
    "request:set_truncation": "truncation that was changed after loading",
    "request:set_padding": "padding that was changed after loading",
    "request:is_pretokenized": "pre-tokenized input",
    "request:reloaded=true": "a tokenizer that was saved and loaded again",
}


def summarize(
    target: str, cause: Cause, comparison: Comparison, condition: Condition | None = None
) -> str:
    """`tokie gives other ids with `strip_left=true` in the Strip normalizer.`"""
    if isinstance(cause, Deviation):
        during = f" in {ACTIVITIES[cause.family]}" if cause.family not in ("", "encode") else ""
        deed = cause.rule.deed
        if condition:
            such = _example(condition.scope, condition.among)
            deed = deed.replace(describe_component(condition.scope), f"{such},")
        return f"{target} {deed}{during}."
    deed = _deed(cause.symptom, comparison)
    scope, among, beside = condition or Condition(cause.scope)
    if scope.endswith(scopes.WHOLE_STAGE):
        return f"{target} {deed}, for their {describe_component(part_of(scope))}."
    if scope == scopes.ANYTHING:
        return f"{target} {deed}."
    if beside:
        parts = " and ".join([_condition(scope), *map(describe_component, beside)])
        return f"{target} {deed} on some files, such as one with {parts}."
    return f"{target} {deed} with {_example(scope, among) if among else _condition(scope)}."


def describe_unchecked(waiver: Waiver) -> str:
    """What accepting this waiver stops checking."""
    if waiver.scope == scopes.ANYTHING:
        where = "whatever their cause"
    elif waiver.scope.endswith(scopes.WHOLE_STAGE):
        where = f"that the {describe_component(part_of(waiver.scope))} causes"
    else:
        where = f"that need {_condition(waiver.scope, in_full=True)}"
    symptom = waiver.symptom
    what = (
        f"wrong {symptom.name}"
        if symptom.kind == "wrong"
        else f"{_PLURALS[symptom.kind]} in {ACTIVITIES[symptom.family]}"
    )
    if symptom.is_wrong_answer:
        what += f"{', other fields' * (symptom.family == 'encode')} and refusals"
    if waiver.is_misreading:
        what = f"wrong answers {'and refusals ' * (waiver.scope == SPELLING)}of any kind"
    return f"{what} {where}{f', on {waiver.model}' * bool(waiver.model)}"


def impact_of(stage: str, witness: Witness, comparison: Comparison) -> Impact:
    if impact := _impact_of_symptom(Symptom.of(comparison)):
        return impact
    if stage not in ("post_processor", "padding") and _loses(witness, comparison):
        return "loses text"
    return "rare text" if needs_rare_text(witness) else "ordinary text"


def impact_without_witness(cause: Cause) -> Impact:
    symptom = (
        cause.symptom if isinstance(cause, Waiver) else Symptom(cause.family or "encode", "wrong")
    )
    return _impact_of_symptom(symptom) or "ordinary text"


def _impact_of_symptom(symptom: Symptom) -> Impact | None:
    """None for wrong ids or text, where the input decides."""
    if symptom.is_death:
        return "dies"
    if symptom.kind == "leniency":
        return "lenient"
    if symptom.family == "load":
        return "gap in support"
    if symptom.detail or symptom.family not in ("encode", "decode"):
        return "other fields"
    return None


def _deed(symptom: Symptom, comparison: Comparison) -> str:
    things = "some files" if symptom.family == "load" else "some requests"
    during = f" in {ACTIVITIES[symptom.family]}" * (symptom.family != "load")
    match symptom.kind:
        case "failure" if comparison.actual.message.startswith(MALFORMED):
            return f"gives a malformed answer in {ACTIVITIES[symptom.family]}"
        case "failure" | "hang":
            return f"{_DEATHS.get(comparison.actual.kind, 'fails')} in {ACTIVITIES[symptom.family]}"
        case "refusal":
            return f"refuses {things}{during} that the reference takes"
        case "leniency":
            return f"takes {things}{during} that the reference refuses"
    return f"gives other {symptom.name}"


def _condition(scope: str, *, in_full: bool = False) -> str:
    if scope in _CIRCUMSTANCES:
        return _CIRCUMSTANCES[scope]
    if part_of(scope) == "request":
        return f"`{scope.removeprefix('request:')}`"
    component = describe_component(component_of(scope))
    option = scope.partition(".")[2]
    if option == "pattern=Regex":
        return f"a regex in {component}"
    is_named = option and (in_full or is_setting(scope))
    if is_named and not in_full and _is_of_several_models(scope):
        component = "the model"
    return f"`{option}` in {component}" if is_named else component


def _example(scope: str, among: str) -> str:
    """`some decoders, such as Fuse`."""
    component, _, option = scope.partition(".")
    part, _, type_ = component.partition(":")
    if type_ == "unknown":
        return f"some {describe_component(part)}s, such as one whose `type` is misspelled"
    if among == "components":
        setting = f" with `{option}`" * is_setting(scope)
        return f"some {describe_component(part)}s, such as {type_}{setting}"
    such = f", such as `{option}`" * is_setting(scope)
    return f"some options of {describe_component(component)}{such}"


def _is_of_several_models(scope: str) -> bool:
    """BPE and Unigram may share the code for `byte_fallback`, and only one of them was tried."""
    name = scope.partition(".")[2].partition("=")[0]
    return part_of(scope) == "model" and sum(name in o for o in COMPONENTS["model"].values()) > 1


def _loses(witness: Witness, comparison: Comparison) -> bool:
    """The target's answer is the reference's with something left out, and nothing in its place."""
    expected, actual = (side.value.get(comparison.field) for side in comparison[1:3])
    if not isinstance(expected, list | str) or not isinstance(actual, list | str):
        return False
    remaining: Iterator[Any] = iter(expected)
    is_part = len(actual) < len(expected) and all(item in remaining for item in actual)
    return is_part and unknown_id(witness.tokenizer) not in list(actual)
