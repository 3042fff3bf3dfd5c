"""kitoken.

- It never adds special tokens. So with `add_special_tokens`, it is compared only on files whose
  post-processor adds none.
- The second argument of `encode` means "recognise special tokens in the text", the opposite of
  `encode_special_tokens`. That of `decode` is the opposite of `skip_special_tokens`.
- It gives ids alone, has no pairs, and decodes to bytes.
"""

import importlib.metadata
from typing import Any

import kitoken  # type: ignore[import-not-found]

from .base import BaseAdapter, Value, capabilities


class Adapter(BaseAdapter):
    name = "kitoken"
    version = importlib.metadata.version("kitoken")
    capabilities = capabilities(
        "encode decode add_special_tokens encode_special_tokens skip_special_tokens"
    )

    def parse(self, source: str) -> Any:
        return kitoken.Kitoken.from_tokenizers(source.encode())

    def encode(
        self, text: str, add_special_tokens: bool = True, encode_special_tokens: bool = False
    ) -> Value:
        if add_special_tokens and self.file.adds_tokens:
            raise NotImplementedError("it never adds special tokens")
        return {"ids": self.tokenizer.encode(text, not encode_special_tokens)}

    def decode(self, ids: list[int], skip_special_tokens: bool = True) -> Value:
        return {"text": self.file.text_of(self.tokenizer.decode(ids, not skip_special_tokens))}
