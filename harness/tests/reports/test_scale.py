"""One body of work gives the same findings however it is shared out."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from tokparity.engine.options import Options
from tokparity.engine.run import run
from tokparity.reports.merge import merge

TARGET = """
import os

import tokenizers


class Tokenizer:
    def __init__(self, text):
        self.inner = tokenizers.Tokenizer.from_str(text)

    @classmethod
    def from_str(cls, text):
        return cls(text)

    def encode(self, text):
        if "c" in text and "DASK_WORKER_PID" in os.environ:
            kill_the_worker_once()
        if "\\t" in text:
            raise BaseException("no tabs")  # a panic, which no waiver of wrong ids covers
        return self.inner.encode(text.replace("7", "a"))


def kill_the_worker_once():
    try:
        open("killed", "x").close()
    except FileExistsError:
        return
    os.kill(int(os.environ["DASK_WORKER_PID"]), 9)
"""
TOKENIZER = {
    "version": "1.0",
    "model": {"type": "BPE", "unk_token": "?", "vocab": {"?": 0, "a": 1, "b": 2}, "merges": []},
}


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    """Four units, of which three show one of two faults. The second unit kills a Dask worker."""
    folder = tmp_path_factory.mktemp("scale")
    (folder / "confused.py").write_text(TARGET)
    (folder / "tokenizer.json").write_text(json.dumps(TOKENIZER))
    for index, text in enumerate(["a7b", "c\tb", "ab", "b7"]):
        (folder / f"{index}.txt").write_text(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        options = Options(
            tokenizers=["tokenizer.json"],
            targets=["py:confused:Tokenizer"],
            corpora=sorted(folder.glob("*.txt")),
            seconds=0,
            seed=1,
        )
        alone = essence(run(options))
        assert [count for _, count in alone[-1]] in ([1, 2], [2, 1])
        yield options, alone


def essence(report):
    return (
        report.complete,
        report.comparisons,
        sorted((f.id, f.count) for f in report.findings_apart),
    )


def test_two_jobs(work):
    options, alone = work
    assert essence(run(replace(options, jobs=2))) == alone


def test_three_merged_shards(work):
    options, alone = work
    shards = [run(replace(options, shard=(index, 3))) for index in (1, 2, 3)]
    assert all(shard.comparisons for shard in shards)
    assert essence(merge(shards)) == alone


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_dask_with_a_worker_killed_midway(work):
    distributed = pytest.importorskip("distributed")
    options, alone = work
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=0, **loopback) as cluster:
        address = cluster.scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--no-nanny"]
        command += ["--nthreads=1", "--no-dashboard", "--host=127.0.0.1"]
        telling_its_pid = ["sh", "-c", 'DASK_WORKER_PID=$$ exec "$@"', "sh", *command]
        workers = [subprocess.Popen(telling_its_pid) for _ in range(2)]
        try:
            assert essence(run(replace(options, scheduler=address))) == alone
            assert {worker.poll() for worker in workers} == {None, -9}
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
