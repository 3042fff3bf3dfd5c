"""Naming targets."""

import pytest
import tokenizers

from tokparity.core.errors import TokparityError, UnavailableError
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


def test_a_missing_node_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UnavailableError, match=r"needs Node\.js"):
        resolve("tokenizers.js", print)
