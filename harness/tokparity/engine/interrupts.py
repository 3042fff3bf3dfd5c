"""Ctrl-C and SIGTERM: the first ends the search, and none can cut the writing of a report short."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_SIGNALS = (signal.SIGINT, signal.SIGTERM)  # a cancelled CI job gets both, one after the other
_is_armed = _was_signalled = False


@contextmanager
def held() -> Iterator[None]:
    """Meanwhile a signal takes effect only within `allowed()`, and there only once."""
    global _was_signalled
    before = [signal.signal(number, _on_signal) for number in _SIGNALS]
    try:
        yield
    finally:
        if not _was_signalled:  # otherwise more may follow, and the process is about to end
            for number, handler in zip(_SIGNALS, before, strict=True):
                signal.signal(number, handler)
        _was_signalled = False


@contextmanager
def allowed() -> Iterator[None]:
    """Raises `KeyboardInterrupt` for a signal, also for one that came before."""
    global _is_armed
    if _was_signalled:
        raise KeyboardInterrupt
    _is_armed = True
    try:
        yield
    finally:
        _is_armed = False


def _on_signal(*_: object) -> None:
    global _is_armed, _was_signalled
    _was_signalled = True
    if _is_armed:
        _is_armed = False
        raise KeyboardInterrupt
