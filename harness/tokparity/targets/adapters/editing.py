"""The calls that change or copy a `Tokenizer` of 0.23's shape, or an `Encoding`."""

import contextlib
import copy
import pickle
from collections.abc import Callable
from typing import Any, Self

from .base import Value
from .fields import FIELDS, FieldReader
from .probing import call, can_set, part, require_own_copy
from .settings import AdapterWithSettings

PLAIN_FILE = """{
  "version": "1.0", "truncation": null, "padding": null, "added_tokens": [], "normalizer": null,
  "pre_tokenizer": null, "post_processor": null, "decoder": null,
  "model": {"type": "BPE", "vocab": {"a": 0}, "merges": []}
}"""
_AS_TEXT = "encode_special_tokens"
_COPIERS: dict[str, Callable[[Any], Any]] = {
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda tokenizer: pickle.loads(pickle.dumps(tokenizer)),
}


class EditingAdapter(AdapterWithSettings):
    module: Any
    fields: FieldReader

    def add_tokens(self, tokens: list[Any]) -> Value:
        return {"number_added": part(self.tokenizer, "add_tokens")(self.as_tokens(tokens))}

    def add_specials(self, tokens: list[Any]) -> Value:
        return {"number_added": part(self.tokenizer, "add_special_tokens")(self.as_tokens(tokens))}

    def as_tokens(self, tokens: list[Any]) -> list[Any]:
        return [
            token if isinstance(token, str) else call(part(self.module, "AddedToken"), **token)
            for token in tokens
        ]

    def unset(self, stage: str) -> Value:
        self.assign(stage, None)
        return {}

    def assign(self, name: str, value: object) -> None:
        if not can_set(self.tokenizer, name):
            raise NotImplementedError(f"{name} cannot be set")
        setattr(self.tokenizer, name, value)

    def reshaped(self, encoding: Any, op: str, **arguments: Any) -> Any:
        if op == "merge":
            merge = part(type(encoding), "merge")  # what a wrapper forwards takes no wrappers
            return merge([encoding, self.tokenizer.encode(arguments["text"])])
        if op == "read":
            with contextlib.suppress(NotImplementedError):
                self.fields.positions(encoding, 1, is_pair=False)
            for name in FIELDS:
                with contextlib.suppress(Exception):  # it need not have them all
                    getattr(encoding, name)
        else:
            (given,) = arguments.values()
            call(part(encoding, op), given.pop("length" if op == "pad" else "max_length"), **given)
        return encoding

    def dispatch(self, operation: str, arguments: dict[str, Any]) -> Value:
        if not operation.startswith("set_"):
            return super().dispatch(operation, arguments)
        if (setting := operation.removeprefix("set_")) == _AS_TEXT:
            self.assign(setting, arguments.get(setting, False))
        elif setting in arguments:
            self.enable(self.tokenizer, setting, arguments[setting])
        else:
            part(self.tokenizer, f"no_{setting}")()
        return {}

    def copied(self, how: str) -> Self:
        other = self._copied(how) if how in _COPIERS else super().copied(how)
        # The reference's copy forgets this, and it is no fault to remember it.
        if getattr(other.tokenizer, _AS_TEXT, False) and other.tokenizer is not self.tokenizer:
            other.assign(_AS_TEXT, False)
        return other

    def _copied(self, how: str) -> Self:
        if how == "copy":
            require_own_copy(self.tokenizer)
        try:
            return self.holding(_COPIERS[how](self.tokenizer))
        except Exception:
            try:
                _COPIERS[how](self.parse(PLAIN_FILE))
            except Exception as error:  # so it never can, and this file is not to blame
                raise NotImplementedError(f"it has no {how}: {error}") from None
            raise
