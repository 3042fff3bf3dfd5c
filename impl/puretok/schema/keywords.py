"""Unknown keywords: some calls of the reference only mention them, and much code relies on that."""

import warnings
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def lenient(method: F) -> F:
    """Let a method go on, with a warning, when it is given keywords that it does not know."""
    code = method.__code__
    known = frozenset(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount])
    name = method.__qualname__.removesuffix(".__init__")

    @wraps(method)
    def call(*arguments: Any, **keywords: Any) -> Any:
        for unknown in sorted(keywords.keys() - known):
            warnings.warn(f"{name} ignores the option {unknown!r}", stacklevel=2)
            del keywords[unknown]
        return method(*arguments, **keywords)

    return cast(F, call)
