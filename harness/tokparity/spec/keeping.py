"""What a target's answer to a case says about the case's rule.

A rule is judged on one field alone, so that offsets in the wrong unit break the rules on offsets,
and not every rule whose case has an accent. Other fields still make findings.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from tokparity.core.batch import Recording
from tokparity.core.compare import compare
from tokparity.core.protocol import FIELDS, Outcome, Request
from tokparity.core.report import NotRun, Pairing, RuleResult
from tokparity.spec.rules import names_in, select

_NO_CASE = (
    "this run has no case of it. Format 2.0 needs --reference tokenizers==1.0.1, and --profile and "
    "--fields leave some out"
)


def judge(request: Request, recording: Recording, loaded: Outcome, actual: Outcome) -> RuleResult:
    """`loaded` is what came of loading the case's file."""
    expected = recording.outcome
    kept, broken = RuleResult(kept=1), RuleResult(broken=[recording.case])
    if request.op != "load" and loaded.kind != "value":
        return RuleResult(why_not="it does not load the case's file")
    if actual.kind == "unsupported":
        return RuleResult(why_not="it lacks a call or an argument")
    if "value" not in (expected.kind, actual.kind) or request.op == "load":
        return kept if expected.kind == actual.kind else broken
    first = next((name for name in FIELDS[request.op] if name in expected.value), "")
    shown = recording.shows or first
    if expected.kind != actual.kind:
        is_wrong_earlier = shown != first
    elif shown not in actual.value:
        return RuleResult(why_not=f"it gives no {shown}")
    else:
        is_wrong_earlier = shown != first and _differs(request, expected, actual, first)
    if is_wrong_earlier:
        return RuleResult(why_not=f"its {first} are wrong, which hides the {shown}")
    return broken if _differs(request, expected, actual, shown) else kept


def unasked_rules(names: Sequence[str], pairings: Sequence[Pairing]) -> Iterator[NotRun]:
    """A rule that the user named must be asked, and so must some rule of a section."""
    for name, target in product(names_in(names), dict.fromkeys(p.target.spec for p in pairings)):
        its = (pairing for pairing in pairings if pairing.target.spec == target)
        results = [p.rules[id_] for p in its for id_ in select([name]) if id_ in p.rules]
        if all(result.state == "not asked" for result in results):
            why = ", or ".join(sorted({result.why_not for result in results})) or _NO_CASE
            yield NotRun(f"{name} with {target}", f"it was not asked, since {why}.")


def _differs(request: Request, expected: Outcome, actual: Outcome, field: str) -> bool:
    only = Outcome(expected.kind, {k: v for k, v in expected.value.items() if k == field})
    return compare(request, only, actual).verdict == "differed"
