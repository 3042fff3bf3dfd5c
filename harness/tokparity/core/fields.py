"""`--fields`: the only fields that a run asks for and compares."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from tokparity.core.compare import Comparison, compare
from tokparity.core.errors import TokparityError
from tokparity.core.protocol import (
    ENCODING,
    ENCODING_FIELDS,
    FIELDS,
    POSITION_FIELDS,
    Outcome,
    Request,
)
from tokparity.core.visible import quoted
from tokparity.core.words import did_you_mean

_CHOICES = tuple(dict.fromkeys(name for names in FIELDS.values() for name in names))


@dataclass(frozen=True)
class Fields:
    names: tuple[str, ...] = ()  # none: all

    @classmethod
    def parse(cls, lists: Iterable[str]) -> "Fields":
        """`["offsets,text"]` gives ids too, since other fields of an encoding say nothing alone."""
        names = [name for text in lists for name in text.replace(",", " ").split() or [""]]
        for name in (name for name in names if name not in _CHOICES):
            raise TokparityError(
                f"there is no field {quoted(name, 40)}. {did_you_mean(name, _CHOICES)}"
                f"Choose from {', '.join(_CHOICES)}. Decoding gives `text`."
            )
        names += ["ids"] * any(name in FIELDS["encode"] for name in names)
        return cls(tuple(name for name in _CHOICES if name in names))

    def __bool__(self) -> bool:
        return bool(self.names)

    def __contains__(self, name: str) -> bool:
        return not self.names or name in self.names

    def asks(self, request: Request) -> bool:
        return request.op == "load" or any(name in self for name in FIELDS[request.op])

    def compact(self, request: Request) -> Request:
        """So that neither side works out, or sends, what would not be compared."""
        if not self.names or request.op not in ENCODING:
            return request
        if request.positions and set(POSITION_FIELDS).isdisjoint(self.names):
            request = replace(request, positions=0)
        if request.steps or request.fields:  # as a step it will be whole, and it is short
            return request
        return replace(request, fields=self._of_encodings)

    @cached_property
    def _of_encodings(self) -> tuple[str, ...]:
        return tuple(name for name in self.names if name in ENCODING_FIELDS)

    def narrowed(self, outcome: Outcome) -> Outcome:
        if not (self.names and outcome.value):
            return outcome
        return Outcome(value={name: it for name, it in outcome.value.items() if name in self})

    def compared(self, comparison: Comparison) -> Comparison:
        """A difference that was found in all fields, judged again on these."""
        request, expected, actual, verdict, _ = comparison
        if verdict != "differed" or not self.names:
            return comparison
        return compare(request, expected, self.narrowed(actual))


ALL_FIELDS = Fields()
