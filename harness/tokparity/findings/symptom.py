"""A symptom: how two outcomes differ, leaving out all that depends on the input."""

import re
from dataclasses import dataclass

from tokparity.core.compare import OUTCOME_FIELD, Comparison
from tokparity.core.protocol import Kind, Operation

_FAMILIES: dict[Operation, str] = {
    "encode_batch": "encode",
    "normalize": "encode",
    "pre_tokenize": "encode",
    "decode_stream": "decode",
    "token_to_id": "vocab",
    "id_to_token": "vocab",
    "vocab_size": "vocab",
}
# Fields that can be wrong while the ids are right. Any other field is the answer itself.
_DETAILS = {
    "piece_offsets": "offsets",
    **{name: name for name in ("tokens", "offsets", "type_ids", "attention_mask", "word_ids")},
    **{name: name for name in ("special_tokens_mask", "sequence_ids", "overflowing")},
}
# A list may have lost its end, where the message was cut.
_VARIABLE = re.compile(r"""`[^`]*`|"[^"]*"|(?<!\w)'[^']*'|\[[^\]]*\]?|\{.*\}|-?\d[\d.]*""", re.S)
_POSITION = re.compile(r",? (?:at )?line \d+,? column \d+")
_GIST_LENGTH = 100


@dataclass(frozen=True)
class Symptom:
    family: str  # of operations that ask the same thing in different ways
    detail: str  # the field, if the answer itself is right
    expected: Kind
    actual: Kind

    @classmethod
    def of(cls, comparison: Comparison) -> "Symptom":
        request, expected, actual, _, field = comparison
        return cls.named(request.op, field, expected.kind, actual.kind)

    @classmethod
    def named(cls, op: Operation, field: str, expected: Kind, actual: Kind) -> "Symptom":
        return cls(family_of(op), _DETAILS.get(field, ""), expected, actual)

    @property
    def is_wrong_answer(self) -> bool:
        return not self.detail and self.expected == self.actual == "value"

    @property
    def is_deadly(self) -> bool:
        return self.actual in ("crash", "timeout")

    def can_show_as(self, other: "Symptom") -> bool:
        """Whether a fault with this symptom can give the other on some input."""
        if self.family != other.family:
            return False
        if self.is_wrong_answer:  # a wrong piece may be unknown to the model, and so be refused
            return other.actual in ("value", "refusal")
        return self == other or bool(self.detail and other.detail == "overflowing")


def family_of(op: Operation) -> str:
    return _FAMILIES.get(op, op)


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
