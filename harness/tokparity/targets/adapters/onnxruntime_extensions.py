"""The tokenizer of onnxruntime-extensions, which needs neither ONNX nor its runtime.

- It leaves the file's truncation and padding to its caller.
- Adding and skipping special tokens are options of the tokenizer, set for each request.
- It loads a model only by the class that its tokenizer_config.json names.
"""

import importlib.metadata
from pathlib import Path
from typing import Any

from onnxruntime_extensions import pp_api  # type: ignore[import-not-found]

from .base import BaseAdapter, Value, capabilities, folder_of


class Adapter(BaseAdapter):
    name = "onnxruntime-extensions"
    version = importlib.metadata.version("onnxruntime-extensions")
    whole_models = True
    capabilities = capabilities("encode decode add_special_tokens skip_special_tokens")

    def open(self, path: str) -> Any:
        folder = folder_of(path)  # any other path would be taken for a name on the Hub
        if not Path(folder, "tokenizer_config.json").exists():
            raise NotImplementedError("it needs the model's tokenizer_config.json")
        return pp_api.Tokenizer(folder)

    def encode(self, text: str, add_special_tokens: bool = True) -> Value:
        self._set("add_special_tokens", add_special_tokens)
        ids = list(self.tokenizer.tokenize(text))
        self.file.require_natural_length(len(ids))
        return {"ids": ids}

    def decode(self, ids: list[int], skip_special_tokens: bool = True) -> Value:
        self._set("skip_special_tokens", skip_special_tokens)
        return {"text": self.tokenizer.detokenize(ids)[0]}

    def _set(self, option: str, value: bool) -> None:
        self.tokenizer.update_options({option: str(value).lower()})
