"""Progress of a training, on standard error."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SECONDS_BETWEEN_REPORTS = 0.1
_BAR_WIDTH = 30


class Progress:
    """Reports nothing."""

    @contextmanager
    def stage(self, name: str, total: int | None) -> Iterator[Callable[[int], None]]:
        """Gives a function to call with each amount of work done."""
        done, due = 0, 0.0

        def advance(amount: int) -> None:
            nonlocal done, due
            done += amount
            if (now := time.monotonic()) >= due:
                due = now + _SECONDS_BETWEEN_REPORTS
                self.report(name, done, total, finished=False)

        try:
            yield advance
        finally:
            self.report(name, done, done, finished=True)

    def report(self, name: str, done: int, total: int | None, finished: bool) -> None:
        pass


class Bar(Progress):
    """One line for each stage, redrawn in place, and only on a terminal."""

    def report(self, name: str, done: int, total: int | None, finished: bool) -> None:
        if sys.stderr and sys.stderr.isatty():
            bar = "#" * (_BAR_WIDTH * min(done, total) // total if total else 0)
            line = f"{name:<24}[{bar:<{_BAR_WIDTH}}] {done:,}" + (f"/{total:,}" if total else "")
            print(f"\r{line}\x1b[K", end="\n" * finished, file=sys.stderr, flush=True)


class JsonLines(Progress):
    def report(self, name: str, done: int, total: int | None, finished: bool) -> None:
        line = json.dumps({"stage": name, "current": done, "total": total}, separators=(",", ":"))
        print(line, file=sys.stderr, flush=True)
