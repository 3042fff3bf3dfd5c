"""A fault, and the ways to plant one. A fault's function gives it its name and description.

| Hook        | The function gets                   | and returns                              |
|-------------|-------------------------------------|------------------------------------------|
| `misread`   | the file's text                     | the text that is loaded                  |
| `section`   | the stage's section of the file     | the one that is used                     |
| `component` | each component of the named type    | what runs in its place (see `Part`)      |
| `word`      | each word that the model is given   | the words that it gets instead           |
| a method    | a `Call`, and the right behaviour   | the answer                               |

No function changes the JSON that it gets. Components have every option spelled out; a model has
its `type`, and otherwise only what the file gave it.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from tokparity.bench.faults.reproducer import Reproducer
from tokparity.core.report import Stage
from tokparity.format.options import Json

Aligned: TypeAlias = Any
"""The reference's `NormalizedString`: text that remembers where it came from."""

Part: TypeAlias = Json | list["Part"] | Callable[[Any], Any] | None
"""A component, several in a row, a step written in Python, or nothing.

A normalizer's step edits an `Aligned`, a pre-tokenizer's cuts one into a list of them, and a
decoder's maps a list of tokens to another.
"""

Method: TypeAlias = Literal[
    "encode",
    "look_up",
    "decode",
    "decode_batch",
    "step",
    "token_to_id",
    "id_to_token",
    "vocab",
    "vocab_size",
    "add_tokens",
    "copy",
    "pickle",
    "save",
    "train",
]
Hook: TypeAlias = Literal["misread", "section", "component", "word"] | Method
_Declare: TypeAlias = Callable[[Callable[..., Any]], "Fault"]


@dataclass(frozen=True, kw_only=True)
class Call:
    """One use of a tokenizer. Each method fills in the arguments that it has."""

    file: Json
    memory: dict[Any, Any]  # the fault's own, for as long as this tokenizer is loaded
    inputs: tuple[tuple[Any, ...], ...] = ()  # (text,) or (text, pair); `encode` is a batch of one
    is_pretokenized: bool = False
    add_special_tokens: bool = True
    truncation: Json = field(default_factory=dict)  # the arguments of `enable_truncation`
    padding: Json = field(default_factory=dict)  # the arguments of `enable_padding`
    ids: tuple[int, ...] = ()
    rows: tuple[tuple[int, ...], ...] = ()
    prompt: tuple[int, ...] = ()  # at a stream's first step
    steps_taken: int = 0
    skip_special_tokens: bool = True
    look_up: str = ""  # its name
    index: int = 0
    sequence_index: int = 0
    token: str = ""
    tokens: tuple[Any, ...] = ()
    original: Any = None  # the tokenizer that is copied
    with_added_tokens: bool = True
    corpus: tuple[str, ...] = ()
    trainer: Any = None

    @property
    def has_pair(self) -> bool:
        return any(len(texts) == 2 for texts in self.inputs)


@dataclass
class Encoding:
    """An answer that a fault can edit."""

    ids: list[int]
    tokens: list[str]
    offsets: list[tuple[int, int]]
    type_ids: list[int]
    attention_mask: list[int]
    special_tokens_mask: list[int]
    word_ids: list[int | None]
    sequence_ids: list[int | None]
    overflowing: list["Encoding"]

    def windows(self) -> Iterator["Encoding"]:
        yield self
        for window in self.overflowing:
            yield from window.windows()


Encode: TypeAlias = Callable[[Call], list[Encoding]]
Decode: TypeAlias = Callable[[Call], str]


@dataclass(frozen=True)
class Fault:
    name: str
    stage: Stage  # the one that deserves the blame
    reproducer: Reproducer
    hook: Hook
    function: Callable[..., Any]
    component: str = ""  # the type that it is confined to
    ids_only: bool = False  # its target offers `encode(...).ids` and nothing else
    # The edit of the file that does all that the fault does, if `deviations/edits.py` can write
    # one. It is what `bench gate` expects a diagnosis to name, and no diagnosis sees it.
    edit: str = ""
    # The rule of the specification that it violates. It has none if no case is large enough.
    rule: str = ""


@dataclass(frozen=True)
class Faults:
    """The faults of one stage, and the decorators that declare them."""

    stage: Stage
    _declared: list[Fault] = field(default_factory=list)

    def __iter__(self) -> Iterator[Fault]:
        return iter(self._declared)

    def component(
        self,
        type: str,
        reproducer: Reproducer,
        *,
        rule: str = "",
        ids_only: bool = False,
        edit: str = "",
    ) -> _Declare:
        return self.at("component", reproducer, only=type, rule=rule, ids_only=ids_only, edit=edit)

    def at(
        self,
        hook: Hook,
        reproducer: Reproducer,
        *,
        only: str = "",
        rule: str = "",
        ids_only: bool = False,
        edit: str = "",
    ) -> _Declare:
        """`only` is the type of component or model that the fault is confined to."""

        def declare(function: Callable[..., Any]) -> Fault:
            fault = Fault(
                function.__name__,
                self.stage,
                reproducer,
                hook,
                function,
                only,
                ids_only,
                edit,
                rule,
            )
            self._declared.append(fault)
            return fault

        return declare
