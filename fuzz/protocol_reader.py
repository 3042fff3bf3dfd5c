"""Any line from a worker gives a handshake or outcomes, or counts as that worker's crash.

Outcomes that were read can be compared with the reference's, whatever their fields hold.
"""

from contextlib import suppress
from typing import get_args

import atheris
import msgspec
from driver import fuzz

with atheris.instrument_imports(include=["tokparity"]):
    from tokparity.core.compare import compare, holds_any_id
    from tokparity.core.protocol import FIELDS, Handshake, Kind, Outcome, Request
    from tokparity.targets.process import ProcessDiedError
    from tokparity.targets.worker import _read_handshake, _read_outcomes

WINDOW = {"ids": [1, 2], "tokens": ["a", "é"], "offsets": [[0, 1], [1, 2]], "word_ids": [0, None]}
ANSWERS = [
    Outcome(value=WINDOW | {"overflowing": [WINDOW | {"overflowing": []}]}),
    Outcome(value={"ids": [[1], []], "overflowing": [[WINDOW], []]}),
    Outcome(value={"text": "a", "chunks": ["a", None], "id": 1, "vocab": {"a": 0}}),
    *(Outcome(kind, message="why") for kind in get_args(Kind)),
]
REQUESTS = [Request(op) for op in FIELDS]


def read(line: bytes) -> None:
    with suppress(ProcessDiedError):
        _read_handshake(line)
    with suppress(ProcessDiedError):
        [outcome] = _read_outcomes(line, 1)
        holds_any_id(outcome.value, {1})
        for request in REQUESTS:
            for expected in (*ANSWERS[:4], outcome):
                compare(request, expected, outcome)
        msgspec.json.encode(outcome)  # as a report will


if __name__ == "__main__":
    lines = [Handshake(1, "name", "1.0", frozenset(["encode"])), *([each] for each in ANSWERS)]
    fuzz(read, map(msgspec.json.encode, lines))
