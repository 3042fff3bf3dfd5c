"""Any class shaped like the `Tokenizer` of `tokenizers` 0.23. This is the `py:` target.

`from_str` and `encode(text).ids` are enough. The rest is looked for on the loaded instance when a
request needs it, and a method or keyword that is not there is unsupported. An argument at its
default is not passed, so a drop-in's defaults are tested too.
"""

import contextlib
import functools
import importlib
import json
import re
import sys
from collections.abc import Callable, Iterator
from typing import Any

from .base import BaseAdapter, Value, saved
from .fields import FieldReader

OPERATIONS = frozenset(
    "encode encode_batch decode decode_stream token_to_id id_to_token vocab_size vocab "  # noqa: SIM905
    "normalize pre_tokenize save train".split()
)
ARGUMENTS = frozenset(
    "pair is_pretokenized add_special_tokens encode_special_tokens skip_special_tokens "  # noqa: SIM905
    "with_added_tokens truncation padding reloaded".split()
)
# Arguments that are state of the tokenizer, not of the call.
_SETTINGS = frozenset(("truncation", "padding", "encode_special_tokens", "reloaded"))
# How CPython, Cython, PyO3, pybind11 and nanobind turn a keyword down.
_UNKNOWN_KEYWORD = re.compile(
    r"unexpected keyword argument '(\w+)'|takes no keyword arguments|incompatible \w+ arguments"
)
_PLAIN_FILE = """{
  "version": "1.0", "truncation": null, "padding": null, "added_tokens": [], "normalizer": null,
  "pre_tokenizer": null, "post_processor": null, "decoder": null,
  "model": {"type": "BPE", "vocab": {"a": 0}, "merges": []}
}"""


class Adapter(BaseAdapter):
    capabilities = OPERATIONS | ARGUMENTS  # only a loaded instance can tell

    def __init__(self, module: str, class_name: str, folder: str | None = None) -> None:
        if folder:
            sys.path.insert(0, folder)
        self.module = importlib.import_module(module)
        self.tokenizer_class: Any = functools.reduce(getattr, class_name.split("."), self.module)
        if not hasattr(self.tokenizer_class, "from_str"):
            raise TypeError(f"{module}:{class_name} needs a static method from_str(json_text)")
        self.name = f"{module}:{class_name}" if folder else module
        package = sys.modules[module.partition(".")[0]]
        self.version = str(getattr(package, "__version__", "unknown"))
        self._plain_encoding = functools.cache(lambda: self.parse(_PLAIN_FILE).encode("a"))

    def parse(self, source: str) -> Any:
        return self.tokenizer_class.from_str(source)

    def load(self, tokenizer: str) -> Value:
        self._reloaded: Any = None
        self.fields = FieldReader((lambda: self.tokenizer.encode("a"), self._plain_encoding))
        return super().load(tokenizer)

    def answer(self, request: dict[str, Any]) -> Value:
        if _SETTINGS.isdisjoint(request):
            return super().answer(request)
        with contextlib.ExitStack() as undo:
            if request.pop("reloaded", False):
                undo.enter_context(self._saved_and_loaded())
            if request.pop("encode_special_tokens", False):
                undo.enter_context(self._encoding_special_tokens())
            for setting in ("truncation", "padding"):
                if setting in request:
                    undo.enter_context(self._enabled(setting, request.pop(setting)))
            return super().answer(request)

    def encode(self, text: Any, **options: Any) -> Value:
        return self.fields.read(call(self.tokenizer.encode, text, **options))

    def encode_batch(self, inputs: list[list[Any]], **options: Any) -> Value:
        encode_batch = part(self.tokenizer, "encode_batch")
        items = [texts[0] if len(texts) == 1 else tuple(texts) for texts in inputs]
        if any(len(texts) == 2 for texts in inputs):
            self._require_pairs()
        return self.fields.read_batch(call(encode_batch, items, **options))

    def decode(self, ids: list[int], **options: Any) -> Value:
        return {"text": call(part(self.tokenizer, "decode"), ids, **options)}

    def decode_stream(self, ids: list[int], skip_special_tokens: bool = True) -> Value:
        stream_class = part(self._submodule("decoders"), "DecodeStream")
        if _is_foreign(stream_class, self.tokenizer):
            raise NotImplementedError("DecodeStream belongs to another implementation")
        # Always passed: the stream's own default is the opposite of `decode`'s.
        stream = call(stream_class, skip_special_tokens=skip_special_tokens)
        return {"chunks": [stream.step(self.tokenizer, id_) for id_ in ids]}

    def token_to_id(self, text: str) -> Value:
        return {"id": part(self.tokenizer, "token_to_id")(text)}

    def id_to_token(self, ids: list[int]) -> Value:
        return {"token": part(self.tokenizer, "id_to_token")(ids[0])}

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

    def save(self) -> Value:
        return saved(part(self.tokenizer, "to_str")())

    def train(self, corpus: list[str], trainer: dict[str, Any]) -> Value:
        student = self.parse(self.source)  # training would change the loaded one
        train, to_str = part(student, "train_from_iterator"), part(student, "to_str")
        trainer_class = part(self._submodule("trainers"), trainer.pop("type"))
        if "special_tokens" in trainer:
            trainer["special_tokens"] = [
                token if isinstance(token, str) else part(self.module, "AddedToken")(**token)
                for token in trainer["special_tokens"]
            ]
        train(corpus, call(trainer_class, **trainer))
        return saved(to_str())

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
    def _saved_and_loaded(self) -> Iterator[None]:
        original = self.tokenizer, self.source
        if self._reloaded is None:
            source = part(self.tokenizer, "to_str")()
            self._reloaded = self.parse(source), source
        self.tokenizer, self.source = self._reloaded
        try:
            yield
        finally:
            self._reloaded = self.tokenizer, self.source
            self.tokenizer, self.source = original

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

    @contextlib.contextmanager
    def _enabled(self, setting: str, arguments: dict[str, Any]) -> Iterator[None]:
        """Truncation or padding for one request. What cannot be undone is loaded again."""
        enable = part(self.tokenizer, f"enable_{setting}")
        try:
            before = getattr(self.tokenizer, setting)
        except Exception:
            before = _UNKNOWN if _file_sets(self.source, setting) else None
        try:
            call(enable, **arguments)
            yield
        finally:
            try:
                if before is None:
                    getattr(self.tokenizer, f"no_{setting}")()
                else:
                    enable(**before)
            except BaseException:
                self.tokenizer = self.parse(self.source)


_UNKNOWN: Any = object()


def part(owner: Any, name: str) -> Any:
    """An attribute that the implementation need not have."""
    try:
        return getattr(owner, name)
    except AttributeError:
        raise NotImplementedError(f"it has no {name}") from None


def call(function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Any:
    """Call it. A keyword of ours that it does not know is unsupported, not a refusal."""
    try:
        return function(*arguments, **keywords)
    except TypeError as error:
        match = _UNKNOWN_KEYWORD.search(str(error))
        if keywords and match and match[1] in (None, *keywords):
            raise NotImplementedError(f"it takes no {match[1] or ', '.join(keywords)}") from None
        raise


def _can_set(instance: Any, name: str) -> bool:
    """False for a wrapper that forwards reading only: our value would stop at the wrapper."""
    kind = type(instance)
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


@functools.lru_cache(maxsize=2)
def _file_sets(source: str, setting: str) -> bool:
    return json.loads(source).get(setting) is not None
