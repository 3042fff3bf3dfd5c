"""A diagnosis in words: one sentence, and how much it matters."""

from collections.abc import Iterator
from typing import Any

from tokparity.core.compare import Comparison
from tokparity.core.report import SPELLING, Impact
from tokparity.findings import cause as triggers
from tokparity.findings.cause import Cause
from tokparity.findings.code_points import spans_of
from tokparity.findings.diagnosis import Diagnosis
from tokparity.findings.diagnosis.characters import describe_class
from tokparity.findings.witness import Witness
from tokparity.format.content import unknown_id
from tokparity.format.features import component_of, part_of

_DEATHS = {"panic": "panics", "crash": "crashes", "timeout": "hangs"}
_DOING = {"encode": "encoding", "decode": "decoding", "load": "loading", "save": "saving"}
_ANSWERS = {"encode": "ids", "decode": "decoded text", "vocab": "vocabulary answers"}
_PHRASES = {
    triggers.NO_DECODER: "a file without a decoder",
    triggers.NOT_BYTE_LEVEL: "a file that is no whole byte-level BPE",
    triggers.EMPTY: "empty input",
    triggers.UNKNOWN_ID: "an id that no token has",
    triggers.UNKNOWN_TEXT: "the unknown token",
    SPELLING: "the file's exact spelling",
    triggers.EARLIER_REQUESTS: "earlier requests",
    triggers.EARLIER_TOKENIZERS: "a tokenizer that was loaded earlier",
    "request:pair": "a pair",
    "request:encode_batch": "a batch",
    "request:decode_stream": "a stream",
    "request:is_pretokenized": "pre-tokenized input",
    "request:reloaded=true": "saving and loading again",
    "request:truncation": "enable_truncation",
    "request:padding": "enable_padding",
}


def summarize(target: str, diagnosis: Diagnosis) -> str:
    """`tokie gives other ids, given the Strip normalizer (strip_left=true) and whitespace.`"""
    cause = diagnosis.cause
    if not diagnosis.reduced and diagnosis.blame.stage == "unknown":
        why = "it did not happen again" if cause.trigger else "it was not reduced"
        return f"{target} {_deed(cause)}. The cause is not known: {why}."
    conditions = [*_components(cause), *_inputs(cause)]
    if len(conditions) > 1:
        conditions[-2:] = [" and ".join(conditions[-2:])]
    given = f", given {', '.join(conditions)}" if conditions else ", whatever the file holds"
    return f"{target} {_deed(cause)}{given}."


def impact_of(diagnosis: Diagnosis) -> Impact:
    cause, witness, comparison = diagnosis.cause, diagnosis.witness, diagnosis.comparison
    symptom = cause.symptom
    if symptom.actual in _DEATHS:
        return "dies"
    if symptom.expected == "refusal":
        return "lenient"
    if symptom.family == "load":
        return "gap in support"
    if symptom.detail or symptom.family not in ("encode", "decode"):
        return "other fields"
    adds_no_text = diagnosis.blame.stage in ("post_processor", "padding")
    if not adds_no_text and _loses(witness, comparison):
        return "loses text"
    ordinary = "Plain text, with 123 numbers\nand 'quotes' (é, я, 中)."
    needs = (feature for feature in cause.trigger if feature.startswith("text:"))
    sample = Witness(witness.tokenizer, comparison.request).asking(text=ordinary, ids=None)
    return "ordinary text" if all(cause.is_in(sample, f) for f in needs) else "rare text"


def _deed(cause: Cause) -> str:
    symptom = cause.symptom
    doing = _DOING.get(symptom.family, "answering")
    if symptom.actual in _DEATHS:
        return f"{_DEATHS[symptom.actual]} while {doing}"
    thing = "a file" if symptom.family == "load" else "a request"
    if symptom.actual == "refusal":
        return f"refuses {thing} that the reference takes"
    if symptom.expected == "refusal":
        return f"takes {thing} that the reference refuses"
    if symptom.family in _ANSWERS:
        return f"gives other {symptom.detail or _ANSWERS[symptom.family]}"
    return "saves another file"


def _components(cause: Cause) -> Iterator[str]:
    features = [f for f in cause.trigger if _is_of_file(f)]
    for component in dict.fromkeys(map(component_of, features)):
        part, _, type_ = (
            component.replace("pre_t", "pre-t").replace("post_", "post-").partition(":")
        )
        name = f"the {type_} {part}" if type_ else part.replace("added_tokens", "an added token")
        name = f"any {part}" if component.endswith(triggers.ANY) else name
        options = [f.partition(".")[2] for f in features if f.startswith(f"{component}.")]
        if any("~" in option for option in options):
            options = [o.replace("pattern~", "") for o in options if o != "pattern=Regex"]
        yield f"{name} ({', '.join(options)})" if options else name


def _is_of_file(feature: str) -> bool:
    kinds = ("text", "ids", "request", "message", "earlier", "file", "answer")
    is_phrased = feature in _PHRASES or feature.startswith(triggers.LENGTH)
    return part_of(feature) not in kinds and not is_phrased


def _inputs(cause: Cause) -> Iterator[str]:
    for feature in cause.trigger:
        if feature in _PHRASES:
            yield _PHRASES[feature]
        elif feature == triggers.LISTED:
            count = sum(last - first + 1 for first, last in spans_of(cause.code_points))
            yield cause.code_points[0] if count == 1 else f"one of {count:,} code points"
        elif feature.startswith("text:"):
            yield describe_class(feature.removeprefix("text:"))
        elif feature.startswith(triggers.LENGTH):
            unit = "ids" if cause.symptom.family == "decode" else "bytes"
            yield f"{int(feature.removeprefix(triggers.LENGTH)):,} {unit} or more"
        elif feature.startswith("request:"):
            yield feature.removeprefix("request:")


def _loses(witness: Witness, comparison: Comparison) -> bool:
    """The target's answer is the reference's with something left out, and nothing in its place."""
    expected, actual = (side.value.get(comparison.field) for side in comparison[1:3])
    if not isinstance(expected, list | str) or not isinstance(actual, list | str):
        return False
    remaining: Iterator[Any] = iter(expected)
    is_part = len(actual) < len(expected) and all(item in remaining for item in actual)
    return is_part and unknown_id(witness.tokenizer) not in list(actual)
