"""Odd keywords: some calls of the reference only mention them, and much code relies on that."""

import warnings
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def lenient(method: F, **new_names: str) -> F:
    """Let a method go on, with a warning, when it is given keywords that it does not know."""
    code = method.__code__
    known = frozenset(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount])
    name = method.__qualname__.removesuffix(".__init__")

    @wraps(method)
    def call(*arguments: Any, **keywords: Any) -> Any:
        taken = {}
        for keyword, value in keywords.items():
            if keyword in known:
                taken[keyword] = value
            elif keyword in new_names:  # Quirk: of both names, the one that is given last counts.
                warn_renamed(f"{name}'s {keyword}", new_names[keyword])
                taken[new_names[keyword]] = value
            else:
                warnings.warn(f"{name} ignores the option {keyword!r}", stacklevel=2)
        return method(*arguments, **taken)

    return cast(F, call)


def lenient_renaming(**new_names: str) -> Callable[[F], F]:
    """`lenient`, for a method that still takes the old names of some keywords."""
    return lambda method: lenient(method, **new_names)


def warn_renamed(old: str, new: str) -> None:
    """Warn whoever called the caller."""
    warnings.warn(f"{old} is deprecated; use {new}", DeprecationWarning, stacklevel=3)
