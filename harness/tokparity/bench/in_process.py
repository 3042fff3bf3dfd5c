"""Planted faults and the plain test import the reference, so it must be beside tokparity."""

from tokparity.core.errors import TokparityError
from tokparity.targets.shipped import REFERENCE_VERSION, version_beside


def require_the_reference() -> None:
    if (found := version_beside("tokenizers")) != REFERENCE_VERSION:
        raise TokparityError(
            f"this needs tokenizers {REFERENCE_VERSION} beside tokparity, and finds "
            f"{found or 'none'}. In an environment that you can change, run "
            f"`pip install tokenizers=={REFERENCE_VERSION}`."
        )
