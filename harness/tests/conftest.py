import os
import sys

import pytest

from tokparity import cli

# The tests start hundreds of workers, each of which would compile its sources anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Offline, a test that installs something should skip at once.
os.environ.setdefault("UV_HTTP_RETRIES", "0")
os.environ.setdefault("npm_config_fetch_retries", "0")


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
