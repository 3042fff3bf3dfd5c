"""A symptom: how two outcomes differ, leaving out all that depends on the input."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from tokparity.core.compare import OUTCOME_FIELD, Comparison
from tokparity.core.protocol import FIELDS, Kind, Operation, family_of

ACTIVITIES = {
    "load": "loading",
    "encode": "encoding",
    "decode": "decoding",
    "vocab": "look-ups",
    "save": "saving",
    "train": "training",
}
ANSWERS = {
    "encode": "ids",
    "decode": "decoded text",
    "vocab": "vocabulary entries",
    "save": "saved files",
    "train": "trained files",
}
DEATHS: tuple[Literal["failure", "hang"], ...] = ("failure", "hang")
# Fields that can be wrong while the ids are right. Any other field is the answer itself.
_DETAILS = {
    **{name: name for name in FIELDS["encode"][1:]},
    "piece_offsets": "offsets",
    **{name: name for name in ("added_tokens", "special_count", "settings", "number_added")},
}
# A list may have lost its end, where the message was cut.
_VARIABLE = re.compile(r"""`[^`]*`|"[^"]*"|(?<!\w)'[^']*'|\[[^\]]*\]?|\{.*\}|-?\d[\d.]*""", re.S)
_POSITION = re.compile(r",? (?:at )?line \d+,? column \d+")
_GIST_LENGTH = 100


@dataclass(frozen=True)
class Symptom:
    family: str  # of operations that ask the same thing in different ways
    # What the target does: it gives another value, refuses, takes what the reference refuses, or
    # panics or crashes, or hangs.
    kind: Literal["wrong", "refusal", "leniency", "failure", "hang"]
    detail: str = ""  # the field, if the answer itself is right

    @classmethod
    def of(cls, comparison: Comparison) -> "Symptom":
        request, expected, actual, _, field = comparison
        return cls.between(request.op, field, expected.kind, actual.kind)

    @classmethod
    def between(cls, op: Operation, field: str, expected: Kind, actual: Kind) -> "Symptom":
        if actual == "value":
            kind: Any = "wrong" if expected == "value" else "leniency"
        else:
            kind = {"refusal": "refusal", "timeout": "hang"}.get(actual, "failure")
        return cls(family_of(op), kind, _DETAILS.get(field, ""))

    @property
    def name(self) -> str:
        """`ids`, `offsets`, `decoded text`, `refusal in loading`."""
        if self.kind == "wrong":
            return self.detail or ANSWERS[self.family]
        return f"{self.kind} in {ACTIVITIES[self.family]}"

    @property
    def is_wrong_answer(self) -> bool:
        return self.kind == "wrong" and not self.detail

    @property
    def is_death(self) -> bool:
        return self.kind in DEATHS

    def can_show_as(self, other: "Symptom") -> bool:
        """Whether a fault with this symptom can give the other on some input."""
        if self.family != other.family:
            return False
        if self.is_wrong_answer:  # a wrong piece may be unknown to the model, and so be refused
            return not other.is_death
        return self == other or bool(self.detail and other.detail == "overflowing")


SYMPTOMS = {
    symptom.name: symptom
    for symptom in (
        *(Symptom(family, "wrong") for family in ANSWERS),
        *(
            Symptom(family_of(op), "wrong", _DETAILS[field])
            for op, fields in FIELDS.items()
            for field in fields
            if field in _DETAILS
        ),
        *(Symptom(family, "refusal") for family in ACTIVITIES),
        *(Symptom(family, "leniency") for family in ACTIVITIES),
        *(Symptom(family, death) for death in DEATHS for family in ACTIVITIES),
    )
}


def complaint(comparison: Comparison) -> str:
    """The gist of the message of the side that gave no value, if one side gave none."""
    if comparison.field != OUTCOME_FIELD or comparison.actual.kind == "timeout":
        return ""
    side = comparison.expected if comparison.actual.kind == "value" else comparison.actual
    return gist(side.message)


def gist(message: str) -> str:
    """`Token `ab` out of vocabulary at line 1 column 9` -> `Token … out of vocabulary`."""
    first_line = _POSITION.sub("", message).strip().partition("\n")[0]
    return _VARIABLE.sub("…", first_line)[:_GIST_LENGTH]
