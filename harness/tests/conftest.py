import os
import sys
from functools import cache, partial

import pytest

from tokparity import cli
from tokparity.cases.loader import read_case_file
from tokparity.cases.units import bundled_batches, origin_of
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker

# The tests start hundreds of workers, each of which would compile its sources anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Offline, a test that installs something should skip at once.
os.environ.setdefault("UV_HTTP_RETRIES", "0")
os.environ.setdefault("npm_config_fetch_retries", "0")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since some tests wait for a timeout or a server."""
    return (os.cpu_count() or 1) + 1


def pytest_configure(config):
    """The slow tests lie together, and would leave one worker alone at the end."""
    if getattr(config.option, "dist", "no") == "load":
        config.option.dist = "worksteal"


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


@pytest.fixture(scope="session", autouse=True)
def bundled_cases_are_read_once():
    """Each default run would spend a second on them."""
    read_once = cache(partial(read_case_file, notify=print))

    def read(path, notify):
        return read_case_file(path, notify) if origin_of(path) else read_once(path.resolve())

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tokparity.cases.units.read_case_file", read)
        yield


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working directory."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def main(folder, monkeypatch, capsys):
    """Runs the command line in this process, and gives its exit code and its two streams."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["tokparity", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_:
            cli.main()
        return exit_.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def tokparity(main):
    """The same, with all that it printed as one text."""

    def run(*arguments):
        code, out, err = main(*arguments)
        return code, out + err

    return run
