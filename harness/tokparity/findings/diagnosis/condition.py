"""How much of a waiver's scope its sentence may name.

A scope is what the gate takes out. The fault may need less: `rstrip` may only be one of two flags
that bring it out, and `byte_fallback` may only have let the witness load. So the witness is tried
without the scope, and with each of its siblings in its place.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tokparity.core.compare import Comparison
from tokparity.findings.comparer import Comparer
from tokparity.findings.symptom import Symptom
from tokparity.findings.waiver import ANYTHING, NO_DECODER, WHOLE_STAGE, without
from tokparity.findings.witness import Witness
from tokparity.format.catalogue import COMPONENTS, plain
from tokparity.format.content import Json, parse, sites
from tokparity.format.features import component_of, part_of


class Condition(NamedTuple):
    scope: str
    is_one_of_several: bool = False  # a sibling does the same, so this is only an example


def condition_of(comparer: Comparer, witness: Witness, seen: Comparison, scope: str) -> Condition:
    variants = without(witness, scope)
    is_of_file = part_of(scope) in COMPONENTS and scope != NO_DECODER
    if any(_is_unmoved(seen, now) for now in comparer.compare_all(variants)):
        has_component = is_of_file and "." in scope and WHOLE_STAGE not in scope
        wider = component_of(scope) if has_component else ANYTHING
        return condition_of(comparer, witness, seen, wider)
    if not is_of_file or WHOLE_STAGE in scope:
        return Condition(scope)
    if "." in scope:
        siblings = [each for v in variants for each in _with_other_options(v, scope)]
    elif part_of(scope) == "model":
        siblings = variants
    elif _works_with_others(witness, scope):
        return Condition(scope, is_one_of_several=True)
    else:
        siblings = list(_with_other_types(witness, scope))
    answers = comparer.compare_all(siblings)
    return Condition(scope, any(_is_alike(seen, now) for now in answers))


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
    part, _, own = component.partition(":")
    for type_, options in COMPONENTS[part].items():
        data = {name: option.choices for name, option in options.items() if not option.values}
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
