"""The workers that a process keeps between units of work.

Loading a large file costs more than a unit's requests do, so each of the last few keeps workers of
its own. A Dask process outlives the run, so idle workers are stopped after a while.
"""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from tokparity.findings.comparer import Comparer
from tokparity.targets.registry import resolve
from tokparity.targets.worker import LARGE_FILE, Worker

_MOST_LARGE_FILES = 4
_IDLE_SECONDS = 20.0
_OBJECTS_A_COLLECTION = 100_000  # answers are many lists and no cycles: this saves a third of a job


class Workers:
    def __init__(self, run: str, timeout: float) -> None:
        self.run = run
        self._timeout = timeout
        # By file (0 for all the small ones), the last used last; then by role and name.
        self._by_file: dict[int, dict[tuple[str, str], Worker]] = {}

    def comparer(self, target: str, reference: str, tokenizer: str = "") -> Comparer:
        file = hash(tokenizer) if len(tokenizer) > LARGE_FILE else 0
        workers = self._by_file[file] = self._by_file.pop(file, {})
        for old in [key for key in self._by_file if key][:-_MOST_LARGE_FILES]:
            self._stop(old)
        for role, spec in (("target", target), ("reference", reference)):
            if (role, spec) not in workers:
                workers[role, spec] = Worker(resolve(spec, lambda _: None), self._timeout)
        return Comparer(workers["target", target], workers["reference", reference])

    def stop(self) -> None:
        for file in list(self._by_file):
            self._stop(file)

    def _stop(self, file: int) -> None:
        for worker in self._by_file.pop(file).values():
            worker.stop()


_idle: dict[Workers, threading.Timer] = {}
_lock = threading.Lock()


@contextmanager
def borrow(run: str, timeout: float) -> Iterator[Workers]:
    """Workers that no other thread is using, and that no other run has used."""
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    with _lock:
        workers = next((w for w in _idle if w.run == run), None) or Workers(run, timeout)
        if workers in _idle:
            _idle.pop(workers).cancel()
    try:
        yield workers
    finally:
        with _lock:
            timer = _idle[workers] = threading.Timer(_IDLE_SECONDS, release, [run])
            timer.daemon = True
            timer.start()


def release(run: str) -> None:
    """Stop this run's idle workers."""
    with _lock:
        for workers in [w for w in _idle if w.run == run]:
            _idle.pop(workers).cancel()
            workers.stop()
