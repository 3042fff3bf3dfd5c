"""Examining a worker: does it keep the protocol? Whether it tokenizes rightly is for a run.

Only the easiest questions are asked, about the bundled fixtures. A broken rule is an error. An
answer that differs from the reference's is a warning, since the worker and the implementation
can both be its cause. A worker that loads whole models gets each fixture in a folder.
"""

import json
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from tokparity.bundle import FIXTURES
from tokparity.core.batch import Subject
from tokparity.core.compare import compare
from tokparity.core.protocol import (
    CAPABILITIES,
    EDITS,
    ENCODING_FIELDS,
    FIELDS,
    NARROWING,
    ON_AN_ENCODING,
    Outcome,
    Request,
)
from tokparity.core.side_by_side import line_up
from tokparity.core.visible import quoted
from tokparity.targets.worker import MALFORMED, Worker

_FILES = (
    "byte-level-bpe.json",
    "bert-wordpiece.json",
    "t5-unigram.json",
    "llama-bpe.json",
    "floppy-bpe.txt",
    "dex-wordlevel.txt",
)
# Some runtimes load a model only by a class that they know.
_CONFIGURATIONS = {
    "byte-level-bpe.json": {"tokenizer_class": "GPT2Tokenizer"}
    | dict.fromkeys(("unk_token", "bos_token", "eos_token"), "<|endoftext|>")
}
_ANY_CLASS = {"tokenizer_class": "PreTrainedTokenizerFast"}
_TEXT = "the quick fox"
_PLAIN = Request("encode", text=_TEXT)
_OF_EDITS: dict[str, dict[str, Any]] = {
    "add_tokens": {"tokens": ("quick",)},
    "add_specials": {"tokens": ("fox",)},
    "set_truncation": {"truncation": {"max_length": 3}},
    "set_padding": {"padding": {"length": 20}},
    "set_encode_special_tokens": {"encode_special_tokens": True},
    "pad": {"padding": {"length": 20}},
    "truncate": {"truncation": {"max_length": 2}},
    "merge": {"text": "fox"},
    "unset": {"stage": "post_processor"},
}


class Problem(NamedTuple):
    severity: Literal["error", "warning"]
    topic: str
    detail: str


@dataclass
class Checkup:
    problems: list[Problem] = field(default_factory=list)  # the first of each topic
    loaded: list[str] = field(default_factory=list)
    fields: set[str] = field(default_factory=set)  # of encodings
    answered: set[str] = field(default_factory=set)  # capabilities that gave a value
    # Files on which even plain text differs, so that further differences say nothing new.
    unlike: set[str] = field(default_factory=set)

    @property
    def errors(self) -> int:
        return sum(problem.severity == "error" for problem in self.problems)

    def note(self, severity: Literal["error", "warning"], topic: str, detail: str) -> None:
        if not any(p[:2] == (severity, topic) or p.detail == detail for p in self.problems):
            self.problems.append(Problem(severity, topic, detail))


class _Question(NamedTuple):
    topic: str
    request: Request
    hint: str = ""


def examine(worker: Worker, reference: Worker) -> Checkup:
    with tempfile.TemporaryDirectory(prefix="tokparity-") as folders:
        return _examine(worker, reference, Path(folders))


def _examine(worker: Worker, reference: Worker, folders: Path) -> Checkup:
    checkup = Checkup()
    _examine_handshake(worker, checkup)
    _examine_bad_file(worker, _load(worker, "{ not JSON", folders / "bad"), checkup)
    refusals = []
    for name in _FILES:
        text = (FIXTURES / name).read_text(encoding="utf-8")
        text = text[text.index("{") :]  # one has a title line
        outcome = _load(worker, text, folders / name)
        if outcome.is_failure:
            checkup.note("error", "load", _describe(outcome))
            return checkup
        if outcome.kind != "value":
            refusals.append(f"{name} {_describe(outcome)}")
            continue
        checkup.loaded.append(name)
        reference.load(text)
        if not _examine_answers(worker, reference, name, checkup):
            return checkup
        if len(checkup.loaded) == 1 and not worker.loads_models:
            _examine_long_line(worker, text, checkup)
    if not checkup.loaded:
        advice = "Name a file that it loads to `tokparity run`"
        checkup.note("warning", "load", f"it loads no bundled fixture: {refusals[0]}. {advice}")
    elif "encode" in worker.handshake.capabilities - checkup.answered:
        checkup.note("error", "encode", "it gave no value for any text")
    return checkup


def _load(worker: Worker, text: str, folder: Path) -> Outcome:
    if worker.loads_models:
        folder.mkdir()
        configuration = json.dumps(_CONFIGURATIONS.get(folder.name, _ANY_CLASS))
        (folder / "tokenizer_config.json").write_text(configuration, encoding="utf-8")
        (file := folder / "tokenizer.json").write_bytes(text.encode())
        text = worker.introduce(Subject(folder.name, text, source=str(file))).text
    return worker.load(text)


def _examine_handshake(worker: Worker, checkup: Checkup) -> None:
    listed = worker.handshake.capabilities
    if unknown := listed - CAPABILITIES - {NARROWING}:
        checkup.note(
            "error",
            "capabilities",
            f"{', '.join(sorted(unknown))}: no such operation or argument. Fields are not listed. "
            f"Choose from {', '.join(sorted(CAPABILITIES))}",
        )
    if "encode" not in listed:
        checkup.note("warning", "capabilities", 'without "encode", few comparisons remain')


def _examine_bad_file(worker: Worker, outcome: Outcome, checkup: Checkup) -> None:
    if outcome.kind != "refusal" and not (worker.loads_models and outcome.kind == "unsupported"):
        checkup.note(
            "error" if outcome.is_failure else "warning",
            "a bad file",
            f'{_describe(outcome)}. Catch the error, and answer {{"kind": "refusal"}}',
        )


def _examine_long_line(worker: Worker, text: str, checkup: Checkup) -> None:
    outcome = worker.load(text + " " * 1_000_000)
    if outcome.is_failure:
        checkup.note("error", "a line of 1 MB", _describe(outcome))


def _examine_answers(worker: Worker, reference: Worker, file: str, checkup: Checkup) -> bool:
    """Whether the worker is worth asking more."""
    (plain,) = reference.ask([_PLAIN])
    answers = []
    for question in _questions(plain):
        (actual,), (expected,) = worker.ask([question.request]), reference.ask([question.request])
        if actual.kind == "panic" and actual.message.startswith(MALFORMED):
            checkup.note("error", question.topic, actual.message)
        elif actual.kind == "panic" and question.request is not _PLAIN:  # reported as it should be
            checkup.note("warning", question.topic, f"on {file}, it {_describe(actual)}")
        elif actual.is_failure:
            checkup.note("error", question.topic, _describe(actual))
            if actual.kind == "timeout" or question.request is _PLAIN:
                return False
        elif fault := _unknown_field(question.request, actual):
            checkup.note("error", question.topic, fault)
        elif actual.kind != "unsupported":
            if question.request.op != "train":  # training may be random
                answers.append((question.request, actual))
            _record(question, expected, actual, file, checkup)
    requests = [request for request, _ in answers]
    if requests and worker.ask(requests[::-1])[::-1] != [actual for _, actual in answers]:
        checkup.note(
            "error",
            "several requests in a line",
            "they were not answered as they were one by one. Give one outcome for each, in order, "
            "and undo a request's truncation and padding after it",
        )
    return True


def _record(
    question: _Question, expected: Outcome, actual: Outcome, file: str, checkup: Checkup
) -> None:
    request = question.request
    if actual.kind == "value":
        checkup.answered |= request.capabilities()
        checkup.fields |= actual.value.keys() & ENCODING_FIELDS
    if file in checkup.unlike or not (difference := _difference(request, expected, actual)):
        return
    if request is _PLAIN:
        checkup.unlike.add(file)
    hint = question.hint
    if difference.startswith("offsets"):
        hint = "" if str(request.text).isascii() else "offsets count code points, not bytes"
    checkup.note("warning", question.topic, f"on {file}, {difference}{hint and f' (mind: {hint})'}")


def _questions(plain: Outcome) -> Iterator[_Question]:
    ids = tuple(plain.value["ids"])
    yield _Question("encode", _PLAIN, "an absent add_special_tokens means true")
    yield _Question("empty text", Request("encode", text=""))
    yield _Question(
        "text beyond ASCII", Request("encode", text="é 世 😀"), "lines are UTF-8 in both directions"
    )
    yield _Question(
        "line separators", Request("encode", text='a\n"\\\u2028b'), "only U+000A ends a line"
    )
    arguments: dict[str, Any] = {
        "pair": "fox",
        "add_special_tokens": False,
        "encode_special_tokens": True,
        "truncation": {"max_length": 3},
        "padding": {"length": 20},
        "reloaded": True,
        "positions": 3,
        "meanwhile": (Request("encode", text="fox"),),
        "then": (Request("encode", text="fox"),),
    }
    for name, value in arguments.items():
        yield _Question(name, Request("encode", text=_TEXT, **{name: value}))
    yield _Question("is_pretokenized", Request("encode", text=("a", "b"), is_pretokenized=True))
    yield _Question("skip_special_tokens", Request("decode", ids=ids, skip_special_tokens=False))
    for counting in ("vocab", "vocab_size"):
        yield _Question("with_added_tokens", Request(counting, with_added_tokens=False))
    yield _Question(
        "decode", Request("decode", ids=ids), "an absent skip_special_tokens means true"
    )
    yield _Question("prompt", Request("decode_stream", ids=ids[1:], prompt=ids[:1]))
    yield _Question("groups", Request("decode_stream", ids=ids, groups=(2,)))
    yield _Question("fork", Request("decode_stream", ids=ids, fork=1))
    for edit in EDITS:
        step = Request(edit, **_OF_EDITS.get(edit, {}))
        place: dict[str, Any] = {"then" if edit in ON_AN_ENCODING else "steps": (_PLAIN, step)}
        yield _Question(edit, Request("encode", text=_TEXT, **place))
    for request in (
        Request("decode_batch", ids=ids),
        Request("added_tokens"),
        Request("special_count"),
        Request("settings"),
        Request("encode_batch", inputs=((_TEXT,), ("fox",))),
        Request("decode_stream", ids=ids),
        Request("token_to_id", text=plain.value["tokens"][1]),
        Request("id_to_token", ids=ids[1:2]),
        Request("vocab_size"),
        Request("vocab"),
        Request("normalize", text=_TEXT),
        Request("pre_tokenize", text=_TEXT),
        Request("save"),
        Request("train", corpus=(_TEXT,), trainer={"type": "BpeTrainer"}),
    ):
        yield _Question(request.op, request)


def _unknown_field(request: Request, outcome: Outcome) -> str:
    known = FIELDS[request.op]
    unknown = [quoted(name) for name in outcome.value if name not in known]
    return f"{request.op} has no field {unknown[0]}, only {', '.join(known)}" if unknown else ""


def _difference(request: Request, expected: Outcome, actual: Outcome) -> str:
    if expected.kind != "value" or request.op == "train":
        return ""
    if actual.kind != "value":
        return f"it {_describe(actual)}"
    if not (name := compare(request, expected, actual).field):
        return ""
    if (sides := line_up(expected, actual, name)).shape == "whole":  # one entry of a vocabulary
        return f"{sides.path} is {sides.actual[0]}, and the reference gives {sides.expected[0]}"
    given, right = (_excerpt(outcome.value[name]) for outcome in (actual, expected))
    return f"{name} is {given}, and the reference gives {right}"


def _describe(outcome: Outcome) -> str:
    match outcome.kind:
        case "value":
            return "was accepted"
        case "timeout":
            return f"{outcome.message}. End each answer with a line feed, and flush it"
        case "crash":
            return f"the worker {outcome.message}"
    return f"gave {outcome.kind}: {quoted(outcome.message, 200)}"


def _excerpt(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text if len(text) <= 60 else f"{text[:60]}…"
