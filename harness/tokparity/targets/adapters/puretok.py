"""puretok, which is a drop-in for `tokenizers` 0.23."""

from . import drop_in


class Adapter(drop_in.Adapter):
    def __init__(self) -> None:
        super().__init__("puretok", "Tokenizer")
