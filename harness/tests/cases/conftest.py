import sys

import pytest

from tokparity import cli
from tokparity.cases.loader import read_case_file


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working directory."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def tokparity(folder, monkeypatch, capsys):
    """Runs the command line in this process, and gives its exit code and all that it printed."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["tokparity", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_:
            cli.main()
        printed = capsys.readouterr()
        return exit_.value.code, printed.out + printed.err

    return run


@pytest.fixture
def load(folder):
    """Saves text as cases.yaml, and reads it as a case file."""

    def load(text, encoding="utf-8", notify=pytest.fail):
        (folder / "cases.yaml").write_bytes(text.encode(encoding))
        return read_case_file(folder / "cases.yaml", notify)

    return load
