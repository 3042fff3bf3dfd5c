"""The normalizer stage. It rewrites each stretch of input between unnormalized added tokens."""

from typing import Any

from puretok import limits
from puretok.custom.component import Custom
from puretok.custom.normalized import CustomRewrite, NormalizedString
from puretok.rewrites import Rewrite, rewrite
from puretok.rules import Rules
from puretok.schema.component import Component, Members, Series, Stage, declared_type
from puretok.schema.json_text import Json, refuse_repeats
from puretok.schema.kinds import TEXT, instance_of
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
        # Quirk: the name that the reference knows is "Bert". Its own files load by their options.
        return {"Bert": "BertNormalizer", "BertNormalizer": None}.get(
            declared_type(value) or "", super().type_of(value)
        )

    @staticmethod
    def custom(obj: Any) -> "Normalizer":
        """One that calls `obj.normalize` with a `NormalizedString`."""
        return _Custom(obj)

    def normalize(self, normalized: NormalizedString) -> None:
        instance_of(NormalizedString, normalized)._rewrite(*self.compiled())

    def normalize_str(self, sequence: str) -> str:
        return rewrite(self.compiled(), TEXT.accept(sequence), limits.room_for(len(sequence)))


class _Outermost(Stage[Normalizer]):
    def read(self, value: Json, rules: Rules) -> Normalizer:
        if declared_type(value) == "Precompiled":  # Quirk: in a Sequence it may repeat its type.
            refuse_repeats(value, ["type"])
        return super().read(value, rules)


NORMALIZER = _Outermost(Normalizer)


class _Custom(Custom, Normalizer):
    def compile(self, rules: Rules) -> list[Rewrite]:
        return [CustomRewrite(self._code)]


class Sequence(Series[Normalizer], Normalizer):
    """Applies its members in order."""

    _members: tuple[Normalizer, ...] = option(
        Members(Stage(Normalizer)), key="normalizers", alias="normalizers"
    )

    def compile(self, rules: Rules) -> list[Rewrite]:
        return [each for member in self for each in member.compile(rules)]
