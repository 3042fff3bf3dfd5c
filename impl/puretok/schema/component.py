"""Components: the records that make up the stages. A class's name is its `type` in the file.

A component can be edited. What runs is what it compiles into, which never changes.
"""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, ClassVar, Generic, TypeVar, cast

from puretok.errors import FormatError
from puretok.rules import Rules
from puretok.schema.json_text import Json, decode, parse
from puretok.schema.kinds import SIZE, ListOf, quote, refuse
from puretok.schema.record import Record, RecordOf

T = TypeVar("T")
C = TypeVar("C", bound="Component[Any]")


class Component(Record, Generic[T]):
    """A stage derives from this class, and its components from the stage. `T` is what runs."""

    types: ClassVar[dict[str, type["Component[Any]"]]]
    """The components of the stage, by name."""
    untyped: ClassVar[tuple[str, ...]] = ()
    """Quirk: without a known `type`, the first of these whose options fit is taken."""
    listed: ClassVar[tuple[str, ...]] = ()
    """Quirk: the same for a list of values. It starts with the type, unless that is `untyped`."""
    takes_any_attribute: ClassVar[bool] = True
    """Quirk: old code still sets options that are gone, such as Metaspace's `add_prefix_space`."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if Component in cls.__bases__:
            cls.types = {}
        elif cls.__module__.startswith("puretok.") and not cls.__name__.startswith("_"):
            cls.types[cls.__name__] = cls

    def _construct(self, **given: Any) -> None:
        if type(self).compile is Component.compile:
            name = type(self).__name__
            raise TypeError(f"{name} is no component; use one of {', '.join(sorted(self.types))}")
        super()._construct(**given)

    def __setattr__(self, name: str, value: Any) -> None:
        if name in self.options or hasattr(type(self), name) or not self.takes_any_attribute:
            super().__setattr__(name, value)
        else:
            warnings.warn(f"{type(self).__name__} ignores the option {name!r}", stacklevel=2)
            vars(self)[name] = value

    def __setstate__(self, state: bytes) -> None:
        """Become the component that some JSON describes: the reverse of `__getstate__`."""
        other = Stage(type(self)).read(parse(decode(state)), self.rules)
        object.__setattr__(self, "__class__", type(other))
        object.__setattr__(self, "__dict__", vars(other))
        self._note_edit()

    @classmethod
    def type_of(cls, value: Json) -> str | None:
        """The type that an object declares, if that decides how it is read."""
        tag = declared_type(value)
        return tag if tag in cls.types else None

    @classmethod
    def guesses(cls, value: Json) -> tuple[str, ...]:
        return cls.untyped

    def write(self, rules: Rules) -> dict[str, Json]:
        return {"type": type(self).__name__} | super().write(rules)

    def compile(self, rules: Rules) -> T:
        raise NotImplementedError

    def compiled(self, rules: Rules | None = None) -> T:
        """What `compile` gives, kept until the next edit."""
        rules = rules or self.rules
        kept = vars(self).get("_compiled", (None, None))
        # A loop, since another thread may make an edit of which `compile` sees only half.
        while kept[0] != (version := (self.last_edit(), rules)):
            kept = vars(self)["_compiled"] = (version, self.compile(rules))
        return cast(T, kept[1])


def declared_type(value: Json) -> str | None:
    """Quirk: `{"type": {"NFC": null}}` is another way to write `{"type": "NFC"}`."""
    match value:
        case {"type": str(tag)}:
            return tag
        case {"type": dict(tags)} if list(tags.values()) == [None]:
            return str(*tags)
    return None


class Stage(RecordOf[C]):
    """Any component of one stage."""

    def read(self, value: Json, rules: Rules) -> C:
        if not isinstance(value, dict):
            return self._read_list(value, rules)
        if tag := self.cls.type_of(value):
            return self._read_as(tag, value, rules)
        errors = {}
        for guess in self.cls.guesses(value):
            try:
                return self._read_as(guess, value, rules)
            except FormatError as error:
                errors[guess] = error
        raise errors.get(declared_type(value) or "") or self._unknown_type(value)

    def _read_list(self, value: Json, rules: Rules) -> C:
        for guess in self.cls.listed if isinstance(value, list) else ():
            with suppress(FormatError):
                if guess in self.cls.untyped:
                    return self._read_as(guess, value, rules)
                if value and declared_type({"type": value[0]}) == guess:
                    return self._read_as(guess, value[1:], rules)
        return refuse(value, "an object")

    def _read_as(self, tag: str, value: Json, rules: Rules) -> C:
        return cast(C, self.cls.types[tag].read(value, rules))

    def _unknown_type(self, value: Json) -> FormatError:
        known = ", ".join(sorted(self.cls.types))
        if "type" in value:
            return FormatError(f"expected one of {known}; found {quote(value['type'])}", ".type")
        return FormatError(f'expected an object with a "type", one of {known}')


class Members(ListOf[C]):
    """The members of a Sequence. The constructor dissolves a Sequence among them."""

    def accept(self, value: Any) -> tuple[C, ...]:
        members = super().accept(value)
        return tuple(
            inner
            for member in members
            for inner in (member if isinstance(member, Series) else [member])
        )


class Series(Generic[C]):
    """What the Sequences of all stages share. Their one option is `_members`."""

    _members: tuple[C, ...]
    _edited: int

    def __len__(self) -> int:
        return len(self._members)

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[C]:
        return iter(self._members)

    def __getitem__(self, index: int) -> C:
        return self._members[SIZE.accept(index)]

    def __setitem__(self, index: int, member: C) -> None:
        members = list(self._members)
        members[SIZE.accept(index)] = member
        if isinstance(member, Series):
            raise FormatError("a Sequence cannot take the place of a member; make a new Sequence")
        self._members = tuple(members)

    def __delitem__(self, index: int) -> None:
        raise NotImplementedError("a member cannot be deleted; make a new Sequence")

    def last_edit(self) -> int:
        return max([self._edited, *(member.last_edit() for member in self._members)])
