"""Naming targets, and installing them. The package here is a wheel that the test makes."""

import shutil
import subprocess
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
import tokenizers

from tokparity.errors import TokparityError, UnavailableError
from tokparity.targets import environments
from tokparity.targets.registry import is_installed, resolve


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TOKPARITY_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def wheels(tmp_path, monkeypatch):
    """An offline source of packages, with a stand-in for kitoken 9.9."""
    folder = tmp_path / "wheels"
    folder.mkdir()
    with zipfile.ZipFile(folder / "kitoken-9.9-py3-none-any.whl", "w") as wheel:
        info = "kitoken-9.9.dist-info"
        wheel.writestr("kitoken.py", "")
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: kitoken\nVersion: 9.9\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")
    monkeypatch.setenv("UV_FIND_LINKS", str(folder))
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "uv"))
    return folder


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


def test_overlapping_runs_install_once_and_later_ones_need_nothing(wheels, start, monkeypatch):
    notices = []
    assert not is_installed("kitoken==9.9")
    with ThreadPoolExecutor() as pool:
        targets = list(pool.map(lambda _: resolve("kitoken==9.9", notices.append), range(3)))
    assert sum(notice.startswith("Installing kitoken 9.9") for notice in notices) == 1
    assert start("kitoken==9.9").handshake.version == "9.9"

    shutil.rmtree(wheels)
    monkeypatch.setattr(subprocess, "run", None)
    assert resolve("kitoken==9.9", pytest.fail) == targets[0]
    assert is_installed("kitoken==9.9")


def test_an_interrupted_installation_is_made_again(wheels):
    remains = environments.python_folder("kitoken", "9.9") / "half-written"
    remains.mkdir(parents=True)
    resolve("kitoken==9.9", print)
    assert is_installed("kitoken==9.9")
    assert not remains.exists()


def test_a_failed_installation_leaves_nothing(wheels):
    with pytest.raises(UnavailableError, match=r"cannot install kitoken 9\.8"):
        resolve("kitoken==9.8", print)
    assert not environments.python_folder("kitoken", "9.8").exists()


def test_a_cache_that_cannot_be_written_names_the_variable(cache):
    cache.write_text("a file")
    with pytest.raises(TokparityError, match="Set TOKPARITY_CACHE"):
        resolve("kitoken", print)
