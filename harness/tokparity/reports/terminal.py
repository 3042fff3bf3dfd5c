"""The plain text that a run ends with. It is short: the report has the rest."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from pathlib import Path

from tabulate import tabulate

from tokparity import bundle
from tokparity.core.report import Changes, Finding, Report
from tokparity.core.verdict import describe_not_run
from tokparity.core.visible import visible
from tokparity.core.words import clip, command, count, listed, name, sentence
from tokparity.reports import answers, evidence, examples, scoreboard, wording

_TOP_FINDINGS = 4
_MODELS = 12
_NAMES = 8
_CALLS = 4
_LINES = 5
_SECTIONS = 6
_IN_FULL = 40
_LINE_CHARACTERS = 4000
_STEP_CHARACTERS = 15


def summary(report: Report, directory: Path) -> str:
    word, outcome = wording.verdict(report)
    faults, gaps = wording.split_gaps(wording.with_status(report, "new"))
    paragraphs = [
        [f"{word}: {outcome} ({wording.describe_run(report)})"],
        _answers(report, directory),
        _section(answers.describe_against(report), answers.changes(report), _MODELS)
        or [answers.describe_against(report)],
        _compared(report),
        _section(
            "Fixed, and so stale in the list",
            [wording.describe_stale(finding) for finding in wording.stale_findings(report)],
        ),
        *([describe_finding(finding)] for finding in top(faults, _TOP_FINDINGS)),
        _rest(len(faults) - _TOP_FINDINGS),
        _section("Gaps in support", wording.describe_gaps(report, gaps, 6), 12),
        _section("Unexpected passes", list(map(wording.describe_xfail, report.xpasses))),
        _section("Drift", [wording.describe_drift(drift) for drift in report.drift]),
        _section("Missing evidence", [describe_not_run(entry) for entry in report.not_run]),
        _since(report.changes),
        evidence.columns(_next_steps(report, directory), _STEP_CHARACTERS),
        [f"Report: {visible(str(directory / 'report.html'))} (also .md, .json and junit.xml)"],
    ]
    return _join(paragraphs)


def describe_finding(finding: Finding, limit: int = 3) -> str:
    """Its id and summary, then the input and both answers, then what else is known."""
    heading = f"{sentence(finding.id)} ({wording.status_of(finding)}, {finding.impact})"
    lines = [sentence(finding.summary), *evidence.as_lines(finding, limit)]
    return "\n".join([heading, *_indent(lines)])


def in_full(finding: Finding, report: Report, directory: Path) -> str:
    """One finding with its variants, and what to do about it."""
    own, *variants = finding.apart()
    facts = {
        "Cause:": evidence.describe_cause(finding),
        "Witness has:": listed(finding.trigger, _IN_FULL),
        "Listed in:": sentence(finding.known_in),
    }
    facts |= {f"{k}:": v for k, v in wording.next_steps(finding, report, directory).items()}
    hidden = len(variants) - _IN_FULL
    return _join(
        [
            [describe_finding(own, _IN_FULL)],
            [f"Also met in {count(len(variants), 'other way')}:"] * bool(variants),
            *([describe_finding(variant)] for variant in variants[:_IN_FULL]),
            _rest(hidden),
            evidence.columns([fact for fact in facts.items() if fact[1]], _STEP_CHARACTERS),
        ]
    )


def as_list(findings: Sequence[Finding]) -> str:
    """A line for each, and below it one for each variant."""
    rows = [
        {
            "Finding": "+ " * bool(index) + sentence(f.id),
            "Target": name(f.target),
            "Status": wording.status_of(f),
            "Impact": f.impact,
            "Real models": "yes" if f.published else "–",
            "Seen": f"{f.count:,}",
            "Model": answers.model_name(e.model) if (e := examples.leading(f)) else "–",
            "Summary": sentence(f.summary),
        }
        for finding in findings
        for index, f in enumerate(finding.apart())
    ]
    if not rows:
        return "No findings."
    idle = {"Model"} if {row["Model"] for row in rows} == {"–"} else set()
    shown = [{heading: row[heading] for heading in row if heading not in idle} for row in rows]
    return tabulate(shown, "keys", "plain", disable_numparse=True)


def top(findings: Sequence[Finding], limit: int) -> list[Finding]:
    """The worst few, taken from each target in turn so that one cannot fill the list."""
    targets = dict.fromkeys(finding.target for finding in findings)
    queues = ([f for f in findings if f.target == target] for target in targets)
    return wording.ranked([*filter(None, chain.from_iterable(zip_longest(*queues)))][:limit])


def describe_changes(changes: Changes) -> str:
    """Every change, a line for each."""
    lists = wording.change_lists(changes).items()
    caveat = ["A finding that was neither found again nor replayed may still be there."]
    sections = (_section(title, lines, None) for title, lines in lists)
    return _join([_since(changes), *sections, caveat * bool(changes.not_seen)])


def _answers(report: Report, directory: Path) -> Iterator[str]:
    ordered = answers.worst_first(report)
    shown, rest = ordered[:_MODELS], ordered[_MODELS:]
    if shown:
        rows = [answers.cells(report, answer) for answer in shown]
        head, *lines = tabulate(rows, answers.HEADINGS, "plain", disable_numparse=True).split("\n")
        yield head
        for answer, line in zip(shown, lines, strict=True):
            yield from (line, *_indent(answers.describe_notes(answer, _NAMES)))
    if rest:
        table = command("report", "show", directory, "--format", "table")
        yield f"… and {len(rest):,} more ({answers.describe_verdicts(rest)}). See all: {table}"
    yield from answers.describe_lacks(report, shown, _NAMES)
    yield from answers.terms(report)


def _compared(report: Report) -> Iterator[str]:
    for pairing in report.pairings:
        yield wording.describe_pairing(pairing) + " on the original" * bool(report.against)
        yield f"  compared      {wording.describe_compared(pairing)}"
        if uncompared := wording.describe_uncompared(pairing, 0 if report.models else _CALLS):
            yield f"  not compared  {uncompared}"
        if pairing.rules:
            yield f"  rules         {scoreboard.describe(report, pairing)}"
        if sections := scoreboard.describe_sections(report, pairing, _SECTIONS):
            yield f"  broken        {sections}"
    yield from wording.describe_skipped(report)
    yield from wording.describe_mostly_refused(report)[:_LINES]
    if kinds := sorted({defect.kind for defect in report.reference_defects}):
        yield f"Where the reference itself broke down ({', '.join(kinds)}), nothing was compared."


def _rest(hidden: int) -> list[str]:
    return [f"… and {count(hidden, 'more finding')} in the report."] if hidden > 0 else []


def _since(changes: Changes | None) -> list[str]:
    if changes is None:
        return []
    return [f"Since {wording.describe_time(changes.since)}: {wording.describe_changes(changes)}"]


def _next_steps(report: Report, directory: Path) -> Iterator[tuple[str, str]]:
    new = wording.with_status(report, "new")
    for finding in wording.stale_findings(report)[:1] + new[:1]:
        for step, text in wording.next_steps(finding, report, directory).items():
            yield f"{step}:", text
    if len(new) > _TOP_FINDINGS:
        yield "List all:", command("report", "show", directory, "--list")
    if any(result.state != "kept" for p in report.pairings for result in p.rules.values()):
        yield "Scoreboard:", command("report", "show", directory, "--format", "rules")
    if new:
        lists = {Path(finding.known_in) for finding in report.findings if finding.known_in}
        own = [path for path in lists if not path.absolute().is_relative_to(bundle.KNOWN)]
        into = own[0] if len(own) == 1 else "FILE"
        accept = command("known", "accept", directory / "report.json", "--into", into)
        yield "Accept all:", f"{accept} --reason TEXT"


def _section(title: str, lines: Sequence[str], limit: int | None = _LINES) -> list[str]:
    shown = list(lines[:limit])
    if len(shown) < len(lines):
        shown.append(f"… and {len(lines) - len(shown):,} more")
    return [title, *_indent(shown)] if lines else []


def _indent(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def _join(paragraphs: Iterable[Iterable[str]]) -> str:
    text = "\n\n".join(filter(None, map("\n".join, paragraphs)))
    lines = text.split("\n")
    return "\n".join(s if len(s) <= _LINE_CHARACTERS else clip(s, _LINE_CHARACTERS) for s in lines)
