"""Naming targets."""

import sys
import tomllib
from pathlib import Path

import pytest
import tokenizers
from typer.testing import CliRunner

from tokparity.cli import app
from tokparity.core.batch import DEFAULT_REFERENCES
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.protocol import REFERENCE_VERSION
from tokparity.targets import environments, registry
from tokparity.targets.registry import resolve


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TOKPARITY_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize(
    ("spec", "cure"),
    [
        ("tokenizer", "Did you mean tokenizers?"),
        ("tokenizers>=1", "NAME==VERSION"),
        ("requests==2.0", "unknown target"),
        ("tokie==", "tokie==0.1.4"),
        ("tokie==../../x", "no exact version"),
        ("tokie==1 --index-url=x", "no exact version"),
        ("puretok==1", "takes no version"),
        ("puretok==latest", "takes no version"),
        ("py:mine", "py:MODULE:CLASS"),
        ("py:mine.py:Mine", "py:MODULE:CLASS"),
        ("cmd:", "needs a command"),
        ("cmd:node 'x", "Quote as in a shell"),
    ],
)
def test_a_wrong_name_is_explained(spec, cure):
    with pytest.raises(TokparityError) as raised:
        resolve(spec, print)
    assert cure in str(raised.value)


def test_a_command_is_split_but_not_expanded():
    assert resolve("cmd:node 'my worker.js' $HOME", print).command == (
        "node",
        "my worker.js",
        "$HOME",
    )


def test_the_installed_release_needs_no_environment(cache):
    target = resolve(f"tokenizers=={tokenizers.__version__}", print)
    assert target.command == resolve("tokenizers", print).command
    assert not cache.exists()


@pytest.mark.parametrize("beside", ["1.0.1", "0.22.2", None])
def test_the_reference_is_the_same_whatever_is_installed(monkeypatch, beside):
    monkeypatch.setattr(registry, "version_beside", lambda _: beside)
    monkeypatch.setattr(environments, "python_environment", lambda _, version, *more: version)
    assert resolve(DEFAULT_REFERENCES["1.0"], print).command[0] == "0.23.3"
    if beside:
        assert resolve(f"tokenizers=={beside}", print).command[0] == sys.executable


def test_the_extra_pins_the_reference_and_nothing_else_pins_it():
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))
    assert "tokenizers" in project["project"]["dependencies"]
    extra = project["project"]["optional-dependencies"]["reference"]
    assert extra == [f"tokenizers=={REFERENCE_VERSION}"]


def test_what_imports_the_reference_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr("tokenizers.__version__", "1.0.1")
    refusal = CliRunner().invoke(app, ["bench", "faults"]).exception
    assert "finds 1.0.1" in str(refusal)
    assert "`pip install tokenizers==0.23.3`" in str(refusal)


def test_a_missing_node_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UnavailableError, match=r"needs Node\.js"):
        resolve("tokenizers.js", print)
