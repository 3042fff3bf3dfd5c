import json
import os
import subprocess
import sys
from dataclasses import dataclass

import pytest

# An ids-only implementation whose faults are switched on by a file, so that it can be "fixed".
MINE = """
import os, pathlib, time, types
import tokenizers

FAULTS = pathlib.Path("faults").read_text().split()

class Tokenizer:
    @classmethod
    def from_str(cls, text):
        self = cls()
        self.inner = tokenizers.Tokenizer.from_str(text)
        return self

    def encode(self, text):
        if "dollars" in FAULTS:
            text = text.replace("$", "")
        if "percents" in FAULTS:
            text = text.replace("%", "")
        if "hangs" in FAULTS and "@" in text:
            time.sleep(100)
        if "aborts" in FAULTS and "#" in text:
            os.abort()
        return types.SimpleNamespace(ids=self.inner.encode(text).ids)
"""


@dataclass
class Project:
    """Someone's repository, with an implementation in `mine.py`."""

    path: object
    main: object  # the command line, in this process

    def plant(self, *faults):
        (self.path / "faults").write_text(" ".join(faults))

    def start(self, *arguments):
        return subprocess.Popen(
            [sys.executable, "-m", "tokparity", *arguments],
            cwd=self.path,
            env=os.environ | {"PYTHONUTF8": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def call(self, *arguments):
        return subprocess.CompletedProcess(arguments, *self.main(*arguments))

    def run_on(self, lines, *arguments):
        """Just these texts, through the small BERT."""
        (self.path / "corpus.jsonl").write_text("\n".join(json.dumps({"text": t}) for t in lines))
        return self.call(
            *("run", "fixture:bert-wordpiece", "--target", "py:mine:Tokenizer", "--jobs", "1"),
            *("--corpus", "corpus.jsonl", "--seconds", "0", *arguments),
        )

    def report(self, name="report.json"):
        text = (self.path / "reports/latest" / name).read_text(encoding="utf-8")
        return json.loads(text) if name.endswith(".json") else text


@pytest.fixture
def project(tmp_path, main):
    (tmp_path / "mine.py").write_text(MINE)
    (tmp_path / "faults").write_text("")
    return Project(tmp_path, main)
