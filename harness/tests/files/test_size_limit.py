import os
import subprocess
import sys
from pathlib import Path

import pytest

from tokparity import assert_agrees
from tokparity.files import size_limit
from tokparity.files.size_limit import TOKENIZER_BYTES, TooLargeError, check_text_size
from tokparity.files.subjects import locate_one


@pytest.fixture
def huge(tmp_path, monkeypatch):
    """Sparse, so it takes no room."""
    monkeypatch.chdir(tmp_path)
    path = Path("models/big.json")
    path.parent.mkdir()
    path.write_text('{"added_tokens": [')
    os.truncate(path, 3 * TOKENIZER_BYTES)
    Path("cases.yaml").write_text(f"format: 1\ntokenizer: {path}\ncases:\n- {{id: a, text: a}}\n")
    return path


@pytest.mark.parametrize(
    "command",
    [
        "run models/big.json",
        "run models",
        "run --cases cases.yaml",
        "lint models/big.json",
        "diff models/big.json a",
        "case add models/big.json a --to new.yaml --id a",
    ],
)
def test_every_command_refuses_a_huge_file(huge, command):
    words = [sys.executable, "-m", "tokparity", *command.split()]
    done = subprocess.run(words, capture_output=True, text=True)
    assert done.returncode == 2
    assert "big.json is larger than 100 MB" in done.stderr


def test_the_assertion_refuses_it(huge):
    with pytest.raises(TooLargeError):
        assert_agrees("puretok", huge, "a")


def test_a_huge_neighbour_that_is_no_tokenizer_is_passed_over(huge):
    huge.with_name("tokenizer.json").write_text("{}")
    with huge.open("r+") as stream:
        stream.write("some training text")
    assert locate_one("models").path.name == "tokenizer.json"


@pytest.mark.skipif(sys.platform == "win32", reason="has no /dev/zero")
def test_an_endless_device_is_refused():
    with pytest.raises(TooLargeError, match="/dev/zero"):
        locate_one("/dev/zero").read(print)


def test_the_limit_is_exact_and_counts_bytes(tmp_path, monkeypatch):
    monkeypatch.setattr(size_limit, "TOKENIZER_BYTES", 4)
    path = tmp_path / "a.json"
    path.write_text("éé", encoding="utf-8")
    assert locate_one(str(path)).read_bytes(print) == "éé".encode()
    check_text_size("éé")
    path.write_text("ééa", encoding="utf-8")
    with pytest.raises(TooLargeError):
        locate_one(str(path)).read_bytes(print)
    with pytest.raises(TooLargeError):
        check_text_size("ééa")
