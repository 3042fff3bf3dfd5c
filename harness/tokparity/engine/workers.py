"""The workers that a process keeps between units of work.

Loading a large file costs more than a unit's requests do, so each of the last few keeps workers of
its own. A Dask process outlives the run, so idle workers are stopped after a while.
"""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias

from tokparity.core.fields import ALL_FIELDS, Fields
from tokparity.core.notices import Notify
from tokparity.core.recent import LARGE_FILE, LARGE_FILES_IN_MEMORY, Recent
from tokparity.findings.comparer import Comparer
from tokparity.targets.registry import resolve
from tokparity.targets.worker import DEFAULT_TIMEOUT, Worker

_ByRole: TypeAlias = dict[tuple[str, str], Worker]  # and by name

_MOST_LARGE_FILES = 4
_IDLE_SECONDS = 20.0
_OBJECTS_A_COLLECTION = 100_000  # answers are many lists and no cycles: this saves a third of a job


@dataclass(frozen=True)
class Setup:
    """How the two sides of a run are asked, wherever they are started."""

    timeout: float = DEFAULT_TIMEOUT
    against: str = ""  # the source of the file that the target loads
    fields: Fields = ALL_FIELDS

    def worker(self, role: str, spec: str, notify: Notify) -> Worker:
        return Worker(resolve(spec, notify), self.timeout, self.against * (role == "target"))


class Workers:
    def __init__(self, run: str, setup: Setup) -> None:
        self.run = run
        self._setup = setup
        self._of_small_files: _ByRole = {}
        self._of_large_files = Recent[int, _ByRole](LARGE_FILES_IN_MEMORY, _stop)

    def comparer(self, target: str, reference: str, tokenizer: str = "") -> Comparer:
        workers = self._of_small_files
        if len(tokenizer) > LARGE_FILE:
            size = max(len(tokenizer), LARGE_FILES_IN_MEMORY // _MOST_LARGE_FILES)
            workers = self._of_large_files.get(hash(tokenizer), size, dict)
        for role, spec in (("target", target), ("reference", reference)):
            if (role, spec) not in workers:
                workers[role, spec] = self._setup.worker(role, spec, lambda _: None)
        sides = workers["target", target], workers["reference", reference]
        return Comparer(*sides, fields=self._setup.fields)

    def stop(self) -> None:
        _stop(self._of_small_files)
        self._of_large_files.clear()


def _stop(workers: _ByRole) -> None:
    while workers:
        workers.popitem()[1].stop()


_idle: dict[Workers, threading.Timer] = {}
_lock = threading.Lock()


@contextmanager
def borrow(run: str, setup: Setup) -> Iterator[Workers]:
    """Workers that no other thread is using, and that no other run has used."""
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    with _lock:
        workers = next((w for w in _idle if w.run == run), None) or Workers(run, setup)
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
