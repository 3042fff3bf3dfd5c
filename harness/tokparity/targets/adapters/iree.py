"""iree-tokenizer.

- By default it neither adds nor skips special tokens, so both switches are always passed.
- Ids come from `encode`; offsets and type ids from `encode_rich`. Its offsets count bytes, and
  are converted. It does not say of which text, so they are taken to point into the input.
- It leaves truncation and padding to its caller: where the file's would act, it is not compared.
- Its ids are signed 32-bit numbers, so it is not asked about larger ones.
- Its decoding stream promises the same text, not the same chunks, and is not compared.
"""

import importlib.metadata
from typing import Any

import numpy  # noqa: F401 (`encode_rich` would import it within a request's time)
from iree.tokenizer import Tokenizer  # type: ignore[import-not-found]

from .base import BaseAdapter, Value, capabilities
from .offsets import in_characters


class Adapter(BaseAdapter):
    name = "iree"
    version = importlib.metadata.version("iree-tokenizer")
    capabilities = capabilities(
        "encode decode token_to_id id_to_token vocab_size add_special_tokens skip_special_tokens"
    )

    def parse(self, source: str) -> Any:
        return Tokenizer.from_str(source)

    def encode(self, text: str, add_special_tokens: bool = True) -> Value:
        ids = self.tokenizer.encode(text, add_special_tokens)
        self.file.require_natural_length(len(ids))
        rich = self.tokenizer.encode_rich(text, add_special_tokens)
        offsets = in_characters(text, rich.offsets.tolist())
        return {"ids": ids, "offsets": offsets, "type_ids": rich.type_ids.tolist()}

    def decode(self, ids: list[int], skip_special_tokens: bool = True) -> Value:
        return {"text": self.tokenizer.decode(_signed(ids), skip_special_tokens)}

    def id_to_token(self, ids: list[int]) -> Value:
        return {"token": self.tokenizer.id_to_token(_signed(ids)[0])}

    def vocab_size(self) -> Value:
        return {"size": self.tokenizer.vocab_size}


def _signed(ids: list[int]) -> list[int]:
    if not all(0 <= id_ < 2**31 for id_ in ids):
        raise NotImplementedError("its ids are signed 32-bit numbers")
    return ids
