"""Pins: the target's own answers, right and wrong, as they were when a list was accepted.

A waiver stops checking its scope. Pins keep checking a part of it: every bundled case, and a sample
of the inputs on which each finding showed. A pinned answer may stay, or become right.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations
from typing import NamedTuple, TypeAlias

from msgspec.json import encode

from tokparity.cases.loader import INLINE
from tokparity.cases.units import bundled_batches
from tokparity.core.batch import MADE_UP, Batch, sha256_of
from tokparity.core.compare import Comparison
from tokparity.core.fields import Fields
from tokparity.core.protocol import ENCODING, ENCODING_FIELDS, LOAD, NOT_ASKED, Outcome, Request
from tokparity.core.report import PinnedInput, Pins
from tokparity.findings.comparer import Comparer
from tokparity.findings.difference import Difference, Sample
from tokparity.findings.witness import Witness
from tokparity.targets.randomness import Randomness, is_rewrite
from tokparity.targets.worker import Worker

FindText: TypeAlias = Callable[[PinnedInput], str | None]
"""Finds the text of a pinned file, if it can be had."""
Question: TypeAlias = tuple[str, Sequence[Request]]  # a file, and what to ask about it

WRONG = "!"
GONE = "0"  # no digest: in a report, a pin that has moved and can no longer be recorded
PINNED = "pinned"  # in the place of a tokenizer's name
PREFIX = "pins."  # starts the id of a finding about pins
OWN_CASES = "cases"  # in the place of a finding, for the user's own cases

_MOST_HANGS = 3  # each costs seconds
_MOST_PASSES = 12  # a target that answers at random may lose a pin in each


@dataclass
class Moved:
    """The pins that no longer hold."""

    wrong: list[Difference] = field(default_factory=list)  # in a new way
    right: list[Difference] = field(default_factory=list)  # each with a comparison that agrees
    unsupported: list[Difference] = field(default_factory=list)
    still_wrong: list[Difference] = field(default_factory=list)  # as they were; only on request
    held: int = 0  # encodings that were right, and still are

    def within(self, fields: Fields) -> "Moved":
        """Pins hold every field. A run that compares fewer fails only on those."""

        def asked(differences: list[Difference]) -> list[Difference]:
            return [d for d in differences if fields.asks(d.witness.request)]

        def differing(differences: list[Difference]) -> list[Difference]:
            narrowed = (replace(d, comparison=fields.compared(d.comparison)) for d in differences)
            return asked([d for d in narrowed if d.comparison.verdict == "differed"])

        right = [] if fields else self.right  # it may have been wrong in another field
        return Moved(
            differing(self.wrong),
            right,
            asked(self.unsupported),
            differing(self.still_wrong),
            self.held * ("ids" in fields),
        )


class Recorded(NamedTuple):
    pins: Pins
    unsteady: list[Difference]  # wrong on some tries. The run may have had only right answers
    wrong: Mapping[str, Comparison]  # by key

    def wrong_in(self, batches: Iterable[Batch]) -> list[Difference]:
        witnesses = (
            Witness(batch.subject.text, request)
            for batch in batches
            for request in (LOAD, *batch.requests)
            if not batch.xfail
        )
        return [
            Difference(witness, comparison, INLINE)
            for witness in witnesses
            if (comparison := self.wrong.get(key_of(witness)))
        ]


def pinned(finding: str, sample: Sample, *, by_name: bool) -> PinnedInput | None:
    """Only a small file is embedded. A large one is named or, if it has no name, left out."""
    name, requests = sample.name, list(sample.requests) or [LOAD]
    is_embedded = sample.text or sample.sha256 == sha256_of("")
    if is_embedded and not (by_name or name.startswith("fixture:")):
        return PinnedInput(finding=finding, tokenizer=sample.text, requests=requests)
    if name in MADE_UP:
        return None
    return PinnedInput(finding=finding, model=name, sha256=sample.sha256, requests=requests)


def record(comparer: Comparer, inputs: Sequence[PinnedInput], files: FindText) -> Recorded:
    """Leaves out what hangs, what has no verdict, and what depends on chance or on other files."""
    questions = partial(_questions, comparer.target, inputs, files)
    comparer.target.stop()
    answers: dict[str, str] = {}
    wrong: dict[str, Comparison] = {}  # without their files, which may be large
    hangs = 0
    for tokenizer, requests in questions():
        comparer.target.forget()
        chance = is_rewrite(comparer.target) and Randomness(tokenizer, comparer.target)
        for c in comparer.compare(tokenizer, requests if hangs < _MOST_HANGS else ()):
            hangs += c.actual.kind == "timeout"
            is_random = chance and any(chance.reason(c.request, side) for side in c[1:3])
            if (
                c.verdict in ("unsupported", "no_verdict")
                or c.actual.kind == "timeout"
                or is_random
            ):
                continue
            key = _key(tokenizer, c.request)
            answers[key] = WRONG * (c.verdict == "differed") + _digest(c.actual)
            if c.verdict == "differed":
                wrong[key] = c
    lost: list[Difference] = []
    # Leaving one out changes what comes before the next, so the last pass must lose none.
    for order in (-1, *[1] * _MOST_PASSES):
        before = len(answers)
        for key, witness, answer in _ask(comparer.target, questions(order=order), answers):
            if key in answers and answers[key].removeprefix(WRONG) != _digest(answer):
                del answers[key]
                lost.append(
                    Difference(Witness(witness.tokenizer, witness.request), wrong[key], PINNED)
                    if key in wrong
                    else _against_reference(comparer, witness, answer)
                )
        if order == 1 and len(answers) == before:
            break
    unsteady = [
        difference
        for difference in lost
        if difference.comparison.verdict == "differed"
        if difference.comparison.actual.kind != "timeout"
    ]
    return Recorded(Pins(inputs=list(inputs), answers=answers), unsteady, wrong)


def check(comparer: Comparer, pins: Pins, files: FindText, *, with_still_wrong: bool) -> Moved:
    """Only the target is asked, unless its answer is another than it was."""
    moved = Moved()
    questions = _questions(comparer.target, pins.inputs, files)
    for key, witness, answer in _ask(comparer.target, questions, pins.answers):
        pin = pins.answers[key]
        is_held = _digest(answer) == pin.removeprefix(WRONG)
        moved.held += is_held and pin[0] != WRONG and bool(answer.value.get("ids"))
        if is_held and not (with_still_wrong and pin[0] == WRONG):
            continue
        difference = _against_reference(comparer, witness, answer)
        now = difference.comparison
        if is_held:
            moved.still_wrong += [difference] * (now.verdict == "differed")
        elif now.verdict == "differed":
            moved.wrong += [difference] * (not _has_only_gained_fields(now, pin))
        elif now.verdict == "unsupported":
            moved.unsupported.append(difference)
        elif pin.startswith(WRONG) and now.verdict != "no_verdict":
            moved.right.append(difference)
    return moved


def _has_only_gained_fields(now: Comparison, pin: str) -> bool:
    """It is as wrong as it was, and the target has learned to give other fields rightly."""
    given, expected = now.actual.value, now.expected.value
    right = [
        name for name in ENCODING_FIELDS if name in given and given[name] == expected.get(name)
    ]
    gains = (gained for size in range(len(right)) for gained in combinations(right, size + 1))
    before = ({k: v for k, v in given.items() if k not in gained} for gained in gains)
    return any(WRONG + _digest(Outcome(value=value)) == pin for value in before)


def updated(old: Pins, new: Pins, *, with_changes: bool) -> dict[str, str]:
    """Fixes are always taken. A new wrong answer takes a pin's place only `with_changes`."""
    taken = {
        key: pin
        for key, pin in new.answers.items()
        if with_changes
        or key in new.mended
        or key not in old.answers
        or not (pin == GONE or pin.startswith(WRONG))
    }
    return {key: pin for key, pin in (old.answers | taken).items() if pin != GONE}


def _against_reference(comparer: Comparer, witness: Witness, answer: Outcome) -> Difference:
    alone = Witness(witness.tokenizer, witness.request)
    now = comparer.against_reference(alone, answer)
    return Difference(alone, now, PINNED, witness.history, len(witness.history))


def _questions(
    target: Worker, inputs: Iterable[PinnedInput], files: FindText, order: int = 1
) -> Iterator[Question]:
    """A large file is read only when its turn comes, and all that is about it comes together."""
    cases = [] if target.loads_models else bundled_batches()
    named = sorted((each for each in inputs if not each.history), key=lambda each: each.model)
    everything: list[Batch | PinnedInput] = [*cases, *named]
    for each in everything[::order]:
        if isinstance(each, Batch):
            yield each.subject.text, each.requests
        elif (tokenizer := files(each)) is not None:
            yield tokenizer, [request for request in each.requests if request != LOAD]


def _ask(
    target: Worker, questions: Iterable[Question], pins: Mapping[str, str]
) -> Iterator[tuple[str, Witness, Outcome]]:
    """The target's answer to each question that has a pin, in a fresh process."""
    target.stop()
    hangs = 0
    for tokenizer, requests in questions:
        if (key := _key(tokenizer, LOAD)) not in pins or hangs >= _MOST_HANGS:
            continue
        target.forget()
        yield key, Witness(tokenizer, LOAD), (loaded := target.load(tokenizer))
        asked = [r for r in requests if loaded.kind == "value" and _key(tokenizer, r) in pins]
        answers = target.ask(asked)
        hangs += any(answer.kind == "timeout" for answer in (loaded, *answers))
        history = (Request("load", tokenizer=tokenizer), *asked)
        for index, (request, answer) in enumerate(zip(asked, answers, strict=True), 1):
            if answer is not NOT_ASKED:  # the death that cut it off has moved a pin
                yield _key(tokenizer, request), Witness(tokenizer, request, history[:index]), answer


def guarded_files(pins: Pins) -> set[str]:
    """The hashes of those that have a pinned encoding. One that is unsteady gets no pin."""
    return {
        sha256
        for each in pins.inputs
        if each.role == "sample" and (sha256 := each.sha256 or sha256_of(each.tokenizer))
        if any(r.op in ENCODING and _hashed(sha256, r) in pins.answers for r in each.requests)
    }


def key_of(witness: Witness) -> str:
    return _key(witness.tokenizer, witness.request)


def _key(tokenizer: str, request: Request) -> str:
    return _hashed(sha256_of(tokenizer), request)


def _hashed(sha256: str, request: Request) -> str:
    return hashlib.sha256(bytes.fromhex(sha256) + encode(request)).hexdigest()[:10]


def _digest(answer: Outcome) -> str:
    """Of a refusal only that it is one, since wording may change. Every failure is alike."""
    kind = "failure" if answer.is_failure else answer.kind
    return hashlib.sha256(encode([kind, answer.value], order="sorted")).hexdigest()[:6]
