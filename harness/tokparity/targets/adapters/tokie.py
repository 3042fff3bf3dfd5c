"""tokie.

- It leaves the file's truncation and padding to its caller, so the adapter enables them.
- Offsets come from `encode_with_offsets`, in bytes of the normalized text. They are converted, and
  given only where normalizing surely moves nothing, for a single text at its natural length.
- It spells byte-level tokens as decoded text, so for such files no token strings are compared.
  Nor are they under padding, since it has no `pad_token`.
- `decode` has no switch. It is taken to keep special tokens, and is asked to skip them only when
  there are none among the ids. It gives bytes where the text is not valid.
"""

import importlib.metadata
from typing import Any

import tokie  # type: ignore[import-not-found]

from .base import Value, capabilities, through_file
from .offsets import in_characters
from .settings import AdapterWithSettings

_FIELDS = ("ids", "type_ids", "attention_mask", "special_tokens_mask")


class Adapter(AdapterWithSettings):
    name = "tokie"
    version = importlib.metadata.version("tokie")
    capabilities = capabilities(
        "encode decode token_to_id id_to_token vocab_size",
        "pair add_special_tokens skip_special_tokens truncation padding",
    )

    def parse(self, source: str) -> Any:
        tokenizer = through_file(tokie.Tokenizer.from_json, source)
        for setting in ("truncation", "padding"):
            if arguments := getattr(self.file, setting):
                self.enable(tokenizer, setting, arguments)
        return tokenizer

    def enable(self, tokenizer: Any, setting: str, arguments: dict[str, Any]) -> None:
        known = {name: value for name, value in arguments.items() if name != "pad_token"}
        super().enable(tokenizer, setting, known)

    def encode(self, text: str, pair: str | None = None, add_special_tokens: bool = True) -> Value:
        if pair is None:
            encoding = self.tokenizer.encode(text, add_special_tokens)
        else:
            encoding = self.tokenizer.encode_pair(text, pair, add_special_tokens)
        value = {name: getattr(encoding, name) for name in _FIELDS}
        if not self.tokenizer.padding and not self.file.has("ByteLevel"):
            value["tokens"] = encoding.tokens
        is_resized = self.tokenizer.truncation or self.tokenizer.padding
        if pair is None and not is_resized and self.file.keeps_positions(text):
            spans = self.tokenizer.encode_with_offsets(text, add_special_tokens).offsets
            value["offsets"] = in_characters(text, spans)
        return value

    def decode(self, ids: list[int], skip_special_tokens: bool = True) -> Value:
        if skip_special_tokens and not self.file.special_ids.isdisjoint(ids):
            raise NotImplementedError("it has no switch to skip special tokens")
        text = self.tokenizer.decode(ids)
        if text is None:
            text = self.file.text_of(self.tokenizer.decode_bytes(ids))
        return {"text": text}

    def token_to_id(self, text: str) -> Value:
        self._require_same_spelling()
        return {"id": self.tokenizer.token_to_id(text)}

    def id_to_token(self, ids: list[int]) -> Value:
        self._require_same_spelling()
        return {"token": self.tokenizer.id_to_token(ids[0])}

    def vocab_size(self) -> Value:
        return {"size": self.tokenizer.vocab_size}

    def _require_same_spelling(self) -> None:
        if self.file.has("ByteLevel"):
            raise NotImplementedError("it spells byte-level tokens as decoded text")
