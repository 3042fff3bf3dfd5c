"""A tokenizer that is the reference but for its faults.

It holds up to three copies of the reference: a sound one, which is saved and asked about its
vocabulary, one with the faults of encoding, and one with the faults of decoding. So a fault stays
in its own stage, is not written to the saved file, and is planted again when that is loaded.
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
from tokparity.format.catalogue import SEQUENCE_MEMBERS
from tokparity.format.content import dump
from tokparity.format.options import Json

_COLUMNS = [column.name for column in fields(Encoding) if column.name != "overflowing"]


class Tokenizer:
    faults: ClassVar[tuple[Fault, ...]] = ()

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
        self.normalizer = self._encoder.normalizer
        self.pre_tokenizer = self._encoder.pre_tokenizer
        for fault in filter(self._handles_words, self.faults):
            step = partial(fault.function, call=Call(file=self._file, memory={}))
            members = [self._encoder.pre_tokenizer, live("pre_tokenizer", step)]
            self._encoder.pre_tokenizer = in_sequence("pre_tokenizer", members)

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
        self._encoder.encode_special_tokens = self.encode_special_tokens
        options = call.is_pretokenized, call.add_special_tokens
        if len(call.inputs) == 1:
            text, pair, *_ = *call.inputs[0], None
            encodings = [self._encoder.encode(text, pair, *options)]
        else:
            batch = [texts if len(texts) == 2 else texts[0] for texts in call.inputs]
            encodings = self._encoder.encode_batch(batch, *options)
        is_edited = any(fault.hook == "encode" for fault in self.faults)
        return list(map(_editable, encodings)) if is_edited else encodings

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

    def step(self, stream: Any, id: int) -> str | None:
        chunk: str | None = self._ask(
            "step", lambda call: stream.step(self._decoder, call.ids[0]), ids=(id,)
        )
        return chunk

    def token_to_id(self, token: str) -> Any:
        return self._ask("token_to_id", lambda c: self._sound.token_to_id(c.token), token=token)

    def id_to_token(self, id: int) -> Any:
        return self._ask("id_to_token", lambda c: self._sound.id_to_token(c.ids[0]), ids=(id,))

    def get_vocab(self, with_added_tokens: bool = True) -> Any:
        return self._sound.get_vocab(with_added_tokens)

    def get_vocab_size(self, with_added_tokens: bool = True) -> Any:
        return self._ask(
            "vocab_size",
            lambda call: self._sound.get_vocab_size(call.with_added_tokens),
            with_added_tokens=with_added_tokens,
        )

    def to_str(self, pretty: bool = False) -> Any:
        _configure(self._sound, self.truncation, self.padding)
        return self._ask("save", lambda _: self._sound.to_str(pretty))

    def train_from_iterator(self, iterator: Iterable[str], trainer: Any = None) -> None:
        self._ask(
            "train",
            lambda call: self._sound.train_from_iterator(call.corpus, call.trainer),
            corpus=tuple(iterator),
            trainer=trainer,
        )
        self._encoder = self._decoder = self._sound  # a worker only saves what it has trained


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
