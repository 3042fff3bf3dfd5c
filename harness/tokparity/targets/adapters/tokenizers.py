"""HuggingFace `tokenizers`, 0.20 to 0.23."""

from . import drop_in


class Adapter(drop_in.Adapter):
    def __init__(self) -> None:
        super().__init__("tokenizers", "Tokenizer")
