"""gigatoken.

- Its own `encode` never adds special tokens and its `decode` never skips them. Its `as_hf()`
  view does both, so that view is asked wherever the switch can matter.
- It leaves truncation and padding to its caller: where the file's would act, it is not compared.
- It decodes to bytes, and has no pairs.
"""

import importlib.metadata
from typing import Any

import gigatoken  # type: ignore[import-not-found]

from .base import BaseAdapter, Value, capabilities


class Adapter(BaseAdapter):
    name = "gigatoken"
    version = importlib.metadata.version("gigatoken")
    capabilities = capabilities("encode decode id_to_token add_special_tokens skip_special_tokens")

    def parse(self, source: str) -> Any:
        self._view: Any = None
        return gigatoken.Tokenizer.from_json(source)

    def encode(self, text: str, add_special_tokens: bool = True) -> Value:
        if add_special_tokens and self.file.adds_tokens:
            ids = self._as_hf().encode(text)
        else:
            ids = self.tokenizer.encode(text).tolist()
        self.file.require_natural_length(len(ids))
        return {"ids": ids}

    def decode(self, ids: list[int], skip_special_tokens: bool = True) -> Value:
        text = self.file.text_of(self.tokenizer.decode(ids))
        if skip_special_tokens and not self.file.special_ids.isdisjoint(ids):
            text = self._as_hf().decode(ids, skip_special_tokens=True)
        return {"text": text}

    def id_to_token(self, ids: list[int]) -> Value:
        return {"token": self._as_hf().convert_ids_to_tokens(ids[0])}

    def _as_hf(self) -> Any:
        if self._view is None:
            try:
                self._view = self.tokenizer.as_hf()
            except Exception as error:  # the file loaded, so this is a gap and no refusal
                raise NotImplementedError(f"as_hf(): {error}") from error
        return self._view
