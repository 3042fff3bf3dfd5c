"""HuggingFace `tokenizers` 1.0, a rewrite with another API.

- Loading includes `compile()`, which is where it validates a file.
- It has no offsets, word ids, overflow, pre-tokenized input, single stages or trainers.
- `tokens` is what its `tokenize` gives. That looks each id up, so it is left out under padding,
  where 0.23 gives the `pad_token` that it was told, and where it skips an id that has no token.
- A compiled tokenizer cannot be edited, so it takes no `steps`.
- A request's `stride` is unsupported: there is no such argument.
"""

import importlib
from collections.abc import Sequence
from typing import Any

from .base import BaseAdapter, Value, capabilities

_STORED = ("ids", "type_ids", "attention_mask")
_FIELDS = (*_STORED, "tokens")


class Adapter(BaseAdapter):
    name = "tokenizers"
    capabilities = capabilities(
        "encode encode_batch decode decode_stream token_to_id id_to_token vocab_size vocab save",
        "pair add_special_tokens encode_special_tokens skip_special_tokens with_added_tokens",
        "truncation padding reloaded prompt meanwhile fields",
    )

    def __init__(self) -> None:
        self.module = importlib.import_module("tokenizers")
        self.version = self.module.__version__

    def parse(self, source: str) -> Any:
        return self.module.Tokenizer.from_str(source).compile()

    def to_str(self) -> str:
        text: str = self.module.Tokenizer.from_str(self.source).to_str()
        return text

    def encode(
        self, text: str, pair: str | None = None, fields: Sequence[str] = _FIELDS, **options: Any
    ) -> Value:
        texts = text if pair is None else (text, pair)
        return self._read(self.tokenizer.encode(texts, **self._converted(options)), fields)

    def encode_batch(
        self, inputs: list[list[str]], fields: Sequence[str] = _FIELDS, **options: Any
    ) -> Value:
        items = [texts[0] if len(texts) == 1 else tuple(texts) for texts in inputs]
        encodings = self.tokenizer.encode_batch(items, **self._converted(options))
        rows = [self._read(encoding, fields) for encoding in encodings]
        names = (name for name in _FIELDS if name in fields)
        return {n: [row[n] for row in rows] for n in names if all(n in row for row in rows)}

    def decode_stream(
        self, ids: list[int], skip_special_tokens: bool = True, prompt: list[int] | None = None
    ) -> Value:
        stream = self.tokenizer.decode_stream(prompt, skip_special_tokens=skip_special_tokens)
        return {"chunks": [stream.step(id_) for id_ in ids]}

    def vocab_size(self, with_added_tokens: bool = True) -> Value:
        return {"size": self.tokenizer.get_vocab_size(with_added_tokens)}

    def vocab(self, with_added_tokens: bool = True) -> Value:
        return {"vocab": self.tokenizer.get_vocab(with_added_tokens)}

    def _converted(self, options: dict[str, Any]) -> dict[str, Any]:
        if "truncation" in options:
            if options["truncation"].pop("stride", 0):
                raise NotImplementedError("it has no stride")
            options["truncation"] = self.module.Truncation(**options["truncation"])
        if "padding" in options:
            options["padding"] = self.module.Padding(**options["padding"])
        return options

    def _read(self, encoding: Any, fields: Sequence[str]) -> Value:
        value = {name: getattr(encoding, name) for name in _STORED if name in fields}
        if "tokens" in fields and all(encoding.attention_mask):
            tokens = self.tokenizer.decode_tokens(ids := encoding.ids)
            value |= {"tokens": tokens} if len(tokens) == len(ids) else {}
        return value
