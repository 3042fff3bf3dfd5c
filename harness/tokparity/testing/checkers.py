"""A target's checkers: one for each reference, started when a test first needs it."""

import weakref
from collections.abc import Callable, Sequence
from pathlib import Path

from tokparity.core.batch import DEFAULT_REFERENCES, Batch, Files, Format, Source
from tokparity.core.fields import ALL_FIELDS, Fields
from tokparity.core.report import Finding
from tokparity.core.words import clip
from tokparity.engine.checker import Checked, Checker
from tokparity.reports.terminal import describe_finding
from tokparity.targets.started import Started

_TOKENIZER_CHARACTERS = 1500


class Checkers:
    def __init__(
        self,
        target: str,
        reference: str | None,
        known: Sequence[Path],
        files: Callable[[], Files] = tuple,
        fields: Fields = ALL_FIELDS,
    ) -> None:
        self._reference = reference
        self._started = Started(lambda spec: Checker(target, spec, known, files(), fields))
        self.close = weakref.finalize(self, self._started.close)  # at the latest on exit

    def of(self, format: Format) -> Checker:
        return self._started[self._reference or DEFAULT_REFERENCES[format]]

    def check(self, batch: Batch, source: Source = "cases") -> Checked:
        return self.of(batch.subject.format).check(batch, source)


def describe_new(findings: Sequence[Finding]) -> str:
    """The findings that fail a test, each with its reduced file; "" if there are none."""
    return "\n\n".join(
        describe_finding(finding)
        + f"\n  reduced file: {clip(finding.tokenizer, _TOKENIZER_CHARACTERS)}"
        * bool(finding.tokenizer)
        for finding in findings
        if finding.status == "new"
    )
