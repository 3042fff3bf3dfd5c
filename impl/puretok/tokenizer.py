"""Tokenizer: the interface of `tokenizers` 0.23.

It holds a document, whose components can be edited, and the pipeline that was last compiled from
it. An edit of a stage or of the added tokens leads to a new pipeline, with empty caches; one of
truncation, padding or `encode_special_tokens` keeps them. Threads may share a tokenizer.
"""

import operator
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Set
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, cast

from puretok.added.token import AddedToken, entry_of
from puretok.decoders import Decoder
from puretok.document import KEYS, Document, dump, load
from puretok.encoding import Encoding, encoding_of, window_of
from puretok.errors import FormatError
from puretok.files import FilePath, read_text, write_text
from puretok.models import Model
from puretok.normalizers import Normalizer
from puretok.padding import Padding
from puretok.piece_normalizers import PieceNormalizer
from puretok.pipeline import Input, Pipeline
from puretok.pre_tokenizers import PreTokenizer
from puretok.processors import PostProcessor
from puretok.schema import json_text
from puretok.schema.keywords import lenient, lenient_renaming
from puretok.schema.kinds import BOOLEAN, ID, TEXT, ListOf, check_list
from puretok.schema.record import Edits, Record
from puretok.trainers import Trainer, training
from puretok.trainers.base import Corpus
from puretok.truncation import Truncation

if TYPE_CHECKING:
    from asyncio import Future

T = TypeVar("T")

_WORDS = ListOf(TEXT)
_SAMPLING = ("alpha", "nbest_size")  # of a Unigram model. They are not saved


class _Stage(Generic[T]):
    """A stage of a tokenizer, which can be read, edited in place and assigned."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, tokenizer: "Tokenizer", owner: type | None = None) -> T:
        return cast(T, self if tokenizer is None else getattr(tokenizer._document, self.name))

    def __set__(self, tokenizer: "Tokenizer", component: T) -> None:
        if self.name not in tokenizer._document.saved_keys():
            raise FormatError(f"only a tokenizer of format 2.0 has a {self.name}")
        tokenizer._change(**{self.name: KEYS[self.name].accept(component)})


class Tokenizer:
    normalizer = _Stage[Normalizer | None]()
    piece_normalizer = _Stage[PieceNormalizer | None]()
    pre_tokenizer = _Stage[PreTokenizer | None]()
    model = _Stage[Model]()
    post_processor = _Stage[PostProcessor | None]()
    decoder = _Stage[Decoder | None]()

    _encode_special_tokens = False
    _compiled: tuple[Document, int, Pipeline] | None = None

    def __init__(self, model: Model) -> None:
        self._document = Document(KEYS["model"].accept(model))

    def _change(self, **parts: Any) -> None:
        self._document = self._document._replace(**parts)

    def _pipeline(self) -> Pipeline:
        document, now, compiled = self._document, Edits.latest, self._compiled
        if compiled and compiled[0] is document and compiled[1] == now:
            return compiled[2]
        # What was edited since may be no part of this document.
        if compiled and document.has_stages_of(compiled[0]) and document.last_edit() <= compiled[1]:
            pipeline = compiled[2].with_settings(document, self._encode_special_tokens)
        else:
            pipeline = Pipeline(document, self._encode_special_tokens)
        self._compiled = document, now, pipeline
        return pipeline

    # Loading and saving

    @classmethod
    def from_str(cls, json: str) -> Self:
        if not isinstance(json, str):
            raise TypeError(f"expected JSON text, got {json!r:.60}")
        tokenizer = cls.__new__(cls)
        tokenizer._document = load(json)
        return tokenizer

    @classmethod
    def from_buffer(cls, buffer: bytes) -> Self:
        return cls.from_str(json_text.decode(bytes(memoryview(buffer))))

    @classmethod
    def from_file(cls, path: FilePath) -> Self:
        return cls.from_str(read_text(path))

    @classmethod
    def from_pretrained(
        cls, identifier: str, revision: str = "main", token: str | None = None
    ) -> Self:
        """Load a model's tokenizer.json from the Hugging Face Hub, or from its cache."""
        from huggingface_hub import hf_hub_download

        path = hf_hub_download(identifier, "tokenizer.json", revision=revision, token=token)
        return cls.from_file(path)

    def to_str(self, pretty: bool = False) -> str:
        return dump(self._document, BOOLEAN.accept(pretty))

    def save(self, path: FilePath, pretty: bool = True) -> None:
        write_text(path, self.to_str(pretty))

    def __getstate__(self) -> bytes:
        """The JSON, as in the reference. A pickle also keeps what is not saved."""
        return self.to_str().encode()

    def __setstate__(self, state: bytes) -> None:
        self._document = load(json_text.decode(state))

    def __reduce__(self) -> tuple[Any, ...]:
        """Quirk: a copy is saved and loaded, which can renumber added tokens or respell them."""
        state = {k: v for k, v in vars(self).items() if k not in ("_compiled", "_document")}
        sampling = {k: getattr(self.model, k) for k in _SAMPLING if hasattr(self.model, k)}
        return _restore, (type(self), state, self.to_str(), sampling)

    def __copy__(self) -> Self:
        """As in the reference, a copy shares nothing that can be edited."""
        return deepcopy(self)

    def __repr__(self) -> str:
        return f"Tokenizer({self._document.show()})"

    # Encoding and decoding

    def encode(
        self,
        sequence: Input,
        pair: Input | None = None,
        is_pretokenized: bool = False,
        add_special_tokens: bool = True,
    ) -> Encoding:
        """Encode a text or a pair. With `is_pretokenized`, each is a list of words."""
        accept = _WORDS.accept if BOOLEAN.accept(is_pretokenized) else TEXT.accept
        sequences = [accept(sequence)] if pair is None else [accept(sequence), accept(pair)]
        return encoding_of(self._pipeline().encode(sequences, BOOLEAN.accept(add_special_tokens)))

    def encode_batch(
        self,
        input: Iterable[Input | tuple[Input, Input]],
        is_pretokenized: bool = False,
        add_special_tokens: bool = True,
    ) -> list[Encoding]:
        """Encode texts or pairs, and pad them together."""
        check_list(input, "inputs", "; use `encode` for one")
        are_words, is_framed = BOOLEAN.accept(is_pretokenized), BOOLEAN.accept(add_special_tokens)
        pipeline = self._pipeline()
        batch = [pipeline.encode(_sequences(item, are_words), is_framed) for item in input]
        return list(map(encoding_of, pipeline.padding.apply(batch) if pipeline.padding else batch))

    encode_batch_fast = encode_batch  # Offsets cost nothing until they are read.

    def post_process(
        self, encoding: Encoding, pair: Encoding | None = None, add_special_tokens: bool = True
    ) -> Encoding:
        """Truncate, post-process and pad."""
        parts = list(map(window_of, [encoding] if pair is None else [encoding, pair]))
        return encoding_of(self._pipeline().post_process(parts, BOOLEAN.accept(add_special_tokens)))

    def num_special_tokens_to_add(self, is_pair: bool) -> int:
        return self._pipeline().special_tokens_added(is_pair)

    def decode(self, ids: Iterable[int], skip_special_tokens: bool = True) -> str:
        check_list(ids, "ids")
        checked = list(map(operator.index, ids))
        if checked:
            ID.accept(min(checked))
            ID.accept(max(checked))
        return self._pipeline().decode(checked, BOOLEAN.accept(skip_special_tokens))

    def decode_batch(
        self, sequences: Iterable[Iterable[int]], skip_special_tokens: bool = True
    ) -> list[str]:
        check_list(sequences, "lists of ids")
        return [self.decode(ids, skip_special_tokens) for ids in sequences]

    @property
    def encode_special_tokens(self) -> bool:
        """Whether special tokens in the text are encoded like any other text. It is not saved."""
        return self._encode_special_tokens

    @encode_special_tokens.setter
    def encode_special_tokens(self, value: bool) -> None:
        if BOOLEAN.accept(value) != self._encode_special_tokens:
            self._encode_special_tokens = bool(value)
            self._change()

    # The same, in a thread of the running event loop

    def async_encode(
        self,
        sequence: Input,
        pair: Input | None = None,
        is_pretokenized: bool = False,
        add_special_tokens: bool = True,
    ) -> "Future[Encoding]":
        return _in_thread(self.encode, sequence, pair, is_pretokenized, add_special_tokens)

    def async_encode_batch(
        self,
        input: Iterable[Input | tuple[Input, Input]],
        is_pretokenized: bool = False,
        add_special_tokens: bool = True,
    ) -> "Future[list[Encoding]]":
        return _in_thread(self.encode_batch, input, is_pretokenized, add_special_tokens)

    async_encode_batch_fast = async_encode_batch

    def async_decode_batch(
        self, sequences: Iterable[Iterable[int]], skip_special_tokens: bool = True
    ) -> "Future[list[str]]":
        return _in_thread(self.decode_batch, sequences, skip_special_tokens)

    # The vocabulary

    def token_to_id(self, token: str) -> int | None:
        return self._pipeline().vocabulary.id_of(TEXT.accept(token))

    def id_to_token(self, id: int) -> str | None:
        return self._pipeline().vocabulary.names.get(ID.accept(id))

    def get_vocab(self, with_added_tokens: bool = True) -> dict[str, int]:
        vocabulary = self._pipeline().vocabulary
        return vocabulary.listing() if with_added_tokens else dict(vocabulary.model.vocab)

    def get_vocab_size(self, with_added_tokens: bool = True) -> int:
        vocabulary = self._pipeline().vocabulary
        return vocabulary.size if with_added_tokens else vocabulary.model.size

    def get_added_tokens_decoder(self) -> dict[int, AddedToken]:
        entries = self._document.added_tokens.entries
        return {id_: AddedToken(*entry) for id_, entry in sorted(entries.items())}

    def add_tokens(self, tokens: Iterable[str | AddedToken]) -> int:
        """Add tokens, and say how many were new or changed."""
        return self._add(tokens, special=False)

    def add_special_tokens(self, tokens: Iterable[str | AddedToken]) -> int:
        """Add tokens that `decode` can skip, and say how many were new or changed."""
        return self._add(tokens, special=True)

    def _add(self, tokens: Iterable[str | AddedToken], special: bool) -> int:
        check_list(tokens, "tokens")
        entries = [entry_of(token, special) for token in tokens]
        document = self._document
        added, count = document.added_tokens.plus(entries, self.model.compiled(), document.rules)
        self._change(added_tokens=added)
        return count

    # Training

    def train(self, files: Iterable[FilePath], trainer: Trainer | None = None) -> None:
        """Train the model on the lines of some UTF-8 files."""
        self.train_from_iterator(training.lines_of(files), trainer)

    def train_from_iterator(
        self, iterator: Corpus, trainer: Trainer | None = None, length: int | None = None
    ) -> None:
        """Train the model on texts, or on batches of them. `length` is for the progress bar."""
        model = self.model
        trainer = training.trainer_for(model, trainer)
        trainer._fit(model, self._count_words(iterator, trainer, length))
        self.add_special_tokens(trainer.special_tokens)

    def _count_words(
        self, corpus: Corpus, trainer: Trainer, length: int | None = None
    ) -> Counter[str]:
        document, encode_special_tokens = self._document, self._encode_special_tokens
        return training.count_words(document, encode_special_tokens, corpus, trainer, length)

    # Truncation and padding

    @property
    def truncation(self) -> dict[str, Any] | None:
        return _settings(self._document.truncation, "max_length stride strategy direction")

    @lenient
    def enable_truncation(
        self,
        max_length: int,
        stride: int = 0,
        strategy: str = "longest_first",
        direction: str = "right",
    ) -> None:
        truncation = Truncation(direction, max_length, strategy, stride)
        room = max_length - self.num_special_tokens_to_add(False)
        if 0 <= room < stride:
            raise FormatError(f"a stride of {stride} does not fit the {room} tokens left for text")
        self._change(truncation=truncation)

    def no_truncation(self) -> None:
        self._change(truncation=None)

    @property
    def padding(self) -> dict[str, Any] | None:
        names = "length pad_to_multiple_of pad_id pad_token pad_type_id direction"
        return _settings(self._document.padding, names)

    @lenient_renaming(max_length="length")
    def enable_padding(
        self,
        direction: str = "right",
        pad_id: int = 0,
        pad_type_id: int = 0,
        pad_token: str = "[PAD]",
        length: int | None = None,
        pad_to_multiple_of: int | None = None,
    ) -> None:
        """Pad to `length`, or to the longest of each batch."""
        padding = Padding(length, direction, pad_to_multiple_of, pad_id, pad_type_id, pad_token)
        self._change(padding=padding)

    def no_padding(self) -> None:
        self._change(padding=None)


def _restore(
    cls: type[Tokenizer], state: dict[str, Any], json: str, sampling: dict[str, Any]
) -> Tokenizer:
    tokenizer = cls.__new__(cls)
    vars(tokenizer).update(state, _document=load(json))
    for name, value in sampling.items():
        if getattr(tokenizer.model, name) != value:  # An edit changes how format 2.0 is saved.
            setattr(tokenizer.model, name, value)
    return tokenizer


def _in_thread(call: Callable[..., T], *arguments: Any) -> "Future[T]":
    import asyncio  # It is slow to import, and few programs need it.

    return asyncio.get_running_loop().run_in_executor(None, call, *map(_snapshot, arguments))


def _snapshot(value: Any) -> Any:
    """The caller may refill its lists before the thread has read them."""
    return list(map(_snapshot, value)) if isinstance(value, list | tuple) else value


def _settings(record: Record | None, names: str) -> dict[str, Any] | None:
    return None if record is None else {name: getattr(record, name) for name in names.split()}


def _sequences(item: Any, is_pretokenized: bool) -> list[Input]:
    """The one or two sequences of an item of a batch."""
    if isinstance(item, str):
        parts: list[Any] = [item]
    elif isinstance(item, Mapping | Set):
        raise TypeError(f"expected one sequence or a pair, got {item!r:.60}")
    else:
        parts = list(item)
        if is_pretokenized and all(isinstance(word, str) for word in parts):
            parts = [parts]
        elif len(parts) != 2:
            raise TypeError(f"expected one sequence or a pair, got {item!r:.60}")
    return list(map(_WORDS.accept if is_pretokenized else TEXT.accept, parts))
