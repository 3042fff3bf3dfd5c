"""How much of a waiver's scope its sentence may name.

A scope is what the gate takes out. The fault may need less: `rstrip` may only be one of two flags
that bring it out, and `byte_fallback` may only have let the witness load. So the witness is tried
without the scope, and with each of its siblings in its place.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

from tokparity.core.compare import Comparison
from tokparity.findings.comparer import Comparer
from tokparity.findings.symptom import Symptom
from tokparity.findings.waiver import ANYTHING, NO_DECODER, SEQUENCE, WHOLE_STAGE, without
from tokparity.findings.witness import Witness
from tokparity.format.catalogue import COMPONENTS, plain
from tokparity.format.content import Json, parse, sites
from tokparity.format.features import component_of, part_of


class Condition(NamedTuple):
    scope: str
    # Where a sibling does the same, the scope is only an example: of options, or of components.
    among: Literal["", "options", "components"] = ""


def condition_of(comparer: Comparer, witness: Witness, seen: Comparison, scope: str) -> Condition:
    part, component = part_of(scope), component_of(scope)
    is_of_file = part in COMPONENTS and scope != NO_DECODER and WHOLE_STAGE not in scope
    if is_of_file and part == "model" and scope == component:
        return Condition(scope, "components")  # another type would need another vocabulary
    variants = without(witness, scope)
    answers = comparer.compare_all(variants)
    if any(_is_unmoved(seen, now) for now in answers) or _only_lets_it_load(seen, answers):
        wider = component if is_of_file and scope != component else ANYTHING
        return condition_of(comparer, witness, seen, wider)
    if not is_of_file or scope.endswith(SEQUENCE):
        return Condition(scope)

    def any_is_alike(siblings: Iterable[Witness]) -> bool:
        return any(_is_alike(seen, now) for now in comparer.compare_all(list(siblings)))

    if scope == component and _works_with_others(witness, component):
        return Condition(scope, "components")
    if part != "model" and any_is_alike(_with_other_types(witness, component)):
        return Condition(scope, "components")
    options = (
        each for v in variants if scope != component for each in _with_other_options(v, scope)
    )
    return Condition(scope, "options" if any_is_alike(options) else "")


def _only_lets_it_load(seen: Comparison, answers: Sequence[Comparison]) -> bool:
    return bool(answers) and all(now.request.op == "load" != seen.request.op for now in answers)


def _is_unmoved(seen: Comparison, now: Comparison) -> bool:
    """Both sides answer as they did, or the target gave no answer and now dies."""
    if now.verdict != "differed" or now.request.op != seen.request.op:
        return False
    return now[1:3] == seen[1:3] or (seen.actual.kind != "value" and now.actual.is_failure)


def _is_alike(seen: Comparison, now: Comparison) -> bool:
    return now.verdict == "differed" and Symptom.of(now) == Symptom.of(seen)


def _works_with_others(witness: Witness, component: str) -> bool:
    """Reduction left two steps in one stage, so the fault may be in how any two are joined."""
    names = {site.name for site in sites(parse(witness.tokenizer), part_of(component))}
    return len(names - {component, f"{part_of(component)}:Sequence"}) > 0


def _with_other_options(witness: Witness, scope: str) -> Iterator[Witness]:
    """Also on the text backwards, since `lstrip` does on the left what `rstrip` does."""
    component, _, own = scope.partition(".")
    part, _, type_ = component.partition(":")
    for fields in _settings(part, type_):
        ((name, value),) = fields.items()
        if own.lower() not in (name, f"{name}={value}".lower()):
            changed = _with_each(witness, component, fields, replaces=False)
            if changed != witness:
                yield from (changed, changed.with_texts(lambda text: text[::-1]))


def _with_other_types(witness: Witness, component: str) -> Iterator[Witness]:
    """Each takes over the data that it has a use for, as BertProcessing does Roberta's `sep`."""
    part, _, own = component.partition(":")
    present = [site.fields for site in sites(parse(witness.tokenizer)) if site.name == component]
    for type_, options in COMPONENTS[part].items():
        data = {
            name: [*(fields[name] for fields in present if name in fields), *option.choices]
            for name, option in options.items()
            if not option.values
        }
        if type_ not in (own, "Sequence") and all(data.values()):
            given = {name: choices[0] for name, choices in data.items()}
            for fields in ({}, *_settings(part, type_)):
                other = plain(part, type_, **given, **fields)
                yield _with_each(witness, component, other, replaces=True)


def _settings(part: str, type_: str) -> Iterator[dict[str, Any]]:
    """Each option of a component, at each value that is not its plainest."""
    for name, option in COMPONENTS[part].get(type_, {}).items():
        yield from ({name: value} for value in option.values[1:] if value is not ...)


def _with_each(witness: Witness, component: str, fields: Json, *, replaces: bool) -> Witness:
    def change(file: Json) -> None:
        for site in (site for site in sites(file) if site.name == component):
            if replaces:
                site.fields.clear()
            site.fields.update(fields)

    return witness.edited(change)
