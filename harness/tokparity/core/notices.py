"""Notices go to standard error, so that a command's output stays fit for a pipe."""

import sys
from collections.abc import Callable

from tokparity.core.redaction import without_secrets
from tokparity.core.visible import visible

Notify = Callable[[str], None]


def notify(message: str) -> None:
    print(f"notice: {visible(without_secrets(message))}", file=sys.stderr)
