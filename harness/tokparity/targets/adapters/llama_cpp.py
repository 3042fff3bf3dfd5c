"""llama.cpp, through the C functions that llama-cpp-python binds. It loads a GGUF's vocabulary.

- `parse_special` is the opposite of `encode_special_tokens`, and `unparse_special` that of
  `skip_special_tokens`.
- It leaves truncation and padding to its caller.
- It decodes to bytes, and must not be given an id that it does not have.
"""

import ctypes
from pathlib import Path
from typing import Any

import llama_cpp  # type: ignore[import-not-found]

from .base import BaseAdapter, Value, capabilities

_ERROR = 4  # a level of its log


class Adapter(BaseAdapter):
    name = "llama.cpp"
    version = llama_cpp.__version__
    whole_models = True
    capabilities = capabilities(
        "encode decode add_special_tokens encode_special_tokens skip_special_tokens"
    )

    def __init__(self) -> None:
        self._model = None
        self._errors: list[str] = []
        self._log = llama_cpp.llama_log_callback(self._keep_error)  # must outlive its use
        llama_cpp.llama_log_set(self._log, None)

    def open(self, path: str) -> Any:
        if Path(path).is_dir() or Path(path).suffix == ".json":
            raise NotImplementedError("it loads only a GGUF. Give one with --against FILE.gguf")
        if self._model:
            llama_cpp.llama_model_free(self._model)
        self._errors.clear()
        parameters = llama_cpp.llama_model_default_params()
        parameters.vocab_only = True
        self._model = llama_cpp.llama_model_load_from_file(bytes(Path(path)), parameters)
        if not self._model:
            reason = next(iter(self._errors), "failed to load the model")
            raise ValueError(reason.replace(path, Path(path).name))
        return llama_cpp.llama_model_get_vocab(self._model)

    def encode(
        self, text: str, add_special_tokens: bool = True, encode_special_tokens: bool = False
    ) -> Value:
        utf8 = text.encode()
        ids = self._filled(
            llama_cpp.llama_tokenize,
            utf8,
            llama_cpp.llama_token,
            add_special_tokens,
            not encode_special_tokens,
        )
        self.file.require_natural_length(len(ids))
        return {"ids": ids}

    def decode(self, ids: list[int], skip_special_tokens: bool = True) -> Value:
        if max(ids, default=0) >= llama_cpp.llama_vocab_n_tokens(self.tokenizer):
            raise NotImplementedError("it takes no id from beyond its vocabulary")
        tokens = (llama_cpp.llama_token * len(ids))(*ids)
        decoded = self._filled(
            llama_cpp.llama_detokenize, tokens, ctypes.c_char, False, not skip_special_tokens
        )
        text = decoded.decode(errors="replace")
        if text.encode() != decoded and any(map(self._is_byte, ids)):  # these have their own rule
            raise NotImplementedError("it decodes to bytes, and these are not text")
        return {"text": text}

    def _filled(self, function: Any, given: Any, item: Any, *switches: bool) -> Any:
        """Both functions fill a buffer, or give the size that they need as a negative number."""
        size = -(8 * len(given) + 8)
        while size < 0:
            buffer = (item * -size)()
            size = function(self.tokenizer, given, len(given), buffer, len(buffer), *switches)
        return buffer[:size]

    def _is_byte(self, id_: int) -> bool:
        attributes = llama_cpp.llama_vocab_get_attr(self.tokenizer, id_)
        return bool(attributes & llama_cpp.LLAMA_TOKEN_ATTR_BYTE)

    def _keep_error(self, level: int, text: bytes, _: object) -> None:
        if level == _ERROR:
            self._errors.append(text.decode(errors="replace").strip())
