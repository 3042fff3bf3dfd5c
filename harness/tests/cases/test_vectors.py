"""`vectors/`: the exported suite is current, and each sample runner tells right from wrong."""

import hashlib
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tokparity.core.errors import UnavailableError
from tokparity.targets.registry import resolve

VECTORS = Path(__file__).parents[3] / "vectors"
CASES = """\
format: 1
tokenizer:
  pre_tokenizer: {type: WhitespaceSplit}
  model: {type: WordLevel, vocab: ["[UNK]", "a", "b"]}
rule: words.split
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: loads, op: load, expect: loads}
  - {id: encodes, text: "a b c", expect: {ids: [1, 2, 0]}}
  - {id: decodes, ids: [2, 1], expect: {text: "b a"}}
  - {id: cuts, text: "a b", truncation: {max_length: 1}, expect: {ids: [1]}}
"""


def test_the_suite_is_current_and_pins_its_hub_files(tokparity):
    assert tokparity("case", "export", "--out", "suite.json")[0] == 0
    is_current = Path("suite.json").read_bytes() == (VECTORS / "suite.json").read_bytes()
    assert is_current, "run `tokparity case export --out vectors/suite.json`"
    groups = json.loads(Path("suite.json").read_bytes())["groups"]
    pins = [f"{group['revision']} {group['sha256']}" for group in groups if group["hub"]]
    assert pins
    assert all(re.fullmatch("[0-9a-f]{40} [0-9a-f]{64}", pin) for pin in pins)
    assert {group["format"] for group in groups} == {"1.0", "2.0"}


@pytest.fixture(params=[pytest.param("javascript", marks=pytest.mark.network), "go"])
def runner(request, folder):
    """The command that starts it."""
    program = {"javascript": "node", "go": "go"}[request.param]
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    if program == "go":
        subprocess.run(["go", "build", "-o", folder / "run"], cwd=VECTORS / "go", check=True)
        return [folder / "run"]
    try:
        installed = Path(resolve("tokenizers.js", lambda _: None).command[-1])
    except UnavailableError as error:
        pytest.skip(str(error))
    shutil.copytree(installed / "node_modules", folder / "node_modules")
    for script in (VECTORS / "javascript").glob("*.mjs"):
        shutil.copy(script, folder)
    return ["node", "run.mjs"]


def test_a_runner_tells_right_from_wrong(runner, tokparity, load):
    exported = tokparity("case", "export", load(CASES).path)[1]

    def run(*flags, group=(), **changes):
        suite = json.loads(exported) | {"rules": {"words.split": {"text": "Words are split."}}}
        suite["groups"][0].update(group)
        suite["groups"][0]["cases"][1].update(changes)
        Path("suite.json").write_text(json.dumps(suite))
        done = subprocess.run([*runner, *flags, "suite.json"], capture_output=True, text=True)
        return done.returncode, done.stdout

    wrong, xfail = {"kind": "value", "value": {"ids": [1, 2]}}, {"reason": "why", "in": ["ids"]}
    failure = (
        "words.split Words are split.\n  encodes: ids\n2 passed, 1 failed, 0 xfailed, 1 skipped\n"
    )
    assert run() == (0, "3 passed, 0 failed, 0 xfailed, 1 skipped\n")
    assert run(expected=wrong) == run(expected={"kind": "refusal", "value": {}}) == (1, failure)
    assert run(expected=wrong, shows="offsets")[1].startswith("(no rule)")
    assert run(expected=wrong, xfail=xfail) == (0, "2 passed, 0 failed, 1 xfailed, 1 skipped\n")
    assert run(xfail=xfail)[0] == 1
    assert run("--published", profile="all") == (0, "2 passed, 0 failed, 0 xfailed, 2 skipped\n")
    assert run("--format", "2.0") == (2, "0 passed, 0 failed, 0 xfailed, 4 skipped\n")

    text = json.loads(exported)["groups"][0]["tokenizer"].encode()
    hub = {"tokenizer": None, "sha256": hashlib.sha256(text).hexdigest()}
    Path("models").mkdir()
    for content, code in [(text + b" ", 2), (text, 0)]:
        Path(f"models/{hub['sha256']}.json").write_bytes(content)
        assert run(group=hub)[0] == code
