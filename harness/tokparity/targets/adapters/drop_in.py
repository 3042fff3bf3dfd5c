"""Any class shaped like the `Tokenizer` of `tokenizers` 0.23. This is the `py:` target.

`from_str` and `encode(text).ids` are enough. The rest is looked for on the loaded instance when a
request needs it, and a method or keyword that is not there is unsupported. An argument at its
default is not passed, so a drop-in's defaults are tested too.

A class with `from_folder` and no `from_str` loads whole models, and so nothing that it has saved.
"""

import contextlib
import copy
import functools
import importlib
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from .base import Value, capabilities, folder_of, in_groups, saved
from .editing import PLAIN_FILE, EditingAdapter
from .fields import FieldReader
from .probing import call, part, require_own_copy
from .source import import_with_digest

_TOKEN_FIELDS = ("content", "single_word", "lstrip", "rstrip", "normalized", "special")


class Adapter(EditingAdapter):
    # Everything, since only a loaded instance can tell.
    capabilities = capabilities(
        "encode encode_batch decode decode_stream token_to_id id_to_token vocab_size vocab",
        "normalize pre_tokenize save train pair is_pretokenized add_special_tokens",
        "encode_special_tokens skip_special_tokens with_added_tokens truncation padding reloaded",
        "decode_batch added_tokens special_count settings positions prompt groups fields",
        "steps meanwhile then add_tokens add_specials set_truncation set_padding unset",
        "copy deepcopy pickle reload swap clear set_encode_special_tokens",
        "read pad truncate merge fork",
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
            self.capabilities -= {"reloaded", "reload"}
        self.name = f"{module}:{class_name}" if folder else module
        package = sys.modules[module.partition(".")[0]]
        self.version = str(getattr(package, "__version__", "unknown"))
        self._takes_several_ids: bool | None = None
        self._plain_encoding = functools.cache(lambda: self.parse(PLAIN_FILE).encode("a"))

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
        if not operation.startswith("set_") and arguments.pop("encode_special_tokens", False):
            with self._encoding_special_tokens():
                return self.dispatch(operation, arguments)
        return super().dispatch(operation, arguments)

    def encode(
        self,
        text: Any,
        positions: int = 0,
        then: Callable[[Any], Any] | None = None,
        fields: list[str] | None = None,
        **options: Any,
    ) -> Value:
        encoding = call(self.tokenizer.encode, text, **options)
        if then:
            encoding = then(encoding)
        value = self.fields.read(encoding, fields)
        return (
            value | self.fields.positions(encoding, positions, "pair" in options)
            if positions
            else value
        )

    def encode_batch(
        self, inputs: list[list[Any]], fields: list[str] | None = None, **options: Any
    ) -> Value:
        encode_batch = part(self.tokenizer, "encode_batch")
        items = [texts[0] if len(texts) == 1 else tuple(texts) for texts in inputs]
        if any(len(texts) == 2 for texts in inputs):
            self._require_pairs()
        return self.fields.read_batch(call(encode_batch, items, **options), fields)

    def decode(self, ids: list[int], **options: Any) -> Value:  # type: ignore[override]
        return {"text": call(part(self.tokenizer, "decode"), ids, **options)}

    def decode_batch(self, ids: list[int], groups: Sequence[int] = (), **options: Any) -> Value:
        rows = in_groups(ids, groups)
        return {"texts": call(part(self.tokenizer, "decode_batch"), rows, **options)}

    def decode_stream(
        self,
        ids: list[int],
        skip_special_tokens: bool = True,
        prompt: Sequence[int] = (),
        groups: Sequence[int] = (),
        fork: int = 0,
    ) -> Value:
        stream_class = part(self._submodule("decoders"), "DecodeStream")
        if _is_foreign(stream_class, self.tokenizer):
            raise NotImplementedError("DecodeStream belongs to another implementation")
        if groups:
            self._require_steps_of_several_ids(stream_class)
        before = {"ids": prompt} if prompt else {}
        # Always passed: the stream's own default is the opposite of `decode`'s.
        stream = call(stream_class, skip_special_tokens=skip_special_tokens, **before)
        steps = [each[0] if len(each) == 1 else each for each in in_groups(ids, groups)]
        chunks = [stream.step(self.tokenizer, step) for step in steps[: fork or None]]
        for branch in (_copy_of(stream), stream) if fork else ():
            chunks += [branch.step(self.tokenizer, step) for step in steps[fork:]]
        return {"chunks": chunks}

    def added_tokens(self) -> Value:
        tokens = sorted(part(self.tokenizer, "get_added_tokens_decoder")().items())
        rows = [{"id": id_} | {n: part(t, n) for n in _TOKEN_FIELDS} for id_, t in tokens]
        return {"added_tokens": rows}

    def special_count(self) -> Value:
        count = part(self.tokenizer, "num_special_tokens_to_add")
        return {"special_count": [count(False), count(True)]}

    def settings(self) -> Value:
        return {"settings": {n: part(self.tokenizer, n) for n in ("truncation", "padding")}}

    def vocab_size(self, **options: Any) -> Value:
        return {"size": call(part(self.tokenizer, "get_vocab_size"), **options)}

    def vocab(self, **options: Any) -> Value:
        vocab = call(part(self.tokenizer, "get_vocab"), **options)
        return {"vocab": vocab if type(vocab) is dict else dict(vocab)}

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
            trainer["special_tokens"] = self.as_tokens(trainer["special_tokens"])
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

    def _require_steps_of_several_ids(self, stream_class: Any) -> None:
        """Before 0.22 a step took one id, and there is no keyword to turn down."""
        if self._takes_several_ids is None:
            self._takes_several_ids = False
            with contextlib.suppress(Exception):
                stream_class(skip_special_tokens=False).step(self.parse(PLAIN_FILE), [0, 0])
                self._takes_several_ids = True
        if not self._takes_several_ids:
            raise NotImplementedError("a step of its stream takes one id")

    @contextlib.contextmanager
    def _encoding_special_tokens(self) -> Iterator[None]:
        before = part(self.tokenizer, "encode_special_tokens")
        self.assign("encode_special_tokens", True)
        try:
            yield
        finally:
            self.tokenizer.encode_special_tokens = before


def _copy_of(stream: Any) -> Any:
    require_own_copy(stream)
    return copy.copy(stream)


def _is_foreign(stream_class: Any, tokenizer: Any) -> bool:
    """A wrapper's module may import the reference's `decoders`, which take no wrapper."""
    return stream_class.__module__.startswith("tokenizers.") and not isinstance(
        tokenizer, sys.modules["tokenizers"].Tokenizer
    )
