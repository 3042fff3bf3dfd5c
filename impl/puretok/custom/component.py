"""What the custom components of all stages share: an object, which no file can hold."""

from typing import Any

from puretok.errors import FormatError
from puretok.rules import Rules
from puretok.schema.json_text import Json
from puretok.schema.kinds import Kind
from puretok.schema.record import Record, option


class _Anything(Kind[Any]):
    def accept(self, value: Any) -> Any:
        return value


class Custom(Record):
    _code: Any = option(_Anything(), alias="code")

    def write(self, rules: Rules) -> dict[str, Json]:
        raise FormatError(f"{self!r} is Python code, which cannot be saved; assign another first")

    def __repr__(self) -> str:
        return f"custom({self._code!r})"
