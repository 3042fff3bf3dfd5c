"""Change over time: one report against an earlier one, and the history that a report carries.

A finding is fixed only if its witness was replayed and passed. One that a search merely missed is
"not seen".
"""

from collections.abc import Iterator, Mapping

from tokparity.core.report import Changes, Finding, Mention, Point, Report, VersionChange

HISTORY_POINTS = 365
_HASH_CHARACTERS = 12


def history_after(baseline: Report) -> list[Point]:
    """The history that the next report carries."""
    return [*baseline.history, point(baseline)][-HISTORY_POINTS:]


def changes_between(old: Report, new: Report, replayed: Mapping[str, bool] = {}) -> Changes:
    """`replayed` tells, by finding id, whether a witness that `new` did not replay now passes."""
    before, after = _postponed(old) | _open(old), _open(new)
    passed = dict(replayed) | {f.id: True for f in new.findings_apart if f.status == "fixed"}
    was_open, is_open = set[str]().union(*before.values()), set[str]().union(*after.values())
    changes = Changes(since=old.started, versions=list(_version_changes(old, new)))
    for mention, ids in after.items():
        (changes.lasting if ids & was_open else changes.new).append(mention)
    for mention, ids in before.items():
        replays = {passed.get(id_) for id_ in ids}
        if ids & is_open:
            continue
        if False in replays:
            changes.lasting.append(mention)
        else:
            (changes.not_seen if None in replays else changes.fixed).append(mention)
    return changes


def missed(old: Report, new: Report) -> list[Finding]:
    """The old findings about which the new report says nothing."""
    mentioned = {finding.id for finding in new.findings_apart}
    return [f for f in old.findings_apart if f.status != "fixed" and f.id not in mentioned]


def point(report: Report) -> Point:
    """A target that was not compared has no count, so an outage is a gap and not a zero."""
    found = [mention.target for mention in _open(report)]
    counts = {target: found.count(target) for target in _compared_targets(report)}
    return Point(report.started, report.complete, report.comparisons, counts)


def _open(report: Report) -> dict[Mention, set[str]]:
    """Each with its own id and those of its variants: any of them may lead on another day."""
    return {
        Mention(f.id, f.target, f.reference, f.summary): {each.id for each in f.apart()}
        for f in report.findings
        if f.status != "fixed"
    }


def _postponed(report: Report) -> dict[Mention, set[str]]:
    """What an incomplete run could not look for. It is not new when it comes back."""
    if report.complete or not report.changes:
        return {}
    return {mention: {mention.id} for mention in report.changes.not_seen}


def _compared_targets(report: Report) -> list[str]:
    return [pairing.target.spec for pairing in report.pairings if pairing.coverage.total.compared]


def _version_changes(old: Report, new: Report) -> Iterator[VersionChange]:
    before, after = _versions(old), _versions(new)
    for what, versions in after.items():
        if before.get(what, versions) != versions:
            yield VersionChange(what, ", ".join(sorted(before[what])), ", ".join(sorted(versions)))


def _versions(report: Report) -> dict[str, set[str]]:
    """By role and name, so that a move from `tokie==0.1.3` to `tokie` is a change of version."""
    versions = {tool: {version} for tool, version in report.versions.items()}
    for pairing in report.pairings:
        for role, side in (("target", pairing.target), ("reference", pairing.reference)):
            versions.setdefault(f"{side.name} ({role})", set()).add(side.version)
    return versions | {file.name: {file.sha256[:_HASH_CHARACTERS]} for file in report.files}
