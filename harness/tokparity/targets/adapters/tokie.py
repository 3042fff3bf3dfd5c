"""tokie.

- It leaves the file's truncation and padding to its caller, so the adapter enables them.
- It promises padding only for `encode_batch`, so a text to pad goes there, and a pair is left out.
- Offsets come from `encode_with_offsets`, in bytes of the normalized text. They are converted, and
  given only where normalizing surely moves nothing, for a single text at its natural length.
- It spells byte-level tokens as decoded text, so for such files no token strings are compared.
  Nor are they under padding, since it has no `pad_token`. It spells `<0x41>` as its byte too.
- `decode` has no switch, and drops some special tokens by design, so it is asked about none. It
  gives bytes where the text is not valid.
- `vocab_size` counts the model's tokens alone, as the property of that name in `transformers` does.
"""

import importlib.metadata
from typing import Any

import tokie  # type: ignore[import-not-found]

from .base import Value, capabilities, through_file
from .file_facts import BYTE_TOKEN
from .offsets import in_characters
from .settings import AdapterWithSettings

_FIELDS = ("ids", "type_ids", "attention_mask", "special_tokens_mask")
_OTHER_SPELLING = "it spells tokens that stand for bytes as decoded text"


class Adapter(AdapterWithSettings):
    name = "tokie"
    version = importlib.metadata.version("tokie")
    capabilities = capabilities(
        "encode decode token_to_id id_to_token vocab_size",
        "pair add_special_tokens skip_special_tokens with_added_tokens truncation padding",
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
        if self.tokenizer.padding:
            if pair is not None:
                raise NotImplementedError("it pads only batches, which cannot hold a pair")
            (encoding,) = self.tokenizer.encode_batch([text], add_special_tokens)
        elif pair is None:
            encoding = self.tokenizer.encode(text, add_special_tokens)
        else:
            encoding = self.tokenizer.encode_pair(text, pair, add_special_tokens)
        value = {name: getattr(encoding, name) for name in _FIELDS}
        if not self.tokenizer.padding and self._spells_alike(encoding.ids):
            value["tokens"] = encoding.tokens
        is_resized = self.tokenizer.truncation or self.tokenizer.padding
        if pair is None and not is_resized and self.file.keeps_positions(text):
            spans = self.tokenizer.encode_with_offsets(text, add_special_tokens).offsets
            value["offsets"] = in_characters(text, spans)
        return value

    def decode(self, ids: list[int], skip_special_tokens: bool = True) -> Value:
        if not self.file.special_ids.isdisjoint(ids):
            raise NotImplementedError("it has no switch to keep or skip special tokens")
        text = self.tokenizer.decode(ids)
        if text is None:
            text = self.file.text_of(self.tokenizer.decode_bytes(ids))
        return {"text": text}

    def token_to_id(self, text: str) -> Value:
        if self.file.has("ByteLevel") or BYTE_TOKEN.fullmatch(text):
            raise NotImplementedError(_OTHER_SPELLING)
        return {"id": self.tokenizer.token_to_id(text)}

    def id_to_token(self, ids: list[int]) -> Value:
        if not self._spells_alike(ids):
            raise NotImplementedError(_OTHER_SPELLING)
        return {"token": self.tokenizer.id_to_token(ids[0])}

    def vocab_size(self, with_added_tokens: bool = True) -> Value:
        if with_added_tokens and self.file.content.get("added_tokens"):
            raise NotImplementedError("its size leaves added tokens out")
        return {"size": self.tokenizer.vocab_size}

    def _spells_alike(self, ids: list[int]) -> bool:
        return not self.file.has("ByteLevel") and self.file.byte_ids.isdisjoint(ids)
