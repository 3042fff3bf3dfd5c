"""What `AutoTokenizer.from_pretrained(folder)` gives, called as its users call it.

- It leaves the file's truncation and padding to its caller. It pads only with the token that its
  configuration names, so a request's padding is not offered.
- `decode` is told not to tidy spaces, which the reference has no option for.
- It takes an empty second text for none, and a list without words for a batch without texts.
- A class that is written in Python gives ids alone.
- The steps of its pipeline are not asked alone, since it may divide the same work otherwise.
- A model that needs its own code is not loaded.
"""

import functools
from pathlib import Path
from typing import Any

import transformers  # type: ignore[import-not-found]

from .base import BaseAdapter, Value, capabilities, folder_of

_FIELDS = {
    "ids": "input_ids",
    "offsets": "offset_mapping",
    "type_ids": "token_type_ids",
    "attention_mask": "attention_mask",
    "special_tokens_mask": "special_tokens_mask",
}
_WITH_EVERY_FIELD = {
    "return_offsets_mapping": True,
    "return_token_type_ids": True,
    "return_attention_mask": True,
    "return_special_tokens_mask": True,
}
_CONFIGURATION = ("tokenizer_config.json", "config.json")


class Adapter(BaseAdapter):
    name = "transformers"
    version = transformers.__version__
    whole_models = True
    capabilities = capabilities(
        "encode encode_batch decode token_to_id id_to_token vocab_size vocab pair is_pretokenized",
        "add_special_tokens encode_special_tokens skip_special_tokens with_added_tokens truncation",
    )

    def open(self, path: str) -> Any:
        folder = folder_of(path)
        try:
            tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        except Exception as error:
            if isinstance(error, ImportError) or "trust_remote_code" in str(error):
                raise NotImplementedError(f"the model needs code of its own: {error}") from error
            if not any(Path(folder, name).exists() for name in _CONFIGURATION):
                raise NotImplementedError("it needs the model's tokenizer_config.json") from error
            raise
        self._vocab = functools.cache(tokenizer.get_vocab)
        return tokenizer

    def encode(self, text: Any, pair: Any = None, **options: Any) -> Value:
        if pair is not None and not pair:
            raise NotImplementedError("it takes an empty second text for none")
        output = self._call(text, pair, **options)
        if not self.tokenizer.is_fast:
            return {"ids": output["input_ids"]}
        return {name: output[key] for name, key in _FIELDS.items()} | _labels(output, 0)

    def encode_batch(self, inputs: list[list[Any]], **options: Any) -> Value:
        if len({len(texts) for texts in inputs}) != 1:
            raise NotImplementedError("a batch is of texts or of pairs, and not empty")
        if self.file.padding:
            raise NotImplementedError("it leaves the file's padding to its caller")
        texts, pairs, *_ = [*map(list, zip(*inputs, strict=True)), None]
        output = self._call(texts, pairs, is_batch=True, **options)
        if not self.tokenizer.is_fast:
            return {"ids": output["input_ids"]}
        labels = [_labels(output, index) for index in range(len(inputs))]
        value = {name: output[key] for name, key in _FIELDS.items()}
        return value | {name: [each[name] for each in labels] for name in labels[0]}

    def decode(self, ids: list[int], skip_special_tokens: bool = True) -> Value:
        text = self.tokenizer.decode(
            ids, skip_special_tokens=skip_special_tokens, clean_up_tokenization_spaces=False
        )
        return {"text": text}

    def token_to_id(self, text: str) -> Value:
        return {"id": self._vocab().get(text)}  # `convert_tokens_to_ids` never says "none"

    def id_to_token(self, ids: list[int]) -> Value:
        return {"token": self.tokenizer.convert_ids_to_tokens(ids[0])}

    def vocab_size(self, with_added_tokens: bool = True) -> Value:
        return {"size": len(self.tokenizer) if with_added_tokens else self.tokenizer.vocab_size}

    def vocab(self, with_added_tokens: bool = True) -> Value:
        if not with_added_tokens:
            raise NotImplementedError("its vocabulary always has the added tokens")
        return {"vocab": self._vocab()}

    def _call(
        self,
        text: Any,
        pair: Any = None,
        is_batch: bool = False,
        is_pretokenized: bool = False,
        encode_special_tokens: bool = False,
        truncation: dict[str, Any] | None = None,
        **options: Any,
    ) -> Any:
        if is_pretokenized:
            if not all([*text, *(pair or ())] if is_batch else [text]):
                raise NotImplementedError("it takes a list without words for an empty batch")
            options["is_split_into_words"] = True
        if encode_special_tokens:
            options["split_special_tokens"] = True
        if truncation:
            self.tokenizer.truncation_side = truncation.get("direction", "right")
            options["truncation"] = truncation.get("strategy", "longest_first")
            options |= {
                "max_length": truncation["max_length"],
                "stride": truncation.get("stride", 0),
            }
        if self.tokenizer.is_fast:
            options |= _WITH_EVERY_FIELD
        output = self.tokenizer(text, pair, **options)
        for ids in output["input_ids"] if is_batch else [output["input_ids"]]:
            self.file.require_natural_length(len(ids))
        return output


def _labels(output: Any, index: int) -> Value:
    return {name: getattr(output, name)(index) for name in ("tokens", "word_ids", "sequence_ids")}
