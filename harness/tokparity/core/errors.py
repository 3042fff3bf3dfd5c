"""The errors that a user sees. Each message names the cause and the way out."""

from tokparity.core.redaction import without_secrets


class TokparityError(Exception):
    """A wrong call or unreadable input. The command line prints it and exits with 2.

    Its message holds no secret. A cause that may hold one is cut off with `from None`, since
    pytest would show it.
    """

    def __init__(self, *args: object) -> None:
        super().__init__(*(without_secrets(arg) if isinstance(arg, str) else arg for arg in args))


class UnavailableError(TokparityError):
    """A Hub file, a package or a program could not be had, so work was not run."""
