import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from tokparity import bundle
from tokparity.reports.store import read_report


class Owner:
    """Someone with model folders, and with runtime.py as the runtime that serves them."""

    runtime = "py:runtime:Tokenizer"

    def __init__(self, tokparity):
        self.tokparity = tokparity
        shutil.copy(Path(__file__).with_name("runtime.py"), ".")

    def model(self, name, *faults, fixture="bert-wordpiece", edit=lambda file: None):
        file = json.loads((bundle.FIXTURES / f"{fixture}.json").read_bytes())
        edit(file)
        Path(name).mkdir(exist_ok=True)
        Path(name, "tokenizer.json").write_text(json.dumps(file))
        Path(name, "tokenizer_config.json").write_text(json.dumps({"faults": faults}))
        return name

    def corpus(self, *lines):
        Path("mine.txt").write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return "--corpus", "mine.txt", "--seconds", 0

    def run(self, *arguments, seed=1):
        code, said = self.tokparity("run", *arguments, "--jobs", 1, "--seed", seed)
        if not Path("reports/latest").exists():
            return SimpleNamespace(code=code, said=said)
        report = read_report(Path("reports/latest"))
        verdicts = {Path(row.name).parent.name: row.verdict for row in report.models}
        return SimpleNamespace(code=code, said=said, report=report, verdicts=verdicts)

    def accept(self):
        assert self.tokparity("known", "accept", "--into", "known.yaml", "--reason", "No.")[0] == 0
        return "--known", "known.yaml"


@pytest.fixture
def owner(tokparity):
    return Owner(tokparity)
