"""Expected failures. Every door asks this module what became of one.

- It is about one request, and covers only the ways of failing that it names.
- It is never evidence, whatever the target answers.
- Once the target is right, it fails.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from tokparity.core.compare import OUTCOME_FIELD, Comparison, compare
from tokparity.core.protocol import FIELDS, Operation, Outcome, Request
from tokparity.core.report import Evidence
from tokparity.core.verdict import not_asked

State: TypeAlias = Literal["failed", "passed", "failed otherwise", "not seen"]

PASSED = "it is marked as an expected failure, and now passes. Remove its `xfail`."
NOT_SEEN = "the field in which it is expected to fail was not compared"
_NO_EVIDENCE = "an expected failure proves nothing. Check it beside a case that passes."


def ways_to_fail(operation: Operation) -> tuple[str, ...]:
    """The first is a wrong answer, a wrong refusal included. All other fields follow from that."""
    return (*FIELDS[operation], "load", "panic", "crash", "timeout")


def ways_in(comparison: Comparison) -> list[str]:
    """Those in which a target that differs has failed."""
    request, expected, actual, _, field = comparison
    if actual.is_failure:
        return [actual.kind]
    given = [name for name in FIELDS[request.op] if name in expected.value]
    if field in (OUTCOME_FIELD, *given[:1]):
        return [ways_to_fail(request.op)[0]]
    alone = {name: Outcome(value={name: expected.value[name]}) for name in given}
    return [name for name in given if compare(request, alone[name], actual).field]


@dataclass(frozen=True)
class ExpectedFailure:
    case: str
    request: Request
    reason: str
    ways: tuple[str, ...]

    @property
    def evidence(self) -> Evidence:
        return not_asked(self.request, _NO_EVIDENCE)

    def state(self, comparison: Comparison) -> State:
        """`comparison` is that of the request, or of whatever ended it early."""
        if comparison.request != self.request and comparison.request.op != "load":
            return "not seen"
        if comparison.verdict == "differed":
            return "failed" if {*ways_in(comparison)} <= {*self.ways} else "failed otherwise"
        if comparison.request != self.request:
            return "not seen"
        later = set(self.ways).intersection(FIELDS[self.request.op][1:])
        was_compared = later <= comparison.expected.value.keys() & comparison.actual.value.keys()
        is_right = comparison.verdict in ("agreed", "both_refused")
        return "passed" if is_right and was_compared else "not seen"

    def advice(self, comparison: Comparison) -> str:
        """For one that failed otherwise."""
        ways = ", ".join(ways_in(comparison))
        return (
            f"It is expected to fail in {', '.join(self.ways)}, and fails in {ways}. If that is "
            f'expected, write `xfail: {{reason: "...", in: [{ways}]}}`.'
        )
