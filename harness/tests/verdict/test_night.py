"""A run that is cut short still ends with a true report."""

import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from tokparity.engine.options import Options
from tokparity.engine.run import Observer, run
from tokparity.findings import investigation
from tokparity.reports.terminal import summary

CLASS = """
import tokenizers
from helper import SUFFIX

class Tokenizer:
    from_str = staticmethod(tokenizers.Tokenizer.from_str)
"""


@contextmanager
def cluster(**environment):
    """A scheduler and one worker, as processes of ours. Gives the first, and its address."""
    pytest.importorskip("distributed")
    module, shared = "distributed.cli.dask_", ["--scheduler-file=dask.json", "--no-dashboard"]
    shared += ["--host=127.0.0.1", "--dashboard-address=127.0.0.1:0"]
    commands = [["scheduler", "--port=0"], ["worker", "--no-nanny", "--nthreads=1"]]
    processes = [
        subprocess.Popen(
            [sys.executable, "-m", module + name, *shared, *options],
            env=os.environ | environment,
            stderr=subprocess.DEVNULL,
        )
        for name, *options in commands
    ]
    try:
        from distributed import Client

        with Client(scheduler_file="dask.json", set_as_default=False) as client:
            address = client.scheduler.address
        yield processes[0], address
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_dask_worker_with_another_copy_of_the_target_is_no_pass(scene, monkeypatch):
    Path("mine.py").write_text(CLASS)
    for folder in ("new", "old"):
        Path(folder).mkdir()
        Path(folder, "helper.py").write_text(f"SUFFIX = {folder!r}")
    inherited = os.environ.get("PYTHONPATH", "")
    new, old = (os.pathsep.join([str(Path(f).absolute()), inherited]) for f in ("new", "old"))
    monkeypatch.setenv("PYTHONPATH", new)
    with cluster(PYTHONPATH=old) as (_, address):
        options = {"tokenizers": ["words.json"], "examples": 1, "scheduler": address}
        assert run(Options(**options)).exit_code == 0
        report = run(Options(**options, targets=["py:mine:Tokenizer"]))
    assert report.exit_code == 2
    assert "Give every Dask worker the same copy" in report.not_run[0].why


def test_a_lost_scheduler_leaves_a_report_of_what_was_done(scene):
    with cluster() as (scheduler, address):

        class Outage(Observer):
            def progress(self, progress):
                if progress.comparisons:
                    scheduler.kill()

        report = run(Options(tokenizers=["words.json"], seconds=200, scheduler=address), Outage())
    assert (report.exit_code, report.comparisons > 0) == (2, True)
    assert "lost the Dask scheduler" in report.not_run[0].why


def test_a_finding_that_was_never_asked_again_says_so(scene, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(investigation, "diagnose", interrupt)
    scene.mood("garble")
    report = run(Options(tokenizers=["words.json"], targets=[scene.target], examples=1))
    shown = summary(report, Path())
    assert ("not asked again" in shown, "did not recur" in shown) == (True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_hail_of_signals_loses_no_view(scene, jobs):
    command = [sys.executable, "-m", "tokparity", "run", "words.json", "--target", scene.target]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*command, "--seconds", "200", "--jobs", jobs], **pipes) as process:
        pause = threading.Event().wait
        while process.poll() is None and not Path("log.jsonl").stat().st_size:
            pause(0.05)
        while process.poll() is None and not Path("reports/latest/junit.xml").exists():
            process.terminate()
            pause(0.002)
        out, errors = process.communicate(timeout=60)
    assert (process.returncode, "interrupted" in out, "Traceback" in errors) == (2, True, False)
    assert len(list(Path("reports/latest").iterdir())) == 4
