"""What a target's answer to a case says about the case's rule.

A rule is judged on one field alone, so that offsets in the wrong unit break the rules on offsets,
and not every rule whose case has an accent. Other fields still make findings.
"""

from typing import Literal, NamedTuple

from tokparity.core.batch import Recording
from tokparity.core.compare import compare
from tokparity.core.protocol import FIELDS, Outcome, Request


class Judgement(NamedTuple):
    verdict: Literal["kept", "broken", "not asked"]
    why_not: str = ""


def judge(request: Request, recording: Recording, loaded: Outcome, actual: Outcome) -> Judgement:
    """`loaded` is what came of loading the case's file."""
    expected = recording.outcome
    if request.op != "load" and loaded.kind != "value":
        return Judgement("not asked", "it does not load the case's file")
    if actual.kind == "unsupported":
        return Judgement("not asked", "it lacks a call or an argument")
    if "value" not in (expected.kind, actual.kind) or request.op == "load":
        return Judgement("kept" if expected.kind == actual.kind else "broken")
    first = next((name for name in FIELDS[request.op] if name in expected.value), "")
    shown = recording.shows or first
    if expected.kind != actual.kind:
        is_wrong_earlier = shown != first
    elif shown not in actual.value:
        return Judgement("not asked", f"it gives no {shown}")
    else:
        is_wrong_earlier = shown != first and _differs(request, expected, actual, first)
    if is_wrong_earlier:
        return Judgement("not asked", f"its {first} are wrong, which hides the {shown}")
    return Judgement("broken" if _differs(request, expected, actual, shown) else "kept")


def _differs(request: Request, expected: Outcome, actual: Outcome, field: str) -> bool:
    only = Outcome(expected.kind, {k: v for k, v in expected.value.items() if k == field})
    return compare(request, only, actual).verdict == "differed"
