import os
import sys

import pytest

from tokparity import cli
from tokparity.cases.units import bundled_batches
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker

# The tests start hundreds of workers, each of which would compile its sources anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Offline, a test that installs something should skip at once.
os.environ.setdefault("UV_HTTP_RETRIES", "0")
os.environ.setdefault("npm_config_fetch_retries", "0")


@pytest.fixture(scope="module")
def reference():
    with Worker(resolve("tokenizers", print)) as worker:
        yield worker


@pytest.fixture(autouse=True)
def few_pins(request, monkeypatch):
    """Each failing run asks every bundled case three times, for pins. Most tests need fewer."""

    def some():
        batches = enumerate(bundled_batches())
        return [b for at, b in batches if at % 10 == 0 or b.subject.name.startswith("fixture:")]

    if not request.node.get_closest_marker("all_pins"):
        monkeypatch.setattr("tokparity.findings.pins.bundled_batches", some)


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
