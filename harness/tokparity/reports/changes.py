"""Change over time: one report against an earlier one, and the history that a report carries.

A finding is fixed only if its witness was replayed and passed. One that a search merely missed is
"not seen".
"""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from tokparity.core.report import Changes, Finding, Mention, Point, Report, VersionChange

Key: TypeAlias = tuple[str, str]
"""A finding's id and its target's name, both of which outlast a change of version."""

HISTORY_POINTS = 365
_HASH_CHARACTERS = 12


def history_after(baseline: Report) -> list[Point]:
    """The history that the next report carries."""
    return [*baseline.history, point(baseline)][-HISTORY_POINTS:]


def changes_between(old: Report, new: Report, replayed: Mapping[Key, bool] = {}) -> Changes:
    """`replayed` tells whether a witness that `new` did not replay now passes."""
    before, after = _postponed(old) | _open(old, slice(1)), _open(new)
    fixed = (key for f in new.findings_apart if f.status == "fixed" for key in keys_of(f, new))
    passed = dict(replayed) | dict.fromkeys(fixed, True)
    was_open, is_open = set[Key]().union(*before.values()), set[Key]().union(*after.values())
    changes = Changes(since=old.started, versions=list(_version_changes(old, new)))
    for mention, keys in after.items():
        (changes.lasting if keys & was_open else changes.new).append(mention)
    for mention, keys in before.items():
        replays = {passed.get(key) for key in keys}
        if keys & is_open:
            continue
        if False in replays:
            changes.lasting.append(mention)
        else:
            (changes.not_seen if None in replays else changes.fixed).append(mention)
    return changes


def keys_of(finding: Finding | Mention, report: Report) -> list[Key]:
    """Its own comes first."""
    names = {pairing.target.spec: pairing.target.name for pairing in report.pairings}
    name = names.get(finding.target, finding.target)
    return [(id_, name) for id_ in (finding.id, *getattr(finding, "formerly", ()))]


def missed(old: Report, new: Report) -> list[Finding]:
    """The old findings about which the new report says nothing."""
    mentioned = {key for finding in new.findings_apart for key in keys_of(finding, new)}
    return [
        finding
        for finding in old.findings_apart
        if finding.status != "fixed" and keys_of(finding, old)[0] not in mentioned
    ]


def point(report: Report) -> Point:
    """A target that was not compared has no count, so an outage is a gap and not a zero."""
    found = [mention.target for mention in _open(report)]
    counts = {target: found.count(target) for target in _compared_targets(report)}
    return Point(report.started, report.complete, report.comparisons, counts)


def _open(report: Report, ids: slice = slice(None)) -> dict[Mention, set[Key]]:
    """Each with its own id and those of its variants: any of them may lead on another day."""
    return {
        Mention(f.id, f.target, f.reference, f.summary): {
            key for each in f.apart() for key in keys_of(each, report)[ids]
        }
        for f in report.findings
        if f.status != "fixed"
    }


def _postponed(report: Report) -> dict[Mention, set[Key]]:
    """What an incomplete run could not look for. It is not new when it comes back."""
    if report.complete or not report.changes:
        return {}
    return {mention: set(keys_of(mention, report)) for mention in report.changes.not_seen}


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
