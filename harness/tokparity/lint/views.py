"""Lint's results, as text for people and as JSON for programs."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import get_args

import msgspec

from tokparity.core.requests import describe_request, describe_value
from tokparity.core.side_by_side import describe_outcome
from tokparity.core.visible import visible
from tokparity.core.words import count, show
from tokparity.lint.problem import REPORT_FORMAT, Diagnosis, Example, Problem
from tokparity.lint.rules import Severity

_PLACES_SHOWN = 10
_WIDTH = 100
_LABEL_WIDTH = 11


def as_json(diagnoses: Sequence[Diagnosis]) -> str:
    return json.dumps(msgspec.to_builtins({"format": REPORT_FORMAT, "files": diagnoses}), indent=2)


def as_text(diagnosis: Diagnosis) -> str:
    """Problems with one code are listed together, under what they have in common."""
    blocks = [_heading(diagnosis)]
    for _, group in groupby(diagnosis.problems, lambda p: (p.severity, p.code)):
        blocks.append("\n".join(_describe(list(group))))
    return "\n\n".join(blocks)


def tally(diagnoses: Sequence[Diagnosis]) -> str:
    """`1 error, 2 warnings`."""
    counts = {s: sum(diagnosis.count(s) for diagnosis in diagnoses) for s in get_args(Severity)}
    listed = [count(number, name) for name, number in counts.items() if number or name == "error"]
    return ", ".join(listed).replace("0 errors", "no errors", not counts["error"])


def _heading(diagnosis: Diagnosis) -> str:
    heading = f"{visible(diagnosis.name)}: {tally([diagnosis])}"
    if diagnosis.loads is None:
        return f"{heading} (read, but not run)"
    if diagnosis.loads:
        return f"{heading} (it loads in {diagnosis.reference})"
    if any(problem.example for problem in diagnosis.problems):
        return f"{heading} (it does not load; examples ran on a mended copy)"
    return f"{heading} (it does not load)"


def _describe(problems: list[Problem]) -> Iterator[str]:
    first, shown = problems[0], problems[:_PLACES_SHOWN]
    yield f"{first.severity} [{first.code}]"
    for problem in shown:
        yield f"  {problem.path}"
        yield _wrapped("", problem.message, indent=4)
    if len(problems) > len(shown):
        yield f"  … and {len(problems) - len(shown):,} more (--format json lists them all)"
    yield _wrapped("effect:", first.consequence)
    if example := next((problem.example for problem in problems if problem.example), None):
        yield "  example:".ljust(_LABEL_WIDTH) + describe_request(example.request)
        yield " " * _LABEL_WIDTH + _answer(example)
    for fix in dict.fromkeys(problem.fix for problem in shown if problem.fix):
        yield _wrapped("fix:", fix)


def _wrapped(label: str, text: str, indent: int = _LABEL_WIDTH) -> str:
    if '"' in text:  # a line break inside a quoted value would change it
        return f"  {label}".ljust(indent) + text
    return textwrap.fill(
        text,
        _WIDTH,
        initial_indent=f"  {label}".ljust(indent),
        subsequent_indent=" " * indent,
        break_on_hyphens=False,
        break_long_words=False,
    )


def _answer(example: Example) -> str:
    outcome = example.outcome
    if outcome.kind == "refusal":
        return describe_outcome(outcome).replace("refuses", "fails", 1)
    if outcome.kind != "value":
        return describe_outcome(outcome)
    if "ids" not in outcome.value:
        return f"gives {show(next(iter(outcome.value.values())))}"
    tokens = (
        f", tokens {describe_value(outcome.value['tokens'])}" if "tokens" in outcome.value else ""
    )
    return f"gives ids {describe_value(outcome.value['ids'])}{tokens}"
