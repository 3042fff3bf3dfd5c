"""Patterns: what Split and Replace look for, which is a plain string or a `Regex`."""

import re
from typing import Any, Protocol

from puretok.aligned import Span
from puretok.errors import FormatError
from puretok.rules import FORMAT_1, Rules
from puretok.schema.json_text import Json, dump
from puretok.schema.kinds import TEXT, Kind, read_at, refuse, variant
from puretok.text.regex import Dialect, compile_pattern


class Finder(Protocol):
    def spans(self, text: str) -> list[Span]:
        """Where the matches are, empty ones included."""

    def findall(self, text: str) -> list[str]:
        """The same matches, as text."""

    def between(self, text: str) -> list[str]:
        """What lies before, between and after the matches, empty or not."""

    def pieces(self, text: str) -> list[str]:
        """The matches and what lies between them, in order, leaving out what is empty."""


class Literal:
    """Finds one string. The empty string is found before and after each character."""

    def __init__(self, string: str) -> None:
        self.string = string

    def spans(self, text: str) -> list[Span]:
        if self.string not in text:
            return []
        return [match.span() for match in re.finditer(re.escape(self.string), text)]

    def findall(self, text: str) -> list[str]:
        return [self.string] * text.count(self.string)

    def between(self, text: str) -> list[str]:
        return text.split(self.string) if self.string else ["", *text, ""]

    def pieces(self, text: str) -> list[str]:
        return list(filter(None, re.split(f"({re.escape(self.string)})", text)))


class Regex:
    """A regular expression, in Oniguruma's dialect."""

    def __init__(self, s: str) -> None:  # The reference's name for it.
        self._finder = compile_pattern(TEXT.accept(s), FORMAT_1.dialect)

    @classmethod
    def _of(cls, pattern: str, dialect: Dialect) -> "Regex":
        regex = cls.__new__(cls)
        regex._finder = compile_pattern(pattern, dialect)
        return regex

    def __repr__(self) -> str:
        return f"Regex({dump(self._finder.source)})"


def finder_of(pattern: str | Regex) -> Finder:
    return Literal(pattern) if isinstance(pattern, str) else pattern._finder


_SYNTAXES = {"oniguruma": Dialect.ONIGURUMA_MODE, "fancy_regex": Dialect.FANCY_REGEX}


class _RegexSource(Kind[Regex]):
    def read(self, value: Json, rules: Rules) -> Regex:
        if not rules.patterns_name_syntax:
            return Regex._of(TEXT.read(value, rules), rules.dialect)
        match value:
            case {"pattern": str(source), "syntax": str(syntax)} if syntax in _SYNTAXES:
                return Regex._of(source, _SYNTAXES[syntax])
        return refuse(value, '{"pattern": ..., "syntax": "oniguruma" or "fancy_regex"}')

    def write(self, value: Regex, rules: Rules) -> Json:
        source, is_fancy = value._finder.source, value._finder.dialect is Dialect.FANCY_REGEX
        if rules.patterns_name_syntax:
            return {"pattern": source, "syntax": "fancy_regex" if is_fancy else "oniguruma"}
        if is_fancy:
            raise FormatError(f"format {rules.version} cannot hold {value}, which is fancy_regex")
        return source


_REGEX = _RegexSource()


class _Pattern(Kind[str | Regex]):
    expected = '{"String": ...} or {"Regex": ...}'

    def read(self, value: Json, rules: Rules) -> str | Regex:
        name, content = variant(value, self.expected)
        if name not in ("String", "Regex") or isinstance(value, str):
            refuse(value, self.expected)
        if name == "String":
            return read_at(name, TEXT, content, rules)
        return read_at(name, _REGEX, content, rules)

    def write(self, value: str | Regex, rules: Rules) -> Json:
        return (
            {"String": value} if isinstance(value, str) else {"Regex": _REGEX.write(value, rules)}
        )

    def accept(self, value: Any) -> str | Regex:
        return value if isinstance(value, Regex) else TEXT.accept(value)

    def show(self, value: str | Regex) -> str:
        return f"String({dump(value)})" if isinstance(value, str) else repr(value)


PATTERN = _Pattern()
