import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from tokparity import bundle
from tokparity.reports.store import read_report


class Project:
    """Someone's repository, with mine.py in it. The command line runs in this process."""

    target = "py:mine:Tokenizer"
    known, pins = Path("known.yaml"), Path("known.pins.json")

    def __init__(self, tokparity):
        self._tokparity = tokparity
        shutil.copy(Path(__file__).with_name("mine.py"), ".")
        self.release()

    def release(self, *faults, version="1.0"):
        Path("release.json").write_text(json.dumps({"faults": faults, "version": version}))

    def call(self, *arguments):
        code, said = self._tokparity(*arguments)
        return SimpleNamespace(code=code, said=said)

    def run(self, *arguments, seed=1):
        """With the list, once there is one."""
        known = ["--known", self.known] * self.known.exists()
        target = ["--target", self.target] * ("--target" not in arguments)
        result = self.call("run", *target, "--jobs", 1, "--seed", seed, *known, *arguments)
        if Path("reports/latest").exists():
            result.report = read_report(Path("reports/latest"))
            result.statuses = {f.id: f.status for f in result.report.findings_apart}
        return result

    def run_on(self, texts, *arguments, file="fixture:bert-wordpiece"):
        Path("corpus.jsonl").write_text("".join(json.dumps({"text": t}) + "\n" for t in texts))
        return self.run(file, "--corpus", "corpus.jsonl", "--seconds", 0, *arguments)

    def accept(self, *arguments, into=known):
        return self.call("known", "accept", "--into", into, "--reason", "For now.", *arguments)

    def accepted(self, *faults, texts=("The Cat", "a lazy dog for 5$"), **options):
        """Release these faults, find them and accept them. Gives what `known accept` said."""
        self.release(*faults)
        assert self.run_on(texts, **options).code == 1
        result = self.accept()
        assert result.code == 0
        return result.said

    def large_file(self):
        document = json.loads((bundle.FIXTURES / "bert-wordpiece.json").read_bytes())
        vocab = document["model"]["vocab"]
        vocab |= {f"filler{n}": len(vocab) + n for n in range(20_000)}
        Path("large.json").write_text(json.dumps(document))
        return "large.json"


@pytest.fixture
def project(tokparity):
    return Project(tokparity)
