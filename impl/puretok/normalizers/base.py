"""The normalizer stage. It rewrites each stretch of input between unnormalized added tokens."""

from puretok import limits
from puretok.rewrites import Rewrite, rewrite
from puretok.rules import Rules
from puretok.schema.component import Component, Members, Series, Stage, declared_type
from puretok.schema.json_text import Json, refuse_repeats
from puretok.schema.kinds import TEXT
from puretok.schema.record import option


class Normalizer(Component[list[Rewrite]]):
    untyped = ("BertNormalizer", "Strip", "Sequence", "Replace", "Prepend")
    listed = (
        "StripAccents",
        "NFC",
        "NFD",
        "NFKC",
        "NFKD",
        "Lowercase",
        "Nmt",
        *untyped,
        "ByteLevel",
    )

    @classmethod
    def type_of(cls, value: Json) -> str | None:
        if (tag := declared_type(value)) == "Precompiled":
            refuse_repeats(value, ["type"])
        # Quirk: the name that the reference knows is "Bert". Its own files load by their options.
        return {"Bert": "BertNormalizer", "BertNormalizer": None}.get(
            tag or "", super().type_of(value)
        )

    def normalize_str(self, sequence: str) -> str:
        return rewrite(self.compiled(), TEXT.accept(sequence), limits.room_for(len(sequence)))


NORMALIZER = Stage(Normalizer)


class Sequence(Series[Normalizer], Normalizer):
    """Applies its members in order."""

    _members: tuple[Normalizer, ...] = option(
        Members(NORMALIZER), key="normalizers", alias="normalizers"
    )

    def compile(self, rules: Rules) -> list[Rewrite]:
        return [each for member in self for each in member.compile(rules)]
