"""Families: options that components of one name share across stages."""

from typing import Self

from puretok.errors import FormatError
from puretok.rules import Rules
from puretok.schema.json_text import Json
from puretok.schema.keywords import lenient
from puretok.schema.kinds import BOOLEAN, CHARACTER, TEXT, Choice, Nullable, read_at
from puretok.schema.record import Record, option

PREPEND_SCHEME = Choice("always", "first", "never")


class ByteLevelOptions(Record):
    add_prefix_space: bool = option(BOOLEAN, default=True)
    trim_offsets: bool = option(BOOLEAN, default=True)
    use_regex: bool = option(BOOLEAN, default=True, absent=True)

    @lenient
    def __init__(
        self, add_prefix_space: bool = True, trim_offsets: bool = True, use_regex: bool = True
    ) -> None:
        super().__init__(add_prefix_space, trim_offsets, use_regex)


class MetaspaceOptions(Record):
    replacement: str = option(CHARACTER, default="▁")
    prepend_scheme: str = option(PREPEND_SCHEME, default="always", absent="always")
    split: bool = option(BOOLEAN, default=True, absent=True, null_is_absent=True)

    @classmethod
    def read(cls, value: Json, rules: Rules) -> Self:
        """Older files have `str_rep` and `add_prefix_space`, which are checked and dropped."""
        record = super().read(value, rules)
        read_at("str_rep", Nullable(TEXT), value.get("str_rep"), rules)
        adds = read_at("add_prefix_space", Nullable(BOOLEAN), value.get("add_prefix_space"), rules)
        if adds is False and record.prepend_scheme != "never":
            raise FormatError('false needs "prepend_scheme": "never"', ".add_prefix_space")
        return record
