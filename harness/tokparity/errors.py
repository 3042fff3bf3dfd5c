"""The errors that a user sees. Each message names the cause and the way out."""


class TokparityError(Exception):
    """A wrong call or unreadable input. The command line prints it and exits with 2."""


class UnavailableError(TokparityError):
    """The Hub, a package registry or a program could not be reached, so work was not run."""
