"""Asking one implementation for its answer to a case.

The reference's answers are what gets recorded. Any other's are held against the recordings, which
needs no reference at all.
"""

from collections.abc import Callable
from typing import Self

from tokparity.errors import UnavailableError
from tokparity.findings.compare import Comparison, compare
from tokparity.findings.randomness import randomness_of
from tokparity.inputs.batch import Format, Recording, Subject
from tokparity.inputs.cases.model import Case
from tokparity.targets.protocol import Outcome, Request
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker

REFERENCES: dict[Format, str] = {"1.0": "tokenizers", "2.0": "tokenizers==1.0.0"}


class Respondent:
    """The implementation that `spec` names or, without one, the reference for each format."""

    def __init__(self, spec: str | None, notify: Callable[[str], None]) -> None:
        self._spec = spec
        self._notify = notify
        self._workers: dict[str, Worker | UnavailableError] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers.values():
            if isinstance(worker, Worker):
                worker.stop()

    def name(self, subject: Subject) -> str:
        handshake = self._worker(subject).handshake
        return f"{handshake.name} {handshake.version}"

    def answer(self, subject: Subject, case: Case) -> tuple[Request, Outcome]:
        """The case's request and its outcome, or else the load that did not get that far."""
        worker = self._worker(subject)
        if case.after:
            worker.forget()
        loaded = worker.load(subject.text)
        if case.op == "load" or loaded.kind != "value":
            return Request("load"), loaded
        return case.request, worker.ask([q.request for q in (*case.after, case)])[-1]

    def replay(self, subject: Subject, case: Case, recording: Recording) -> Comparison:
        request, outcome = self.answer(subject, case)
        # Any recording but a load's own says that the tokenizer loaded.
        expected = recording.outcome if request.op == case.request.op else Outcome()
        return compare(request, expected, outcome)

    def chance(self, subject: Subject, request: Request, outcome: Outcome) -> str:
        """Why the answer that was just given is one of several, or "" if it is the only one."""
        if request.op == "load":
            return ""
        return randomness_of(subject.text, self._worker(subject).ask).reason(request, outcome)

    def _worker(self, subject: Subject) -> Worker:
        spec = self._spec or REFERENCES[subject.format]
        if spec not in self._workers:
            try:
                self._workers[spec] = Worker(resolve(spec, self._notify))
            except UnavailableError as error:  # remembered, since each attempt takes a while
                self._workers[spec] = error
        if isinstance(worker := self._workers[spec], UnavailableError):
            raise worker
        return worker
