"""Whatever a target does, each request gets an outcome and no process is left behind."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tokparity.core.protocol import Outcome, Request
from tokparity.findings.comparer import Comparer
from tokparity.targets import process

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and prlimit")


def ask(worker, *texts):
    return worker.ask([Request("encode", text=text) for text in texts])


@pytest.mark.parametrize(
    ("deed", "message"),
    [
        ("os.abort()", "died: Abort"),
        ("ctypes.string_at(0)", "died: Segmentation"),
        ("print('out of luck'); os._exit(3)", "exited with status 3: out of luck"),
    ],
)
def test_a_death_is_blamed_on_its_request(start_class, deed, message):
    before, fatal, after = ask(start_class(f"if text == 'bad': {deed}"), "a", "bad", "abcd")
    assert (before.value, after.value) == ({"ids": [1]}, {"ids": [4]})
    assert fatal.kind == "crash"
    assert message in fatal.message


def test_last_words_hold_nothing_from_before_the_last_answer(start_class):
    worker = start_class(
        "print(text, end='', file=sys.stderr, flush=True)\nif text == 'bad': os._exit(3)"
    )
    ask(worker, "fine")
    assert ask(worker, "bad")[0].message == "exited with status 3: bad"


@pytest.mark.parametrize(
    ("deed", "length", "kind"),
    [
        ("time.sleep(1.5)", 200_000, "value"),
        ("time.sleep(1.5)", 100, "timeout"),
        ("if not os.path.exists('slept'): os.mkdir('slept'); time.sleep(600)", 200_000, "timeout"),
    ],
    ids=["a large answer", "a small one", "a stall"],
)
def test_only_a_large_answer_may_take_longer(start_class, reference, bert, deed, length, kind):
    file = json.loads(bert)
    file["padding"] = {
        "strategy": {"Fixed": length},
        "direction": "Right",
        "pad_id": 0,
        "pad_type_id": 0,
        "pad_token": "[PAD]",
    }
    worker = start_class(f"if text == 'slow':\n    {deed}")
    worker.timeout = 1
    slow = Request("encode", text="slow")
    _, comparison = Comparer(worker, reference).compare(json.dumps(file), [slow])
    assert comparison.actual.kind == kind


def test_a_stall_is_measured_against_the_time_that_was_waited(start_class):
    """The long request was allowed 2.2 s, so an answer in 0.3 s shows that it had hung."""
    stall = "time.sleep(0.3) if os.path.exists('slept') else (os.mkdir('slept'), time.sleep(600))"
    worker = start_class(stall)
    worker.timeout = 0.2
    (timeout,) = ask(worker, text := "a" * 100_000)
    large = Outcome(value={"ids": [0] * 200_000})
    assert worker.after_timeout(Request("encode", text=text), timeout, large).kind == "timeout"


def test_hangs_cost_a_batch_one_timeout(start_class):
    worker = start_class("if text == 'bad': time.sleep(600)")
    worker.timeout = 1
    outcomes = ask(worker, "a", *["bad"] * 100)
    assert [outcome.kind for outcome in outcomes] == ["value", "timeout", *["unsupported"] * 99]
    worker.timeout = 30
    assert ask(worker, "ab")[0].value == {"ids": [2]}


@linux_only
def test_a_memory_hog_is_stopped(start_class, monkeypatch):
    monkeypatch.setattr(process, "MEMORY_BYTES", 100 << 20)
    worker = start_class("if text == 'bad': hoard = [bytes(1 << 20) for _ in range(1000)]")
    hog, after = ask(worker, "bad", "a")
    assert (hog.kind, hog.message, after.kind) == ("panic", "MemoryError", "value")


def test_printing_and_reading_do_not_touch_the_protocol(start_class):
    worker = start_class(
        r"""
        print("[{}] \ud800"); sys.__stdout__.write("x\n"); sys.__stdout__.flush()
        os.write(1, b"\xff" * 200_000)
        subprocess.run("echo child", shell=True)
        assert sys.stdin.read() == ""
        """,
        "print('imported', flush=True)",
    )
    assert [outcome.value for outcome in ask(worker, "a", "ab")] == [{"ids": [1]}, {"ids": [2]}]


@pytest.mark.parametrize("garbage", [b"hello", b"[]", b'[{"kind": "fine"}]', b"\xff", b"[" * 9999])
def test_garbage_is_a_crash_of_its_request(start, write_module, garbage):
    write_module(f"""
        import json, os, sys
        os.write(1, b'{{"protocol": 1, "name": "", "version": "", "capabilities": ["encode"]}}\\n')
        for line in sys.stdin:
            good = json.dumps([{{"value": {{"ids": []}}}} for _ in json.loads(line)]).encode()
            os.write(1, ({garbage!r} if "bad" in line else good) + b"\\n")
    """)
    worker = start(f"cmd:{shlex.quote(sys.executable)} mine.py")
    worker.load("{}")
    assert [outcome.kind for outcome in ask(worker, "a", "bad", "b")] == ["value", "crash", "value"]


@linux_only
@pytest.mark.parametrize("size", [2, 100_000])  # the larger does not fit in the pipe
def test_a_daemon_that_holds_the_pipes_cannot_hold_us(start, write_module, size):
    write_module("""
        import pathlib, subprocess
        daemon = subprocess.Popen(["sleep", "60"], start_new_session=True)
        pathlib.Path("pid").write_text(str(daemon.pid))
        print('{"protocol": 1, "name": "", "version": "", "capabilities": []}')
    """)
    worker = start(f"cmd:{shlex.quote(sys.executable)} mine.py")
    worker.timeout = 0.1
    outcome, daemon = worker.load(" " * size), int(Path("pid").read_text())
    assert (outcome.kind, is_running(daemon)) == ("timeout", True)
    os.kill(daemon, signal.SIGKILL)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


@linux_only
def test_no_worker_outlives_a_killed_harness(write_module):
    write_module("""
        import os, pathlib, subprocess, time
        class Mine:
            def from_str(text):
                child = subprocess.Popen(["sleep", "60"])
                pathlib.Path("draft").write_text(f"{os.getpid()} {child.pid}")
                os.rename("draft", "pids")
                time.sleep(60)
    """)
    script = (
        "from tokparity.targets.registry import resolve\n"
        "from tokparity.targets.worker import Worker\n"
        "Worker(resolve('py:mine:Mine', print), timeout=60).load('{}')"
    )
    with subprocess.Popen([sys.executable, "-c", script], env=os.environ) as harness:
        try:
            assert eventually(Path("pids").exists)
            pids = Path("pids").read_text().split()
            assert all(map(is_running, pids))
        finally:
            harness.kill()
    assert eventually(lambda: not any(map(is_running, pids)))
