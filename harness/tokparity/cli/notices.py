"""Notices go to standard error, so that a command's output stays fit for a pipe."""

import sys

from tokparity.core.redaction import without_secrets
from tokparity.core.visible import visible


def notify(message: str) -> None:
    print(f"notice: {visible(without_secrets(message))}", file=sys.stderr)
