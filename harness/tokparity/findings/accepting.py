"""Adding a report's findings to a list of known differences, and pruning the fixed ones.

Both change only the entries concerned, so an author's comments and order stay.
"""

from collections.abc import Sequence
from pathlib import Path

from tokparity import bundle
from tokparity.core.errors import TokparityError
from tokparity.core.report import Finding, Report
from tokparity.files.writing import write_atomically
from tokparity.files.yaml_io import YamlFile, dump_yaml, with_entries, without_entries
from tokparity.findings.known import KNOWN_FORMAT, Entry, KnownFile, read_known_file, unpinned


def accept(report: Report, findings: Sequence[Finding], path: Path, reason: str) -> list[Entry]:
    """List the findings in the file, which is made if need be. Gives the entries that are new."""
    if not reason.strip():
        raise TokparityError("the reason is empty. Say why these differences may stay.")
    entries = [_entry(report, finding, reason) for finding in findings]
    if not path.exists():
        if entries:
            _write(path, dump_yaml(KnownFile(KNOWN_FORMAT, entries)))
        return entries
    document, listed = read_known_file(path)
    keys = {_key(entry) for entry in listed}
    entries = [entry for entry in entries if _key(entry) not in keys]
    _write(path, with_entries(document, "differences", entries).text)
    return entries


def prune(report: Report) -> list[Finding]:
    """Take the report's stale entries out of their files. Gives those that were still there."""
    sides = {(p.target.spec, p.reference.spec): (p.target, p.reference) for p in report.pairings}
    pruned = []
    for finding in (finding for finding in report.findings if finding.is_stale):
        path = Path(finding.known_in)
        document, entries = read_known_file(path)
        for index, entry in enumerate(entries):
            applies = entry.applies_to(*sides[finding.target, finding.reference])
            if entry.id == finding.id and applies:
                _write(path, without_entries(document, "differences", [index]).text)
                pruned.append(finding)
                break
    return pruned


def _entry(report: Report, finding: Finding, reason: str) -> Entry:
    pairing = next(
        pairing
        for pairing in report.pairings
        if (pairing.target.spec, pairing.reference.spec) == (finding.target, finding.reference)
    )
    target, reference = pairing.target, pairing.reference
    # An author's own code changes version with every fix. Someone else's release is pinned.
    is_own = target.spec.startswith(("py:", "cmd:", "puretok"))
    return Entry(
        id=finding.id,
        target=unpinned(target.spec),
        version="" if is_own else target.version,
        reference=f"{reference.name} {'.'.join(reference.version.split('.')[:2])}",
        reason=reason,
        summary=finding.summary,
        impact=finding.impact,
        stage=finding.stage,
        component=finding.component,
        field=finding.field,
        outcomes=(finding.expected.kind, finding.actual.kind),
        trigger=finding.trigger,
        code_points=finding.code_points,
        unicode_note=finding.unicode_note,
        request=finding.request,
        history=finding.history,
        tokenizer=finding.tokenizer,
    )


def _key(entry: Entry) -> tuple[str, ...]:
    return entry.id, entry.target, entry.version, entry.reference


def _write(path: Path, text: str) -> None:
    if bundle.IS_INSTALLED and path.resolve().is_relative_to(bundle.CASES):
        raise TokparityError(
            f"{path} is part of the installation. Copy it into your project, and use the copy."
        )
    YamlFile(text, str(path)).convert(KnownFile)  # never leave a list that cannot be read
    write_atomically(path, text)
