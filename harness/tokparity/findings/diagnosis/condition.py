"""How much of a cause its sentence may name.

A scope is what the gate takes out. The fault may need less: `rstrip` may only be one of two flags
that bring it out, and `byte_fallback` may only have let the witness load. So the witness is tried
without the scope, and with each of its siblings in its place. A sibling that needs another witness
has a finding of its own, and the two are then told by their likeness.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, Literal, NamedTuple

from tokparity.core.compare import Comparison
from tokparity.deviations.edits import Edit
from tokparity.findings.comparer import Comparer
from tokparity.findings.gate import Cause
from tokparity.findings.symptom import Symptom, complaint
from tokparity.findings.waiver import (
    ANYTHING,
    NO_DECODER,
    SEQUENCE,
    WHOLE_STAGE,
    Waiver,
    is_in,
    without,
)
from tokparity.findings.witness import Witness
from tokparity.format.catalogue import COMPONENTS, SEQUENCE_MEMBERS, plain
from tokparity.format.content import Json, parse, sites, tokens_by_id
from tokparity.format.features import component_of, part_of

_STAGES = ("added_tokens", *SEQUENCE_MEMBERS)
_MIXED_TEXT = " Ab-c 12 é, "
_MOST_IDS = 16


class Condition(NamedTuple):
    scope: str
    # Where a sibling does the same, the scope is only an example: of options, or of components.
    among: Literal["", "options", "components"] = ""
    # Components of other stages that the witness needs too. Any of them may be the one at fault.
    beside: tuple[str, ...] = ()


def likeness(cause: Cause, seen: Comparison) -> tuple[str, Hashable] | None:
    """The component that a cause names, and what the target does with it.

    Two components of one stage that are taken for the same third, or that give the same message,
    may have one fault between them.
    """
    if isinstance(cause, Waiver):
        component = component_of(cause.scope)
        deed: Hashable = cause.symptom, complaint(seen) or repr((seen.request, seen.actual))
    elif isinstance(cause.rule, Edit) and cause.rule.option == "type":
        component, deed = cause.rule.component, (cause.rule.value, cause.family)
    else:
        return None
    part, _, type_ = component.partition(":")
    is_step = part in SEQUENCE_MEMBERS and type_ in COMPONENTS[part]
    return (component, (part, cause.model, deed)) if is_step else None


def condition_of(
    comparer: Comparer, witness: Witness, seen: Comparison, scope: str, needs: Sequence[str] = ()
) -> Condition:
    """`needs` are the features that reduction could not take out of the witness."""
    condition = _in_its_stage(comparer, witness, seen, scope)
    part = part_of(condition.scope)
    others = (component_of(need) for need in needs if part != part_of(need) in _STAGES)
    is_step = part in _STAGES and condition.scope != NO_DECODER and WHOLE_STAGE not in scope
    beside = (
        other
        for other in dict.fromkeys(others)
        if not _stays_wrong(comparer, seen, without(witness, other))
    )
    return condition._replace(beside=tuple(beside)) if is_step else condition


def _in_its_stage(comparer: Comparer, witness: Witness, seen: Comparison, scope: str) -> Condition:
    part, component = part_of(scope), component_of(scope)
    is_of_file = part in COMPONENTS and scope != NO_DECODER and WHOLE_STAGE not in scope
    if is_of_file and part == "model" and scope == component:
        return Condition(scope, "components")  # another type would need another vocabulary
    variants = without(witness, scope)
    answers = comparer.compare_all(variants)
    if (
        any(_is_unmoved(seen, now) for now in answers)
        or _only_lets_it_load(seen, answers)
        or _stays_wrong(comparer, seen, variants)
    ):
        wider = component if is_of_file and scope != component else ANYTHING
        return _in_its_stage(comparer, witness, seen, wider)
    if not is_of_file or scope.endswith(SEQUENCE):
        return Condition(scope)

    def any_is_alike(siblings: Iterable[Witness]) -> bool:
        return any(_is_alike(seen, now) for now in comparer.compare_all(list(siblings)))

    if scope == component and _works_with_others(witness, component):
        return Condition(scope, "components")
    if part != "model" and _has_like_sibling(comparer, witness, seen, component):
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


def _stays_wrong(comparer: Comparer, seen: Comparison, variants: Sequence[Witness]) -> bool:
    """The target gives the same answer, and that is wrong here too. So the scope is unproven.

    Many targets are wrong without any decoder, so it must be wrong with the plainest one too.
    """
    bare = [v for v in variants if seen.request.ids is not None and is_in(v, NO_DECODER)]
    answers = comparer.compare_all([*variants, *(without(v, NO_DECODER)[0] for v in bare)])
    return bool(answers) and all(_is_alike(seen, n) and _said(n) == _said(seen) for n in answers)


def _said(comparison: Comparison) -> object:
    """The target's wrong field. Which others it gives may depend on the file."""
    return comparison.actual.value.get(comparison.field, comparison.actual)


def _is_alike(seen: Comparison, now: Comparison) -> bool:
    return now.verdict == "differed" and Symptom.of(now) == Symptom.of(seen)


def _has_like_sibling(
    comparer: Comparer, witness: Witness, seen: Comparison, component: str
) -> bool:
    """One that is wrong on the witness too, or on more input where the target takes it for this."""
    siblings = list(_with_other_types(witness, component))
    trials = list(zip(siblings, comparer.compare_all(siblings), strict=True))
    if any(_is_alike(seen, now) for _, now in trials):
        return True
    unmoved = [_with_more_input(sibling) for sibling, now in trials if now.actual == seen.actual]
    own, *others = comparer.compare_all([_with_more_input(witness), *unmoved])
    return any(now.actual == own.actual and _is_alike(seen, now) for now in others)


def _with_more_input(witness: Witness) -> Witness:
    if ids := witness.request.ids:
        return witness.asking(ids=(*ids, *list(tokens_by_id(witness.tokenizer))[:_MOST_IDS], *ids))
    return witness.with_texts(lambda text: text + _MIXED_TEXT + text)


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
    for id_, token in islice(tokens_by_id(witness.tokenizer).items(), 1):
        present.append({"sep": [token, id_], "cls": [token, id_]})  # which a template lacks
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
