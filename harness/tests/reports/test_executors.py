import os
import signal
import socket
import subprocess
import sys
import time

import psutil
import pytest

from tokparity.core.errors import TokparityError
from tokparity.engine import executors
from tokparity.engine.executors import open_executor

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def test_one_job_runs_in_this_process():
    with open_executor(1, None) as (executor, width):
        assert (executor.submit(os.getpid).result(), width) == (os.getpid(), 1)
        assert isinstance(executor.submit(int, "x").exception(), ValueError)


@posix
def test_jobs_ignore_ctrl_c_and_end_with_the_context():
    with open_executor(2, None) as (executor, width):
        pid = executor.submit(os.getpid).result()
        assert executor.submit(signal.raise_signal, signal.SIGINT).exception() is None
        endless = [executor.submit(time.sleep, 3600) for _ in range(5)]
    assert (width, all(future.done() for future in endless)) == (2, True)
    assert pid != os.getpid()
    assert not psutil.pid_exists(pid)


def test_jobs_end_when_their_parent_is_killed():
    program = """
import os, time
from tokparity.engine.executors import open_executor
with open_executor(2, None) as (executor, _):
    executor.submit(time.sleep, 3600)
    print(executor.submit(os.getpid).result(), flush=True)
    time.sleep(3600)
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as parent:
        assert int(parent.stdout.readline()) != parent.pid
        parent.kill()
        # The busy job and the idle one both hold this pipe open for as long as they live.
        assert parent.communicate(timeout=30)[0] == b""


def test_a_job_that_dies_is_a_clear_error():
    with pytest.raises(TokparityError, match="fewer --jobs"), open_executor(2, None) as (pool, _):
        pool.submit(os._exit, 1).result()


@pytest.mark.parametrize("address", ["no://such", ""])
def test_a_malformed_scheduler_address_is_refused_before_a_client_is_made(monkeypatch, address):
    monkeypatch.delattr(pytest.importorskip("distributed"), "Client")
    with pytest.raises(TokparityError, match="cannot reach a Dask"), open_executor(1, address):
        pass


def test_a_scheduler_that_is_down_is_a_clear_error(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(executors, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(TokparityError, match="cannot reach a Dask"), open_executor(1, address):
            pass


def test_missing_dask_is_a_clear_error(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(TokparityError, match="pip install distributed"), open_executor(1, "x"):
        pass
