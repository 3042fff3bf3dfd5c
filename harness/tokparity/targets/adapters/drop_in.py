"""Any class shaped like the `Tokenizer` of `tokenizers` 0.23. This is the `py:` target.

`from_str` and `encode(text).ids` are enough. The rest is looked for on the loaded instance when a
request needs it, and a method or keyword that is not there is unsupported. An argument at its
default is not passed, so a drop-in's defaults are tested too.

A class with `from_folder` and no `from_str` loads whole models, and so nothing that it has saved.
"""

import contextlib
import functools
import importlib
import sys
from collections.abc import Iterator
from typing import Any

from .base import Value, capabilities, folder_of, saved
from .fields import FieldReader
from .probing import call, part
from .settings import AdapterWithSettings
from .source import import_with_digest

_PLAIN_FILE = """{
  "version": "1.0", "truncation": null, "padding": null, "added_tokens": [], "normalizer": null,
  "pre_tokenizer": null, "post_processor": null, "decoder": null,
  "model": {"type": "BPE", "vocab": {"a": 0}, "merges": []}
}"""


class Adapter(AdapterWithSettings):
    # Everything, since only a loaded instance can tell.
    capabilities = capabilities(
        "encode encode_batch decode decode_stream token_to_id id_to_token vocab_size vocab",
        "normalize pre_tokenize save train pair is_pretokenized add_special_tokens",
        "encode_special_tokens skip_special_tokens with_added_tokens truncation padding reloaded",
    )

    def __init__(self, module: str, class_name: str, folder: str | None = None) -> None:
        if folder:
            sys.path.insert(0, folder)
        try:
            if module == "tokenizers":  # a release, which its version names
                self.module = importlib.import_module(module)
            else:
                self.module, self.digest = import_with_digest(module)
        except ModuleNotFoundError as error:
            where = "the working directory, on PYTHONPATH or in tokparity's environment"
            raise ModuleNotFoundError(f"{error}. Put it in {where}.") from None
        self.tokenizer_class: Any = functools.reduce(getattr, class_name.split("."), self.module)
        if not hasattr(self.tokenizer_class, "from_str"):
            if not hasattr(self.tokenizer_class, "from_folder"):
                raise TypeError(
                    f"{module}:{class_name} needs a static method from_str(json_text), "
                    "or from_folder(path)"
                )
            self.whole_models = True
            self.capabilities -= {"reloaded"}
        self.name = f"{module}:{class_name}" if folder else module
        package = sys.modules[module.partition(".")[0]]
        self.version = str(getattr(package, "__version__", "unknown"))
        self._plain_encoding = functools.cache(lambda: self.parse(_PLAIN_FILE).encode("a"))

    def parse(self, source: str) -> Any:
        return self.tokenizer_class.from_str(source)

    def open(self, path: str) -> Any:
        return self.tokenizer_class.from_folder(folder_of(path))

    def load(self, tokenizer: str = "", path: str = "", resizing: Value | None = None) -> Value:
        probes = [functools.partial(self._encode_plainly, text) for text in ("a", "")]
        self.fields = FieldReader([*probes, self._plain_encoding])
        return super().load(tokenizer, path, resizing)

    def to_str(self) -> str:
        text: str = part(self.tokenizer, "to_str")()
        return text

    def dispatch(self, operation: str, arguments: dict[str, Any]) -> Value:
        if arguments.pop("encode_special_tokens", False):
            with self._encoding_special_tokens():
                return self.dispatch(operation, arguments)
        return super().dispatch(operation, arguments)

    def encode(self, text: Any, **options: Any) -> Value:
        return self.fields.read(call(self.tokenizer.encode, text, **options))

    def encode_batch(self, inputs: list[list[Any]], **options: Any) -> Value:
        encode_batch = part(self.tokenizer, "encode_batch")
        items = [texts[0] if len(texts) == 1 else tuple(texts) for texts in inputs]
        if any(len(texts) == 2 for texts in inputs):
            self._require_pairs()
        return self.fields.read_batch(call(encode_batch, items, **options))

    def decode(self, ids: list[int], **options: Any) -> Value:  # type: ignore[override]
        return {"text": call(part(self.tokenizer, "decode"), ids, **options)}

    def decode_stream(self, ids: list[int], skip_special_tokens: bool = True) -> Value:
        stream_class = part(self._submodule("decoders"), "DecodeStream")
        if _is_foreign(stream_class, self.tokenizer):
            raise NotImplementedError("DecodeStream belongs to another implementation")
        # Always passed: the stream's own default is the opposite of `decode`'s.
        stream = call(stream_class, skip_special_tokens=skip_special_tokens)
        return {"chunks": [stream.step(self.tokenizer, id_) for id_ in ids]}

    def vocab_size(self, **options: Any) -> Value:
        return {"size": call(part(self.tokenizer, "get_vocab_size"), **options)}

    def vocab(self, **options: Any) -> Value:
        return {"vocab": dict(call(part(self.tokenizer, "get_vocab"), **options))}

    def normalize(self, text: str) -> Value:
        normalizer = part(self.tokenizer, "normalizer")
        if normalizer is None:
            return {"normalized": text}
        return {"normalized": part(normalizer, "normalize_str")(text)}

    def pre_tokenize(self, text: str) -> Value:
        splitter = part(self.tokenizer, "pre_tokenizer")
        if splitter is None:
            return {"pieces": [text], "piece_offsets": [(0, len(text))]}
        pieces = list(part(splitter, "pre_tokenize_str")(text))
        return {"pieces": [p for p, _ in pieces], "piece_offsets": [span for _, span in pieces]}

    def train(self, corpus: list[str], trainer: dict[str, Any]) -> Value:
        fresh = self.fresh()  # training would change the loaded one
        train, to_str = part(fresh, "train_from_iterator"), part(fresh, "to_str")
        trainer_class = part(self._submodule("trainers"), trainer.pop("type"))
        if "special_tokens" in trainer:
            trainer["special_tokens"] = [
                token if isinstance(token, str) else part(self.module, "AddedToken")(**token)
                for token in trainer["special_tokens"]
            ]
        train(corpus, call(trainer_class, **trainer))
        return saved(to_str())

    def _encode_plainly(self, text: str) -> Any:
        return self.tokenizer.encode(text)

    def _submodule(self, name: str) -> Any:
        with contextlib.suppress(ImportError):
            return getattr(self.module, name, None) or importlib.import_module(
                f"{self.module.__name__}.{name}"
            )
        raise NotImplementedError(f"it has no {name}")

    def _require_pairs(self) -> None:
        """A batch has no keyword for pairs to turn down, so ask `encode`."""
        try:
            call(self.tokenizer.encode, "", pair="")
        except NotImplementedError:
            raise
        except BaseException:  # it takes pairs, whatever it makes of this one
            return

    @contextlib.contextmanager
    def _encoding_special_tokens(self) -> Iterator[None]:
        before = part(self.tokenizer, "encode_special_tokens")
        if not _can_set(self.tokenizer, "encode_special_tokens"):
            raise NotImplementedError("encode_special_tokens cannot be set")
        self.tokenizer.encode_special_tokens = True
        try:
            yield
        finally:
            self.tokenizer.encode_special_tokens = before


def _can_set(instance: Any, name: str) -> bool:
    """False for a wrapper that forwards reading only: our value would stop at the wrapper."""
    kind: Any = type(instance)
    if isinstance(declared := getattr(kind, name, None), property):
        return declared.fset is not None
    return (
        hasattr(kind, name)
        or name in getattr(instance, "__dict__", ())
        or kind.__setattr__ is not object.__setattr__
    )


def _is_foreign(stream_class: Any, tokenizer: Any) -> bool:
    """A wrapper's module may import the reference's `decoders`, which take no wrapper."""
    return stream_class.__module__.startswith("tokenizers.") and not isinstance(
        tokenizer, sys.modules["tokenizers"].Tokenizer
    )
