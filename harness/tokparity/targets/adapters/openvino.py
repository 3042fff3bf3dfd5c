"""OpenVINO Tokenizers, which converts a tokenizer into a model for OpenVINO to run.

- It converts an object of `transformers`. That is made straight from the model's tokenizer.json,
  so that what `AutoTokenizer` would change is not laid at OpenVINO's door.
- Truncation and padding are options of the conversion. They are off, and so is tidying of spaces.
- Adding and skipping special tokens are options of the conversion too, so it converts twice.
- It takes ids as 32-bit numbers with a sign.
"""

import importlib.metadata
import sys
from typing import Any

# OpenVINO sends usage data through this package, and works without it.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import numpy  # noqa: E402
import openvino  # type: ignore[import-not-found]  # noqa: E402
import openvino_tokenizers  # type: ignore[import-not-found]  # noqa: E402
import tokenizers  # noqa: E402
import transformers  # type: ignore[import-not-found]  # noqa: E402

from .base import BaseAdapter, Value, capabilities, folder_of  # noqa: E402


class Adapter(BaseAdapter):
    name = "openvino"
    version = importlib.metadata.version("openvino-tokenizers")
    whole_models = True
    capabilities = capabilities("encode decode add_special_tokens skip_special_tokens")

    def __init__(self) -> None:
        self._core = openvino.Core()

    def open(self, path: str) -> Any:
        folder_of(path)
        try:
            original = tokenizers.Tokenizer.from_str(self.source)
        except Exception as error:
            raise NotImplementedError(f"it converts only what tokenizers loads: {error}") from error
        original.no_truncation()
        original.no_padding()
        wrapped = transformers.PreTrainedTokenizerFast(tokenizer_object=original)
        return {default: self._convert(wrapped, default) for default in (True, False)}

    def encode(self, text: str, add_special_tokens: bool = True) -> Value:
        encoder, _ = self.tokenizer[add_special_tokens]
        ids = encoder([text])["input_ids"][0].tolist()
        self.file.require_natural_length(len(ids))
        return {"ids": ids}

    def decode(self, ids: list[int], skip_special_tokens: bool = True) -> Value:
        _, decoder = self.tokenizer[skip_special_tokens]
        if decoder is None:
            raise NotImplementedError("it cannot convert this model's decoder")
        if max(ids, default=0) >= 2**31:
            raise NotImplementedError("its ids have 32 bits and a sign")
        return {"text": str(decoder(numpy.array([ids], dtype="int64"))["string_output"][0])}

    def _convert(self, wrapped: Any, default: bool) -> list[Any]:
        """The encoder, and the decoder or None."""
        options = {
            "add_special_tokens": default,
            "skip_special_tokens": default,
            "clean_up_tokenization_spaces": False,
        }
        try:
            models = openvino_tokenizers.convert_tokenizer(
                wrapped, with_detokenizer=True, **options
            )
        except Exception:
            models = openvino_tokenizers.convert_tokenizer(wrapped, **options), None
        one_thread = {"INFERENCE_NUM_THREADS": 1}
        return [model and self._core.compile_model(model, "CPU", one_thread) for model in models]
