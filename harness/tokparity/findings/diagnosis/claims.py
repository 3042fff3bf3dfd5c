"""Claiming a deviation: one that predicts a witness must hold on fresh inputs too.

It is tried on the cases, on generated files and on the code-point probes, wherever it changes the
file. A file on which the target is wrong in other ways too says nothing. On the others, the
deviation must predict the differences, and must not predict one where the target is right.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from tokparity.cases.units import bundled_batches
from tokparity.core.batch import Batch, Subject
from tokparity.core.compare import Comparison
from tokparity.core.protocol import FIELDS, LOAD, Outcome, family_of
from tokparity.core.recent import LARGE_FILE
from tokparity.core.words import listed
from tokparity.deviations.deviation import Deviation, predict
from tokparity.deviations.edits import Edit, edits_of, liftings, narrowed
from tokparity.deviations.switches import SWITCHES, Switch
from tokparity.findings.comparer import Comparer
from tokparity.findings.substitutes import SHOWS_CHARACTERS
from tokparity.findings.witness import Witness, edited
from tokparity.format.content import Json, parse, sites
from tokparity.format.features import component_of, features_of
from tokparity.generate.search import Generated, suggested
from tokparity.generate.sweeps.characters import through_probe
from tokparity.generate.sweeps.probes import probe_subject

_GENERATED_FILES = 240
_MOST_CASE_FILES, _MOST_GENERATED_FILES = 40, 12
_FRESH_REQUESTS = 240
_LONGEST_REQUEST = 300  # bytes or ids
FEWEST_PREDICTED = 3  # the witness, and two more
_LEAST_SHARE = 0.9  # the rest may meet a second fault that only this component brings out


class Score(NamedTuple):
    """On the files that a deviation changes."""

    predicted: int = 0
    differences: int = 0
    agreements: int = 0
    contradicted: int = 0  # agreements where it predicts a difference
    rivals: tuple[str, ...] = ()  # other versions of Unicode that predict just as many

    def __str__(self) -> str:
        return (
            f"Predicts {self.predicted:,} of {self.differences:,} differences, "
            f"and {self.agreements - self.contradicted:,} of {self.agreements:,} agreements."
        ) + f" Just as good: {listed(self.rivals)}." * bool(self.rivals)


def best_of(scores: Mapping[Deviation, Score]) -> tuple[Deviation, Score] | None:
    """The one that predicts the most; of equals, the first, which is the simplest."""
    if not scores:
        return None
    best = max(scores, key=lambda deviation: scores[deviation].predicted)
    equals = [d.rule for d, score in scores.items() if score == scores[best] and d != best]
    group = best.rule.group if isinstance(best.rule, Switch) else ""
    rivals = (s.name for s in equals if group and isinstance(s, Switch) and s.group == group)
    return best, scores[best]._replace(rivals=tuple(rivals))


class Claims:
    """It keeps the two sides' answers, since many deviations are tried on the same files."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._answers: dict[tuple[str, str, int], list[Comparison]] = {}

    def best(
        self,
        comparer: Comparer,
        witness: Witness,
        comparison: Comparison,
        met: Witness,
        *,
        needs_spelling: bool,
    ) -> tuple[Deviation, Score] | None:
        if comparison.actual.is_failure or len(witness.tokenizer) > LARGE_FILE:
            return None
        file = parse(witness.tokenizer)
        family = "save" if witness.request.reloaded else family_of(witness.request.op)
        (plain,) = comparer.expecting(()).compare_all([witness])

        explains = partial(predicts, comparer, witness.tokenizer, plain, comparison.field)

        def scored(rules: Sequence[Edit | Switch]) -> dict[Deviation, Score]:
            tried = (Deviation(rule, family * isinstance(rule, Edit)) for rule in rules)
            scores = {d: self._score(comparer, d, witness, comparison, met) for d in tried}
            return {deviation: score for deviation, score in scores.items() if score}

        # An edit also spells the file anew, which alone may change the answer: of a score, say.
        can_edit = family != "load" and not needs_spelling
        edits = [e for e in edits_of(file) if can_edit and explains(Deviation(e, family))]
        switches = [s for s in open_switches(comparer.deviations) if explains(Deviation(s))]
        conditional = (n for e in edits for n in narrowed(e, file))
        scores = scored([*edits, *switches]) or scored(
            [edit for edit in conditional if _needs_condition(comparer, witness, edit)]
        )
        return best_of(scores)

    def _score(
        self,
        comparer: Comparer,
        deviation: Deviation,
        witness: Witness,
        comparison: Comparison,
        met: Witness,
    ) -> Score | None:
        """None if it does not hold."""
        predicted = differences = agreements = 0
        for batch in self._trials(deviation, witness, met):
            compared = self._compared(comparer, batch, witness)
            rows = rows_of(comparer, deviation, batch.subject.text, compared, comparison)
            if any(not row.was_right and not row.is_touched for row in rows):
                continue
            if any(row.was_right and not row.is_right for row in rows):
                return None
            predicted += sum(row.is_right and not row.was_right for row in rows)
            differences += sum(not row.was_right for row in rows)
            agreements += sum(row.was_right for row in rows)
        holds = predicted >= max(FEWEST_PREDICTED, _LEAST_SHARE * differences)
        return Score(predicted, differences, agreements) if holds else None

    def _compared(self, comparer: Comparer, batch: Batch, witness: Witness) -> list[Comparison]:
        tokenizer, op = batch.subject.text, witness.request.op
        family = family_of(op)
        requests = [
            r
            for r in batch.requests
            # A stream is often code of its own.
            if (r.op == op if op == "decode" else family_of(r.op) == family)
            if not r.inner
            if Witness(tokenizer, r).length <= _LONGEST_REQUEST or batch.subject.name == "probes"
        ]
        if (key := (tokenizer, family, hash(repr(requests)))) not in self._answers:
            comparer.target.forget()
            self._answers[key] = [
                c
                for c in comparer.expecting(()).compare(tokenizer, requests)
                if c.verdict in ("agreed", "differed", "both_refused") and not c.actual.is_failure
                if (c.request == LOAD) == (family == "load")
            ]
        return self._answers[key]

    def _trials(self, deviation: Deviation, witness: Witness, met: Witness) -> Iterator[Batch]:
        """The likeliest to refute it come first."""

        def is_changed(batch: Batch) -> bool:
            # A key that is left out can change how the rest of a component is read.
            gaps = (f for f in features_of(batch.subject.text) if f.endswith("=absent"))
            is_whole = deviation.rule.features.isdisjoint(map(component_of, gaps))
            return (is_whole or not deviation.family) and deviation.changes(batch.subject.text)

        yield Batch(Subject("inline", witness.tokenizer), [witness.request])
        is_cheap = witness.request == LOAD
        most = None if is_cheap else _MOST_CASE_FILES
        yield from islice(filter(is_changed, bundled_batches()), most)
        if isinstance(deviation.rule, Switch):
            for probe in deviation.rule.probes:
                requests = through_probe(probe, "members", slice(None), "")
                yield Batch(probe_subject(probe, "1.0"), requests)
        shown = edited(witness.tokenizer, lambda file: file.update(model=SHOWS_CHARACTERS))
        for tokenizer in dict.fromkeys((witness.tokenizer, shown, met.tokenizer)):
            if len(tokenizer) <= LARGE_FILE and deviation.changes(tokenizer):
                requests = suggested(str(self._seed), _FRESH_REQUESTS, tokenizer)
                yield Batch(Subject("inline", tokenizer), requests)
        stages = {site.part for site in sites(parse(witness.tokenizer))}
        for batch in islice(filter(is_changed, _generated(self._seed)), _MOST_GENERATED_FILES):
            yield _with_only(stages, batch)


@lru_cache(maxsize=4)
def _generated(seed: int) -> list[Batch]:
    """Drawing them takes a second, so the targets of a run share them."""
    unit = Generated(f"{seed} claims", "1.0", _GENERATED_FILES, has_sequences=False)
    return [batch for batch in unit.batches() if sites(parse(batch.subject.text))]


class Row(NamedTuple):
    is_touched: bool  # the deviation changes the prediction
    was_right: bool  # the target's answer is the one predicted without it
    is_right: bool  # and with it

    @classmethod
    def of(cls, actual: Outcome, old: Outcome, new: Outcome, later: Sequence[str]) -> "Row":
        """Fields after the one that differed are left out: another fault may spoil them."""
        fields = [name for name in actual.value or old.value if name not in later]
        fields = [name for name in fields if all(name in o.value for o in (old, new) if o.value)]
        given, before, after = (
            (o.kind, [o.value.get(f) for f in fields]) for o in (actual, old, new)
        )
        return cls(before != after, given == before, given == after)


def rows_of(
    comparer: Comparer,
    deviation: Deviation,
    tokenizer: str,
    compared: Sequence[Comparison],
    claimed: Comparison,
) -> list[Row]:
    """What the deviation does to the prediction of each answer, up to the claimed field."""
    requests, later = [c.request for c in compared], _fields_after(claimed)
    before, after = (
        predict(comparer.reference, deviations, tokenizer, requests)
        for deviations in (comparer.deviations, (*comparer.deviations, deviation))
    )
    return [
        Row.of(c.actual, old or c.expected, new or c.expected, later)
        for c, old, new in zip(compared, before, after, strict=True)
    ]


def predicts(
    comparer: Comparer, tokenizer: str, plain: Comparison, field: str, deviation: Deviation
) -> bool:
    """Whether it, beside those so far, accounts for this field of a difference."""
    expecting = comparer.expecting((*comparer.deviations, deviation))
    (now,) = expecting.beyond_prediction(tokenizer, [plain])
    return now.verdict != "differed" or now.field not in (field, plain.field)


def _needs_condition(comparer: Comparer, witness: Witness, edit: Edit) -> bool:
    """A condition may fit the trials by chance. So the witness must do better without it."""
    variants = [
        witness.edited(lifting.apply) for lifting in liftings(edit, parse(witness.tokenizer))
    ]
    return any(comparison.verdict == "agreed" for comparison in comparer.compare_all(variants))


def _fields_after(comparison: Comparison) -> Sequence[str]:
    fields = FIELDS[comparison.request.op]
    last = fields.index(comparison.field) if comparison.field in fields else 0
    return (*fields[last + 1 :], "piece_offsets")


def open_switches(accepted: Sequence[Deviation]) -> list[Switch]:
    thrown = [d.rule for d in accepted if isinstance(d.rule, Switch)]
    groups = {switch.group for switch in thrown} - {""}
    return [s for s in SWITCHES.values() if s not in thrown and s.group not in groups]


def _with_only(stages: set[str], batch: Batch) -> Batch:
    """Without the stages that the witness does not need, and the faults that they may have."""

    def drop_others(file: Json) -> None:
        for site in sites(file):
            if site.part not in stages and site.part != "added_tokens":
                file[site.part] = None

    return Batch(Subject("generated", edited(batch.subject.text, drop_others)), batch.requests)
