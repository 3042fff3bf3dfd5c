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


def can_set(instance: Any, name: str) -> bool:
    """False for a wrapper that forwards reading only: our value would stop at the wrapper."""
    kind: Any = type(instance)
    if isinstance(declared := getattr(kind, name, None), property):
        return declared.fset is not None
    return (
        hasattr(kind, name)
        or name in getattr(instance, "__dict__", ())
        or kind.__setattr__ is not object.__setattr__
    )


def is_refusal(error: BaseException) -> bool:
    """An error that a program would catch, and go on."""
    others = (NotImplementedError, MemoryError, RecursionError, SystemError)
    return isinstance(error, Exception) and not isinstance(error, others)


def require_own_copy(instance: Any) -> None:
    """Without one, Python's `copy.copy` shares all that a wrapper holds, which is no fault."""
    ways = ("__copy__", "__reduce__", "__reduce_ex__", "__getstate__")
    if all(getattr(type(instance), way, None) is getattr(object, way, None) for way in ways):
        raise NotImplementedError(f"{type(instance).__name__} has no __copy__")
