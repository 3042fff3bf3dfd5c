"""Findings that may be one fault, as one finding with variants.

A fault in a component can show in its ids and in its offsets, or with either of two options. Each
needs a waiver of its own, and a reader needs to see them together.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterable
from typing import get_args

from msgspec.structs import replace

from tokparity.core.protocol import family_of
from tokparity.core.report import Finding, Impact
from tokparity.format.features import component_of, part_of

_SWAPPED = re.compile(r":\w+(?=\.type=)")  # all decoders that are taken for ByteLevel go together


def grouped(findings: Iterable[Finding]) -> list[Finding]:
    """Worst first, and then the commonest. The findings have no variants yet."""
    groups: dict[Hashable, list[Finding]] = {}
    for finding in findings:
        key = finding.target, finding.reference, finding.status, _place(finding)
        groups.setdefault(key, []).append(finding)
    return sorted(map(_joined, groups.values()), key=lambda f: (rank(f), -f.count, f.id))


def _place(finding: Finding) -> Hashable:
    accepted = finding.acceptance
    if finding.is_stale or not accepted:
        return finding.id
    if accepted.deviation:
        return "deviation", _SWAPPED.sub("", accepted.deviation), accepted.model
    if accepted.model:
        return accepted.waiver, accepted.model, family_of(finding.request.op)
    if finding.stage == "trainer":
        return "trainer"
    is_refusal = finding.impact == "gap in support"
    if part_of(accepted.waiver) in ("model", "any") and not is_refusal:
        return "model"  # every file has one, so a fault that all types share is met in each
    return is_refusal, component_of(accepted.waiver)


def _joined(group: list[Finding]) -> Finding:
    first, *variants = sorted(group, key=lambda f: (_is_remote(f), rank(f), -f.count, f.id))
    return replace(
        first,
        count=sum(finding.count for finding in group),
        documents=sum(finding.documents for finding in group),
        seen_in=dict(sum((Counter(finding.seen_in) for finding in group), Counter())),
        variants=variants,
    )


def _is_remote(finding: Finding) -> bool:
    """It was not met on the user's own file, but only on the way to a witness."""
    return not finding.example or finding.example.model.startswith("fixture:")


def rank(finding: Finding) -> tuple[int, int]:
    """What published models meet comes first, and of that what changes their ids.

    Among those, a fault that ordinary text showed on a whole model's file leads. One that
    only loses some rare characters is no worse than one that gets them wrong.
    """
    is_rare = finding.impact == "rare text" or (
        finding.impact == "loses text" and finding.code_points
    )
    impact = get_args(Impact).index("rare text" if is_rare else finding.impact)
    if not finding.published:
        return 3, impact
    if family_of(finding.request.op) != "encode" or finding.impact == "other fields":
        return 2, impact
    return int(bool(is_rare) or not finding.example), impact
