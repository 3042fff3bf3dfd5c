"""One timing, in an implementation's own process: `python -P stopwatch.py SERVE ADAPTER`.

It runs by path in any environment, so it uses the standard library alone. It reads one job as a
line of JSON and writes one line back. The adapter loads the file, but encoding is timed on the
implementation's own call for one field, since an adapter reads every field.
"""

import json
import runpy
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

_DOCUMENTS_PER_LAP = 50

Reader = Callable[[Any, str], Any]
_USUAL: dict[str, Reader] = {
    "ids": lambda adapter, text: adapter.tokenizer.encode(text).ids,
    "offsets": lambda adapter, text: adapter.tokenizer.encode(text).offsets,
}
_READERS: dict[str, dict[str, Reader]] = {
    "fastokens": {"ids": lambda adapter, text: adapter.tokenizer.encode(text, True).ids},
    "gigatoken": {"ids": lambda adapter, text: adapter.encode(text)["ids"]},
    "kitoken": {"ids": lambda adapter, text: adapter.encode(text)["ids"]},
    "iree": {
        "ids": lambda adapter, text: adapter.tokenizer.encode(text, True),
        "offsets": lambda adapter, text: adapter.tokenizer.encode_rich(text, True).offsets.tolist(),
    },
    "tokie": {
        "ids": _USUAL["ids"],
        "offsets": lambda adapter, text: adapter.tokenizer.encode_with_offsets(text, True).offsets,
    },
}
_COUNT_BYTES = ("iree", "tokie")


def main(serve_path: str, name: str) -> None:
    serve = runpy.run_path(serve_path)
    jobs, answers = serve["_take_standard_streams"]()
    adapter = serve["_import_adapter"](name).Adapter()
    in_characters = serve["_import_adapter"]("offsets").in_characters
    job = json.loads(jobs.readline())

    def digest(text: str, value: Any) -> int:
        if job["field"] == "offsets":
            value = map(tuple, in_characters(text, value) if name in _COUNT_BYTES else value)
        return hash(tuple(value))  # of numbers, so the same in every process

    try:
        answer = _time(adapter, _READERS.get(name, _USUAL).get(job["field"]), job, digest)
    except BaseException as error:  # a Rust panic is no `Exception`
        answer = {"failure": f"{type(error).__name__}: {error}"}
    answers.write(json.dumps(answer).encode() + b"\n")
    answers.flush()


def _time(
    adapter: Any, read: Reader | None, job: dict[str, Any], digest: Callable[[str, Any], int]
) -> dict[str, Any]:
    if read is None:
        raise NotImplementedError(f"it has no {job['field']}")
    source = Path(job["tokenizer"]).read_bytes().decode()
    start = time.process_time()
    adapter.load(source)
    read(adapter, "Ready?")  # what is built on first use belongs to loading
    load_seconds, peak_bytes = time.process_time() - start, _peak_bytes()
    documents = json.loads(Path(job["documents"]).read_bytes()) if job["documents"] else []
    seconds, digests = 0.0, list[int]()
    for first in range(0, len(documents), _DOCUMENTS_PER_LAP):
        lap = documents[first : first + _DOCUMENTS_PER_LAP]
        start = time.process_time()
        values = [read(adapter, text) for text in lap]
        seconds += time.process_time() - start
        digests += map(digest, lap, values)
    return {
        "version": adapter.version,
        "load_seconds": load_seconds,
        "peak_bytes": peak_bytes,
        "seconds": seconds,
        "digests": digests,
    }


def _peak_bytes() -> int:
    """0 where it is not known."""
    if sys.platform == "linux":  # where `getrusage` would count the parent's memory too
        status = Path("/proc/self/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) << 10 if "VmHWM:" in status else 0
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return 0


if __name__ == "__main__":
    main(*sys.argv[1:])
