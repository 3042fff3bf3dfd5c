"""The sentences that every view shares. Each comes out visible, and of bounded length."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple

from tokparity.core.places import LATEST_REPORT
from tokparity.core.protocol import ENCODING
from tokparity.core.report import (
    Changes,
    Drift,
    FailingCase,
    Finding,
    Mention,
    Pairing,
    ReferenceDefect,
    Report,
)
from tokparity.core.words import command, count, label, listed, name, sentence
from tokparity.core.xfail import PASSED
from tokparity.findings.grouping import rank
from tokparity.findings.pins import PREFIX as PINS
from tokparity.reports import answers, examples

_INTERRUPTED = "; the run was interrupted"


class Verdict(NamedTuple):
    word: Literal["PASS", "FAIL", "INCOMPLETE"]
    sentence: str


def verdict(report: Report) -> Verdict:
    new, known = (len(with_status(report, status)) for status in ("new", "known"))
    of_pins = [f for f in stale_findings(report) if f.id.startswith(PINS)]
    stale = len(stale_findings(report)) - len(of_pins)
    if not report.comparisons and report.exit_code != 1:
        return Verdict("INCOMPLETE", "nothing was compared" + _INTERRUPTED * report.interrupted)
    parts = [
        count(new, "new finding") if new else "",
        count(stale, "stale known difference") if stale else "",
        "stale pins" if of_pins else "",
        count(len(report.xpasses), "unexpected pass", "unexpected passes") * bool(report.xpasses),
    ]
    sentence = (
        " and ".join(filter(None, parts))
        or f"no {'new ' * bool(known or report.xfails)}differences"
    )
    sentence += f" in {count(report.comparisons, 'comparison')}"
    if known:
        sentence += f"; {count(known, 'known difference')}"
    if xfailed := len(report.xfails) - len(report.xpasses):
        sentence += f"; {count(xfailed, 'expected failure')}"
    has_other_ids = any(each.field == "ids" for f in report.failures for each in f.apart())
    if report.failures and answers.all_same(report) and not has_other_ids:
        sentence += "; your ids are the same"
    if not report.complete:
        was_cut = report.interrupted or not report.not_run
        sentence += _INTERRUPTED if was_cut else "; evidence is missing"
    return Verdict(("PASS", "FAIL", "INCOMPLETE")[report.exit_code], sentence)


def with_status(report: Report, status: str) -> list[Finding]:
    return ranked(finding for finding in report.findings if finding.status == status)


def status_of(finding: Finding) -> str:
    return "stale" if finding.is_stale else finding.status


def stale_findings(report: Report) -> list[Finding]:
    return [finding for finding in report.findings if finding.is_stale]


def describe_stale(finding: Finding) -> str:
    if finding.id.startswith(PINS):
        return f"the pins of {sentence(finding.known_in)}: {sentence(finding.summary)}"
    return f"{name(finding.id)} in {sentence(finding.known_in)}"


def ranked(findings: Iterable[Finding]) -> list[Finding]:
    """Worst first for the user's models, then for published ones. Equals keep their order."""
    return sorted(findings, key=_harm)


def _harm(finding: Finding) -> tuple[object, ...]:
    own = [f.example for f in finding.apart() if f.example and examples.is_own(f.example)]
    needs_settings = all(example.request.arguments() for example in own)
    documents = finding.documents * bool(own)
    changes_their_ids = bool(documents) and finding.impact != "other fields"
    leaves_their_ids = bool(own) and all(example.request.op not in ENCODING for example in own)
    return not changes_their_ids, -documents, needs_settings, leaves_their_ids, rank(finding)


def by_urgency(findings: Iterable[Finding]) -> list[Finding]:
    """Ranked, with what fails the run first."""
    statuses = ("stale", "new", "known", "fixed")
    return sorted(ranked(findings), key=lambda finding: statuses.index(status_of(finding)))


def split_gaps(findings: Iterable[Finding]) -> tuple[list[Finding], dict[str, list[Finding]]]:
    """The wrong answers, and for each target the files that it merely refuses."""
    faults: list[Finding] = []
    gaps: dict[str, list[Finding]] = defaultdict(list)
    for finding in findings:
        (gaps[finding.target] if finding.impact == "gap in support" else faults).append(finding)
    return faults, gaps


def describe_gaps(report: Report, gaps: Mapping[str, list[Finding]], limit: int = 12) -> list[str]:
    """A line for each target, and then for each cause that keeps the user's own files out."""
    totals = [_describe_kinds(target, its, limit) for target, its in gaps.items()]
    return totals + _describe_refused_files(report, chain.from_iterable(gaps.values()))


def _describe_kinds(target: str, gaps: Sequence[Finding], limit: int) -> str:
    commonest = sorted((each for gap in gaps for each in gap.apart()), key=lambda gap: -gap.count)
    components = list(dict.fromkeys(gap.component or gap.stage for gap in commonest))
    where = listed(components, limit)
    return f"{name(target)} refuses {count(len(commonest), 'kind')} of file, involving {where}"


def _describe_refused_files(report: Report, gaps: Iterable[Finding]) -> list[str]:
    named, instead = report.named_files, [report.against.name] if report.against else []
    return [
        f"{name(each.target)} refuses {listed(instead or files, 3)} ({name(each.id)}): "
        + sentence(" ".join(each.actual.message.split()))
        for gap in gaps
        for each in gap.apart()
        if (files := [file for file in named if file in each.seen_in])
    ]


def describe_pairing(pairing: Pairing) -> str:
    return f"{label(pairing.target)} against {label(pairing.reference)}"


def describe_run(report: Report) -> str:
    """`seed 7, up to 45 s of search, took 52 s`."""
    budget = report.budget
    parts = [
        f"seed {report.seed}",
        f"up to {budget.seconds:g} s of search" if budget.seconds else "",
        "no search" * (budget.seconds == 0),
        "" if budget.examples is None else count(budget.examples, "example"),
        "published profile" * (report.profile == "published"),
        "full sweeps" * budget.sweep,
        f"{'shards' if len(report.shards) > 1 else 'shard'} {listed(report.shards)}"
        * bool(report.shards),
        f"took {report.seconds:,.0f} s",
    ]
    return ", ".join(filter(None, parts))


def describe_compared(pairing: Pairing) -> str:
    coverage = pairing.coverage
    total, loads = coverage.total, coverage.operations.get("load")
    outcomes = f"{total.agreed:,} agreed, {total.both_refused:,} refused by both, "
    outcomes += f"{total.predicted:,} wrong as the known list predicts, " * bool(total.predicted)
    outcomes += f"{total.differed:,} differed" + " otherwise" * bool(total.predicted)
    if loads:
        outcomes += f"; {count(loads.compared, 'tokenizer load')}"
    sources = [source for source, tally in coverage.sources.items() if tally.compared]
    return f"{outcomes}; inputs: {listed(sources)}" if sources else outcomes


def describe_uncompared(pairing: Pairing, limit: int = 4) -> str:
    """`limit` is on the calls that only one side offers. With 0, they are not mentioned."""
    total = pairing.coverage.total
    parts = [
        f"{total.unsupported:,} unsupported" * bool(total.unsupported),
        f"{total.waived:,} differed in a waived scope" * bool(total.waived),
        f"{total.no_verdict:,} with no verdict from the reference" * bool(total.no_verdict),
        f"only one side offers {listed(pairing.left_out, limit)}"
        * bool(limit and pairing.left_out),
    ]
    return "; ".join(filter(None, parts))


def describe_skipped(report: Report) -> list[str]:
    return [
        f"{count(number, 'case')} skipped: {sentence(reason)}"
        for reason, number in report.skipped_cases.items()
    ]


def describe_mostly_refused(report: Report) -> list[str]:
    """Agreement on a broken file must not be read as a sound file."""
    refused = {
        file
        for pairing in report.pairings
        for file, tally in pairing.coverage.tokenizers.items()
        if tally.both_refused > tally.agreed
    }
    return [
        f"Both sides refuse {name(file)} or most text for it. See why: {command('lint', file)}"
        for file in report.named_files
        if file in refused
    ]


def describe_changes(changes: Changes) -> str:
    return (
        f"{len(changes.new):,} new, {len(changes.fixed):,} fixed, "
        f"{len(changes.lasting):,} lasting, {len(changes.not_seen):,} not seen"
    )


def change_lists(changes: Changes) -> dict[str, list[str]]:
    groups = {
        "New": changes.new,
        "Fixed": changes.fixed,
        "Lasting": changes.lasting,
        "Not seen": changes.not_seen,
    }
    versions = [f"{name(v.what)}: {name(v.old)} → {name(v.new)}" for v in changes.versions]
    return {"Changed versions": versions} | {
        title: list(map(mention, group)) for title, group in groups.items()
    }


def mention(finding: Finding | Mention) -> str:
    return f"{sentence(finding.id)}: {sentence(finding.summary)}"


def remarks(report: Report) -> dict[str, list[str]]:
    """What is worth knowing about a run, and does not decide its verdict."""
    uncompared = [
        f"{describe_pairing(pairing)}: {text}"
        for pairing in report.pairings
        if (text := describe_uncompared(pairing, limit=40))
    ]
    return {
        "Drift of the reference": list(map(describe_drift, report.drift)),
        "Expected failures": list(map(describe_xfail, report.xfails)),
        "Not compared": uncompared + describe_skipped(report),
        "Refused": describe_mostly_refused(report),
        "Defects of the reference": list(map(_describe_defect, report.reference_defects)),
        "Notices": list(map(sentence, report.notices)),
    }


def describe_tools(report: Report) -> str:
    versions = [f"{tool} {version}" for tool, version in report.versions.items()]
    return f"Made with {listed(versions)}." if versions else ""


def describe_drift(drift: Drift) -> str:
    return (
        f"{name(drift.case)}: {name(drift.reference)} no longer gives the {name(drift.field)} "
        f"that {name(drift.recorded_by)} recorded"
    )


def describe_xfail(case: FailingCase) -> str:
    what = PASSED if case.has_passed else f"it fails as expected: {sentence(case.reason)}"
    return f"{sentence(case.file)}::{sentence(case.case)} with {name(case.target)}: {what}"


def _describe_defect(defect: ReferenceDefect) -> str:
    return f"{name(defect.reference)}, {defect.kind}: {sentence(defect.message)}"


def describe_time(started: str) -> str:
    """`2026-01-31 03:00 UTC`."""
    return f"{name(started[:16].replace('T', ' '))} UTC" if started else "an unknown time"


def next_steps(finding: Finding, report: Report, directory: Path) -> dict[str, str]:
    """The commands that take a finding further, by what they do."""
    source = directory / "report.json"
    if finding.status == "fixed":
        return {"Prune": command("known", "prune", source)} if finding.is_stale else {}
    elsewhere = () if directory == LATEST_REPORT else ("--report", source)
    is_shared = any(pairing.target.spec != finding.target for pairing in report.pairings)
    whose = ("--target", finding.target) if is_shared else ()  # another may have the same id
    own = ("--example",) if examples.leading(finding) and examples.has_toy(finding) else ()
    return {
        "Reproduce": command("report", "script", finding.id, *own, *whose, *elsewhere),
        "Keep as a test": command("case", "promote", finding.id, *own, *whose, *elsewhere),
    }
