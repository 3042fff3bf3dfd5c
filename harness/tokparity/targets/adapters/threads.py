"""One question, while other threads put theirs to the same tokenizer."""

import sys
import threading
from collections.abc import Callable, Sequence
from typing import TypeVar

from .probing import is_refusal

T = TypeVar("T")

# On a busy machine, many calls may pass before another thread gets a core.
_OVERLAPS, _MOST_CALLS = 12, 2000
_SWITCH_SECONDS = 1e-6  # or each thread would finish a call before the next got a turn


def among_threads(ask: Callable[[], T], others: Sequence[Callable[[], object]]) -> list[T]:
    """It is asked many times, since a race spoils only some. Gives each distinct answer."""
    start, stop = threading.Barrier(len(others) + 1), threading.Event()
    calls = turns = overlaps = 0  # ours, the other threads', and ours that one of those began in
    answers: list[T] = []
    failures: list[BaseException] = []

    def keep_asking(other: Callable[[], object]) -> None:
        nonlocal turns
        start.wait()
        while True:
            turns += 1
            try:
                other()
            except BaseException as error:
                failures.extend([error] * (not is_refusal(error)))
            if stop.is_set() or failures:
                return

    threads = [threading.Thread(target=keep_asking, args=[o], daemon=True) for o in others]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        for thread in threads:
            thread.start()
        start.wait()
        while overlaps < _OVERLAPS and calls < _MOST_CALLS and not failures:
            before, calls = turns, calls + 1
            if (answer := ask()) not in answers:
                answers.append(answer)
            overlaps += turns != before
    finally:
        stop.set()
        for thread in threads:
            thread.join()
        sys.setswitchinterval(interval)
    if failures:
        raise failures[0]
    return answers
