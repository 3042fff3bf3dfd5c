"""Asking one implementation for its answer to a case.

The reference's answers are what gets recorded. Any other's are held against the recordings, which
needs no reference at all.
"""

from tokparity.cases.model import Case
from tokparity.cases.units import batches_for
from tokparity.core.batch import DEFAULT_REFERENCES, Format, Recording, Subject
from tokparity.core.compare import Comparison, compare
from tokparity.core.notices import Notify
from tokparity.core.protocol import LOAD, Handshake, Outcome, Request
from tokparity.core.recent import LARGE_FILE
from tokparity.core.report import Implementation
from tokparity.core.words import label
from tokparity.targets.randomness import Randomness
from tokparity.targets.registry import resolve
from tokparity.targets.started import Started
from tokparity.targets.worker import Worker


def title(worker: Worker) -> str:
    """As a report names it: `tokenizers 0.23.3`."""
    handshake = worker.handshake
    return label(Implementation(worker.target.spec, handshake.name, handshake.version))


class CaseRunner(Started[Worker]):
    """The implementation that `spec` names or, without one, the reference for each format."""

    def __init__(self, spec: str | None, notify: Notify) -> None:
        super().__init__(lambda spec: Worker(resolve(spec, notify)))
        self._spec = spec
        self.is_the_reference = spec is None

    def handshake(self, format: Format = "1.0") -> Handshake:
        return self._worker(format).handshake

    def name(self, subject: Subject) -> str:
        return title(self._worker(subject.format))

    def answer(self, subject: Subject, case: Case) -> tuple[Request, Outcome]:
        """The case's request and its outcome, or else the load or the death that came first."""
        worker = self._worker(subject.format)
        subject = worker.introduce(subject)
        if any(question.op == "load" for question in case.after):
            worker.stop()
        elif case.after or len(subject.text) <= LARGE_FILE:
            worker.forget()  # a case must not depend on its neighbours
        for batch in batches_for(subject, case):
            loaded = worker.load(batch.subject.text)
            outcomes = worker.ask(batch.requests) if loaded.kind == "value" else []
            for request, outcome in zip((LOAD, *batch.requests), (loaded, *outcomes), strict=False):
                if outcome.kind in ("crash", "timeout"):  # the next worker would lack the history
                    return request, outcome
        if case.op == "load" or not outcomes:
            return LOAD, loaded
        return case.request, outcomes[-1]

    def replay(self, subject: Subject, case: Case, recording: Recording) -> Comparison:
        request, outcome = self.answer(subject, case)
        # Any recording but a load's own says that the tokenizer loaded.
        expected = recording.outcome if request.op == case.request.op else Outcome()
        return compare(request, expected, outcome)

    def chance(self, subject: Subject, request: Request, outcome: Outcome) -> str:
        """Why the answer that was just given is one of several, or "" if it is the only one."""
        if request.op == "load":
            return ""
        return Randomness(subject.text, self._worker(subject.format)).reason(request, outcome)

    def _worker(self, format: Format) -> Worker:
        return self[self._spec or DEFAULT_REFERENCES[format]]
