"""Planted faults and the plain test import the reference, so it must be beside tokparity."""

import importlib

from tokparity.core.errors import TokparityError
from tokparity.core.protocol import REFERENCE_VERSION


def require_the_reference() -> None:
    try:  # quicker than its metadata, and every planted worker starts here
        found = importlib.import_module("tokenizers").__version__
    except ImportError:
        found = "none"
    if found != REFERENCE_VERSION:
        raise TokparityError(
            f"this needs tokenizers {REFERENCE_VERSION} beside tokparity, and finds {found}. "
            f"In an environment that you can change, run "
            f"`pip install tokenizers=={REFERENCE_VERSION}`."
        )
