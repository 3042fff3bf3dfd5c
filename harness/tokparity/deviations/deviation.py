"""A deviation, and the answers that it predicts."""

import re
import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from msgspec.structs import replace

from tokparity.core.compare import compare
from tokparity.core.protocol import LOAD, Outcome, Request, family_of
from tokparity.core.recent import LARGE_FILE, of_file
from tokparity.deviations.changes import PREFIX, Change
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
    rule: Edit | Switch | Change
    # An edit holds for one family of requests, since a target may read a flag when it encodes and
    # ignore it when it decodes. A switch or a change holds for all.
    family: str = ""
    model: str = ""  # the only one that it is about, for a target that loads whole models

    @classmethod
    def parse(cls, text: str, family: str, model: str = "") -> "Deviation":
        if holds_everywhere(text):
            return cls(SWITCHES.get(text) or Change(text), "", model)
        return cls(Edit.parse(text), family, model)

    @property
    def id(self) -> str:
        family = self.family * (self.family != "encode")
        return slug(str(self.rule), family, tag_of(self.model))

    def changes(self, tokenizer: str) -> bool:
        """For a switch or a change, whether it may."""
        if not isinstance(self.rule, Edit):
            return self.may_touch(tokenizer, LOAD)
        is_there = self.rule.component in features_of(tokenizer)
        return is_there and _edited(tokenizer, (self.rule,)) != tokenizer

    def may_touch(self, tokenizer: str, request: Request) -> bool:
        if self.family not in ("", family_of(request.op), "save" * request.reloaded):
            return False
        calls = request, *request.steps
        asked = {name for call in calls for name in SETTINGS if getattr(call, name) is not None}
        features = self.rule.features
        return not features or bool(features & features_of(tokenizer) or features & asked)


def holds_everywhere(rule: str) -> bool:
    """In every activity, as a switch and a change do."""
    return rule in SWITCHES or rule.startswith(PREFIX)


def tag_of(model: str) -> str:
    """For a finding's id: `hub:openai-community/gpt2` -> `gpt2-07a3`."""
    *_, last = re.split(r"[/\\:]", model.removesuffix("tokenizer.json").rstrip("/\\"))
    return model and f"{last[:30]}-{sha256(model.encode(errors='replace')).hexdigest()[:4]}"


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
        edits = tuple(d.rule for d in touching if not isinstance(d.rule, Switch))
        switches = [d.rule.name for d in touching if isinstance(d.rule, Switch)]
        file, asked = _edited(tokenizer, edits), [_with_edits(requests[i], edits) for i in indices]
        if switches:
            answers = _switched(switches, file, asked)
        else:
            is_large = len(tokenizer) > LARGE_FILE
            answers = _answers(reference.twin if is_large else reference, file, asked)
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
    worker = _of_this_thread.worker
    worker = worker.twin if len(tokenizer) > LARGE_FILE and not names else worker
    return _answers(worker, f"{' '.join(names)}\n{tokenizer}", asked)


def _answers(worker: Worker, tokenizer: str, requests: Sequence[Request]) -> list[Outcome]:
    loaded = worker.load(tokenizer)
    asked = [request for request in requests if request != LOAD and loaded.kind == "value"]
    answers = iter(worker.ask(asked))
    return [next(answers) if asked and request != LOAD else loaded for request in requests]


@of_file
def _edited(tokenizer: str, edits: tuple[Edit | Change, ...]) -> str:
    file = editable(tokenizer) if edits else parse(tokenizer)
    for edit in edits:
        edit.apply(file)
    return tokenizer if file == parse(tokenizer) else dump(file)


def _with_edits(request: Request, rules: Sequence[Edit | Change]) -> Request:
    """A request's own truncation and padding are edited as a file's would be, in its steps too."""
    if request.steps:
        request = replace(request, steps=tuple(_with_edits(step, rules) for step in request.steps))
    edits = [rule for rule in rules if isinstance(rule, Edit)]
    settings = settings_as_in_a_file(request)
    if not any(edit.component in settings for edit in edits):
        return request
    for edit in edits:
        edit.apply(settings)
    facts = FileFacts(dump(settings))
    return replace(request, **{name: getattr(facts, name) for name in settings})
