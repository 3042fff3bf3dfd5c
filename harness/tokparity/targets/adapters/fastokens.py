"""fastokens, which is close to 0.23 but for its names and defaults.

- By default it neither adds nor skips special tokens, so both switches are always passed.
- `tokens`, `offsets` and the word and sequence ids raise, and `overflowing` is always empty:
  it computes none of them, so they are left out.
- It has no pairs.
"""

import importlib.metadata
from typing import Any

import fastokens._native as fastokens  # type: ignore[import-not-found]

from .base import Value, capabilities
from .settings import AdapterWithSettings

_FIELDS = ("ids", "type_ids", "attention_mask", "special_tokens_mask")


class Adapter(AdapterWithSettings):
    name = "fastokens"
    version = importlib.metadata.version("fastokens")
    capabilities = capabilities(
        "encode encode_batch decode decode_stream token_to_id id_to_token vocab_size",
        "add_special_tokens encode_special_tokens skip_special_tokens truncation padding",
    )

    def parse(self, source: str) -> Any:
        return fastokens.Tokenizer.from_json_str(source)

    def encode(self, text: str, **options: bool) -> Value:
        encoding = self.tokenizer.encode(text, *_switches(**options))
        return {name: getattr(encoding, name) for name in _FIELDS}

    def encode_batch(self, inputs: list[list[str]], **options: bool) -> Value:
        rows = self.tokenizer.encode_batch([text for (text,) in inputs], *_switches(**options))
        return {name: [getattr(row, name) for row in rows] for name in _FIELDS}

    def decode_stream(self, ids: list[int], skip_special_tokens: bool = True) -> Value:
        stream = fastokens.DecodeStream(skip_special_tokens=skip_special_tokens)
        return {"chunks": [stream.step(self.tokenizer, id_) for id_ in ids]}

    def vocab_size(self) -> Value:
        return {"size": self.tokenizer.vocab_size}


def _switches(add_special_tokens: bool = True, encode_special_tokens: bool = False) -> list[bool]:
    return [add_special_tokens, encode_special_tokens]
