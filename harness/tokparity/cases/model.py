"""The case file format. Docstrings and descriptions here are published as its JSON Schema."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from tokparity.cases.padding import PAD, PAD_FORM, has_sound_padding
from tokparity.core.protocol import (
    ARGUMENTS,
    COPIES,
    EDITS,
    ENCODING_FIELDS,
    FIELDS,
    NESTING,
    ON_AN_ENCODING,
    Operation,
    Request,
)
from tokparity.core.xfail import ExpectedFailure, ways_to_fail
from tokparity.spec.rules import RULE_PATTERN

CASE_FORMAT = 1
ID_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9_.-]*$"
FORMS = {
    "inputs": 'each of `inputs` is a list of one text, or of a pair. Write [["a b"], ["c", "d"]].',
    "truncation": "`truncation` takes named arguments. Write `truncation: {max_length: 8}`.",
    "padding": "`padding` takes named arguments. Write `padding: {length: 8}`, or `padding: {}` "
    "to pad a batch to its longest.",
    "expect": "`expect` names the fields of the answer, as in `expect: {ids: [1, 2]}`; for a batch "
    "it is a list of those. Delete it, and `tokparity case record` writes it.",
    "xfail": '`xfail` takes the reason. Write `xfail: "Accents are kept."`, or '
    '`xfail: {reason: "They count bytes.", in: [offsets]}`.',
    "sha256": "`sha256` is 64 hexadecimal digits. Delete it, and run "
    "`tokparity case record --update`.",
}
"""What to say when the value of one of these keys has the wrong shape."""

_ENCODING_ARGUMENTS = (
    "is_pretokenized",
    "add_special_tokens",
    "encode_special_tokens",
    "truncation",
    "padding",
    "fields",
)
# What each operation needs, and what else it takes. See `_check_arguments` for what most take.
_SIGNATURES: dict[Operation, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "encode": (("text",), ("pair", "positions", "then", *_ENCODING_ARGUMENTS)),
    "encode_batch": (("inputs",), _ENCODING_ARGUMENTS),
    "decode": (("ids",), ("skip_special_tokens",)),
    "train": (("corpus", "trainer"), ()),
    "decode_batch": (("ids",), ("skip_special_tokens", "groups")),
    "decode_stream": (("ids",), ("skip_special_tokens", "groups", "prompt", "fork")),
    "token_to_id": (("text",), ()),
    "id_to_token": (("ids",), ()),
    "vocab_size": ((), ("with_added_tokens",)),
    "vocab": ((), ("with_added_tokens",)),
    "normalize": (("text",), ()),
    "pre_tokenize": (("text",), ()),
    "save": ((), ("truncation", "padding")),
    "load": ((), ("tokenizer",)),
    **dict.fromkeys(("added_tokens", "special_count", "settings", *EDITS), ((), ())),
    "add_tokens": (("tokens",), ()),
    "add_specials": (("tokens",), ()),
    "set_truncation": ((), ("truncation",)),
    "set_padding": ((), ("padding",)),
    "set_encode_special_tokens": ((), ("encode_special_tokens",)),
    "pad": (("padding",), ()),
    "truncate": (("truncation",), ()),
    "merge": (("text",), ()),
    "unset": (("stage",), ()),
}
_UNSHARED = ("encode_special_tokens", *NESTING)
_IMPLIED: dict[str, Operation] = {
    "text": "encode",
    "inputs": "encode_batch",
    "ids": "decode",
    "corpus": "train",
    "tokens": "add_tokens",
}

Note = Annotated[str, Meta(description="What this shows, for the person who sees it fail.")]
Source = Annotated[str, Meta(description="A link to the bug report, or where it came from.")]
RuleId = Annotated[
    str, Meta(pattern=f"^({RULE_PATTERN})?$", description="The rule of the specification it shows.")
]
RecordedBy = Annotated[str, Meta(description="The reference that wrote `expect`, with version.")]
Expectation = Annotated[
    dict[str, Any] | list[dict[str, Any]] | Literal["refused", "loads"],
    Meta(description="The reference's answer. `tokparity case record` writes it."),
]
Reason = Annotated[str, Meta(pattern=r"\S", description="Why the target fails this case.")]
_STEPS = Meta(description="Calls that come first, on a tokenizer that is loaded for this case.")
_MEANWHILE = Meta(description="Questions that other threads ask of the same tokenizer.")
_THEN = Meta(description="Calls between the encoding and the reading of its fields.")


class Question(Request, frozen=True):
    """One request. `op` may be left out for encode, encode_batch, decode, train and add_tokens."""

    op: Operation | None = None  # type: ignore[assignment]
    steps: "Annotated[tuple[Question, ...], _STEPS]" = ()
    meanwhile: "Annotated[tuple[Question, ...], _MEANWHILE]" = ()
    then: "Annotated[tuple[Question, ...], _THEN]" = ()

    def __post_init__(self) -> None:
        request = self.request
        _check_arguments(request)
        _check_texts(request)
        _check_inner(request)

    @property
    def request(self) -> Request:
        arguments = {name: getattr(self, name) for name in Request.__struct_fields__}
        operation = self.op or _implied_operation(arguments)
        if operation is None:
            edits = [f"set_{name}" for name in ("truncation", "padding") if arguments[name]]
            cure = "".join(f" As a step, it needs `op: {edit}`." for edit in edits[:1])
            raise ValueError("this asks nothing. Give it `text`, `ids`, `inputs` or `op`." + cure)
        arguments |= {name: tuple(each.request for each in arguments[name]) for name in NESTING}
        arguments["op"] = operation
        return Request(**arguments)


class Xfail(Struct, frozen=True, forbid_unknown_fields=True):
    """An expected failure in something other than the ids, or the first field of another answer."""

    reason: Reason
    ways: Annotated[
        tuple[str, ...], Meta(description="Fields, or load, panic, crash or timeout.")
    ] = msgspec.field(name="in", default=())


class Case(Question, frozen=True, kw_only=True):
    """One input under a lasting id, and what the reference answered to it."""

    id: Annotated[str, Meta(pattern=ID_PATTERN, description="Names the test. Do not change it.")]
    rule: RuleId = ""  # only where it is not the group's
    shows: Annotated[
        str, Meta(description="The field in which the rule shows, if it is not the first.")
    ] = ""
    note: Note = ""
    source: Source = ""
    after: Annotated[
        tuple[Question, ...], Meta(description="Requests that the same process answers first.")
    ] = ()
    xfail: Reason | Xfail | None = None
    expect: Expectation | None = None
    recorded_by: RecordedBy = ""  # only where it is not the group's

    def __post_init__(self) -> None:
        if self.tokenizer is not None:
            raise ValueError("a case has no `tokenizer`. Start a new group with a line of `---`.")
        super().__post_init__()
        operation = self.request.op
        if any(question.op == "load" and question.tokenizer is None for question in self.after):
            raise ValueError("a load in `after` needs a file's exact text. Add it as `tokenizer`.")
        if any(_is_only_a_step(question.request) for question in (*self.after, self)):
            raise ValueError("this edit has no answer. Put it in the `steps` of a question.")
        if self.shows and self.shows not in FIELDS[operation]:
            raise ValueError(
                f"`shows` names a field, and {operation} gives {', '.join(FIELDS[operation])}."
            )
        if isinstance(self.xfail, Xfail) and not {*self.xfail.ways} <= {*ways_to_fail(operation)}:
            raise ValueError(f"`in` of `xfail` lists any of {', '.join(ways_to_fail(operation))}.")
        if not _is_an_answer(self.expect, operation):
            answers = ", ".join(FIELDS[operation] or ["loads"])
            raise ValueError(
                f"`expect` is no answer to {operation}, which gives {answers} or is refused. "
                "Delete it, and run `tokparity case record`."
            )
        if not all(map(has_sound_padding, _as_list(self.expect))):
            raise ValueError(
                f"`{PAD}` has one side, a count, and the item of each field, as in `{PAD_FORM}`. "
                "Delete `expect`, and run `tokparity case record`."
            )

    @property
    def expected_failure(self) -> ExpectedFailure | None:
        if self.xfail is None:
            return None
        xfail = Xfail(self.xfail) if isinstance(self.xfail, str) else self.xfail
        ways = xfail.ways or ways_to_fail(self.request.op)[:1]
        return ExpectedFailure(self.id, self.request, xfail.reason, ways)


class Group(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One tokenizer and its cases. A file holds one group or more, with `---` between them."""

    format: Annotated[Literal[1], Meta(description="The first group must give it.")] | None = None
    rule: RuleId = ""
    note: Note = ""
    source: Source = ""
    tokenizer: Annotated[
        str | dict[str, Any] | None,
        Meta(
            description="fixture:NAME, hub:owner/name, a path from this file's folder, or the "
            "content of a tokenizer.json, which is terse if it has no `version`."
        ),
    ] = None
    tokenizer_text: Annotated[
        str | None, Meta(description="In place of `tokenizer`: the file's exact text.")
    ] = None
    sha256: Annotated[
        str,
        Meta(
            pattern="^([0-9a-f]{64})?$",
            description="Of the file that `tokenizer` names, as recorded.",
        ),
    ] = ""
    recorded_by: RecordedBy = ""
    cases: tuple[Case, ...]

    def __post_init__(self) -> None:
        if (self.tokenizer is None) == (self.tokenizer_text is None):
            raise ValueError("a group needs either `tokenizer` or `tokenizer_text`. Give one.")
        if self.sha256 and not isinstance(self.tokenizer, str):
            raise ValueError("`sha256` is for a tokenizer in a file of its own. Remove it.")


def spell(request: Request) -> dict[str, Any]:
    """The request as a case writes it."""
    spelled: dict[str, Any] = msgspec.to_builtins(request)
    if _implied_operation(asdict(request)) == request.op:
        del spelled["op"]
    return spelled | {n: [*map(spell, getattr(request, n))] for n in NESTING if n in spelled}


def _implied_operation(arguments: dict[str, Any]) -> Operation | None:
    return next((op for name, op in _IMPLIED.items() if arguments[name] is not None), None)


def _as_list(expect: object) -> list[Any]:
    return expect if isinstance(expect, list) else [expect]


def _is_an_answer(expect: object, operation: Operation) -> bool:
    if isinstance(expect, list):
        return operation == "encode_batch" and all(_is_an_answer(row, "encode") for row in expect)
    if isinstance(expect, dict):
        fields = set(expect) - {PAD} if operation == "encode" else set(expect)
        return operation != "encode_batch" and set() < fields <= set(FIELDS[operation])
    return expect != "loads" or operation == "load"


def _check_arguments(request: Request) -> None:
    needed, optional = _SIGNATURES[request.op]
    if request.op != "load" and not _is_only_a_step(request):
        optional += ("steps",) if request.op in EDITS else ("reloaded", "steps", "meanwhile")
    for name, value in asdict(request).items():
        if name in needed and value is None:
            raise ValueError(f"{request.op} needs `{name}`. Add it.")
        if name not in ("op", *needed, *optional) and value != ARGUMENTS.get(name):
            takers = [op for op, (needs, takes) in _SIGNATURES.items() if name in (*needs, *takes)]
            to = f" to {' or '.join(takers)}" * (0 < len(takers) < 3)
            answer = " `tokparity case record` writes the answer." * (name in FIELDS[request.op])
            raise ValueError(
                f"{request.op} takes no `{name}`. Remove it, or change `op`{to}.{answer}"
            )
    if min(request.positions, request.fork) < 0:
        raise ValueError("`positions` and `fork` are counts. Write a whole number from 0 up.")
    if request.op == "id_to_token" and len(request.ids or ()) != 1:
        raise ValueError("id_to_token takes one id. Write it as `ids: [7]`.")


def _is_only_a_step(request: Request) -> bool:
    return request.op in EDITS and not FIELDS[request.op]


def _check_inner(request: Request) -> None:
    if any(inner.op == "load" or inner.steps for inner in request.inner):
        raise ValueError(
            "a call within a request neither loads nor has `steps`. List them in a row."
        )
    for step in (inner for inner in request.inner if inner.op not in EDITS):
        if step.truncation is not None or step.padding is not None or step.reloaded:
            raise ValueError(
                "a call within a request takes no `truncation`, `padding` or `reloaded`. "
                "Put `{op: set_truncation}`, `{op: set_padding}` or `{op: reload}` in `steps`."
            )
    if misplaced := {step.op for step in request.steps}.intersection(ON_AN_ENCODING):
        raise ValueError(
            f"`{min(misplaced)}` works on an encoding. Move it from `steps` to `then`."
        )
    if request.op == "pad" and "length" not in (request.padding or {}):
        raise ValueError("`pad` needs a `length` in its `padding`. Add it.")
    for other in request.meanwhile:
        if changing := other.capabilities() & {*EDITS, *_UNSHARED}:
            raise ValueError(f"threads only ask. Move `{min(changing)}` out of `meanwhile`.")
    if any(inner.fields for inner in request.inner):
        raise ValueError("only a case's own answer is recorded. Move `fields` to the case.")
    ops = [step.op for step in (*request.steps, *request.then)]
    if "swap" in ops and set(COPIES).isdisjoint(ops[: ops.index("swap")]):
        raise ValueError("`swap` needs a copy to leave. Put `{op: copy}` before it.")
    if request.op == "truncate" and "strategy" in (request.truncation or {}):
        raise ValueError("an encoding is truncated without a `strategy`. Remove it.")
    if request.then and request.meanwhile:
        raise ValueError("`then` and `meanwhile` do not go together. Make a case of each.")
    if request.fields is not None and not {"ids"} <= {*request.fields} <= {*ENCODING_FIELDS}:
        raise ValueError(f"`fields` lists ids, and any of {', '.join(ENCODING_FIELDS[1:])}.")


def _check_texts(request: Request) -> None:
    if any(len(texts) not in (1, 2) for texts in request.inputs or ()):
        raise ValueError(FORMS["inputs"])
    batched = [text for texts in request.inputs or () for text in texts]
    for text in (request.text, request.pair, *batched):
        if isinstance(text, tuple) and not request.is_pretokenized:
            raise ValueError(
                'this is a list, and text in brackets needs quotes, as in "[CLS]". Use `pair` for '
                "two texts, `inputs` for a batch, and `is_pretokenized: true` for a list of words."
            )
        if isinstance(text, str) and request.is_pretokenized:
            raise ValueError('`is_pretokenized` takes lists of words. Write them as ["a", "b"].')
