"""Findings that are one fault met in several ways, as one finding with variants.

A trigger is narrow, so that it cannot hide another fault. One fault may therefore need several:
`'S` and `'LL`, or a space that is in the text and one that a normalizer puts there.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterable
from typing import get_args

from msgspec.structs import replace

from tokparity.core.report import SPELLING, Finding, Impact
from tokparity.findings.cause import ANY, EMPTY, MESSAGE
from tokparity.findings.symptom import Symptom
from tokparity.format.features import component_of, part_of

_SWITCH = re.compile(r"=(true|false|absent)$")  # one that is left out is at its default


def grouped(findings: Iterable[Finding]) -> list[Finding]:
    """Worst first, and then the commonest. The findings have no variants yet."""
    groups: dict[Hashable, list[Finding]] = {}
    for finding in findings:
        key = finding.target, finding.reference, finding.status, _fault(finding)
        groups.setdefault(key, []).append(finding)
    return sorted(map(_joined, groups.values()), key=lambda f: (_rank(f), -f.count, f.id))


def _fault(finding: Finding) -> Hashable:
    """All of a finding but its characters, its messages and the stages that set its scene."""
    trigger = finding.trigger
    if finding.is_stale or not (finding.reduced and finding.confirmed and finding.component):
        return finding.id
    if SPELLING in trigger:  # a misread file shows in any answer
        return SPELLING
    if finding.history:  # and so does a stale cache, with any component of the stage
        return finding.stage, "history"
    options = frozenset(_SWITCH.sub("", f) for f in trigger if not _is_circumstance(f))
    if finding.unicode_note:  # a regex engine's version of Unicode shows in each of its classes
        options = frozenset(option for option in options if "~" not in option)
    if finding.impact == "gap in support" and all(f == component_of(f) for f in options):
        return "lacks", frozenset(map(part_of, options or trigger))  # whole components of a stage
    kinds = finding.expected.kind, finding.actual.kind
    symptom = Symptom.named(finding.request.op, finding.field, *kinds)
    return finding.stage, finding.component, symptom, options


def _is_circumstance(feature: str) -> bool:
    is_characters = feature.startswith("text:") and feature != EMPTY
    return is_characters or feature.startswith(MESSAGE) or feature.endswith(ANY)


def _joined(group: list[Finding]) -> Finding:
    first, *variants = sorted(group, key=lambda f: (_rank(f), len(f.trigger), -f.count, f.id))
    return replace(
        first,
        count=sum(finding.count for finding in group),
        seen_in=dict(sum((Counter(finding.seen_in) for finding in group), Counter())),
        variants=variants,
    )


def _rank(finding: Finding) -> int:
    return get_args(Impact).index(finding.impact)
