"""Comparing two outcomes. These rules are all that "agree" means anywhere in the project.

- Values agree when every field that both sides give is equal.
- Two refusals agree, whatever their wording. A panic, crash or timeout is never a refusal.
- What either side does not support is not compared, and is never agreement.
- A reference that fails gives no verdict on the target.
"""

from collections.abc import Container
from typing import Any, Literal, NamedTuple, TypeAlias

from tokparity.core.protocol import FIELDS, Outcome, Request

Verdict: TypeAlias = Literal[
    "agreed", "both_refused", "differed", "unsupported", "no_verdict", "predicted", "waived"
]
"""The last two are differences that a list of known ones accepts."""

OUTCOME_FIELD = "outcome"
"""The field of a difference in which one side gave no value."""


class Comparison(NamedTuple):
    request: Request
    expected: Outcome  # the reference's
    actual: Outcome  # the target's
    verdict: Verdict
    field: str = ""  # the first that differs; with no verdict on a value, the kind of defect


def compare(request: Request, expected: Outcome, actual: Outcome) -> Comparison:
    return Comparison(request, expected, actual, *_judge(request, expected, actual))


def holds_any_id(value: object, ids: Container[object]) -> bool:
    """In an encoding or a batch of them, overflow included."""
    if isinstance(value, dict):
        return holds_any_id([value.get("ids"), value.get("overflowing")], ids)
    if isinstance(value, list):
        return any(holds_any_id(item, ids) for item in value)
    return isinstance(value, int) and value in ids


def _judge(request: Request, expected: Outcome, actual: Outcome) -> tuple[Verdict, str]:
    if expected.kind == actual.kind == "value":
        if expected.value == actual.value and (actual.value or request.op == "load"):
            return "agreed", ""
        return _judge_values(request, expected.value, actual.value)
    if "unsupported" in (expected.kind, actual.kind):
        return "unsupported", ""
    if expected.is_failure:
        return "no_verdict", ""
    if expected.kind == actual.kind:
        return "both_refused", ""
    return "differed", OUTCOME_FIELD


def _judge_values(
    request: Request, expected: dict[str, Any], actual: dict[str, Any]
) -> tuple[Verdict, str]:
    shared = [name for name in FIELDS[request.op] if name in expected and name in actual]
    for name in shared:
        if expected[name] != actual[name] and not (
            name == "overflowing" and _same_windows(expected[name], actual[name])
        ):
            return "differed", name
    return ("agreed" if shared or request.op == "load" else "unsupported"), ""


def _same_windows(expected: Any, actual: Any) -> bool:
    """Overflow windows too are compared on the fields that both sides give."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return _judge_values(Request("encode"), expected, actual)[0] == "agreed"
    if isinstance(expected, list) and isinstance(actual, list):
        return len(expected) == len(actual) and all(map(_same_windows, expected, actual))
    return False
