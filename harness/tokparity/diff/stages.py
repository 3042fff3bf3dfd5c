"""Following one request through the pipeline, on both sides.

A stage that can be asked alone gets the same input on both sides: the reference's output of the
stage before. So a difference shown there is that stage's own.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tokparity.findings.compare import Comparison
from tokparity.findings.document import parse, tokens_by_id
from tokparity.findings.pair import Pair
from tokparity.inputs.batch import Subject
from tokparity.targets.protocol import Request
from tokparity.targets.worker import Worker


class Stage(NamedTuple):
    name: str
    comparison: Comparison


@dataclass(frozen=True)
class Trace:
    subject: Subject
    request: Request
    reference: str  # `tokenizers 0.23.3`
    target: str
    stages: list[Stage]

    @property
    def first_difference(self) -> Stage | None:
        return next((s for s in self.stages if s.comparison.verdict == "differed"), None)

    @property
    def answer(self) -> Comparison:
        """To the request itself or, if it never got that far, to loading."""
        comparisons = [stage.comparison for stage in self.stages]
        return next((c for c in comparisons if c.request == self.request), comparisons[0])

    @property
    def verdict(self) -> Literal["agree", "differ", "not compared"]:
        if self.first_difference:
            return "differ"
        return "agree" if self.answer.verdict in ("agreed", "both_refused") else "not compared"

    @property
    def vocabulary(self) -> Mapping[int, str]:
        """Names the ids of a side that gives no tokens."""
        return tokens_by_id(self.subject.text)


def trace(pair: Pair, subject: Subject, request: Request) -> Trace:
    (load,) = pair.compare(subject.text, [])
    stages = [Stage("load", load)]
    if load.verdict == "agreed":
        walk = _Walk(pair, subject.text)
        stages += walk.encoding(request) if request.op == "encode" else walk.decoding(request)
    reference, target = _title(pair.reference), _title(pair.target)
    if reference == target:
        reference, target = f"{reference} (reference)", f"{target} (target)"
    return Trace(subject, request, reference, target, stages)


def _title(worker: Worker) -> str:
    return f"{worker.handshake.name} {worker.handshake.version}".strip()


class _Walk:
    def __init__(self, pair: Pair, tokenizer: str) -> None:
        self._pair = pair
        self._tokenizer = tokenizer
        self._parts = {key for key, value in parse(tokenizer).items() if value}

    def encoding(self, request: Request) -> Iterator[Stage]:
        for text, suffix in ((request.text, ""), (request.pair, ", second text")):
            if isinstance(text, str):
                yield from self._splitting(text, suffix)
        framing: list[str] = [part for part in ("post_processor", "padding") if part in self._parts]
        model = "model and truncation" if "truncation" in self._parts else "model"
        if "post_processor" in framing:
            yield Stage(model, self._compare(replace(request, add_special_tokens=False)))
        else:
            framing.insert(0, model)
        whole = self._compare(request)
        yield Stage(" and ".join(framing), whole)
        if (ids := whole.expected.value.get("ids")) is not None:
            yield from self.decoding(Request("decode", ids=tuple(ids)))

    def decoding(self, request: Request) -> Iterator[Stage]:
        skipping = self._compare(request)
        keeping = self._compare(replace(request, skip_special_tokens=False))
        yield Stage("decoder", skipping)
        if keeping.verdict != "unsupported" and keeping[1:] != skipping[1:]:
            yield Stage("decoder, special tokens kept", keeping)

    def _splitting(self, text: str, suffix: str) -> Iterator[Stage]:
        if "normalizer" in self._parts:
            normal = self._compare(Request("normalize", text=text))
            yield Stage(f"normalizer{suffix}", normal)
            normalized = (normal.expected.value or normal.actual.value).get("normalized")
            if not isinstance(normalized, str):
                return
            text = normalized
        if "pre_tokenizer" in self._parts:
            yield Stage(f"pre_tokenizer{suffix}", self._compare(Request("pre_tokenize", text=text)))

    def _compare(self, request: Request) -> Comparison:
        comparison = self._pair.compare(self._tokenizer, [request])[-1]
        if comparison.actual.kind == "unsupported":  # the reference's answer is still worth seeing
            return comparison._replace(expected=self._pair.reference.ask([request])[0])
        return comparison
