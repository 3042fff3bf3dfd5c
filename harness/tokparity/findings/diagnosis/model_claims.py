"""Claiming a deviation on one whole model, where the target answers for no other file.

The reference is given a hundred edits of the file, so the vocabulary is first cut to what the
requests meet, and the target's ids are renumbered to match.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from tokparity.core.compare import Comparison, compare
from tokparity.core.protocol import Outcome, Request, family_of
from tokparity.deviations.changes import Change
from tokparity.deviations.deviation import Deviation
from tokparity.deviations.edits import Edit, edits_of
from tokparity.deviations.switches import Switch
from tokparity.findings.comparer import Comparer
from tokparity.findings.diagnosis.claims import (
    FEWEST_PREDICTED,
    Row,
    Score,
    best_of,
    open_switches,
    predicts,
    rows_of,
)
from tokparity.findings.reduction.vocabulary import cut_for_all
from tokparity.findings.witness import Witness, moved_ids
from tokparity.format.content import parse
from tokparity.generate.search import suggested
from tokparity.generate.sweeps.characters import through_probe

_FRESH_REQUESTS = 480
_LONGEST_REQUEST = 300  # bytes or ids
_SETTINGS = ("{0}{0}", "{0} {0}", "a {0}", "{0} a", "a{0}a", "{0}{0}{0}", "The {0}.")
_LEAST_SHARE = 0.5  # a model's other faults cannot be taken out, and spoil some of the texts
_OUTWEIGHING = 20  # predictions for each wrong one: now and then two faults cancel out


def change_behind(
    comparer: Comparer, witness: Witness, comparison: Comparison, changes: Sequence[Change]
) -> Change | None:
    """The fewest of the new file's changes that give the target's answer."""
    if not (needed := list(changes)):
        return None
    plain = comparer.against_reference(witness, comparison.actual)
    explains = partial(predicts, comparer, witness.tokenizer, plain, comparison.field)
    if not explains(Deviation(Change.joined(needed))):
        return None
    for change in changes:
        others = [other for other in needed if other != change]
        needed = others if others and explains(Deviation(Change.joined(others))) else needed
    return Change.joined(needed)


def best_claim(
    comparer: Comparer, witness: Witness, comparison: Comparison, seed: int
) -> tuple[Deviation, Score] | None:
    """The edit or switch that predicts the most; of equals, the simplest."""
    family = family_of(witness.request.op)
    plain = comparer.against_reference(witness, comparison.actual)
    small, (cut,) = _on_cut_file(comparer, witness.tokenizer, [plain])
    rules: list[Edit | Switch] = [*edits_of(parse(small)), *open_switches(comparer.deviations)]
    tried = (Deviation(rule, family * isinstance(rule, Edit)) for rule in rules)
    fitting = [d for d in tried if predicts(comparer, small, cut, comparison.field, d)]
    if cut.verdict != "differed" or not fitting:
        return None
    _, *compared = comparer.expecting(()).compare(
        witness.tokenizer, list(_trials(witness, fitting, seed))
    )
    compared = [c for c in compared if c.verdict in ("agreed", "differed")]
    small, compared = _on_cut_file(comparer, witness.tokenizer, compared)
    scores = {d: _score(rows_of(comparer, d, small, compared, comparison)) for d in fitting}
    return best_of({deviation: score for deviation, score in scores.items() if score})


def _trials(witness: Witness, deviations: Sequence[Deviation], seed: int) -> Iterator[Request]:
    """Fresh text seldom meets a rare fault, so the witness is also put into other settings."""
    request = witness.request
    yield request
    for times, setting in enumerate(_SETTINGS, 2):
        if request.ids is None:
            yield witness.with_texts(setting.format).request
        elif request.op != "id_to_token":
            yield witness.asking(ids=request.ids * times).request
    for fresh in suggested(str(seed), _FRESH_REQUESTS, witness.tokenizer):
        if fresh.op == request.op and Witness("", fresh).length <= _LONGEST_REQUEST:
            yield fresh
    switches = (d.rule for d in deviations if isinstance(d.rule, Switch))
    for probe in dict.fromkeys(probe for switch in switches for probe in switch.probes):
        yield from through_probe(probe, "members", slice(None), "")


def _score(rows: Sequence[Row]) -> Score | None:
    """None if it does not hold. Only the differences whose prediction it changes count."""
    differences = [row.is_right for row in rows if row.is_touched and not row.was_right]
    agreements = [row.is_right for row in rows if row.was_right]
    score = Score(sum(differences), len(differences), len(agreements), agreements.count(False))
    least = FEWEST_PREDICTED, _LEAST_SHARE * score.differences, _OUTWEIGHING * score.contradicted
    return score if score.predicted >= max(least) else None


def _on_cut_file(
    comparer: Comparer, tokenizer: str, compared: Sequence[Comparison]
) -> tuple[str, list[Comparison]]:
    """The cut file, and the comparisons as they would be if the target had loaded that."""
    witnesses = [Witness(tokenizer, c.request) for c in compared]
    small = cut_for_all(tokenizer, list(zip(witnesses, compared, strict=True)))
    if small == tokenizer:
        return tokenizer, list(compared)
    moved, reference = moved_ids(tokenizer, small), comparer.reference.twin

    def renumbered(value: Any) -> Any:
        match value:
            case dict():
                keys = value.keys() & {"ids", "id", "overflowing"}
                return value | {key: renumbered(value[key]) for key in keys}
            case list():
                return list(map(renumbered, value))
        return moved.get(value, value)

    reference.load(small)
    requests = [witness.on(small).request for witness in witnesses]
    actual = (Outcome(c.actual.kind, renumbered(c.actual.value)) for c in compared)
    return small, list(map(compare, requests, reference.ask(requests), actual))
