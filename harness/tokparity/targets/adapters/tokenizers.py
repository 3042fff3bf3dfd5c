"""HuggingFace `tokenizers`. Releases 0.20 to 0.23 are the shape that drop-ins copy."""

import importlib

from . import drop_in, tokenizers_1


class Classic(drop_in.Adapter):
    def __init__(self) -> None:
        super().__init__("tokenizers", "Tokenizer")
        if not hasattr(self.module.decoders, "DecodeStream"):  # new in 0.21
            self.capabilities -= {"decode_stream"}


_is_rewrite = hasattr(importlib.import_module("tokenizers"), "CompiledTokenizer")
Adapter = tokenizers_1.Adapter if _is_rewrite else Classic
