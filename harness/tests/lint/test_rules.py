"""No rule goes without a test, or without its row in the manual."""

import re
from pathlib import Path

from tokparity.lint.rules import RULES

from .test_1_0 import ANSWERED_DIFFERENTLY
from .test_behaviour import FAILING, SHOWN, STATED
from .test_loading import UNLOADABLE


def test_every_rule_is_tested_and_documented():
    tables = UNLOADABLE, FAILING, SHOWN, STATED, ANSWERED_DIFFERENTLY
    assert {row[0] for table in tables for row in table} | {"huge-id", "v1-refuses"} == set(RULES)
    manual = (Path(__file__).parents[3] / "docs/lint.md").read_text(encoding="utf-8")
    listed = dict(re.findall(r"(?m)^\| `([\w-]+)` \| (error|warning|note)", manual))
    assert listed == {code: rule.severity for code, rule in RULES.items()}
