"""A child process that trades lines with us, and cannot hold us up or outlive us.

Each answer has a deadline. On POSIX the child also has a memory limit and its own process
group, which dies with us even if we are killed. On Windows it is killed with its descendants, but
has no memory limit, and after a killed harness it ends only when it finds its input closed.
"""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import threading
from queue import Empty, SimpleQueue
from typing import Literal

from tokparity.core.errors import TokparityError
from tokparity.core.redaction import without_secrets
from tokparity.targets.target import Target

MEMORY_BYTES = 3 << 30
LINE_BYTES = 256 << 20
_STDERR_TAIL_BYTES = 1 << 16  # more than is quoted, so that a secret is seen whole
_LAST_WORDS_LENGTH = 2000
# Reading ends when our end of the pipe closes, however we die.
_LIFELINE = 'read _; kill -s KILL -- "-$0"'
# Ctrl-C is for the harness, and must not look like a crash of the worker.
_OWN_GROUP_ON_WINDOWS = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)


class ProcessDiedError(Exception):
    def __init__(self, kind: Literal["crash", "timeout"], message: str) -> None:
        super().__init__(message)
        self.kind = kind


class Process:
    def __init__(self, target: Target) -> None:
        self._stderr = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (lives until `kill`)
        try:
            self._child = subprocess.Popen(
                target.command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._stderr,
                env={**os.environ, **target.environment},
                start_new_session=True,
                creationflags=_OWN_GROUP_ON_WINDOWS,
            )
        except OSError as error:
            self._stderr.close()
            raise TokparityError(
                f"cannot start the target {target.spec!r}: {target.command[0]}: {error.strerror}. "
                "Check that the command runs in your shell."
            ) from error
        self._lifeline = _tie_to_this_process(self._child.pid)
        _limit_memory(self._child.pid)
        self._lines: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._converse, daemon=True).start()

    def exchange(self, line: bytes, seconds: float) -> bytes:
        """Send the line, if it is not empty, and return the next one that the child writes."""
        self.send(line)
        return self.receive(seconds)

    def send(self, line: bytes) -> None:
        self._lines.put(line)

    def receive(self, seconds: float) -> bytes:
        try:
            answer = self._answers.get(timeout=min(threading.TIMEOUT_MAX, seconds))
        except Empty:
            raise ProcessDiedError("timeout", f"no answer within {seconds:.3g} s") from None
        if answer.endswith(b"\n"):
            self._stderr.truncate(self._stderr.seek(0))  # the child shares the position
            return answer
        if len(answer) >= LINE_BYTES:
            raise ProcessDiedError("crash", f"wrote a line of over {LINE_BYTES >> 20} MiB")
        raise ProcessDiedError("crash", self._describe_exit())

    def kill(self) -> None:
        with contextlib.suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._child.pid, signal.SIGKILL)
            elif self._child.poll() is None:
                tree = ["taskkill", "/f", "/t", "/pid", str(self._child.pid)]
                subprocess.run(tree, capture_output=True)
        self._child.kill()
        self._child.wait()
        if self._lifeline:
            self._lifeline.kill()
            self._lifeline.communicate()
        self._lines.put(None)
        self._stderr.close()

    def _converse(self) -> None:
        """In a thread, since a pipe that a daemon has inherited blocks even after the kill."""
        assert self._child.stdin and self._child.stdout
        with contextlib.suppress(OSError), self._child.stdin as ours, self._child.stdout as theirs:
            while (line := self._lines.get()) is not None:
                with contextlib.suppress(OSError):  # a closed pipe shows as a missing answer
                    ours.write(line)
                    ours.flush()
                self._answers.put(theirs.readline(LINE_BYTES))

    def _describe_exit(self) -> str:
        try:
            code = self._child.wait(timeout=1)
        except subprocess.TimeoutExpired:
            return "closed its standard output"
        ending = f"exited with status {code}" if code >= 0 else f"died: {signal.strsignal(-code)}"
        self._stderr.seek(max(0, self._stderr.seek(0, os.SEEK_END) - _STDERR_TAIL_BYTES))
        lines = self._stderr.read().decode(errors="replace").splitlines()
        last_words = [line for line in lines if line.strip() and not line.startswith("note:")]
        if not last_words:
            return ending
        return f"{ending}: {without_secrets(last_words[-1].strip())[-_LAST_WORDS_LENGTH:]}"


def _tie_to_this_process(group: int) -> subprocess.Popen[bytes] | None:
    if sys.platform == "win32":
        return None
    return subprocess.Popen(
        ["/bin/sh", "-c", _LIFELINE, str(group)],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


def _limit_memory(pid: int) -> None:
    if sys.platform == "linux":
        import resource

        # Data, not address space: Node and the JVM reserve far more than they use.
        with contextlib.suppress(OSError, ValueError):
            resource.prlimit(pid, resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
