"""Runners are dropping Node 20, and with it the actions that were built for it."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FIRST_ON_NODE_24 = {
    "actions/cache": 5,
    "actions/checkout": 5,
    "actions/setup-node": 5,
    "actions/setup-python": 6,
    "actions/upload-artifact": 6,
}


@pytest.mark.parametrize(
    "path",
    [*sorted(ROOT.glob(".github/workflows/*")), ROOT / "docs/nightly.md"],
    ids=lambda path: path.name,
)
def test_every_action_runs_on_node_24(path):
    uses = re.findall(r"uses: *(\S+)", path.read_text(encoding="utf-8"))
    assert uses
    for use in uses:
        action, major = re.fullmatch(r"([\w-]+/[\w-]+)[\w/]*@v(\d+)", use).groups()
        assert int(major) >= FIRST_ON_NODE_24[action], use
