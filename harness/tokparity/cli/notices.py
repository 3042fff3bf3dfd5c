"""Notices go to standard error, so that a command's output stays fit for a pipe."""

import sys

from tokparity.visible import visible


def notify(message: str) -> None:
    print(f"notice: {visible(message)}", file=sys.stderr)
