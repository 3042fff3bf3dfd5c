"""Using what an implementation may not have. What it lacks is unsupported, never a refusal."""

import re
from collections.abc import Callable
from typing import Any

# How CPython, Cython, PyO3, pybind11 and nanobind turn a keyword down.
_UNKNOWN_KEYWORD = re.compile(
    r"unexpected keyword argument '(\w+)'|takes no keyword arguments|incompatible \w+ arguments"
)


def part(owner: Any, name: str) -> Any:
    """An attribute that the implementation need not have."""
    try:
        return getattr(owner, name)
    except AttributeError:
        raise NotImplementedError(f"it has no {name}") from None


def call(function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Any:
    """Call a function that need not know these keywords."""
    try:
        return function(*arguments, **keywords)
    except TypeError as error:
        match = _UNKNOWN_KEYWORD.search(str(error))
        if keywords and match and match[1] in (None, *keywords):
            raise NotImplementedError(f"it takes no {match[1] or ', '.join(keywords)}") from None
        raise
