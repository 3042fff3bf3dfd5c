"""Components: the records that make up the stages. A class's name is its `type` in the file.

A component can be edited. What runs is what it compiles into, which never changes.
"""

from collections.abc import Iterator
from typing import Any, ClassVar, Generic, TypeVar, cast

from puretok.errors import FormatError
from puretok.rules import Rules
from puretok.schema.json_text import Json
from puretok.schema.kinds import ListOf, quote, refuse
from puretok.schema.record import Record, RecordOf

T = TypeVar("T")
C = TypeVar("C", bound="Component[Any]")


class Component(Record, Generic[T]):
    """A stage derives from this class, and its components from the stage. `T` is what runs."""

    types: ClassVar[dict[str, type["Component[Any]"]]]
    """The components of the stage, by name."""
    untyped: ClassVar[tuple[str, ...]] = ()
    """Quirk: without a known `type`, the first of these whose options fit is taken."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if Component in cls.__bases__:
            cls.types = {}
        elif cls.__module__.startswith("puretok.") and not cls.__name__.startswith("_"):
            cls.types[cls.__name__] = cls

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
        version = (self.last_edit(), rules.version)
        kept = vars(self).get("_compiled")
        if kept is None or kept[0] != version:
            kept = vars(self)["_compiled"] = (version, self.compile(rules))
        return cast(T, kept[1])


def declared_type(value: Json) -> str | None:
    """Quirk: `{"type": {"NFC": null}}` and `["NFC"]` are other ways to write `{"type": "NFC"}`."""
    match value:
        case {"type": str(tag)}:
            return tag
        case {"type": dict(tags)} if list(tags.values()) == [None]:
            return str(*tags)
        case [str(tag)]:
            return tag
    return None


class Stage(RecordOf[C]):
    """Any component of one stage."""

    def read(self, value: Json, rules: Rules) -> C:
        if not isinstance(value, dict | list):
            refuse(value, "an object")
        tag = self.cls.type_of(value)
        if tag and (isinstance(value, dict) or not self.cls.types[tag].options):
            return self._read_as(tag, value if isinstance(value, dict) else {}, rules)
        errors = {}
        for guess in self.cls.guesses(value):
            try:
                return self._read_as(guess, value, rules)
            except FormatError as error:
                errors[guess] = error
        raise errors.get(declared_type(value) or "") or self._unknown_type(value)

    def _read_as(self, tag: str, value: Json, rules: Rules) -> C:
        return cast(C, self.cls.types[tag].read(value, rules))

    def _unknown_type(self, value: Json) -> FormatError:
        known = ", ".join(sorted(self.cls.types))
        if isinstance(value, dict) and "type" in value:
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
        return self._members[index]

    def __setitem__(self, index: int, member: C) -> None:
        members = list(self._members)
        members[index] = member
        self._members = tuple(members)

    def last_edit(self) -> int:
        return max([self._edited, *(member.last_edit() for member in self._members)])
