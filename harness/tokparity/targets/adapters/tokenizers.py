"""HuggingFace `tokenizers`. Releases 0.20 to 0.23 are the shape that drop-ins copy."""

import importlib
from typing import Any

from . import drop_in, tokenizers_1
from .base import Value


class Classic(drop_in.Adapter):
    def __init__(self) -> None:
        super().__init__("tokenizers", "Tokenizer")
        if not hasattr(self.module.decoders, "DecodeStream"):  # new in 0.21
            self.capabilities -= {"decode_stream"}

    def encode(self, text: Any, **options: Any) -> Value:  # type: ignore[override]
        if options == {"fields": ["ids"]}:  # the same ids, and no offsets are worked out
            return {"ids": self.tokenizer.encode_batch_fast([text])[0].ids}
        return super().encode(text, **options)


_is_rewrite = hasattr(importlib.import_module("tokenizers"), "CompiledTokenizer")
Adapter = tokenizers_1.Adapter if _is_rewrite else Classic
