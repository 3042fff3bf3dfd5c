"""Following one request through the pipeline, on both sides.

A stage that can be asked alone gets the same input on both sides: the reference's output of the
stage before. So a difference shown there is that stage's own.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tokparity.cases.replay import title
from tokparity.core.batch import Subject
from tokparity.core.compare import Comparison
from tokparity.core.protocol import Request
from tokparity.deviations.changes import Change
from tokparity.findings.comparer import Comparer
from tokparity.findings.diagnosis.model_claims import change_behind
from tokparity.findings.witness import Witness
from tokparity.format.content import added_tokens, parse, tokens_by_id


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
    change: Change | None = None  # of the `--against` file, if that explains the difference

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
        return "agree" if self.answer.verdict == "agreed" and self._has_ids else "not compared"

    @property
    def _has_ids(self) -> bool:
        """Agreeing on an encoding's other fields is not enough."""
        sides = self.answer.expected, self.answer.actual
        return self.request.op != "encode" or all("ids" in side.value for side in sides)

    @property
    def vocabulary(self) -> Mapping[int, str]:
        """Names the ids of a side that gives no tokens."""
        return tokens_by_id(self.subject.text)


def trace(
    comparer: Comparer, subject: Subject, request: Request, changes: Sequence[Change] = ()
) -> Trace:
    subject = comparer.target.introduce(subject)
    (load,) = comparer.compare(subject.text, [])
    stages = [Stage("load", load)]
    if load.verdict == "agreed":
        walk = _Walk(comparer, subject.text)
        stages += walk.encoding(request) if request.op == "encode" else walk.decoding(request)
    reference, target = title(comparer.reference), title(comparer.target)
    if reference == target:
        roles = (
            ("old file", "new file") if comparer.target.models.against else ("reference", "target")
        )
        reference, target = f"{reference} ({roles[0]})", f"{target} ({roles[1]})"
    found = Trace(subject, request, reference, target, stages)
    if not (stage := found.first_difference) or stage.name == "load":
        return found
    seen = found.answer if found.answer.verdict == "differed" else stage.comparison
    change = change_behind(comparer, Witness(subject.text, seen.request), seen, changes)
    return Trace(subject, request, reference, target, stages, change)


class _Walk:
    def __init__(self, comparer: Comparer, tokenizer: str) -> None:
        self._comparer = comparer
        self._tokenizer = tokenizer
        self._document = parse(tokenizer)
        self._added = [
            token["content"] for token in added_tokens(self._document) if token["content"]
        ]

    def encoding(self, request: Request) -> Iterator[Stage]:
        for text, suffix in ((request.text, ""), (request.pair, ", second text")):
            if isinstance(text, str):
                yield from self._splitting(text, suffix)
        texts = [text for text in (request.text, request.pair) if isinstance(text, str)]
        names = ["added tokens"] * any(t in text for t in self._added for text in texts)
        names += ["model", *self._present("truncation")]
        if self._present("post_processor"):
            bare = self._compare(replace(request, add_special_tokens=False))
            if bare.verdict in ("agreed", "differed"):  # or else the next stage stands for both
                yield Stage(" + ".join(names), bare)
                names = []
        whole = self._compare(request)
        yield Stage(" + ".join(names + self._present("post_processor", "padding")), whole)
        if (ids := whole.expected.value.get("ids")) is not None:
            yield from self.decoding(Request("decode", ids=tuple(ids)))

    def decoding(self, request: Request) -> Iterator[Stage]:
        skipping = self._compare(request)
        keeping = self._compare(replace(request, skip_special_tokens=False))
        yield Stage("decoder", skipping)
        if keeping.verdict != "unsupported" and keeping[1:] != skipping[1:]:
            yield Stage("decoder, special tokens kept", keeping)

    def _splitting(self, text: str, suffix: str) -> Iterator[Stage]:
        if self._present("normalizer"):
            normal = self._compare(Request("normalize", text=text))
            yield Stage(f"normalizer{suffix}", normal)
            normalized = (normal.expected.value or normal.actual.value).get("normalized")
            if not isinstance(normalized, str):
                return
            text = normalized
        if self._present("pre_tokenizer"):
            yield Stage(f"pre_tokenizer{suffix}", self._compare(Request("pre_tokenize", text=text)))

    def _present(self, *parts: str) -> list[str]:
        return [part for part in parts if self._document.get(part)]

    def _compare(self, request: Request) -> Comparison:
        comparison = self._comparer.compare(self._tokenizer, [request])[-1]
        if comparison.actual.kind == "unsupported":  # the reference's answer is still worth seeing
            return comparison._replace(expected=self._comparer.reference.ask([request])[0])
        return comparison
