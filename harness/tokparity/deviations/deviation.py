"""A deviation, and the answers that it predicts."""

import re
import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from msgspec.structs import replace

from tokparity.core.compare import compare
from tokparity.core.protocol import LOAD, Outcome, Request, family_of
from tokparity.deviations.edits import Edit
from tokparity.deviations.switches import SWITCHES, Switch
from tokparity.format.content import dump, editable, parse
from tokparity.format.features import features_of
from tokparity.format.request_features import SETTINGS, settings_as_in_a_file
from tokparity.targets.adapters.file_facts import FileFacts
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker

_SWITCHED = "py:tokparity.deviations.switched:Tokenizer"
_PATIENT_TIMEOUT = 30.0  # a prediction that times out would pass for a new fault
_of_this_thread = threading.local()


@dataclass(frozen=True)
class Deviation:
    rule: Edit | Switch
    # An edit holds for one family of requests, since a target may read a flag when it encodes and
    # ignore it when it decodes. A switch holds for all.
    family: str = ""

    @classmethod
    def parse(cls, text: str, family: str) -> "Deviation":
        return cls(SWITCHES[text]) if text in SWITCHES else cls(Edit.parse(text), family)

    @property
    def id(self) -> str:
        return slug(str(self.rule), self.family * (self.family != "encode"))

    def changes(self, tokenizer: str) -> bool:
        """For a switch, whether it may."""
        if isinstance(self.rule, Switch):
            return self.may_touch(tokenizer, LOAD)
        is_there = self.rule.component in features_of(tokenizer)
        return is_there and _edited(tokenizer, (self.rule,)) != tokenizer

    def may_touch(self, tokenizer: str, request: Request) -> bool:
        if self.family not in ("", family_of(request.op), "save" * request.reloaded):
            return False
        asked = {setting for setting in SETTINGS if getattr(request, setting) is not None}
        features = self.rule.features
        return not features or bool(features & features_of(tokenizer) or features & asked)


def slug(*parts: str) -> str:
    """`("normalizer:NFC", "decoded text")` -> `normalizer.NFC.decoded-text`."""
    words = (re.sub(r"[^\w.-]+", "-", re.sub("[:=]", ".", part), flags=re.ASCII) for part in parts)
    return ".".join(filter(None, (word.strip(".-") for word in words)))


def predict(
    reference: Worker, deviations: Sequence[Deviation], tokenizer: str, requests: Sequence[Request]
) -> list[Outcome | None]:
    """None where no deviation has a say. It may leave the reference with another file loaded."""
    groups: defaultdict[tuple[Deviation, ...], list[int]] = defaultdict(list)
    for index, request in enumerate(requests):
        groups[tuple(d for d in deviations if d.may_touch(tokenizer, request))].append(index)
    groups.pop((), None)
    predicted: dict[int, Outcome] = {}
    for touching, indices in groups.items():
        edits = tuple(d.rule for d in touching if isinstance(d.rule, Edit))
        switches = [d.rule.name for d in touching if isinstance(d.rule, Switch)]
        file, asked = _edited(tokenizer, edits), [_with_edits(requests[i], edits) for i in indices]
        answers = _switched(switches, file, asked) if switches else _answers(reference, file, asked)
        predicted |= zip(indices, answers, strict=True)
    return [predicted.get(index) for index in range(len(requests))]


def puretok_agrees(reference: Worker, tokenizer: str, requests: Sequence[Request]) -> list[bool]:
    """A switch is trusted only there, or it would predict puretok's own faults as well."""
    answers = _answers(reference, tokenizer, requests), _switched([], tokenizer, requests)
    return [c.verdict in ("agreed", "both_refused") for c in map(compare, requests, *answers)]


def _switched(names: Sequence[str], tokenizer: str, requests: Sequence[Request]) -> list[Outcome]:
    if not hasattr(_of_this_thread, "worker"):  # it ends with this process
        _of_this_thread.worker = Worker(resolve(_SWITCHED, lambda _: None), _PATIENT_TIMEOUT)
    asked = [replace(request, reloaded=False) for request in requests]  # saving loses the switches
    return _answers(_of_this_thread.worker, f"{' '.join(names)}\n{tokenizer}", asked)


def _answers(worker: Worker, tokenizer: str, requests: Sequence[Request]) -> list[Outcome]:
    loaded = worker.load(tokenizer)
    asked = [request for request in requests if request != LOAD and loaded.kind == "value"]
    answers = iter(worker.ask(asked))
    return [next(answers) if asked and request != LOAD else loaded for request in requests]


@lru_cache(maxsize=8)
def _edited(tokenizer: str, edits: tuple[Edit, ...]) -> str:
    file = editable(tokenizer) if edits else parse(tokenizer)
    for edit in edits:
        edit.apply(file)
    return tokenizer if file == parse(tokenizer) else dump(file)


def _with_edits(request: Request, edits: Sequence[Edit]) -> Request:
    """A request's own truncation and padding are edited as a file's would be."""
    settings = settings_as_in_a_file(request)
    if not any(edit.component in settings for edit in edits):
        return request
    for edit in edits:
        edit.apply(settings)
    facts = FileFacts(dump(settings))
    return replace(request, **{name: getattr(facts, name) for name in settings})
