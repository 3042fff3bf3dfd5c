"""Slips in a tokenizer that is written inside a case file, where `tokparity lint` cannot go."""

from collections.abc import Iterator

from tokparity.cases.loader import CaseFile
from tokparity.core.batch import Subject
from tokparity.files.unwrap import unwrap
from tokparity.lint.linter import Linter

_TYPOS = ("ignored-key", "misread-type")


def slips_in(file: CaseFile, linter: Linter) -> Iterator[str]:
    """Of the groups that are about to be recorded. A case of a load may want a broken file."""
    for group in file.groups:
        is_due = any(case.expect is None and case.op != "load" for case in group.group.cases)
        if is_due and isinstance(group.tokenizer, Subject):
            place = f"{file.path}:{file.yaml.line(group.node.start)}"
            for found in linter.diagnose(place, unwrap(group.tokenizer.text.encode())).problems:
                if found.severity == "error" or found.code in _TYPOS:
                    yield f"{place}: in the tokenizer at {found.path}: {found.message} {found.fix}"
