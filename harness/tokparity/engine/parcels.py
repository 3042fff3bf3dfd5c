"""How a tokenizer file travels with a unit of work.

A Dask worker needs no disk, so it gets the text every time. For a job on this machine, sending a
large file costs a tenth of the unit's work. So that is written once, and each job reads it once.
"""

import pickle
import tempfile
from collections.abc import Callable
from copy import copy
from functools import partial
from pathlib import Path

from tokparity.core.batch import Subject
from tokparity.core.recent import LARGE_FILE, LARGE_FILES_IN_MEMORY, Recent

_read_by_this_job = Recent[Path, Subject](LARGE_FILES_IN_MEMORY)


class Parcels:
    def __init__(self, *, jobs_share_disk: bool) -> None:
        self._jobs_share_disk = jobs_share_disk
        self._folder: tempfile.TemporaryDirectory[str] | None = None
        self._paths: dict[str, Path] = {}

    def packed(self, subject: Subject) -> Callable[[], Subject]:
        """It pickles, and gives the subject wherever it is called."""
        if not self._jobs_share_disk or len(subject.text) <= LARGE_FILE:
            return partial(copy, subject)
        if subject.name not in self._paths:
            self._folder = self._folder or tempfile.TemporaryDirectory(prefix="tokparity-")
            path = Path(self._folder.name, str(len(self._paths)))
            path.write_bytes(pickle.dumps(subject))
            self._paths[subject.name] = path
        return partial(_unpacked, self._paths[subject.name], len(subject.text))

    def close(self) -> None:
        if self._folder:
            self._folder.cleanup()


def _unpacked(path: Path, size: int) -> Subject:
    return _read_by_this_job.get(path, size, lambda: pickle.loads(path.read_bytes()))
