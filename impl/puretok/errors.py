"""The errors that puretok raises on purpose.

Each is a `PuretokError`, which is a `ValueError`. A call with an argument of the wrong type or
range raises Python's own `TypeError` or `OverflowError`, as the reference does.
"""


class PuretokError(ValueError):
    """The base of every error of puretok."""


class FormatError(PuretokError):
    """A file, or a component's settings, cannot be used. `path` says where, as a JSON path."""

    def __init__(self, problem: str, path: str = "") -> None:
        super().__init__(problem)
        self.problem = problem
        self.path = path

    def __str__(self) -> str:
        return f"${self.path}: {self.problem}" if self.path else self.problem

    def within(self, step: str | int) -> "FormatError":
        """Put the key or index of the enclosing JSON value in front of the path."""
        plain = isinstance(step, str) and step.isascii() and step.isidentifier()
        self.path = (f".{step}" if plain else f"[{step!r}]") + self.path
        return self


class PatternError(FormatError):
    """A regular expression is malformed, or uses a construct that cannot be honoured."""


class LimitError(PuretokError):
    """An input is past one of the limits in `puretok.limits`."""


class EncodeError(PuretokError):
    """This tokenizer cannot encode this input."""


class DecodeError(PuretokError):
    """This tokenizer cannot decode these ids."""
