"""A tokenizer that is the reference but for its faults.

It holds up to three copies of the reference: a sound one, which is saved and asked about its
vocabulary, one with the faults of encoding, and one with the faults of decoding. So a fault stays
in its own stage, is not written to the saved file, and is planted again when that is loaded.
Only one whose three copies are the same can be edited.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, replace
from functools import partial
from types import SimpleNamespace
from typing import Any, ClassVar, Self

import tokenizers

from tokparity.bench.faults.fault import Call, Encoding, Fault, Method
from tokparity.bench.planted.parts import in_sequence, live, rewritten, understood
from tokparity.core.protocol import POSITION_FIELDS
from tokparity.format.catalogue import SEQUENCE_MEMBERS
from tokparity.format.content import dump
from tokparity.format.options import Json

_COLUMNS = [column.name for column in fields(Encoding) if column.name != "overflowing"]


def _stage(name: str) -> Any:
    return property(
        lambda self: getattr(self._encoder, name),
        lambda self, component: setattr(self._editable, name, component),
    )


class Tokenizer:
    faults: ClassVar[tuple[Fault, ...]] = ()
    normalizer, pre_tokenizer = _stage("normalizer"), _stage("pre_tokenizer")
    post_processor, decoder = _stage("post_processor"), _stage("decoder")

    def __init__(self, text: str) -> None:
        self.encode_special_tokens = False
        self._load(text)

    @classmethod
    def from_str(cls, text: str) -> Self:
        for fault in cls.faults:
            if fault.hook == "misread":
                text = fault.function(text)
        return cls(text)

    def _load(self, text: str) -> None:
        self._sound: Any = tokenizers.Tokenizer.from_str(text)
        self.truncation, self.padding = self._sound.truncation, self._sound.padding
        self._file = understood(text, self._sound)
        self._memory: dict[str, dict[Any, Any]] = defaultdict(dict)
        self._decoder = self._with_faults(text, [f for f in self.faults if f.stage == "decoder"])
        self._encoder = self._with_faults(text, [f for f in self.faults if f.stage != "decoder"])
        for fault in filter(self._handles_words, self.faults):
            step = partial(fault.function, call=Call(file=self._file, memory={}))
            members = [self._encoder.pre_tokenizer, live("pre_tokenizer", step)]
            self._encoder.pre_tokenizer = in_sequence("pre_tokenizer", members)

    @property
    def _editable(self) -> Any:
        if not (self._sound is self._encoder is self._decoder):
            raise NotImplementedError("a fault is planted in this file's components")
        return self._sound

    def _handles_words(self, fault: Fault) -> bool:
        return fault.hook == "word" and fault.component == self._file["model"]["type"]

    def _with_faults(self, text: str, faults: Sequence[Fault]) -> Any:
        file = rewritten(self._file, faults)
        changed = {section for section in file if file[section] != self._file[section]}
        if not changed and not any(map(self._handles_words, faults)):
            return self._sound
        if changed - SEQUENCE_MEMBERS.keys():
            text = dump(self._file | {"model": file["model"], "added_tokens": self._matched(file)})
        faulty = tokenizers.Tokenizer.from_str(text)
        for section in changed & SEQUENCE_MEMBERS.keys():
            setattr(faulty, section, live(section, file[section]))
        return faulty

    def _matched(self, file: Json) -> list[Json]:
        """The added tokens, without those that a fault misses, and with the same ids."""
        return [
            token | {"content": "\U0010fffd\ufdd0" + token["content"]}
            if "missed" in token
            else token
            for token in file["added_tokens"]
            if "missed" not in token or self._sound.model.token_to_id(token["content"]) is None
        ]

    def _ask(self, method: Method, right: Callable[[Call], Any], **arguments: Any) -> Any:
        """The right answer, by way of each fault that lies around this method."""

        def through(fault: Fault, inner: Callable[[Call], Any], call: Call) -> Any:
            return fault.function(replace(call, memory=self._memory[fault.name]), inner)

        for fault in self.faults:
            if fault.hook == method:
                right = partial(through, fault, right)
        return right(Call(file=self._file, memory={}, **arguments))

    def encode(
        self,
        sequence: Any,
        pair: Any = None,
        is_pretokenized: bool = False,
        add_special_tokens: bool = True,
    ) -> Any:
        texts = (sequence,) if pair is None else (sequence, pair)
        return self.encode_batch([texts], is_pretokenized, add_special_tokens)[0]

    def encode_batch(
        self, input: Sequence[Any], is_pretokenized: bool = False, add_special_tokens: bool = True
    ) -> Any:
        return self._ask(
            "encode",
            self._encode_rightly,
            inputs=tuple(item if isinstance(item, tuple) else (item,) for item in input),
            is_pretokenized=is_pretokenized,
            add_special_tokens=add_special_tokens,
            truncation=self.truncation or {},
            padding=self.padding or {},
        )

    def _encode_rightly(self, call: Call) -> Any:
        _configure(self._encoder, call.truncation, call.padding)
        if self._encoder.encode_special_tokens != self.encode_special_tokens:  # threads only read
            self._encoder.encode_special_tokens = self.encode_special_tokens
        options = call.is_pretokenized, call.add_special_tokens
        if len(call.inputs) == 1:
            text, pair, *_ = *call.inputs[0], None
            encodings = [self._encoder.encode(text, pair, *options)]
        else:
            batch = [texts if len(texts) == 2 else texts[0] for texts in call.inputs]
            encodings = self._encoder.encode_batch(batch, *options)
        hooks = {fault.hook for fault in self.faults}
        if "encode" in hooks:
            return list(map(_editable, encodings))
        return [_LookedUp(self, each) for each in encodings] if "look_up" in hooks else encodings

    def look_up(self, encoding: Any, name: str, index: int, sequence_index: int = 0) -> Any:
        def rightly(call: Call) -> Any:
            text = {} if name.startswith("token") else {"sequence_index": call.sequence_index}
            return getattr(encoding, call.look_up)(call.index, **text)

        return self._ask(
            "look_up", rightly, look_up=name, index=index, sequence_index=sequence_index
        )

    def add_tokens(self, tokens: Sequence[Any], method: str = "add_tokens") -> Any:
        add = getattr(self._editable, method)
        return self._ask("add_tokens", lambda call: add(list(call.tokens)), tokens=tuple(tokens))

    def add_special_tokens(self, tokens: Sequence[Any]) -> Any:
        return self.add_tokens(tokens, "add_special_tokens")

    def __copy__(self) -> Any:
        return self._ask("copy", lambda _: type(self)(self._saved()), original=self)

    def __deepcopy__(self, _: object) -> Self:
        return type(self)(self._saved())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._ask("pickle", lambda _: self._saved()),)

    def enable_truncation(self, max_length: int, **options: Any) -> None:
        self._sound.enable_truncation(max_length, **options)
        self.truncation = self._sound.truncation

    def no_truncation(self) -> None:
        self.truncation = None

    def enable_padding(self, **options: Any) -> None:
        self._sound.enable_padding(**options)
        self.padding = self._sound.padding

    def no_padding(self) -> None:
        self.padding = None

    def decode(self, ids: Sequence[int], skip_special_tokens: bool = True) -> Any:
        return self._ask(
            "decode",
            lambda call: self._decoder.decode(call.ids, call.skip_special_tokens),
            ids=tuple(ids),
            skip_special_tokens=skip_special_tokens,
        )

    def decode_batch(self, sequences: Sequence[Any], skip_special_tokens: bool = True) -> Any:
        return self._ask(
            "decode_batch",
            lambda call: [self.decode(row, call.skip_special_tokens) for row in call.rows],
            rows=tuple(map(tuple, sequences)),
            skip_special_tokens=skip_special_tokens,
        )

    def step(self, stream_after: Callable[[Sequence[int]], Any], **arguments: Any) -> str | None:
        chunk: str | None = self._ask(
            "step",
            lambda call: stream_after(call.prompt).step(self._decoder, list(call.ids)),
            **arguments,
        )
        return chunk

    def token_to_id(self, token: str) -> Any:
        return self._ask("token_to_id", lambda c: self._sound.token_to_id(c.token), token=token)

    def id_to_token(self, id: int) -> Any:
        return self._ask("id_to_token", lambda c: self._sound.id_to_token(c.ids[0]), ids=(id,))

    def get_vocab(self, with_added_tokens: bool = True) -> Any:
        return self._ask(
            "vocab",
            lambda call: self._sound.get_vocab(call.with_added_tokens),
            with_added_tokens=with_added_tokens,
        )

    def get_added_tokens_decoder(self) -> Any:
        return self._sound.get_added_tokens_decoder()

    def num_special_tokens_to_add(self, is_pair: bool) -> Any:
        return self._sound.num_special_tokens_to_add(is_pair)

    def get_vocab_size(self, with_added_tokens: bool = True) -> Any:
        return self._ask(
            "vocab_size",
            lambda call: self._sound.get_vocab_size(call.with_added_tokens),
            with_added_tokens=with_added_tokens,
        )

    def to_str(self, pretty: bool = False) -> Any:
        return self._ask("save", lambda _: self._saved(pretty))

    def _saved(self, pretty: bool = False) -> Any:
        _configure(self._sound, self.truncation, self.padding)
        return self._sound.to_str(pretty)

    def train_from_iterator(self, iterator: Iterable[str], trainer: Any = None) -> None:
        self._ask(
            "train",
            lambda call: self._sound.train_from_iterator(call.corpus, call.trainer),
            corpus=tuple(iterator),
            trainer=trainer,
        )
        self._encoder = self._decoder = self._sound  # a worker only saves what it has trained


class _LookedUp:
    """An encoding whose look-ups of positions go by way of the faults."""

    def __init__(self, tokenizer: Tokenizer, encoding: Any) -> None:
        self._tokenizer, self._encoding = tokenizer, encoding

    def __getattr__(self, name: str) -> Any:
        if name in POSITION_FIELDS:
            return partial(self._tokenizer.look_up, self._encoding, name)
        return getattr(self._encoding, name)


class IdsOnly:
    """The least that a `py:` target can offer."""

    whole: ClassVar[type[Tokenizer]]

    def __init__(self, text: str) -> None:
        self._tokenizer = self.whole.from_str(text)

    @classmethod
    def from_str(cls, text: str) -> Self:
        return cls(text)

    def encode(self, text: str) -> SimpleNamespace:
        return SimpleNamespace(ids=self._tokenizer.encode(text).ids)


def _configure(tokenizer: Any, truncation: Json | None, padding: Json | None) -> None:
    if tokenizer.truncation != (truncation or None):
        tokenizer.enable_truncation(**truncation) if truncation else tokenizer.no_truncation()
    if tokenizer.padding != (padding or None):
        tokenizer.enable_padding(**padding) if padding else tokenizer.no_padding()


def _editable(encoding: Any) -> Encoding:
    columns = {name: getattr(encoding, name) for name in _COLUMNS}
    return Encoding(**columns, overflowing=list(map(_editable, encoding.overflowing)))
