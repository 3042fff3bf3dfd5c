"""What an option of a component can hold: its shape, its default and its values."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

Json: TypeAlias = dict[str, Any]

NOTHING: Any = object()
"""As a default: the component makes no sense without this option."""


class Option(NamedTuple):
    wanted: str  # completes "must be ..."
    fits: Callable[[Any], bool]
    # The plainest first: the one that asks the least of an implementation. Reduction moves an
    # option to that value, so one that stays elsewhere is part of the cause. `...` stands for any
    # other value. An option with no values is data that has no plain form.
    values: tuple[Any, ...] = ()
    examples: tuple[Any, ...] = ()  # to generate, where `values` does not list them all
    default: Any = NOTHING  # if it is required, what lint goes on with after reporting it
    required: bool = True
    each: "Option | None" = None  # of the items, in an array or object

    @property
    def choices(self) -> tuple[Any, ...]:
        """What to generate. The reference takes each."""
        listed = tuple(value for value in self.values if value is not ...)
        return listed + tuple(example for example in self.examples if example not in listed)

    def optional(self, default: Any) -> "Option":
        return self._replace(default=default, required=False)

    def nullable(self, default: Any = None) -> "Option":
        return self.optional(default)._replace(
            wanted=f"{self.wanted}, or null", fits=lambda value: value is None or self.fits(value)
        )

    def plainest(self, value: Any) -> "Option":
        """One value is plain, and all the others are alike."""
        return self._replace(values=(value, ...), default=value)


def whole(bits: int) -> Option:
    wanted = "a whole number from 0" + (f" to {2**bits - 1:,}" if bits < 64 else " up")
    return Option(wanted, lambda v: type(v) is int and 0 <= v < 2**bits, examples=(1, 2, 5, 0))


def one_of(*names: str) -> Option:
    wanted = "one of " + ", ".join(f'"{name}"' for name in names)
    return Option(wanted, lambda value: value in names, names, default=names[0])


def array_of(each: Option) -> Option:
    return Option("an array", lambda value: isinstance(value, list), examples=([],), each=each)


def object_of(each: Option) -> Option:
    return OBJECT._replace(each=each)


def pair(wanted: str, first: Option, second: Option) -> Option:
    return Option(
        wanted,
        lambda v: isinstance(v, list) and len(v) == 2 and first.fits(v[0]) and second.fits(v[1]),
    )


def record(**fields: Option) -> Option:
    def fits(value: Any) -> bool:
        return isinstance(value, dict) and all(
            field.fits(value[name]) if name in value else not field.required
            for name, field in fields.items()
        )

    return Option("", fits)


def either(wanted: str, *shapes: Option) -> Option:
    return Option(wanted, lambda value: any(shape.fits(value) for shape in shapes))


def all_of(shape: Option) -> Option:
    return Option("", lambda value: isinstance(value, list) and all(map(shape.fits, value)))


FLAG = Option("true or false", lambda value: isinstance(value, bool), (False, True), default=False)
TEXT = Option("a string", lambda value: isinstance(value, str), examples=("a", " ", "é😀", ""))
CHARACTER = Option("one character", lambda v: TEXT.fits(v) and len(v) == 1, examples=(*"a é😀",))
NUMBER = Option("a number", lambda value: type(value) in (int, float), examples=(0.0, 0.5, 1.0))
CHANCE = NUMBER._replace(
    wanted="a number from 0 to 1", fits=lambda value: NUMBER.fits(value) and 0 <= value <= 1
)
OBJECT = Option("an object", lambda value: isinstance(value, dict), examples=({},))
ID, SIZE = whole(32), whole(64)
