"""Kinds of value. A kind knows how its values are read, written, taken from Python and shown."""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum
from itertools import islice
from typing import Any, Generic, NoReturn, TypeVar

from puretok.errors import FormatError
from puretok.rules import Rules
from puretok.schema.json_text import Json, dump

T = TypeVar("T")
U = TypeVar("U")

_ITEMS_SHOWN = 20
_QUOTED_LENGTH = 60


def quote(value: Json) -> str:
    """A value as it stands in an error message."""
    text = ""
    for part in _parts(value):
        if len(text := text + part) > _QUOTED_LENGTH:
            return text[: _QUOTED_LENGTH - 3] + "..."
    return text


def _parts(value: Json) -> Iterator[str]:
    """JSON text, bit by bit: a wrong guess at a model's type must not dump its whole vocabulary."""
    if isinstance(value, dict):
        yield "{"
        for index, (key, item) in enumerate(value.items()):
            yield "," * (index > 0) + dump(key[:_QUOTED_LENGTH]) + ":"
            yield from _parts(item)
        yield "}"
    elif isinstance(value, list | tuple):
        yield "["
        for index, item in enumerate(value):
            yield "," * (index > 0)
            yield from _parts(item)
        yield "]"
    else:
        yield dump(value[:_QUOTED_LENGTH] if isinstance(value, str) else value)


def refuse(value: Json, expected: str) -> NoReturn:
    raise FormatError(f"expected {expected}, found {quote(value)}")


def read_at(step: str | int, kind: "Kind[T]", value: Json, rules: Rules) -> T:
    """Read the value that stands at a key or index, which errors then name."""
    try:
        return kind.read(value, rules)
    except FormatError as error:
        raise error.within(step) from None


def variant(value: Json, expected: str) -> tuple[str, Json]:
    """The name and content of `{"Name": content}`. A bare `"Name"` has no content."""
    if isinstance(value, str):
        return value, None
    if not isinstance(value, dict) or len(value) != 1:
        refuse(value, expected)
    return next(iter(value.items()))


def are_pairs(value: Json, first: type, second: type) -> bool:
    """Whether this is a list of pairs of just these types. It is quick even for a long one."""
    return (
        isinstance(value, list)
        and set(map(type, value)) == {list}
        and set(map(len, value)) == {2}
        and set(map(type, map(operator.itemgetter(0), value))) == {first}
        and set(map(type, map(operator.itemgetter(1), value))) == {second}
    )


def check_list(value: Any, items: str, advice: str = "") -> None:
    """Any iterable will do for a list, but not one that would yield its characters or keys."""
    if type(value) is not list and isinstance(value, str | Mapping):
        raise TypeError(f"expected a list of {items}, got a {type(value).__name__}{advice}")


def instance_of(cls: type[T], value: Any) -> T:
    if not isinstance(value, cls):
        raise TypeError(f"expected a puretok {cls.__name__}, got {value!r:.60}")
    return value


def show_some(items: Iterable[T], show: Callable[[T], str]) -> str:
    shown = [show(item) for item in islice(items, _ITEMS_SHOWN + 1)]
    return ", ".join(shown[:_ITEMS_SHOWN] + ["..."] * (len(shown) > _ITEMS_SHOWN))


class Kind(Generic[T]):
    def read(self, value: Json, rules: Rules) -> T:
        """From JSON, or raise `FormatError`."""
        raise NotImplementedError

    def write(self, value: T, rules: Rules) -> Json:
        return value

    def accept(self, value: Any) -> T:
        """From an argument or an assignment, or raise what Python would."""
        raise NotImplementedError

    def show(self, value: T) -> str:
        return repr(value)


class Boolean(Kind[bool]):
    def read(self, value: Json, rules: Rules) -> bool:
        return value if isinstance(value, bool) else refuse(value, "true or false")

    def accept(self, value: Any) -> bool:
        if isinstance(value, bool):
            return value
        if type(value).__name__ not in ("bool", "bool_"):  # These are NumPy's.
            raise TypeError(f"expected True or False, got {value!r:.60}")
        return bool(value)


class Text(Kind[str]):
    def read(self, value: Json, rules: Rules) -> str:
        return value if isinstance(value, str) else refuse(value, "a string")

    def accept(self, value: Any) -> str:
        if not isinstance(value, str):
            raise TypeError(f"expected a str, got {value!r:.60}")
        if not value.isascii():
            try:
                value.encode()
            except UnicodeEncodeError as error:
                raise TypeError(f"the text has a lone surrogate at index {error.start}") from None
        return value

    def show(self, value: str) -> str:
        return dump(value)


class Character(Text):
    def read(self, value: Json, rules: Rules) -> str:
        if not isinstance(value, str) or len(value) != 1:
            refuse(value, "a string of one character")
        return value

    def accept(self, value: Any) -> str:
        if len(text := super().accept(value)) != 1:
            refuse(text, "a string of one character")
        return text


class Unsigned(Kind[int]):
    def __init__(self, bits: int) -> None:
        self.end = 1 << bits
        self.expected = f"a whole number from 0 to 2^{bits} - 1"

    def read(self, value: Json, rules: Rules) -> int:
        if type(value) is not int or not 0 <= value < self.end:
            refuse(value, self.expected)
        return value

    def accept(self, value: Any) -> int:
        if not 0 <= (number := operator.index(value)) < self.end:
            raise OverflowError(f"expected {self.expected}, got {number}")
        return number


class Number(Kind[float]):
    def read(self, value: Json, rules: Rules) -> float:
        return float(value) if type(value) in (int, float) else refuse(value, "a number")

    def accept(self, value: Any) -> float:
        if not hasattr(value, "__float__"):
            raise TypeError(f"expected a number, got {value!r:.60}")
        return float(value)


class Choice(Kind[str]):
    """One of some names. Python spells them in snake case, however the file does."""

    def __init__(self, *names: str) -> None:
        self.from_file = {
            name: "".join(f"_{c}" if c.isupper() else c for c in name).lower().lstrip("_")
            for name in names
        }
        self.to_file = {python: name for name, python in self.from_file.items()}
        self.expected = "one of " + ", ".join(map(dump, names))

    def read(self, value: Json, rules: Rules) -> str:
        name, content = variant(value, self.expected)
        if name not in self.from_file or content not in (None, {}):
            refuse(value, self.expected)
        return self.from_file[name]

    def write(self, value: str, rules: Rules) -> Json:
        return self.to_file[value]

    def accept(self, value: Any) -> str:
        name = TEXT.accept(value.value if isinstance(value, Enum) else value)
        if name not in self.to_file:
            refuse(name, "one of " + ", ".join(map(dump, self.to_file)))
        return name

    def show(self, value: str) -> str:
        return self.to_file[value]


class Nullable(Kind[T | None]):
    def __init__(self, kind: Kind[T]) -> None:
        self.kind = kind

    def read(self, value: Json, rules: Rules) -> T | None:
        return None if value is None else self.kind.read(value, rules)

    def write(self, value: T | None, rules: Rules) -> Json:
        return None if value is None else self.kind.write(value, rules)

    def accept(self, value: Any) -> T | None:
        return None if value is None else self.kind.accept(value)

    def show(self, value: T | None) -> str:
        return "None" if value is None else self.kind.show(value)


class ListOf(Kind[tuple[T, ...]]):
    def __init__(self, kind: Kind[T]) -> None:
        self.kind = kind

    def read(self, value: Json, rules: Rules) -> tuple[T, ...]:
        if not isinstance(value, list):
            refuse(value, "a list")
        return tuple([read_at(index, self.kind, item, rules) for index, item in enumerate(value)])

    def write(self, value: tuple[T, ...], rules: Rules) -> Json:
        return [self.kind.write(item, rules) for item in value]

    def accept(self, value: Any) -> tuple[T, ...]:
        check_list(value, "values")
        return tuple(map(self.kind.accept, value))

    def show(self, value: tuple[T, ...]) -> str:
        return f"[{show_some(value, self.kind.show)}]"


class MapOf(Kind[dict[str, T]]):
    """An object with any keys. It is written in their order."""

    def __init__(self, kind: Kind[T]) -> None:
        self.kind = kind

    def read(self, value: Json, rules: Rules) -> dict[str, T]:
        if not isinstance(value, dict):
            refuse(value, "an object")
        return {key: read_at(key, self.kind, item, rules) for key, item in value.items()}

    def write(self, value: dict[str, T], rules: Rules) -> Json:
        return {key: self.kind.write(value[key], rules) for key in sorted(value)}

    def accept(self, value: Any) -> dict[str, T]:
        if not hasattr(value, "items"):
            raise TypeError(f"expected a dict, got {value!r:.60}")
        return {TEXT.accept(key): self.kind.accept(item) for key, item in value.items()}

    def show(self, value: dict[str, T]) -> str:
        return "{" + show_some(value, lambda key: f"{dump(key)}:{self.kind.show(value[key])}") + "}"


class Pair(Kind[tuple[T, U]]):
    def __init__(self, first: Kind[T], second: Kind[U], expected: str) -> None:
        self.first, self.second, self.expected = first, second, expected

    def read(self, value: Json, rules: Rules) -> tuple[T, U]:
        if not isinstance(value, list) or len(value) != 2:
            refuse(value, self.expected)
        return read_at(0, self.first, value[0], rules), read_at(1, self.second, value[1], rules)

    def accept(self, value: Any) -> tuple[T, U]:
        if not isinstance(value, tuple | list):
            raise TypeError(f"expected {self.expected}, got {value!r:.60}")
        if len(value) != 2:
            raise FormatError(f"expected {self.expected}, got {value!r:.60}")
        return self.first.accept(value[0]), self.second.accept(value[1])

    def show(self, value: tuple[T, U]) -> str:
        return f"({self.first.show(value[0])}, {self.second.show(value[1])})"


BOOLEAN = Boolean()
TEXT = Text()
CHARACTER = Character()
NUMBER = Number()
ID = Unsigned(32)
SIZE = Unsigned(64)
DIRECTION = Choice("Left", "Right")
