"""A parsed file and the reference: first what stops it from loading, then every check."""

import json
import re
from collections.abc import Iterator
from typing import Any, get_args

from msgspec.structs import replace

from tokparity.core.batch import Format
from tokparity.core.protocol import Request
from tokparity.format.catalogue import SEQUENCE_MEMBERS
from tokparity.lint import loading, structure
from tokparity.lint.checks import CHECKS
from tokparity.lint.outline import Outline
from tokparity.lint.problem import ROOT, Example, Problem, child, problem
from tokparity.lint.rules import Severity
from tokparity.lint.runner import Runner, encode, has_failed
from tokparity.targets.worker import Worker

_AWKWARD_TEXTS = (" ", "\n", "a\u0301", "\0", "a" * 200, "a" * 40 + "!", " " * 40 + "a")
_ADDED_TOKENS_TRIED = 20
# What is said of a missing token holds only if the whole vocabulary has been seen.
_NEED_THE_VOCABULARY = frozenset(
    ("bad-merge", "unk-missing", "id-gaps", "id-mismatch", "added-id-ignored", "shared-id")
) | {"drops-unknown", "encode-fails", "v1-refuses"}


class Inspection:
    def __init__(
        self, document: dict[str, Any], format_: Format, is_whole: bool, reference: Worker | None
    ) -> None:
        self.document = document
        self.reference = reference
        self.outline, self.faults = structure.read(document, format_)
        self.problems: list[Problem] = []
        self.runner = Runner(None)
        if not is_whole:
            self._excuse_the_cut()

    def load(self, text: str, noted: list[Problem], *, is_json: bool) -> bool | None:
        """Find what stops loading, and leave the reference with the file or its mended copy."""
        if not self.reference:
            self.problems += noted + self.faults
            return None if is_json else False
        outcome = self.reference.load(text)
        if outcome.kind == "value":
            self.problems += (found for found in noted if found.severity != "error")
            self.problems += loading.misreadings(self.outline, self.faults, self.reference)
        else:
            self.problems += noted
            self.problems += loading.blame(self.document, self.outline, self.faults, self.reference)
            if all(found.severity != "error" for found in self.problems):
                self.problems.append(loading.refused_whole(outcome))
            text = json.dumps(self.outline.as_json())
        if self.reference.load(text).kind == "value":
            self.runner = Runner(self.reference)
        return outcome.kind == "value"

    def check(self) -> None:
        self.outline.unreadable |= {
            part
            for part in self.document
            if any(
                p.severity == "error" and loading.is_within(p, child(ROOT, part))
                for p in self.problems
            )
        }
        self.runner.failure("^$")  # ordinary text goes first, while the runner has all its patience
        found = [*loading.ignored_keys(self.outline)]
        found += (problem for check in CHECKS for problem in check(self.outline, self.runner))
        found = [replace(p, severity="error") if self._is_fatal(p.example) else p for p in found]
        found += self._unexplained_failures(found)
        self.problems += filter(self._is_founded, found)

    def sorted_problems(self) -> list[Problem]:
        """The gravest first, and those with one code together."""
        codes = list(dict.fromkeys(found.code for found in self.problems))
        rank = get_args(Severity).index
        return sorted(self.problems, key=lambda p: (rank(p.severity), codes.index(p.code)))

    def _excuse_the_cut(self) -> None:
        """The last part of a cut-off file is not to blame for what it lacks."""
        last = next(reversed(self.document), "")
        model = self.document.get("model")
        if last == "model" and isinstance(model, dict) and list(model)[-1:] == ["vocab"]:
            self.outline.has_whole_vocabulary = False
        self.outline.unreadable |= {last, *(SEQUENCE_MEMBERS.keys() - self.document.keys())}
        self.document = {key: value for key, value in self.document.items() if key != last}
        self.faults = [
            fault
            for fault in self.faults
            if fault.path != ROOT and not loading.is_within(fault, child(ROOT, last))
        ]

    def _is_fatal(self, example: Example | None) -> bool:
        return bool(
            example and has_failed(example.outcome) and example.request in self.runner.ordinary
        )

    def _is_founded(self, found: Problem) -> bool:
        return self.outline.has_whole_vocabulary or found.code not in _NEED_THE_VOCABULARY

    def _unexplained_failures(self, found: list[Problem]) -> Iterator[Problem]:
        explained = {_symptom(known.example) for known in found if known.example}
        for request in (*self.runner.ordinary, *_awkward_requests(self.outline)):
            example = Example(request, self.runner.ask(request))
            if has_failed(example.outcome) and _symptom(example) not in explained:
                explained.add(_symptom(example))
                failure = problem("encode-fails", ROOT, "The reference fails here.", example)
                yield replace(failure, severity="error") if self._is_fatal(example) else failure


def _awkward_requests(outline: Outline) -> Iterator[Request]:
    word = outline.word
    yield encode(word, word)
    yield from map(encode, _AWKWARD_TEXTS)
    for token in outline.added[:_ADDED_TOKENS_TRIED]:
        yield encode("{0}{0} {1} {0}\n".format(token["content"], word))


def _symptom(example: Example) -> str:
    """Alike for failures with one cause. A runaway is a timeout or a crash, as luck has it."""
    outcome = example.outcome
    return "death" if outcome.kind in ("crash", "timeout") else re.sub(r"\d+", "", outcome.message)
