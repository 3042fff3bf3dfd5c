"""The messages between the harness and a worker. `docs/protocol.md` is the full account.

A worker first writes one line, its `Handshake`. Then each line that it reads is a JSON array of
`Request`s, and it answers with one line: an array with an `Outcome` for each, in order. A `load`
request replaces the tokenizer that later requests ask about.

An argument at its default is left out. A worker is sent only the operations and arguments that
its handshake lists, so `["encode"]` gets nothing but `load` and `{"op": "encode", "text": ...}`.

No request changes the loaded tokenizer. One with `steps` or `then`, or one that adds tokens, is put
to a tokenizer of its own, so a whole sequence of calls is still one request with one answer.
"""

import operator
from collections.abc import Iterator
from itertools import compress
from typing import Any, Literal, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import astuple, fields

PROTOCOL_VERSION = 1
REFERENCE_VERSION = "0.23.3"  # of `tokenizers`, whose answers are the right ones

Edit: TypeAlias = Literal[
    "add_tokens",
    "add_specials",
    "set_truncation",
    "set_padding",
    "set_encode_special_tokens",
    "unset",
    "copy",
    "deepcopy",
    "pickle",
    "reload",
    "swap",
    "clear",
    "read",
    "pad",
    "truncate",
    "merge",
]
"""What changes a tokenizer or an encoding, or which is asked. Only adding has an answer."""
Operation: TypeAlias = Literal[
    "load",
    "encode",
    "encode_batch",
    "decode",
    "decode_batch",
    "decode_stream",
    "token_to_id",
    "id_to_token",
    "vocab_size",
    "vocab",
    "added_tokens",
    "special_count",
    "settings",
    "normalize",
    "pre_tokenize",
    "save",
    "train",
    Edit,
]
Kind: TypeAlias = Literal["value", "refusal", "unsupported", "panic", "crash", "timeout"]
Text: TypeAlias = str | tuple[str, ...]
"""A string, or its words when `is_pretokenized` is set."""

ENCODING: tuple[Operation, ...] = ("encode", "encode_batch")
"""The operations that give ids."""
EDITS: tuple[Edit, ...] = get_args(Edit)
COPIES: tuple[Edit, ...] = ("copy", "deepcopy", "pickle", "reload")
ON_AN_ENCODING: tuple[Edit, ...] = ("read", "pad", "truncate", "merge")  # only in `then`
NESTING = ("steps", "meanwhile", "then")
"""The arguments that hold other requests."""

# Each operation's fields, the most telling first: a difference is filed under the first one.
ENCODING_FIELDS = (
    "ids",
    "tokens",
    "offsets",
    "type_ids",
    "attention_mask",
    "special_tokens_mask",
    "word_ids",
    "sequence_ids",
    "overflowing",  # a list of objects with these same fields
)
# With `positions`, each has an item for each index. The first four have such a list for each text.
POSITION_FIELDS = (
    "char_to_token",
    "char_to_word",
    "word_to_tokens",
    "word_to_chars",
    "token_to_chars",
    "token_to_word",
    "token_to_sequence",
)
FIELDS: dict[Operation, tuple[str, ...]] = {
    "load": (),
    "encode": (*ENCODING_FIELDS, *POSITION_FIELDS),
    "encode_batch": ENCODING_FIELDS,  # each a list, with an item for each input
    "decode": ("text",),
    "decode_batch": ("texts",),
    "decode_stream": ("chunks",),  # a string or null for each step
    "token_to_id": ("id",),
    "id_to_token": ("token",),
    "vocab_size": ("size",),
    "vocab": ("vocab",),
    "added_tokens": ("added_tokens",),
    "special_count": ("special_count",),  # for one text, and for a pair
    "settings": ("settings",),
    "normalize": ("normalized",),
    "pre_tokenize": ("pieces", "piece_offsets"),
    # Named for the format that was written, so that only like is compared with like.
    "save": ("saved_1.0", "saved_2.0"),
    "train": ("saved_1.0", "saved_2.0"),
    **dict.fromkeys(EDITS, ()),
    "add_tokens": ("number_added",),
    "add_specials": ("number_added",),
}


class Request(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One question. Arguments are named as in `tokenizers` 0.23."""

    op: Operation
    # What is asked about.
    tokenizer: str | None = None  # load: the file's exact text
    text: Text | None = None  # encode, normalize, pre_tokenize, token_to_id
    inputs: tuple[tuple[Text, ...], ...] | None = None  # encode_batch: (text,) or (text, pair)
    ids: tuple[int, ...] | None = None  # decoding, and id_to_token (one id)
    corpus: tuple[str, ...] | None = None  # train
    trainer: dict[str, Any] | None = None  # train: `type`, and the constructor's arguments
    tokens: tuple[str | dict[str, Any], ...] | None = None  # to add: text, or AddedToken's keywords
    stage: Literal["normalizer", "pre_tokenizer", "post_processor", "decoder"] | None = (
        None  # unset
    )
    # Of an encoding, the only ones that are wanted. A worker that does not list this gives all.
    fields: tuple[str, ...] | None = None
    # How it is asked. Each of these is a capability, and holds for this request alone.
    pair: Text | None = None
    is_pretokenized: bool = False
    add_special_tokens: bool = True
    encode_special_tokens: bool = False
    skip_special_tokens: bool = True
    with_added_tokens: bool = True  # vocab, vocab_size
    truncation: dict[str, Any] | None = None  # the arguments of `enable_truncation`
    padding: dict[str, Any] | None = None  # the arguments of `enable_padding`
    reloaded: bool = False  # ask the tokenizer that saving and loading again gives
    positions: int = 0  # encode: look up each character, word and token index below this
    prompt: tuple[int, ...] = ()  # decode_stream: the ids that came before
    groups: tuple[int, ...] = ()  # how many ids are in each step or row; after these, one
    fork: int = 0  # decode_stream: after so many steps a copy takes the rest, and then the original
    steps: "tuple[Request, ...]" = ()  # come first, on a tokenizer that is loaded for the purpose
    meanwhile: "tuple[Request, ...]" = ()  # are asked over and over, each by another thread
    then: "tuple[Request, ...]" = ()  # encode: come between the call and the reading of its fields

    def arguments(self) -> list[str]:
        """Those that are not at their defaults."""
        values = astuple(self)[_FIRST_ARGUMENT:]
        if values == _DEFAULTS and not self.inputs:
            return []
        given = list(compress(ARGUMENTS, map(operator.ne, values, _DEFAULTS)))
        return [*given, "pair"] if any(len(texts) == 2 for texts in self.inputs or ()) else given

    def capabilities(self) -> set[str]:
        """What a worker must offer to be sent this request."""
        needed = {self.op, *self.arguments()}
        return needed if len(needed) == 1 else needed.union(*map(Request.capabilities, self.inner))

    @property
    def inner(self) -> "tuple[Request, ...]":
        """The requests that it holds."""
        return self.steps + self.meanwhile + self.then

    def calls(self) -> "Iterator[Request]":
        """Itself, and those that it holds at any depth."""
        yield self
        for request in self.inner:
            yield from request.calls()


_FIRST_ARGUMENT = Request.__struct_fields__.index("pair")
ARGUMENTS: dict[str, Any] = {
    field.name: field.default for field in fields(Request)[_FIRST_ARGUMENT:]
}
"""The optional arguments, with their defaults."""
_DEFAULTS = tuple(ARGUMENTS.values())

CAPABILITIES = frozenset((*get_args(Operation), *ARGUMENTS))
NARROWING = "fields"
"""A handshake may list this too. It saves time, and changes nothing that can be asked."""


class LoadModel(Struct, frozen=True, omit_defaults=True, tag_field="op", tag="load"):
    """In the place of a `load` request, for a worker that loads whole models."""

    path: str  # absolute: the model's folder, or the file that was given with `--against`
    # With a converted file, which does not record them: the original's truncation and padding.
    resizing: dict[str, Any] = {}


class Outcome(Struct, frozen=True, omit_defaults=True):
    """One answer. A worker reports the first four kinds; the harness observes the other two."""

    kind: Kind = "value"
    value: dict[str, Any] = {}  # the fields that this implementation offers
    message: str = ""

    @property
    def is_failure(self) -> bool:
        return self.kind in ("panic", "crash", "timeout")


class Handshake(Struct, frozen=True):
    protocol: int
    name: str
    version: str
    capabilities: frozenset[str]  # `load` goes without saying
    digest: str = ""  # of its source, where a version does not tell two copies apart
    whole_models: bool = False  # it is given the path of a named model, and never a file's text


def family_of(op: Operation) -> str:
    """Operations that ask the same thing in different ways are one family."""
    return _FAMILIES.get(op, op)


_FAMILIES = {
    **dict.fromkeys(("encode_batch", "normalize", "pre_tokenize"), "encode"),
    **dict.fromkeys(("token_to_id", "id_to_token", "vocab_size"), "vocab"),
    **dict.fromkeys(("added_tokens", "special_count", "settings", *EDITS), "vocab"),
    **dict.fromkeys(("decode_batch", "decode_stream"), "decode"),
}
LOAD = Request("load")
NOT_OFFERED = Outcome("unsupported", message="not among the worker's capabilities")
NOT_ASKED = Outcome("unsupported", message="not asked, after the worker died on this batch")
