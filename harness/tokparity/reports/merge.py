"""Several reports as one: the shards of a run, or runs that asked different questions.

Counts add up, and a cause that was found twice keeps its better witness. Each run is judged on the
evidence of its own shards, and needs all of them. Merging in steps gives the same report.
"""

import operator
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import chain
from typing import TypeVar

from msgspec import json
from msgspec.structs import replace

from tokparity.core.errors import TokparityError
from tokparity.core.report import (
    Budget,
    Coverage,
    Finding,
    NotRun,
    Pairing,
    Pins,
    ReferenceDefect,
    Report,
    Run,
    add_rules,
)
from tokparity.core.runs import runs_of
from tokparity.core.verdict import Ledger, absent_shards, sealed
from tokparity.core.words import listed, name, sentence
from tokparity.findings.code_points import RANGE_PATTERN, ranges_of, spans_of
from tokparity.findings.grouping import grouped
from tokparity.reports import examples

T = TypeVar("T")

_INTERRUPTED = "it was interrupted"
_MISSING = "its report was not among those merged"


def merge(reports: Sequence[Report]) -> Report:
    _refuse_repeats(reports)

    def gathered(items_of: Callable[[Report], Iterable[T]]) -> list[T]:
        return list(chain.from_iterable(map(items_of, reports)))

    runs = _fold(gathered(runs_of), _terms, _add_runs)
    not_run = _distinct([*gathered(_not_run), *_missing_shards(runs)])
    merged = Report(
        complete=False,
        interrupted=any(report.interrupted for report in reports),
        seed=reports[0].seed,
        comparisons=sum(report.comparisons for report in reports),
        findings=_findings(gathered(lambda r: r.findings_apart)),
        models=_fold(gathered(lambda r: r.models), lambda m: (m.name, m.target), operator.add),
        against=reports[0].against if _agree(r.against for r in reports) else None,
        fields=_distinct(gathered(lambda r: r.fields)) if all(r.fields for r in reports) else [],
        profile="published" if all(r.profile == "published" for r in reports) else "all",
        rules=dict(gathered(lambda r: r.rules.items())),
        pairings=_fold(gathered(lambda r: r.pairings), _sides, _add_pairings),
        reference_defects=_fold(
            gathered(lambda r: r.reference_defects),
            lambda defect: (defect.reference, defect.kind, defect.message),
            _add_defects,
        ),
        xfails=_distinct(gathered(lambda r: r.xfails)),
        drift=_distinct(gathered(lambda r: r.drift)),
        not_run=not_run,
        # Every shard counts the same skipped cases.
        skipped_cases=dict(sorted(gathered(lambda r: r.skipped_cases.items()))),
        notices=_distinct([*gathered(lambda r: r.notices), *_disagreements(reports)]),
        files=_distinct(gathered(lambda r: r.files)),
        budget=_total_budget([report.budget for report in reports]),
        shards=sorted(gathered(lambda r: r.shards)),
        runs=sorted(runs, key=_terms),
        started=min((report.started for report in reports if report.started), default=""),
        seconds=sum(report.seconds for report in reports),
        versions=dict(gathered(lambda r: r.versions.items())),
    )
    return sealed(merged)


def _terms(run: Run) -> tuple[tuple[str, str], ...]:
    return tuple(sorted(run.terms.items()))


def _add_runs(one: Run, other: Run) -> Run:
    ledgers: defaultdict[str, Ledger] = defaultdict(Ledger)
    for target, rows in chain(one.evidence.items(), other.evidence.items()):
        ledgers[target].add(Ledger(rows))
    evidence = {target: ledger.rows for target, ledger in ledgers.items()}
    return Run(terms=one.terms, shards=sorted(one.shards + other.shards), evidence=evidence)


def _refuse_repeats(reports: Sequence[Report]) -> None:
    shards = Counter(
        (shard, _terms(run))
        for report in reports
        for run in runs_of(report)
        for shard in set(run.shards)
    )
    repeated = [f"shard {name(shard)}" for (shard, *_), times in shards.items() if times > 1]
    if repeated or len(_distinct(reports)) < len(reports):
        what = repeated[0] if repeated else "the same report"
        raise TokparityError(f"{what} was given twice. Name each report once.")


def _not_run(report: Report) -> list[NotRun]:
    entries = [entry for entry in report.not_run if entry.lacks == "work" and entry.why != _MISSING]
    if report.interrupted or not (report.complete or report.not_run):
        what = f"shard {listed(report.shards)}" if report.shards else "the run"
        if all(entry.why != _INTERRUPTED for entry in entries):
            entries.append(NotRun(f"the rest of {what}", _INTERRUPTED))
    return entries


def _missing_shards(runs: Sequence[Run]) -> Iterator[NotRun]:
    for run in sorted(runs, key=_terms):
        for shard in absent_shards(run.shards):
            why = f"{_MISSING}. Run it with the same arguments and --seed, and merge again."
            if others := [other for other in runs if shard in other.shards]:
                unlike = min((_unlike(run, other) for other in others), key=len)
                why = (
                    f"{_MISSING}. The {shard} that was given is of another run, with other "
                    f"{listed(unlike)}. Give every shard the same arguments and --seed."
                )
            yield NotRun(f"shard {shard}", why, "shard")


def _unlike(one: Run, other: Run) -> list[str]:
    return sorted({term for term, _ in one.terms.items() ^ other.terms.items()})


def _disagreements(reports: Sequence[Report]) -> Iterator[str]:
    seeds = _distinct([str(report.seed) for report in reports])
    if len(seeds) > 1:
        yield f"The merged runs had different seeds: {', '.join(seeds)}."
    if len(_distinct([report.versions for report in reports])) > 1:
        yield "The merged runs had different versions of tokparity, its libraries or Python."
    is_one_file = _agree(report.against for report in reports)
    same_fields = _agree(sorted(report.fields) for report in reports)
    for report in reports:
        run = f"In the merged run of {listed(report.named_files, 3) or 'the fixtures'}"
        if report.fields and not same_fields:
            yield f"{run}, only {listed(report.fields)} were compared."
        if report.profile != "all" and not _agree(other.profile for other in reports):
            yield f"{run}, only what published models use was asked."
        if report.against and not is_one_file:
            yield f"{run}, the target loaded {sentence(report.against.name)}."


def _agree(values: Iterable[object]) -> bool:
    return len(_distinct(values)) == 1


def _findings(findings: Sequence[Finding]) -> list[Finding]:
    """A cause that any part still sees is not fixed. A stale entry stays, since it needs repair."""
    still_open = {(f.id, f.target, f.reference) for f in findings if f.status != "fixed"}
    kept = [
        f
        for f in findings
        if f.status != "fixed" or f.is_stale or (f.id, f.target, f.reference) not in still_open
    ]
    return grouped(
        _fold(kept, lambda f: (f.id, f.target, f.reference, f.status == "fixed"), _add_findings)
    )


def _add_findings(one: Finding, other: Finding) -> Finding:
    best = min(one, other, key=_witness_order)
    # With no toy, the witness is the example, and they must stay together.
    found = [one.example, other.example] if examples.has_toy(best) else [best.example]
    return replace(
        best,
        count=one.count + other.count,
        documents=one.documents + other.documents,
        seen_in=dict(Counter(one.seen_in) + Counter(other.seen_in)),
        example=min(filter(None, found), key=examples.order, default=None),
        published=one.published or other.published,
        rules=one.rules | other.rules,
        formerly=_distinct(one.formerly + other.formerly),
        code_points=_join_ranges(one.code_points + other.code_points),
    )


def _witness_order(finding: Finding) -> tuple[object, ...]:
    """What fails the run comes first, and then what is sound and small."""
    request = json.encode(finding.request)
    fails = finding.status == "new" or finding.is_stale
    size = len(finding.tokenizer) + len(request)
    example = None if examples.has_toy(finding) else finding.example
    flaws = not fails, not finding.confirmed, examples.order(example) if example else ()
    return *flaws, not finding.reduced, size, request, finding.tokenizer


def _join_ranges(ranges: Sequence[str]) -> list[str]:
    return ranges_of(spans_of(written for written in ranges if re.match(RANGE_PATTERN, written)))


def _sides(pairing: Pairing) -> Hashable:
    return pairing.target, pairing.reference


def _add_pairings(one: Pairing, other: Pairing) -> Pairing:
    coverage = Coverage()
    coverage.add(one.coverage)
    coverage.add(other.coverage)
    pins = one.pins or other.pins
    if one.pins and other.pins:
        inputs = _distinct(one.pins.inputs + other.pins.inputs)
        answers, mended = other.pins.answers | one.pins.answers, one.pins.mended + other.pins.mended
        pins = Pins(inputs=inputs, answers=answers, mended=_distinct(mended))
    left_out = _distinct(one.left_out + other.left_out)
    add_rules(rules := dict(one.rules), other.rules)
    return replace(one, coverage=coverage, left_out=left_out, rules=rules, pins=pins)


def _add_defects(one: ReferenceDefect, other: ReferenceDefect) -> ReferenceDefect:
    smaller = min(one, other, key=lambda defect: (not defect.tokenizer, len(defect.tokenizer)))
    return replace(smaller, count=one.count + other.count)


def _total_budget(budgets: Sequence[Budget]) -> Budget:
    """Each part had seconds of its own, but shards divide one count of examples."""
    seconds = [budget.seconds for budget in budgets if budget.seconds is not None]
    examples = [budget.examples for budget in budgets if budget.examples is not None]
    return Budget(
        seconds=sum(seconds) if seconds else None,
        examples=max(examples, default=None),
        sweep=all(budget.sweep for budget in budgets),
    )


def _fold(items: Iterable[T], key: Callable[[T], Hashable], add: Callable[[T, T], T]) -> list[T]:
    groups: dict[Hashable, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return [reduce(add, group) for group in groups.values()]


def _distinct(items: Iterable[T]) -> list[T]:
    return _fold(items, json.encode, lambda first, _: first)
