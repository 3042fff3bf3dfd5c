"""What lint finds. These classes are `--format json`, field for field."""

import re

from msgspec import Struct

from tokparity.core.protocol import Outcome, Request
from tokparity.core.visible import quoted
from tokparity.lint.rules import RULES, Severity

REPORT_FORMAT = 1
ROOT = "$"


class Example(Struct, frozen=True):
    request: Request
    outcome: Outcome  # the reference's


class Problem(Struct, frozen=True):
    code: str
    severity: Severity
    path: str
    message: str
    consequence: str
    fix: str
    example: Example | None


class Diagnosis(Struct, frozen=True):
    name: str
    reference: str | None  # `tokenizers 0.23.3`; None if it was not asked
    loads: bool | None  # None without a reference. If false, examples ran on a mended copy
    problems: list[Problem]

    def count(self, severity: Severity) -> int:
        return sum(problem.severity == severity for problem in self.problems)


def problem(
    code: str, path: str, message: str, example: Example | None = None, fix: str = ""
) -> Problem:
    rule = RULES[code]
    return Problem(code, rule.severity, path, message, rule.consequence, fix or rule.fix, example)


def child(path: str, key: str | int) -> str:
    """`$.model`, `$.added_tokens[0]`, `$.model.vocab["<s>"]`."""
    if isinstance(key, int):
        return f"{path}[{key}]"
    is_name = re.fullmatch(r"[A-Za-z_]\w*", key, re.ASCII) and not path.endswith(".vocab")
    return f"{path}.{key}" if is_name else f"{path}[{quoted(key)}]"
