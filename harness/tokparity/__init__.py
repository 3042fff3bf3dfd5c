"""tokparity asks two implementations of `tokenizer.json` the same questions.

Importing this package is free: the pytest plugin and `--help` depend on that.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tokparity.generate.strategies import texts_for, tokenizer_files
    from tokparity.testing.assertion import assert_agrees

__version__ = "0.1.0"
__all__ = ["assert_agrees", "texts_for", "tokenizer_files"]

_HOMES = {
    "assert_agrees": "tokparity.testing.assertion",
    "texts_for": "tokparity.generate.strategies",
    "tokenizer_files": "tokparity.generate.strategies",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
