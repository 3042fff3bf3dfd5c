"""`tokparity targets`, and the worker of docs/protocol.md with the mistakes that authors make."""

import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tokparity.cli import app
from tokparity.core.protocol import CAPABILITIES, FIELDS
from tokparity.targets import checkup
from tokparity.targets.shipped import LISTED, RUNTIMES

PAGE = (Path(__file__).parents[3] / "docs/protocol.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```py\n(.*?)```", PAGE, re.DOTALL)[1]
SPEC = f"cmd:{shlex.quote(sys.executable)} mine.py"


@pytest.fixture
def check(write_module, monkeypatch):
    monkeypatch.setattr(checkup, "_FILES", ("bert-wordpiece.json",))

    def check(source):
        write_module(source)
        return CliRunner().invoke(app, ["targets", "check", SPEC])

    return check


def test_the_documented_worker_is_sound(check):
    result = check(EXAMPLE)
    assert result.exit_code == 0
    assert re.search(r"fields +ids\n", result.output)
    assert "warning" not in result.output


def test_the_page_names_every_operation_argument_and_field():
    names = CAPABILITIES.union(*FIELDS.values())
    assert {name for name in names if f"`{name}`" not in PAGE} == set()


@pytest.mark.parametrize(
    ("right", "wrong", "exit_code", "advice"),
    [
        ('["encode"]', '["encode", "ids"]', 1, "ids: no such operation"),
        ('{"value": {"ids": ', '{"values": {"ids": ', 1, "without `ids`"),
        ('"ids": ', '"token_ids": ', 1, 'Write {"value": {"ids": ...}}'),
        (").ids", ").tokens", 1, "the wrong shape: Expected `int`"),
        ("json.loads(line)]", "json.loads(line)][::-1]", 1, "in order"),
        ("    send([", "    print('debug', flush=True); send([", 1, 'answered "debug"'),
        ("sys.stdin.buffer:", "iter(lambda: sys.stdin.readline(65536), ''):", 1, "a line of 1 MB"),
        ('{"kind": "refusal", "message": str(error)}', "sys.exit(1)", 1, "a bad file"),
        ('["text"])', '["text"], add_special_tokens=False)', 0, "add_special_tokens means true"),
    ],
)
def test_a_mistake_is_named(check, right, wrong, exit_code, advice):
    assert right in EXAMPLE
    result = check(EXAMPLE.replace(right, wrong))
    assert result.exit_code == exit_code
    assert advice in result.output


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("print('hello')", "is no handshake"),
        (EXAMPLE.replace('"protocol": 1', '"protocol": 2'), "speaks protocol 2"),
    ],
    ids=["garbage", "newer"],
)
def test_a_wrong_handshake_is_named(check, source, advice):
    assert advice in str(check(source).exception)


def test_the_list_installs_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("TOKPARITY_CACHE", str(tmp_path))
    output = CliRunner().invoke(app, ["targets"]).output
    assert all(f"\n{spec}  (" in f"\n{output}" for spec in LISTED | RUNTIMES)
    assert "tokie 0.1.4, installed on first use" in output
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")
def test_the_worker_in_javascript_keeps_the_protocol(tokparity):
    Path("worker.mjs").write_text(re.search(r"```js\n(.*?)```", PAGE, re.DOTALL)[1])
    Path("package.json").write_text('{"type": "module"}')
    methods = 'encode() { return {ids: [1]}; } decode() { return "\\ud800"; }'
    Path("index.js").write_text(f"export class Tokenizer {{ {methods} }}")
    code, said = tokparity("targets", "check", "cmd:node worker.mjs")
    assert (code, "operations  encode decode" in said) == (0, True)
