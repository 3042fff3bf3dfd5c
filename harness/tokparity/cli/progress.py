"""A run's notices and progress, on standard error: one live line, or in a log a line at times."""

import time
from typing import Self

from rich.console import Console
from rich.text import Text

from tokparity.core.visible import visible
from tokparity.engine.run import Observer, Progress

_SECONDS_BETWEEN_LOG_LINES = 10


class ProgressDisplay(Observer):
    def __init__(self, seconds: float | None) -> None:
        self._seconds = seconds
        self._console = Console(stderr=True, soft_wrap=True, highlight=False)
        self._status = self._console.status("starting")
        self._last_logged = time.monotonic()

    def __enter__(self) -> Self:
        if self._console.is_terminal:
            self._status.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._console.is_terminal:
            self._status.stop()

    def notice(self, message: str) -> None:
        self._console.print(Text(f"notice: {visible(message)}"))

    def progress(self, progress: Progress) -> None:
        line = (
            f"{progress.activity}: {progress.comparisons:,} compared, {progress.new_findings} new"
        )
        if self._seconds and progress.seconds_searched:
            line += f", {min(progress.seconds_searched, self._seconds):.0f} of {self._seconds:g} s"
        if self._console.is_terminal:
            self._status.update(Text(line))
        elif time.monotonic() - self._last_logged >= _SECONDS_BETWEEN_LOG_LINES:
            self._last_logged = time.monotonic()
            self._console.print(Text(line))
