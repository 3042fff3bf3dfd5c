"""A target's checkers: one for each reference, started when a test first needs it."""

import weakref
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from tokparity.core.batch import DEFAULT_REFERENCES, Batch, Files, Format, Source
from tokparity.core.errors import UnavailableError
from tokparity.core.fields import ALL_FIELDS, Fields
from tokparity.core.report import Finding
from tokparity.core.words import clip
from tokparity.engine.checker import Checked, Checker
from tokparity.reports.terminal import describe_finding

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
        self._files, self._fields = files, fields
        self._target, self._reference, self._known = target, reference, known
        self._started: dict[str, Checker | UnavailableError] = {}
        self._stack = ExitStack()
        self.close = weakref.finalize(self, self._stack.close)  # at the latest on exit

    def of(self, format: Format) -> Checker:
        reference = self._reference or DEFAULT_REFERENCES[format]
        if reference not in self._started:
            try:
                checker = Checker(self._target, reference, self._known, self._files(), self._fields)
                self._started[reference] = self._stack.enter_context(checker)
            except UnavailableError as error:  # remembered, since each attempt takes a while
                self._started[reference] = error
        if isinstance(started := self._started[reference], UnavailableError):
            raise started
        return started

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
