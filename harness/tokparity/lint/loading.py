"""Why a file does not load, or what it is taken for when it loads against the odds.

The reference stops at the first fault and rarely says where it is. So each part is loaded alone:
a suspicion counts only in a part that the reference refuses, and a refused part that is under no
suspicion is reported in the reference's own words.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from tokparity.core.protocol import Outcome, Request
from tokparity.core.side_by_side import describe_outcome
from tokparity.core.words import show
from tokparity.format.catalogue import components_of
from tokparity.lint.checks.v1_refusals import refusals
from tokparity.lint.outline import Component, Outline
from tokparity.lint.problem import ROOT, Problem, child, problem
from tokparity.lint.structure import did_you_mean
from tokparity.targets.worker import Worker

_PLAIN_MODEL = {"type": "BPE", "vocab": {"a": 0}, "merges": []}
_POSITION = re.compile(r" at line \d+ column \d+$|\. Convert the config offline.*")


def blame(
    document: dict[str, Any], outline: Outline, faults: list[Problem], reference: Worker
) -> Iterator[Problem]:
    """The faults of a file that does not load. A refused component is taken out of `outline`."""
    parts = components_of(outline.format)
    yield from (f for f in faults if not any(is_within(f, child(ROOT, part)) for part in parts))
    unsupported = list(refusals(outline)) if outline.format == "2.0" else []
    for part in (key for key in document if key in parts):
        path = child(ROOT, part)
        outcome = _load_alone(outline, part, document[part], reference)
        if outcome.kind == "value":
            continue
        found = [fault for fault in faults if is_within(fault, path)]
        found += [problem("refused", p.path, p.message) for p in unsupported if is_within(p, path)]
        if part not in ("model", "added_tokens"):
            found += _refused_steps(outline, part, found, reference)
        yield from found or [_refused(path, f"the {part}", outcome)]


def refused_whole(outcome: Outcome) -> Problem:
    fix = "Each part loads alone, so look to the warnings: a repeated key, or an added token."
    return replace(_refused(ROOT, "the whole file", outcome), fix=fix)


def _refused(path: str, what: str, outcome: Outcome) -> Problem:
    said = describe_outcome(replace(outcome, message=_POSITION.sub("", outcome.message)))
    return problem("refused", path, f"Given {what}, the reference {said.rstrip('.')}.")


def misreadings(outline: Outline, faults: list[Problem], reference: Worker) -> Iterator[Problem]:
    """In a file that loads: components that 0.23.3 takes for another type than they claim."""
    if outline.format != "1.0":
        return
    for component in outline.find():
        suspicions = [fault for fault in faults if is_within(fault, component.path)]
        is_odd = suspicions or _ignored_keys(outline, component)
        if not is_odd or component.type in ("", "Sequence"):
            continue
        taken_for = _type_when_saved(outline, component, reference)
        claimed = component.written.get("type", component.type)
        if taken_for and taken_for != claimed:
            why = f" {suspicions[0].message}" if suspicions else ""
            message = f"This {show(claimed)} {component.part} is read as {taken_for}.{why}"
            yield problem("misread-type", component.path, message)
            if taken_for == "WordLevel":
                component.type, outline.merges = taken_for, []
                component.fields = {key: component[key] for key in ("vocab", "unk_token")}


def ignored_keys(outline: Outline) -> Iterator[Problem]:
    for component in outline.find():
        known = components_of(outline.format)[component.part][component.type]
        for key in _ignored_keys(outline, component):
            message = f"{show(key)} is no field of {component.type or component.part}."
            yield problem("ignored-key", component.at(key), message, fix=did_you_mean(key, known))


def is_within(found: Problem, path: str) -> bool:
    return found.path == path or found.path.startswith((f"{path}.", f"{path}["))


def _ignored_keys(outline: Outline, component: Component) -> list[str]:
    known = components_of(outline.format)[component.part][component.type]
    return [key for key in component.written if key not in known and key != "type"]


def _refused_steps(
    outline: Outline, part: str, found: list[Problem], reference: Worker
) -> Iterator[Problem]:
    """Those that are well formed and still refused, as for a regex that does not compile."""
    for step in outline.steps(part):
        outcome = _load_alone(outline, part, step.as_json(), reference)
        if outcome.kind == "value":
            continue
        if step.regex is not None:
            yield _refused(step.at("pattern"), f"the regex {show(step.regex)}", outcome)
        elif not any(is_within(fault, step.path) for fault in found):
            yield _refused(step.path, f"this {step.type or part}", outcome)
        outline.components.remove(step)
        if step.parent:
            step.parent.members.remove(step)


def _load_alone(outline: Outline, part: str, value: Any, reference: Worker) -> Outcome:
    alone = {"version": outline.format, "model": _PLAIN_MODEL, part: value}
    return reference.load(json.dumps(alone))


def _type_when_saved(outline: Outline, component: Component, reference: Worker) -> str | None:
    _load_alone(outline, component.part, component.written, reference)
    (outcome,) = reference.ask([Request("save")])
    document = outcome.value.get("saved_1.0")
    return str(document[component.part]["type"]) if document else None
