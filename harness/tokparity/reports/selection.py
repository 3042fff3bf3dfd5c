"""Choosing some of a report's findings. A value that the report never has is a mistake."""

from collections.abc import Callable, Collection, Mapping
from typing import get_args

from tokparity.core.errors import TokparityError
from tokparity.core.redaction import without_secrets
from tokparity.core.report import Finding, Impact, Report, Stage
from tokparity.core.visible import quoted
from tokparity.core.words import listed
from tokparity.reports import answers, wording
from tokparity.reports.examples import models_of

_VALUES: dict[str, Callable[[Finding], Collection[str]]] = {
    "model": models_of,
    "target": lambda finding: [finding.target],
    "status": lambda finding: [finding.status, wording.status_of(finding)],
    "stage": lambda finding: [each.stage for each in finding.apart()],
    "impact": lambda finding: [each.impact for each in finding.apart()],
}


def select(report: Report, filters: Mapping[str, str | None]) -> list[Finding]:
    """The findings that pass every filter, most urgent first. Part of a value will do."""
    findings = wording.by_urgency(report.findings)
    for key, typed in filters.items():
        if typed is not None:
            wanted = _meant(report, key, without_secrets(typed))
            findings = [f for f in findings if wanted.intersection(_VALUES[key](f))]
    return findings


def _meant(report: Report, key: str, typed: str) -> set[str]:
    possible = {
        "model": answers.model_names(report),
        "target": [pairing.target.spec for pairing in report.pairings],
        "status": ["new", "known", "fixed", "stale"],
        "stage": list(get_args(Stage)),
        "impact": list(get_args(Impact)),
    }[key]
    met = sorted({value for finding in report.findings for value in _VALUES[key](finding)})
    choices = list(dict.fromkeys([*possible, *met]))
    if meant := {typed} & {*choices} or {choice for choice in choices if typed in choice}:
        return meant
    cure = f"Choose from: {listed(choices, 20)}." if choices else f"Leave out --{key}."
    raise TokparityError(f"the report has no {key} {quoted(typed, 200)}. {cure}")
