"""BaseTokenizer: a `Tokenizer` behind an older interface, with the options that made it."""

import os
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from puretok import decoders, pre_tokenizers
from puretok.added.token import AddedToken
from puretok.encoding import Encoding
from puretok.errors import PuretokError
from puretok.files import FilePath
from puretok.pipeline import Input
from puretok.tokenizer import Tokenizer
from puretok.trainers.training import lines_of

T = TypeVar("T")

Tokens = Iterable[str | AddedToken]
Batch = Iterable[Input | tuple[Input, Input]]


class _Forwarded:
    """The tokenizer's own attribute of this name."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, wrapper: "BaseTokenizer | None", owner: type | None = None) -> Any:
        return getattr(Tokenizer if wrapper is None else wrapper._tokenizer, self.name)


class _Assignable(_Forwarded):
    def __set__(self, wrapper: "BaseTokenizer", value: Any) -> None:
        setattr(wrapper._tokenizer, self.name, value)


class BaseTokenizer:
    normalizer = _Assignable()
    pre_tokenizer = _Assignable()
    model = _Assignable()
    post_processor = _Assignable()
    decoder = _Assignable()
    truncation = _Assignable()
    padding = _Assignable()

    to_str = _Forwarded()
    save = _Forwarded()
    post_process = _Forwarded()
    num_special_tokens_to_add = _Forwarded()
    token_to_id = _Forwarded()
    id_to_token = _Forwarded()
    get_vocab = _Forwarded()
    get_vocab_size = _Forwarded()
    get_added_tokens_decoder = _Forwarded()
    add_tokens = _Forwarded()
    enable_truncation = _Forwarded()
    no_truncation = _Forwarded()
    no_padding = _Forwarded()

    def __init__(self, tokenizer: Tokenizer, parameters: dict[str, Any] | None = None) -> None:
        self._tokenizer, self._parameters = tokenizer, parameters or {}

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={value}" for name, value in self._parameters.items())
        return f"Tokenizer(vocabulary_size={self.get_vocab_size()}, {shown})"

    def save_model(self, directory: FilePath, prefix: str | None = None) -> list[str]:
        return self._tokenizer.model.save(directory, prefix)

    def add_special_tokens(self, special_tokens: Tokens) -> int:
        return self._tokenizer.add_special_tokens(special_tokens)

    def enable_padding(
        self,
        direction: str = "right",
        pad_to_multiple_of: int | None = None,
        pad_id: int = 0,
        pad_type_id: int = 0,
        pad_token: str = "[PAD]",
        length: int | None = None,
    ) -> None:
        pad = pad_id, pad_type_id, pad_token
        self._tokenizer.enable_padding(direction, *pad, length, pad_to_multiple_of)

    def normalize(self, sequence: str) -> str:
        normalizer = self._tokenizer.normalizer
        return normalizer.normalize_str(sequence) if normalizer else sequence

    def encode(
        self,
        sequence: Input,
        pair: Input | None = None,
        is_pretokenized: bool = False,
        add_special_tokens: bool = True,
    ) -> Encoding:
        return self._tokenizer.encode(_given(sequence), pair, is_pretokenized, add_special_tokens)

    def encode_batch(
        self, inputs: Batch, is_pretokenized: bool = False, add_special_tokens: bool = True
    ) -> list[Encoding]:
        return self._tokenizer.encode_batch(_given(inputs), is_pretokenized, add_special_tokens)

    def decode(self, ids: Iterable[int], skip_special_tokens: bool = True) -> str:
        return self._tokenizer.decode(_given(ids), skip_special_tokens)

    def decode_batch(
        self, sequences: Iterable[Iterable[int]], skip_special_tokens: bool = True
    ) -> list[str]:
        return self._tokenizer.decode_batch(_given(sequences), skip_special_tokens)

    async def async_encode_batch(
        self, inputs: Batch, is_pretokenized: bool = False, add_special_tokens: bool = True
    ) -> list[Encoding]:
        flags = is_pretokenized, add_special_tokens
        return await self._tokenizer.async_encode_batch(_given(inputs), *flags)

    async_encode_batch_fast = async_encode_batch

    async def async_decode_batch(
        self, sequences: Iterable[Iterable[int]], skip_special_tokens: bool = True
    ) -> list[str]:
        return await self._tokenizer.async_decode_batch(_given(sequences), skip_special_tokens)


def _given(value: T | None) -> T:
    """Quirk: here `None` is a `ValueError`, and no `TypeError`."""
    if value is None:
        raise PuretokError("expected some input, got None")
    return value


class ReadyMade(BaseTokenizer):
    train_from_iterator: Callable[..., None]

    def train(self, files: FilePath | Iterable[FilePath], *arguments: Any, **options: Any) -> None:
        """Train on the lines of one file or several, with the options of `train_from_iterator`."""
        paths = [files] if isinstance(files, str | os.PathLike) else files
        self.train_from_iterator(lines_of(paths), *arguments, **options)


def shown_options(arguments: dict[str, Any], *hidden: str) -> dict[str, Any]:
    """The arguments of a constructor, as `repr` lists them."""
    left_out = {"self", "__class__", *hidden}
    return {name: value for name, value in arguments.items() if name not in left_out}


def mark_as_special(tokenizer: Tokenizer, *tokens: str | AddedToken) -> None:
    """Only those that the model has."""
    known = [str(token) for token in tokens if tokenizer.token_to_id(str(token)) is not None]
    tokenizer.add_special_tokens(known)


def use_metaspace(tokenizer: Tokenizer, replacement: str, add_prefix_space: bool) -> None:
    scheme = "always" if add_prefix_space else "never"
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(replacement, scheme)
    tokenizer.decoder = decoders.Metaspace(replacement, scheme)
